// Package runlength is the kata of run-length encoding.
package runlength

import (
	"cmp"
	"embed"
	"math/rand/v2"
	"strconv"
	"strings"

	"birdie/katas/internal/builtin"
)

//go:embed kata.toml README.md tests wrong
var folder embed.FS

func init() {
	builtin.Add("run-length", folder, builtin.Function[args, string]{Validate: validate, Generate: generate, Solve: solve})
}

const letters builtin.Alphabet = "abcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ"

var lengths = builtin.Range{Min: 0, Max: 500}

type args struct{ Text string }

func validate(a args) error { return cmp.Or(letters.Check(a.Text), lengths.Check(len(a.Text))) }

// generate uses few letters, so that they come back, and runs of up to three digits.
func generate(dice *rand.Rand, size int) args {
	some := letters.Draw(dice, 3)
	alphabet := builtin.Alphabet(some + strings.ToUpper(some) + " ")
	text, length := "", lengths.Grow(dice, size)
	for len(text) < length {
		longest := []int{1, 1, 2, 3, 3, 12, 25, 120}[dice.IntN(8)]
		text += strings.Repeat(alphabet.Draw(dice, 1), 1+dice.IntN(longest))
	}
	return args{text[:length]}
}

func solve(a args) (encoded string) {
	for text := a.Text; text != ""; {
		rest := strings.TrimLeft(text, text[:1])
		if run := len(text) - len(rest); run > 1 {
			encoded += strconv.Itoa(run)
		}
		encoded, text = encoded+text[:1], rest
	}
	return encoded
}
