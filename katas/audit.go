package katas

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"birdie/katas/internal/value"
)

// Finding is the outcome of one check on a kata.
type Finding struct {
	Subject string // such as "generator"
	Claim   string // what was checked
	Fault   error  // nil if the claim holds
}

// ReferenceOf returns the reference that a judge made from a kata's folder or Go
// rules. A judge of the kata's own has none but its [Env.Reference].
func ReferenceOf(ctx context.Context, judge Judge) (reference Solution, found bool, err error) {
	j, ok := judge.(*general)
	if !ok || !j.solves() {
		return Solution{}, false, nil
	}
	reference, err = j.referee(ctx)
	return reference, true, err
}

// Audit checks those parts of a kata that no solution puts to the test.
func Audit(ctx context.Context, judge Judge, seed uint64) []Finding {
	j, ok := judge.(*general)
	if !ok {
		j = &general{plan: &plan{}} // of a judge of the kata's own, only the cases show
	}
	cases := judge.Cases(seed)
	loads := func(context.Context, Case, Input) error { return nil }
	findings := []Finding{{"cases", fmt.Sprintf("%d of %[1]d load", len(cases)), eachCase(ctx, cases, loads)}}
	if findings[0].Fault != nil {
		return findings
	}
	if j.validates() {
		findings = append(findings, Finding{"validator", "accepts every case", eachCase(ctx, j.fixedCases(), j.auditCase)})
	}
	if random := slices.DeleteFunc(slices.Clone(cases), func(c Case) bool { return !c.Random }); len(random) > 0 {
		findings = append(findings, Finding{"generator", "gives the same input for the same seed", j.auditGenerator(ctx, random)})
	}
	if j.kind == DialogueKind {
		return append(findings, Finding{"interactor", "rejects silence", j.auditInteractor(ctx, cases)})
	}
	if j.checks() {
		return append(findings, Finding{"checker", "rejects empty output", j.auditChecker(ctx, cases)})
	}
	return findings
}

// misnomers are what other tools call a kata's programs, with birdie's names.
var misnomers = map[string]string{
	"gen": "generate", "generator": "generate", "ref": "reference", "checker": "check", "validator": "validate", "interactor": "interact",
}

// A Misnamed file looks like one of a kata's own programs, but is not used.
type Misnamed struct{ Name, Meant string }

// MisnamedIn returns such files in the folder of a judge's kata.
func MisnamedIn(judge Judge) (found []Misnamed) {
	j, ok := judge.(*general)
	if !ok || j.plan.place.files == nil {
		return nil
	}
	used := map[string]*tool{"generate": j.generator, "reference": j.reference, "check": j.checker, "validate": j.validator, "interact": j.interactor}
	entries, _ := fs.ReadDir(j.plan.place.files, ".")
	for _, entry := range entries {
		extension := path.Ext(entry.Name())
		if meant := misnomers[strings.ToLower(strings.TrimSuffix(entry.Name(), extension))]; meant != "" && used[meant] == nil {
			found = append(found, Misnamed{entry.Name(), meant + extension})
		}
	}
	return found
}

// auditedCases is how many cases a slow check is made on.
const auditedCases = 8

// eachCase checks cases on all cores, and returns the first fault in case order.
func eachCase(ctx context.Context, cases []Case, check func(context.Context, Case, Input) error) error {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	faults := make([]error, len(cases))
	for i, c := range cases {
		group.Go(func() error {
			var input Input
			if input, faults[i] = c.Input(ctx); faults[i] == nil {
				faults[i] = check(ctx, c, input)
			}
			return nil
		})
	}
	_ = group.Wait()
	return cmp.Or(append(faults, ctx.Err())...)
}

// auditCase holds a fixed case to the validator, as a random one is when made.
func (j *general) auditCase(ctx context.Context, c Case, input Input) error {
	illegal, err := j.validate(ctx, input)
	if illegal != "" {
		err = &Error{Message: fmt.Sprintf("the case %s is not legal: %s", c.Name, illegal), Fix: "mend the case, or the validator if the case is fine"}
	}
	return err
}

func (j *general) auditGenerator(ctx context.Context, random []Case) error {
	return eachCase(ctx, spread(random, auditedCases), func(ctx context.Context, c Case, first Input) error {
		second, err := c.Input(ctx)
		if err == nil && (first.Text != second.Text || !slices.Equal(first.Args, second.Args)) {
			return &Error{
				File: j.generator.file(), Message: "two runs gave different inputs for " + c.Name,
				Fix: "draw every random number from the seed, which is the first argument",
			}
		}
		return err
	})
}

// auditChecker lets an empty output pass only where it may well be right: where
// the known answer is empty too, or none is known and other cases reject it.
func (j *general) auditChecker(ctx context.Context, cases []Case) error {
	nothing := ""
	if j.kind == FunctionKind {
		nothing = "null"
	}
	lenient := func(where string) error {
		return &Error{File: j.checker.file(), Message: "the checker accepts empty output " + where, Fix: "check that the output is all there, as well as right"}
	}
	var rejected atomic.Bool
	err := eachCase(ctx, spread(cases, auditedCases), func(ctx context.Context, c Case, input Input) error {
		expected, err := j.expected(ctx, input)
		if err != nil || value.IsError(expected) && j.kind == FunctionKind {
			return err
		}
		ruled, err := j.check(ctx, Attempt{Input: input, Output: nothing, Expected: expected, Source: []byte("print()")}, j.modeOf(input, ""))
		if answer := strings.TrimSpace(expected); ruled.accepted && answer != "" && answer != nothing {
			return lenient("for " + c.Name)
		}
		rejected.CompareAndSwap(false, !ruled.accepted)
		return err
	})
	if err == nil && !rejected.Load() {
		return lenient("for every case tried")
	}
	return err
}

func (j *general) auditInteractor(ctx context.Context, cases []Case) error {
	silent := Solution{Dialogue: goDialogue(func(*Peer) error { return nil })}
	var rejected atomic.Bool
	err := eachCase(ctx, spread(cases, auditedCases), func(ctx context.Context, _ Case, input Input) error {
		result, err := j.playDialogue(ctx, silent, input)
		rejected.CompareAndSwap(false, result.Verdict != Passed)
		return err
	})
	if err == nil && !rejected.Load() {
		return &Error{File: j.interactor.file(), Message: "the interactor accepts a program that says nothing", Fix: "exit with 1 when the input ends before the dialogue is won"}
	}
	return err
}
