package katas

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"birdie/katas/internal/compare"
	"birdie/katas/internal/manifest"
)

// general is the judge of every kata that does not bring its own.
type general struct {
	plan        *plan
	kind        Kind
	functions   []Function
	mode        compare.Mode
	env         Env
	randomCases int
	samples     samples

	generator, reference, validator, checker, interactor *tool
}

func newJudge(p *plan, kata *Kata, env Env) *general {
	// Limits meant to press solutions must not break the kata's own programs.
	usual := DefaultLimits()
	limits := Limits{max(kata.Limits.Time, usual.Time), max(kata.Limits.Memory, usual.Memory), max(kata.Limits.Output, maxCaseSize)}
	// An interactor waits for the solution, so it has to outlive it.
	patient := limits
	patient.Time = kata.Limits.Time + 5*time.Second

	newTool := func(s *source, role string, spec Tool) *tool {
		if s == nil {
			return nil
		}
		return &tool{source: s, role: role, spec: spec, launcher: env.Launcher}
	}
	program := Tool{Kind: ProgramKind, Limits: limits}
	return &general{
		plan: p, kind: kata.Kind, functions: kata.Functions, mode: kata.Comparison.mode, env: env,
		randomCases: min(kata.RandomCases, manifest.MaxCases),
		generator:   newTool(p.generator, "the generator", program),
		validator:   newTool(p.validator, "the validator", program),
		checker:     newTool(p.checker, "the checker", program),
		interactor:  newTool(p.interactor, "the interactor", Tool{Kind: DialogueKind, Limits: patient}),
		reference:   newTool(p.reference, "the reference", Tool{Kind: kata.Kind, Functions: kata.Functions, Limits: limits, Remember: true}),
	}
}

func (j *general) Play(ctx context.Context, solution Solution, input Input) Result {
	var play func(context.Context, Solution, Input) (Result, error)
	switch {
	case j.kind == ProgramKind && solution.Program != nil:
		play = j.playProgram
	case j.kind == FunctionKind && solution.Functions != nil:
		play = j.playFunction
	case j.kind == DialogueKind && solution.Dialogue != nil:
		play = j.playDialogue
	case j.kind == SuiteKind && solution.Suite != nil:
		play = j.playSuite
	default:
		return Unjudged(fmt.Errorf("the solution is not of the %s kind", j.kind))
	}
	result, err := play(ctx, solution, input)
	if err != nil {
		return Unjudged(err)
	}
	result.Notes = append(result.Notes, j.plan.notes...)
	return result
}

// modeOf returns the comparison for an input. The caller's choice overrules that
// of the case's group, then its function's, then the kata's.
func (j *general) modeOf(input Input, ofFunction string) compare.Mode {
	if own, _ := compare.Parse(j.plan.Compare); j.mode != own {
		return j.mode
	}
	mode, _ := compare.Parse(cmp.Or(j.plan.GroupOf(input.Group).Compare, ofFunction, j.plan.Compare))
	return mode
}

// flags returns the arguments that kata.toml adds for a checker or an interactor.
func (j *general) flags(t *tool, input Input) []string {
	return slices.Concat(t.settings.Flags, j.plan.GroupOf(input.Group).Flags)
}

// judgeAnswer gives the verdict on an output: the checker's if there is one, and
// else that of differ under the mode.
func (j *general) judgeAnswer(ctx context.Context, attempt Attempt, mode compare.Mode, differ func(compare.Mode) string) (Result, error) {
	result := Result{Verdict: Passed, Output: attempt.Output, Expected: attempt.Expected, Diffable: !j.checks()}
	if j.checks() {
		ruling, err := j.check(ctx, attempt, mode)
		if result.Message = ruling.reason; !ruling.accepted {
			result.Verdict = WrongAnswer
		}
		return result, err
	}
	if result.Message = differ(mode); result.Message != "" {
		result.Verdict = WrongAnswer
		long := len(attempt.Expected) > 128<<10 // a hint is not worth sorting that much
		result.Hint = mode.NearMiss(func(looser compare.Mode) bool { return (!long || !looser.AnyOrder) && differ(looser) == "" })
	}
	return result, nil
}

// crashed tells a crash from the junk exit status of a golfed program.
func crashed(run Run) bool {
	return !run.Ending.Clean() && (run.Ending.Cause != Exited || len(run.Stderr) > 0)
}

// withEnding lets the way a process ended have its say on the verdict that its
// output got.
func (j *general) withEnding(result Result, run Run) Result {
	result.Debug, result.Usage = string(run.Stderr), run.Usage
	right := result.Verdict == Passed
	switch {
	case run.Ending.Clean():
		return result
	case run.Ending.Fatal() || j.plan.ExitStatusMatters:
	case right:
		result.Crashed = crashed(run)
		return result
	case !crashed(run) && result.Output != "":
		return result
	}
	failure := run.Failure()
	result.Verdict, result.Message, result.Hint = failure.Verdict, failure.Message, failure.Hint
	if right && !run.Ending.Fatal() && result.Hint == "" {
		result.Hint = "the output is right, but this kata also wants exit status 0"
	}
	return result
}
