// FlappyBird by trying every safe flight and keeping the richest.
package kata

import "strings"

const pipeColumn = 3

var bonuses = map[rune]int{'○': 100, '☆': 200, '◇': 500}

// GameFrame returns the four actions of the flight that scores the most.
func GameFrame(gameMap []string, hight int) []string {
	var rows [][]rune
	for _, row := range gameMap {
		rows = append(rows, []rune(row))
	}
	_, actions := bestFlight(rows, 0, len(rows)-hight, 0)
	return actions
}

// bestFlight finds the best way on to the gap. It returns no actions if all crash.
func bestFlight(rows [][]rune, column, row, falling int) (most int, best []string) {
	if column == pipeColumn {
		if rows[row][column] == '□' {
			return 0, []string{"TAP"}
		}
		return 0, nil
	}
	for taps := 0; taps <= 4; taps++ {
		nextRow, nextFalling := row-taps+1, 0
		if taps == 0 {
			nextRow, nextFalling = row+falling+1, falling+1
		}
		if nextRow < 0 || nextRow >= len(rows) {
			continue
		}
		points, rest := bestFlight(rows, column+1, nextRow, nextFalling)
		for _, passed := range rows[min(row, nextRow) : max(row, nextRow)+1] {
			points += bonuses[passed[column]]
		}
		if rest != nil && (best == nil || points > most) {
			most, best = points, append([]string{strings.Repeat("TAP", taps)}, rest...)
		}
	}
	return most, best
}
