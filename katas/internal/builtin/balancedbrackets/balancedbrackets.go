// Package balancedbrackets is the kata of checking that brackets match.
package balancedbrackets

import (
	"cmp"
	"embed"
	"math/rand/v2"
	"slices"
	"strings"

	"birdie/katas/internal/builtin"
)

//go:embed kata.toml README.md tests wrong
var folder embed.FS

func init() {
	builtin.Add("balanced-brackets", folder, builtin.Function[args, bool]{Validate: validate, Generate: generate, Solve: solve})
}

// brackets has each opening bracket just before its closing one.
const brackets builtin.Alphabet = "()[]{}"

var lengths = builtin.Range{Min: 0, Max: 100}

type args struct{ Text string }

func validate(a args) error { return cmp.Or(brackets.Check(a.Text), lengths.Check(len(a.Text))) }

// generate makes balanced text, and more than half the time spoils it slightly.
func generate(dice *rand.Rand, size int) args {
	var text []byte
	for range max(lengths.Grow(dice, size)/2, 1) {
		kind := 2 * dice.IntN(len(brackets)/2)
		text = slices.Insert(text, dice.IntN(len(text)+1), brackets[kind], brackets[kind+1])
	}
	switch i := dice.IntN(len(text) - 1); dice.IntN(8) {
	case 0, 1:
		text[i], text[i+1] = text[i+1], text[i]
	case 2:
		text[i] = brackets[dice.IntN(len(brackets))]
	case 3:
		text = text[:i+1]
	case 4:
		text = text[i+1:]
	}
	return args{string(text)}
}

func solve(a args) bool {
	var awaited []byte
	for _, bracket := range []byte(a.Text) {
		if i := strings.IndexByte(string(brackets), bracket); i%2 == 0 {
			awaited = append(awaited, brackets[i+1])
		} else if last := len(awaited) - 1; last >= 0 && awaited[last] == bracket {
			awaited = awaited[:last]
		} else {
			return false
		}
	}
	return len(awaited) == 0
}
