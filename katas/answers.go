package katas

import (
	"cmp"
	"context"
	"encoding/json"
	"iter"

	"birdie/katas/internal/value"
)

// solves reports a kata that has a reference.
func (j *general) solves() bool {
	given := j.env.Reference
	return j.reference != nil || j.plan.rules.Solve != nil || j.plan.rules.Converse != nil ||
		given.Program != nil || given.Functions != nil || given.Dialogue != nil
}

// referee returns the kata's reference as a solution.
func (j *general) referee(ctx context.Context) (Solution, error) {
	switch rules := j.plan.rules; {
	case j.reference != nil:
		return j.reference.load(ctx)
	case rules.Converse != nil:
		return Solution{Dialogue: goDialogue(rules.Converse)}, nil
	case rules.Solve != nil && j.kind == FunctionKind:
		return Solution{Functions: goFunctions{rules.Solve, len(j.functions) > 1}}, nil
	case rules.Solve != nil:
		return Solution{Program: goProgram(rules.Solve), Source: []byte(rules.Source)}, nil
	default:
		return j.env.Reference, nil
	}
}

// expected returns an input's answer. It is empty if only a checker can tell.
func (j *general) expected(ctx context.Context, input Input) (string, error) {
	switch {
	case input.Answer != nil:
		return *input.Answer, nil
	case !j.solves() && j.checks():
		return "", nil
	case !j.solves():
		return "", &Error{File: j.plan.place.name, Message: "nothing gives the answer to a random case", Fix: "add reference.EXT or check.EXT"}
	}
	reference, err := j.referee(ctx)
	if err != nil {
		return "", err
	}
	if j.kind == FunctionKind {
		return j.expectedValue(ctx, reference, input)
	}
	run, output, written, err := j.runProgram(ctx, reference, input)
	switch {
	case err != nil:
		return "", err
	case !run.Ending.Clean():
		return "", j.referenceBroke(run, input)
	case !written:
		return "", j.referenceBroke(Run{Ending: Ending{Message: "it wrote no " + j.plan.OutputFile}}, input)
	}
	return output, nil
}

func (j *general) referenceBroke(run Run, input Input) error {
	return broke(cmp.Or(j.reference.file(), j.plan.place.name), "the reference", run, "it must answer every legal input and exit with 0; it was given "+brief(input))
}

// goProgram is [Rules.Solve] as a program.
type goProgram func(Input) (string, error)

func (solve goProgram) Run(ctx context.Context, with Invocation) (Run, error) {
	var output string
	var failure error
	if err := guard("the reference", func() { output, failure = solve(Input{Args: with.Args, Text: string(with.Stdin)}) }); err != nil {
		return Run{}, err
	}
	run := Run{Stdout: []byte(output)}
	if failure != nil {
		run.Ending = Ending{Cause: Crashed, Message: failure.Error()}
	}
	return run, ctx.Err()
}

// goFunctions is [Rules.Solve] as a function solution.
type goFunctions struct {
	solve func(Input) (string, error)
	named bool // inputs name their function
}

func (g goFunctions) Call(ctx context.Context, calls iter.Seq[Call], each func(Return) bool) (Run, error) {
	for call := range calls {
		text := string(call.Args)
		if g.named {
			text = call.Function + " " + text
		}
		run, err := goProgram(g.solve).Run(ctx, Invocation{Stdin: []byte(text)})
		if err != nil {
			return Run{}, err
		}
		returned := Return{Thrown: run.Ending.Message}
		if returned.Thrown == "" {
			returned.Value = json.RawMessage(run.Stdout)
		}
		if !each(returned) {
			break
		}
	}
	return Run{}, nil
}

func (j *general) expectedValue(ctx context.Context, reference Solution, input Input) (string, error) {
	call, err := j.parseCall(input.Text)
	if err != nil {
		return "", err
	}
	returned, run, err := callOnce(ctx, reference, call)
	switch {
	case err != nil:
		return "", err
	case returned == nil:
	case returned.Thrown != "" && call.declared.Throws:
		return value.FormatError(firstLine(returned.Thrown)), nil
	case returned.Thrown != "":
		run.Ending = Ending{Message: returned.Thrown}
	case returned.Unfit != "":
		run.Ending = Ending{Message: "it returned " + returned.Unfit + ", which JSON cannot hold"}
	default:
		return string(returned.Value), nil
	}
	return "", j.referenceBroke(run, input)
}
