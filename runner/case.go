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
	if used && suspect && r.early(index) && PlayInput(ctx, r.solution, r.judge, input).Verdict == katas.Passed {
		result.Rule = "leaked-state"
		result.Hint = "this case passes in a fresh process, so an earlier call has likely left something behind: " +
			"reset globals, caches and default arguments at the start of each call"
	}
	return result
}

// explained is how many of a run's failures get a closer look and keep all their
// text. More would only slow down, and weigh down, a solution that is plainly wrong.
const explained = 5

// early always holds for the run's first failure, whatever order cases finish in.
func (r *round) early(index int) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	earlier := 0
	for i := 0; i < len(r.failures) && earlier < explained; i++ {
		if r.failures[i] < index {
			earlier++
		}
	}
	return earlier < explained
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
	if ctx.Err() != nil || r.tooSlow {
		return first
	}
	result := r.judge.Play(ctx, s.Solution, input)
	if r.tooSlow = result.Verdict == katas.TimeLimit; !r.tooSlow {
		result.Notes = append(result.Notes, "the machine was busy: a case ran out of time, and was played again by itself")
	}
	return result
}

// lighten drops the large parts of a result, so that all the cases of a run fit
// in a few megabytes. A failure keeps its input, to be played again.
func lighten(result *katas.Result, cases int) {
	allowance := max(4<<20/cases, 2<<10)
	result.Debug = clip(result.Debug, allowance)
	size := len(result.Input.Text) + len(result.Question) + len(result.Output) + len(result.Expected)
	if result.Input.Answer != nil {
		size += len(*result.Input.Answer)
	}
	switch {
	case size <= allowance:
	case result.Verdict == katas.Passed:
		result.Input, result.Question, result.Output, result.Expected = katas.Input{}, "", "", ""
	case len(result.Output) > max(allowance, 2*len(result.Expected)):
		result.Output, result.Diffable = clip(result.Output, allowance), false
	}
}

func clip(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}
