// Package editdistance is the kata of the Levenshtein distance between two words.
package editdistance

import (
	"cmp"
	"embed"
	"math/rand/v2"

	"github.com/agnivade/levenshtein"

	"birdie/katas/internal/builtin"
)

//go:embed kata.toml README.md tests wrong
var folder embed.FS

func init() {
	builtin.Add("edit-distance", folder, builtin.Function[args, int]{Validate: validate, Generate: generate, Solve: solve})
}

const letters builtin.Alphabet = "abcdefghijklmnopqrstuvwxyz"

var lengths = builtin.Range{Min: 0, Max: 40}

type args struct{ A, B string }

func validate(a args) error { return cmp.Or(letters.Check(a.A+a.B), lengths.Check(len(a.A), len(a.B))) }

// generate edits one word into the other, since unrelated words are mostly as
// far apart as the longer is long.
func generate(dice *rand.Rand, size int) args {
	alphabet := letters[:[]int{2, 4, len(letters)}[dice.IntN(3)]]
	a := alphabet.Draw(dice, lengths.Grow(dice, size))
	b := a
	for range 1 + dice.IntN(len(a)+1) {
		at := dice.IntN(len(b) + 1)
		b = b[:at] + alphabet.Draw(dice, dice.IntN(3)) + b[min(at+dice.IntN(3), len(b)):]
	}
	return args{a, b[:min(len(b), lengths.Max)]}
}

func solve(a args) int { return levenshtein.ComputeDistance(a.A, a.B) }
