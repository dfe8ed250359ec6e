// Package pascalstriangle is the kata of printing Pascal's triangle.
package pascalstriangle

import (
	"embed"
	"math/rand/v2"
	"strconv"

	"birdie/katas/internal/builtin"
)

//go:embed kata.toml README.md tests wrong
var folder embed.FS

func init() {
	builtin.Add("pascals-triangle", folder, builtin.Program[int]{Read: heights.Parse, Generate: generate, Solve: solve})
}

var heights = builtin.Range{Min: 1, Max: 30}

func generate(dice *rand.Rand, size int) string { return strconv.Itoa(heights.Grow(dice, size)) }

func solve(height int) (lines []string) {
	var row []int
	for range height {
		for i := len(row) - 1; i > 0; i-- {
			row[i] += row[i-1]
		}
		row = append(row, 1)
		lines = append(lines, builtin.Spaced(row...))
	}
	return lines
}
