package runner

import (
	"context"
	"strings"

	"birdie/katas"
)

// judgeCase plays a case, and looks again at a failure that may not be its own.
func (r *round) judgeCase(ctx context.Context, s seat, index int) (result katas.Result) {
	c := r.cases[index]
	r.machine.RLock()
	input, err := c.Input(ctx)
	if err != nil {
		result = katas.Unjudged(err)
	} else {
		result = r.judgeInput(ctx, s, index, input)
	}
	r.machine.RUnlock()
	if starved(result) && !r.options.OneProcess {
		result = r.tryAlone(ctx, s, input, result)
	}
	result.Name, result.Random, result.Input = c.Name, c.Random, input
	return result
}

func (r *round) judgeInput(ctx context.Context, s seat, index int, input katas.Input) katas.Result {
	used := s.used()
	result := r.judge.Play(ctx, s.Solution, input)
	suspect := result.Verdict == katas.WrongAnswer || result.Verdict == katas.RuntimeError
	if used && suspect && r.worthChecking(index) && PlayInput(ctx, r.solution, r.judge, input).Verdict == katas.Passed {
		result.Rule = "leaked-state"
		result.Hint = "this case passes in a fresh process, so an earlier call has likely left something behind: " +
			"reset globals, caches and default arguments at the start of each call"
	}
	return result
}

// leakChecks is how many failures of a run are played again in a fresh process.
// Beyond the first few, that would only slow down a solution that is plainly wrong.
const leakChecks = 3

// worthChecking always holds for the run's first failure, whatever has finished.
func (r *round) worthChecking(index int) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	failures := 0
	for _, earlier := range r.results[:index] {
		if earlier != nil && earlier.Verdict != katas.Passed {
			failures++
		}
	}
	return failures < leakChecks
}

// starved reports a time-out in which the solution was computing, yet had much
// less than a core. One that only sleeps or waits would gain nothing from more.
func starved(result katas.Result) bool {
	usage := result.Usage
	return result.Verdict == katas.TimeLimit && usage.CPU > usage.Wall/20 && usage.CPU < usage.Wall*3/4
}

// tryAlone plays a case again while no other runs.
func (r *round) tryAlone(ctx context.Context, s seat, input katas.Input, first katas.Result) katas.Result {
	r.machine.Lock()
	defer r.machine.Unlock()
	if ctx.Err() != nil {
		return first
	}
	result := r.judge.Play(ctx, s.Solution, input)
	if result.Verdict != katas.TimeLimit {
		result.Notes = append(result.Notes, "the machine was busy: a case ran out of time, and was played again by itself")
	}
	return result
}

// lighten drops the large parts of a passed case, so that all the cases of a run
// fit in a few megabytes.
func lighten(result *katas.Result, cases int) {
	allowance := max(4<<20/cases, 2<<10)
	if len(result.Debug) > allowance {
		result.Debug = strings.ToValidUTF8(result.Debug[:allowance], "") + "…"
	}
	size := len(result.Input.Text) + len(result.Question) + len(result.Output) + len(result.Expected)
	if result.Input.Answer != nil {
		size += len(*result.Input.Answer)
	}
	if size > allowance {
		result.Input, result.Question, result.Output, result.Expected = katas.Input{}, "", "", ""
	}
}
