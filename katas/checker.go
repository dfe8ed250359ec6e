package katas

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"birdie/katas/internal/compare"
)

// The files that a checker, validator or interactor finds in its working folder.
const (
	inputFile    = "input.txt"
	outputFile   = "output.txt"
	expectedFile = "expected.txt"
	sourceFile   = "source.txt"
	feedbackDir  = "feedback/"
	judgeMessage = feedbackDir + "judgemessage.txt"
	teamMessage  = feedbackDir + "teammessage.txt"
)

// The exit statuses of a Kattis validator.
const (
	kattisAccepts = 42
	kattisRejects = 43
)

// ruling is what a checker or an interactor made of a solution.
type ruling struct {
	accepted bool
	reason   string
}

func rulingOf(objection error) ruling {
	if objection != nil {
		return ruling{reason: objection.Error()}
	}
	return ruling{accepted: true}
}

func (j *general) checks() bool { return j.checker != nil || j.plan.rules.Check != nil }

func (j *general) check(ctx context.Context, attempt Attempt, mode compare.Mode) (ruled ruling, err error) {
	if mode.Spacing != compare.Exact {
		attempt.Output = strings.ReplaceAll(attempt.Output, "\r\n", "\n")
	}
	if j.checker == nil {
		err = guard("the checker", func() { ruled = rulingOf(j.plan.rules.Check(attempt)) })
		return ruled, err
	}
	run, err := j.checker.run(ctx, j.checker.checking(attempt, j.flags(j.checker, attempt.Input)))
	if err != nil {
		return ruled, err
	}
	if j.checker.kattis() {
		return j.checker.kattisRuling(run)
	}
	reason := lastLines(string(run.Stdout))
	if exited(run, 0) || exited(run, 1) && reason != "" && !j.checker.traced(run) {
		return ruling{exited(run, 0), reason}, nil
	}
	return ruled, j.checker.broke(run, "a checker exits with 0 to accept, or prints a reason and exits with 1, whatever the output holds")
}

// checking returns how a checker is called.
func (t *tool) checking(attempt Attempt, flags []string) Invocation {
	if t.kattis() {
		with := kattisInvocation(attempt.Input.Text, attempt.Expected, flags)
		with.Stdin = []byte(attempt.Output)
		return with
	}
	return Invocation{
		Args: slices.Concat([]string{inputFile, outputFile, expectedFile}, flags, attempt.Input.Args),
		Files: map[string][]byte{
			inputFile: []byte(attempt.Input.Text), outputFile: []byte(attempt.Output),
			expectedFile: []byte(attempt.Expected), sourceFile: attempt.Source,
		},
	}
}

func kattisInvocation(input, expected string, flags []string) Invocation {
	return Invocation{
		Args:    append([]string{inputFile, expectedFile, feedbackDir}, flags...),
		Files:   map[string][]byte{inputFile: []byte(input), expectedFile: []byte(expected), feedbackDir: nil},
		Collect: []string{judgeMessage, teamMessage},
	}
}

func (t *tool) kattisRuling(run Run) (ruling, error) {
	reason := lastLines(cmp.Or(string(run.Files[judgeMessage]), string(run.Files[teamMessage])))
	switch {
	case exited(run, kattisAccepts):
		return ruling{true, reason}, nil
	case exited(run, kattisRejects):
		return ruling{false, cmp.Or(reason, lastLines(string(run.Stderr)), t.role+" rejects the output")}, nil
	default:
		return ruling{}, t.broke(run, "under the kattis protocol it exits with 42 to accept and 43 to reject")
	}
}

func (j *general) validates() bool { return j.validator != nil || j.plan.rules.Validate != nil }

// validate says what is illegal in an input, or returns "".
func (j *general) validate(ctx context.Context, input Input) (illegal string, err error) {
	if j.kind == FunctionKind {
		if _, mistake := j.parseCall(input.Text); mistake != nil {
			illegal = mistake.Error()
		}
	}
	switch {
	case illegal != "":
	case j.validator != nil:
		return j.runValidator(ctx, input)
	case j.plan.rules.Validate != nil:
		err = guard("the validator", func() { illegal = rulingOf(j.plan.rules.Validate(input)).reason })
	}
	return illegal, err
}

func (j *general) runValidator(ctx context.Context, input Input) (illegal string, err error) {
	with, legal := Invocation{Args: j.validator.settings.Flags, Stdin: []byte(input.Text)}, kattisAccepts
	if !j.validator.kattis() {
		with.Args, with.Files, legal = slices.Concat([]string{inputFile}, with.Args, input.Args), map[string][]byte{inputFile: with.Stdin}, 0
	}
	switch run, err := j.validator.run(ctx, with); {
	case err != nil:
		return "", err
	case run.Ending.Fatal():
		return "", j.validator.broke(run, "a validator reads one input, and exits with 0 if it is legal")
	case exited(run, legal):
		return "", nil
	default: // a failed assertion is the usual way to say no
		said := lastLines(string(run.Stdout) + string(run.Stderr))
		return strings.TrimSpace(j.validator.path() + " rejects it\n" + said), nil
	}
}
