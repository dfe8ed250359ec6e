// Package buildorder is the kata of sorting tasks topologically.
package buildorder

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
	builtin.Add("build-order", folder, builtin.Function[args, []int]{Validate: validate, Generate: generate, Solve: solve, Check: check})
}

var counts = builtin.Range{Min: 1, Max: 30}

type args struct {
	Count int
	Rules [][]int
}

func (a args) tasks() builtin.Range { return builtin.Range{Max: a.Count - 1} }

func validate(a args) error {
	for _, rule := range a.Rules {
		if err := cmp.Or(builtin.Exactly(2).Check(len(rule)), a.tasks().Check(rule...)); err != nil {
			return fmt.Errorf("the rule %v: %w", rule, err)
		}
	}
	return counts.Check(a.Count)
}

// generate draws rules that a hidden order keeps, and sometimes one against it.
func generate(dice *rand.Rand, size int) args {
	a := args{Count: counts.Grow(dice, size), Rules: [][]int{}}
	hidden := dice.Perm(a.Count)
	for range dice.IntN(3 * a.Count) {
		// Short hops make long chains.
		if i, hop := dice.IntN(a.Count), 1+dice.IntN(4); i+hop < a.Count {
			a.Rules = append(a.Rules, []int{hidden[i], hidden[i+hop]})
		}
	}
	if dice.IntN(3) == 0 {
		i := dice.IntN(a.Count)
		a.Rules = slices.Insert(a.Rules, dice.IntN(len(a.Rules)+1), []int{hidden[i], hidden[dice.IntN(i+1)]})
	}
	return a
}

func solve(a args) []int {
	waits := make([]int, a.Count)
	for _, rule := range a.Rules {
		waits[rule[1]]++
	}
	var order []int
	for range a.Count {
		task := slices.Index(waits, 0)
		if task < 0 {
			return []int{}
		}
		order, waits[task] = append(order, task), -1
		for _, rule := range a.Rules {
			if rule[0] == task {
				waits[rule[1]]--
			}
		}
	}
	return order
}

func check(a args, order []int) error {
	switch possible := len(solve(a)) > 0; {
	case !possible && len(order) > 0:
		return errors.New("the rules go round in a circle, so the answer is an empty array")
	case !possible:
		return nil
	case len(order) != a.Count:
		return fmt.Errorf("there is an order of all the tasks, but the array has %d of %d", len(order), a.Count)
	}
	for task := range a.Count {
		if !slices.Contains(order, task) {
			return fmt.Errorf("task %d is missing", task)
		}
	}
	for _, rule := range a.Rules {
		if slices.Index(order, rule[0]) > slices.Index(order, rule[1]) {
			return fmt.Errorf("task %d must come before task %d", rule[0], rule[1])
		}
	}
	return nil
}
