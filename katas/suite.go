package katas

import (
	"cmp"
	"context"
	"fmt"
	"strings"
)

func (j *general) playSuite(ctx context.Context, solution Solution, _ Input) (Result, error) {
	tests, err := j.plan.tests.place.file(j.plan.tests.name)
	var preloaded File
	if s := j.plan.preloaded; s != nil && err == nil {
		preloaded, err = s.place.file(s.name)
	}
	if err != nil {
		return Result{}, err
	}
	assertions, run, err := solution.Suite.RunTests(ctx, tests, preloaded)
	if err != nil {
		return Result{}, err
	}
	parts := assertionResults(assertions)
	switch {
	case !run.Ending.Clean():
		failure := run.Failure()
		failure.Name = "tests"
		parts = append(parts, failure)
	case len(parts) == 0:
		parts = []Result{{
			Name: "tests", Verdict: JudgeError, Message: tests.Path + ": the tests made no assertion",
			Hint: "check that the file holds the kata's tests, and that they are called; an assert.fail that is never reached does not count",
		}}
	}
	first := 0
	for first < len(parts) && parts[first].Verdict == Passed {
		first++
	}
	result := Result{Verdict: Passed, Debug: string(run.Stdout) + string(run.Stderr), Usage: run.Usage}
	if first < len(parts) {
		parts[first].Debug, parts[first].Usage = result.Debug, result.Usage
		result = parts[first]
	} else {
		parts[0].Debug, parts[0].Usage = result.Debug, result.Usage
	}
	result.Parts = parts
	return result, nil
}

// assertionResults names each assertion after its test, and numbers those that share one.
func assertionResults(assertions []Assertion) []Result {
	title := func(a Assertion) string { return cmp.Or(strings.Join(a.Path, " / "), "assertion") }
	total, seen := map[string]int{}, map[string]int{}
	for _, a := range assertions {
		total[title(a)]++
	}
	results := make([]Result, len(assertions))
	for i, a := range assertions {
		name := title(a)
		if seen[name]++; total[name] > 1 {
			name = fmt.Sprintf("%s #%d", name, seen[name])
		}
		results[i] = Result{Name: name, Verdict: Passed, Output: a.Actual, Expected: a.Expected, Diffable: a.Actual != a.Expected}
		switch {
		case a.Passed:
		case a.Crashed:
			results[i].Verdict, results[i].Message = RuntimeError, a.Message
		default:
			results[i].Verdict, results[i].Message = WrongAnswer, a.Message
		}
	}
	return results
}
