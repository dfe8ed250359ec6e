// Package romannumerals is the kata of writing arguments as Roman numerals.
package romannumerals

import (
	"cmp"
	"embed"
	"math/rand/v2"
	"strings"

	"birdie/katas/internal/builtin"
)

//go:embed kata.toml README.md tests wrong
var folder embed.FS

func init() {
	builtin.Add("roman-numerals", folder, builtin.Program[[]int]{Arguments: true, Read: read, Generate: generate, Solve: solve})
}

var (
	counts = builtin.Range{Min: 1, Max: 100}
	values = builtin.Range{Min: 1, Max: 3999}
)

func read(arguments string) ([]int, error) {
	numbers, err := values.ParseAll(strings.Fields(arguments))
	return numbers, cmp.Or(err, counts.Check(len(numbers)))
}

// generate draws short numbers about as often as long ones.
func generate(dice *rand.Rand, size int) string {
	numbers := make([]int, counts.Grow(dice, size))
	for i := range numbers {
		numbers[i] = 1 + dice.IntN([]int{9, 99, 999, values.Max, values.Max}[dice.IntN(5)])
	}
	return builtin.Spaced(numbers...)
}

var numerals = []struct {
	value   int
	letters string
}{
	{1000, "M"}, {900, "CM"}, {500, "D"}, {400, "CD"}, {100, "C"}, {90, "XC"},
	{50, "L"}, {40, "XL"}, {10, "X"}, {9, "IX"}, {5, "V"}, {4, "IV"}, {1, "I"},
}

func solve(numbers []int) []string {
	lines := make([]string, len(numbers))
	for i, n := range numbers {
		for _, numeral := range numerals {
			lines[i] += strings.Repeat(numeral.letters, n/numeral.value)
			n %= numeral.value
		}
	}
	return lines
}
