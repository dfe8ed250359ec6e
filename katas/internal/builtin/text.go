package builtin

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// Range is the numbers from Min to Max. A kata's generator and validator share
// one, so that they cannot disagree.
type Range struct{ Min, Max int }

// Check returns an error if a number is outside the range.
func (r Range) Check(numbers ...int) error {
	for _, n := range numbers {
		if n < r.Min || n > r.Max {
			return fmt.Errorf("%d is not %v", n, r)
		}
	}
	return nil
}

// Draw returns any number in the range.
func (r Range) Draw(dice *rand.Rand) int { return r.Min + dice.IntN(r.Max-r.Min+1) }

// Grow returns a number that is larger for a larger size, from 1 to 100.
func (r Range) Grow(dice *rand.Rand, size int) int {
	span := ((r.Max-r.Min)*size + 99) / 100
	return r.Min + Range{span / 2, span}.Draw(dice)
}

// Parse reads a number in the range, written plainly.
func (r Range) Parse(word string) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || strconv.Itoa(n) != word {
		return 0, fmt.Errorf("%.40q is not a whole number", word)
	}
	return n, r.Check(n)
}

// ParseAll reads numbers in the range.
func (r Range) ParseAll(words []string) ([]int, error) {
	numbers := make([]int, len(words))
	for i, word := range words {
		var err error
		if numbers[i], err = r.Parse(word); err != nil {
			return nil, err
		}
	}
	return numbers, nil
}

// ParsePair reads a line of two numbers in the range.
func (r Range) ParsePair(line string) (int, int, error) {
	first, second, _ := strings.Cut(line, " ")
	numbers, err := r.ParseAll([]string{first, second})
	if err != nil {
		return 0, 0, err
	}
	return numbers[0], numbers[1], nil
}

// Alphabet is the ASCII characters that some text may hold.
type Alphabet string

// Check returns an error that names the first character outside the alphabet.
func (a Alphabet) Check(text string) error {
	for i, letter := range []rune(text) {
		if !strings.ContainsRune(string(a), letter) {
			return fmt.Errorf("%q at position %d is not one of %q", letter, i+1, a)
		}
	}
	return nil
}

// Draw returns random text of the given length.
func (a Alphabet) Draw(dice *rand.Rand, length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = a[dice.IntN(len(a))]
	}
	return string(text)
}

// Grid reads lines of equal length, as many and as long as the ranges allow.
func (a Alphabet) Grid(text string, width, height Range) ([]string, error) {
	if text == "" {
		return nil, errors.New("there is no grid")
	}
	rows := strings.Split(text, "\n")
	if err := height.Check(len(rows)); err != nil {
		return nil, fmt.Errorf("the grid's height is %d, not %v", len(rows), height)
	}
	for i, row := range rows {
		if err := a.Check(row); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		if err := width.Check(len(row)); err != nil {
			return nil, fmt.Errorf("line %d has a length of %d, not %v", i+1, len(row), width)
		}
		width = Exactly(len(row))
	}
	return rows, nil
}

// Exactly returns the range of one number.
func Exactly(n int) Range { return Range{n, n} }

func (r Range) String() string {
	if r.Min == r.Max {
		return strconv.Itoa(r.Min)
	}
	return fmt.Sprintf("from %d to %d", r.Min, r.Max)
}

// Spaced writes numbers with a space between them.
func Spaced(numbers ...int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }
