// Package nqueens is the kata of placing queens so that none attacks another.
package nqueens

import (
	"embed"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"birdie/katas/internal/builtin"
)

//go:embed kata.toml README.md tests wrong
var folder embed.FS

func init() {
	builtin.Add("n-queens", folder, builtin.Program[puzzle]{Read: read, Generate: generate, Solve: solve, Check: check})
}

var sizes = builtin.Range{Min: 1, Max: 12}

// puzzle counts the first queen's column from 0.
type puzzle struct{ size, first int }

func read(line string) (puzzle, error) {
	size, column, err := sizes.ParsePair(line)
	p := puzzle{size, column - 1}
	if err == nil && (column > size || solve(p) == nil) {
		err = errors.New("the puzzle has no solution")
	}
	return p, err
}

func generate(dice *rand.Rand, size int) string {
	for {
		n := builtin.Range{Min: 4, Max: sizes.Max}.Grow(dice, size)
		if p := (puzzle{n, dice.IntN(n)}); solve(p) != nil {
			return builtin.Spaced(p.size, p.first+1)
		}
	}
}

func solve(p puzzle) (rows []string) {
	for _, column := range complete([]int{p.first}, p.size) {
		rows = append(rows, strings.Repeat(".", column)+"Q"+strings.Repeat(".", p.size-column-1))
	}
	return rows
}

// complete returns a column for each row, starting with the given ones, or nil.
func complete(queens []int, size int) []int {
	if len(queens) == size {
		return queens
	}
	for column := range size {
		if attacker(queens, column) < 0 {
			if all := complete(append(queens, column), size); all != nil {
				return all
			}
		}
	}
	return nil
}

// attacker returns the row of a queen that attacks a column of the next row, or -1.
func attacker(queens []int, column int) int {
	for row, other := range queens {
		if apart := len(queens) - row; other == column || other == column-apart || other == column+apart {
			return row
		}
	}
	return -1
}

func check(p puzzle, output string) error {
	rows, err := builtin.Alphabet("Q.").Grid(output, builtin.Exactly(p.size), builtin.Exactly(p.size))
	if err != nil {
		return err
	}
	var queens []int
	for i, row := range rows {
		if count := strings.Count(row, "Q"); count != 1 {
			return fmt.Errorf("row %d has %d queens", i+1, count)
		}
		column := strings.Index(row, "Q")
		if other := attacker(queens, column); other >= 0 {
			return fmt.Errorf("the queens in rows %d and %d attack each other", other+1, i+1)
		}
		queens = append(queens, column)
	}
	if queens[0] != p.first {
		return fmt.Errorf("the top queen is in column %d, not %d", queens[0]+1, p.first+1)
	}
	return nil
}
