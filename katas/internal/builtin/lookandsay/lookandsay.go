// Package lookandsay is the kata of reading digits aloud, again and again.
package lookandsay

import (
	"cmp"
	"embed"
	"fmt"
	"math/rand/v2"
	"strings"

	"birdie/katas/internal/builtin"
)

//go:embed kata.toml README.md tests wrong
var folder embed.FS

func init() {
	builtin.Add("look-and-say", folder, builtin.Program[sequence]{Read: read, Generate: generate, Solve: solve})
}

const digits builtin.Alphabet = "0123456789"

var lengths = builtin.Range{Min: 1, Max: 12} // of the first term, and of the sequence

type sequence struct {
	first string
	terms int
}

func read(line string) (sequence, error) {
	first, count, _ := strings.Cut(line, " ")
	terms, err := lengths.Parse(count)
	return sequence{first, terms}, cmp.Or(err, digits.Check(first), lengths.Check(len(first)))
}

func generate(dice *rand.Rand, size int) string {
	first, length := "", lengths.Grow(dice, size)
	for len(first) < length {
		first += strings.Repeat(digits.Draw(dice, 1), 1+dice.IntN(1+dice.IntN(lengths.Max)))
	}
	return fmt.Sprintf("%s %d", first[:length], lengths.Grow(dice, size))
}

func solve(s sequence) []string {
	terms := []string{s.first}
	for len(terms) < s.terms {
		terms = append(terms, say(terms[len(terms)-1]))
	}
	return terms
}

func say(term string) string {
	var said strings.Builder
	for term != "" {
		rest := strings.TrimLeft(term, term[:1])
		fmt.Fprintf(&said, "%d%c", len(term)-len(rest), term[0])
		term = rest
	}
	return said.String()
}
