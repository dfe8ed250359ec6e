// Package leapyear is the kata of telling leap years from common ones.
package leapyear

import (
	"embed"
	"math/rand/v2"

	"birdie/katas/internal/builtin"
)

//go:embed kata.toml README.md tests wrong
var folder embed.FS

func init() {
	builtin.Add("leap-year", folder, builtin.Function[args, bool]{Validate: validate, Generate: generate, Solve: solve})
}

var years = builtin.Range{Min: 1, Max: 9999}

type args struct{ Year int }

func validate(a args) error { return years.Check(a.Year) }

// generate favours round years, where the rules and their near misses differ.
func generate(dice *rand.Rand, size int) args {
	steps := []int{1, 2, 4, 4, 16, 20, 25, 50, 100, 100, 200, 400}
	step := steps[dice.IntN(len(steps))]
	return args{max(years.Grow(dice, size)/step, 1) * step}
}

func solve(a args) bool { return a.Year%4 == 0 && (a.Year%100 != 0 || a.Year%400 == 0) }
