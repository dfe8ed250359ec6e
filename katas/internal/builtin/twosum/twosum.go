// Package twosum is the kata of finding any two numbers with a given sum.
package twosum

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"birdie/katas/internal/builtin"
)

//go:embed kata.toml README.md tests wrong
var folder embed.FS

func init() {
	builtin.Add("two-sum", folder, builtin.Function[args, []int]{Validate: validate, Generate: generate, Solve: solve, Check: check})
}

var (
	counts = builtin.Range{Min: 2, Max: 50}
	values = builtin.Range{Min: -1000, Max: 1000}
)

type args struct {
	Numbers []int
	Target  int
}

func validate(a args) error {
	if solve(a) == nil {
		return errors.New("no pair adds up to the target")
	}
	return cmp.Or(counts.Check(len(a.Numbers)), values.Check(a.Numbers...))
}

func generate(dice *rand.Rand, size int) args {
	spread := []int{5, 50, values.Max}[dice.IntN(3)]
	numbers := make([]int, counts.Grow(dice, size))
	for i := range numbers {
		numbers[i] = builtin.Range{Min: -spread, Max: spread}.Draw(dice)
	}
	order := dice.Perm(len(numbers))
	target := numbers[order[0]] + numbers[order[1]]
	if len(order) > 2 && dice.IntN(2) == 0 {
		numbers[order[2]] = target / 2 // tempts a solution to use one item twice
	}
	return args{numbers, target}
}

func solve(a args) []int {
	for i, n := range a.Numbers {
		if j := slices.Index(a.Numbers[:i], a.Target-n); j >= 0 {
			return []int{j, i}
		}
	}
	return nil
}

func check(a args, pair []int) error {
	if len(pair) != 2 {
		return fmt.Errorf("returned an array of %d, not of two indexes", len(pair))
	}
	if err := (builtin.Range{Max: len(a.Numbers) - 1}).Check(pair...); err != nil {
		return fmt.Errorf("the index %w", err)
	}
	if pair[0] == pair[1] {
		return fmt.Errorf("item %d is used twice", pair[0])
	}
	if first, second := a.Numbers[pair[0]], a.Numbers[pair[1]]; first+second != a.Target {
		return fmt.Errorf("%d and %d add up to %d, not %d", first, second, first+second, a.Target)
	}
	return nil
}
