// Package spiral is the kata of winding numbers into a grid.
package spiral

import (
	"embed"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"birdie/katas/internal/builtin"
)

//go:embed kata.toml README.md tests wrong
var folder embed.FS

func init() {
	builtin.Add("spiral", folder, builtin.Program[shape]{Read: read, Generate: generate, Solve: solve})
}

var sides = builtin.Range{Min: 1, Max: 15}

type shape struct{ width, height int }

func read(line string) (shape, error) {
	width, height, err := sides.ParsePair(line)
	return shape{width, height}, err
}

func generate(dice *rand.Rand, size int) string {
	long := sides.Grow(dice, size)
	short := 1 + dice.IntN(long)
	if dice.IntN(2) == 0 {
		return builtin.Spaced(long, short)
	}
	return builtin.Spaced(short, long)
}

func solve(s shape) []string {
	digits := len(strconv.Itoa(s.width * s.height))
	lines := make([]string, s.height)
	for y := range lines {
		numbers := make([]string, s.width)
		for x := range numbers {
			numbers[x] = fmt.Sprintf("%*d", digits, s.numberAt(x, y))
		}
		lines[y] = strings.Join(numbers, " ")
	}
	return lines
}

// numberAt uses that a spiral without its top row is a smaller one, turned.
func (s shape) numberAt(x, y int) int {
	if y == 0 {
		return x + 1
	}
	return s.width + shape{s.height - 1, s.width}.numberAt(y-1, s.width-1-x)
}
