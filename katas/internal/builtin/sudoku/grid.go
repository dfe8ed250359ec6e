package sudoku

import (
	"bytes"
	"fmt"
	"slices"
)

const (
	side  = 9
	blank = '.'
)

// grid holds the squares' characters, row by row.
type grid [side * side]byte

func empty() grid { return grid(bytes.Repeat([]byte{blank}, side*side)) }

func (g grid) rows() (rows []string) {
	for row := range slices.Chunk(g[:], side) {
		rows = append(rows, string(row))
	}
	return rows
}

// shared names the row, column or box that holds both squares, if one does.
func shared(a, b int) (unit string, number int) {
	box := func(square int) int { return square/side/3*3 + square%side/3 }
	switch {
	case a/side == b/side:
		return "row", a/side + 1
	case a%side == b%side:
		return "column", a%side + 1
	case box(a) == box(b):
		return "box", box(a) + 1
	default:
		return "", 0
	}
}

// clashAt returns the row, column or box that has the square's digit twice.
func (g *grid) clashAt(square int) (unit string, number int) {
	for other, digit := range g {
		if digit == g[square] && other != square {
			if unit, number := shared(square, other); unit != "" {
				return unit, number
			}
		}
	}
	return "", 0
}

func (g *grid) clash() error {
	for square, digit := range g {
		if unit, number := g.clashAt(square); digit != blank && unit != "" {
			return fmt.Errorf("%s %d has more than one %c", unit, number, digit)
		}
	}
	return nil
}

// solved fills the blanks in reading order, and gives up when out of patience.
func (g grid) solved() (grid, bool) {
	tries := 0
	var fill func() bool
	fill = func() bool {
		square := bytes.IndexByte(g[:], blank)
		if square < 0 {
			return true
		}
		tries++
		for i := 0; i < side && tries <= patience; i++ {
			g[square] = digits[i]
			if unit, _ := g.clashAt(square); unit == "" && fill() {
				return true
			}
		}
		g[square] = blank
		return false
	}
	ok := fill()
	return g, ok
}
