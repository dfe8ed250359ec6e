package trim

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"birdie/golf/internal/rewrite"
)

// proposal is a step, with a key that knows it again after edits elsewhere.
type proposal struct {
	step rewrite.Step
	key  string
}

func keyOf(source string, step rewrite.Step) string {
	const surroundings = 6
	var key strings.Builder
	for _, edit := range step {
		around := source[max(0, edit.Start-surroundings):min(len(source), edit.End+surroundings)]
		fmt.Fprintf(&key, "%d\x00%s\x00%s\x00", edit.End-edit.Start, around, edit.Text)
	}
	return key.String()
}

// batch is some steps that are judged together.
type batch struct {
	proposals []proposal
	outcome   version
	passed    bool
}

// attempt is one pass over one source. All its steps edit that source, so each
// trial is the source with the steps taken so far and a batch more.
type attempt struct {
	*Search
	base  string
	taken []rewrite.Step
	queue [][]proposal
}

func (s *Search) attempt(ctx context.Context, pass rewrite.Pass) error {
	a := &attempt{Search: s, base: s.latest().source}
	proven, untried := a.propose(ctx, pass)
	switch a.queue = [][]proposal{proven}; {
	case s.salvaging && pass.Grade != rewrite.Sure:
	case pass.Grade == rewrite.LongShot:
		a.queue = slices.AppendSeq(a.queue, slices.Chunk(untried, 1))
	default:
		a.queue = append(a.queue, untried)
	}
	for len(a.queue) > 0 && ctx.Err() == nil {
		if pass.Grade == rewrite.LongShot && len(a.taken) > 0 && s.verifyIsDue() {
			break
		}
		batches := a.nextBatches()
		if len(batches) > 0 {
			s.Report(pass.Name, s.latest().score)
		}
		if err := a.judge(ctx, batches); err != nil {
			return err
		}
		a.learn(batches)
	}
	return ctx.Err()
}

// propose weeds out the steps that failed before, and those that would raise
// the score while hiding in a batch that lowers it.
func (a *attempt) propose(ctx context.Context, pass rewrite.Pass) (proven, untried []proposal) {
	for _, step := range pass.Steps(a.base) {
		key := keyOf(a.base, step)
		passed, tried := a.fate[key]
		if tried && !passed || ctx.Err() != nil {
			continue
		}
		if pass.Grade == rewrite.Safe || pass.Grade == rewrite.Likely {
			if _, smaller := a.measure(rewrite.Apply(a.base, step), *a.latest()); !smaller {
				continue
			}
		}
		if passed {
			proven = append(proven, proposal{step, key})
		} else {
			untried = append(untried, proposal{step, key})
		}
	}
	return proven, untried
}

// nextBatches takes a batch for each job off the queue.
func (a *attempt) nextBatches() (batches []*batch) {
	for len(a.queue) > 0 && len(batches) < max(1, a.Jobs) {
		b, steps := a.assemble(a.queue[0])
		a.queue = a.queue[1:]
		if len(b.proposals) == 0 {
			continue
		}
		var smaller bool
		if b.outcome, smaller = a.measure(rewrite.Apply(a.base, steps...), *a.latest()); smaller {
			batches = append(batches, b)
		} else {
			a.reject(b)
		}
	}
	return batches
}

// assemble leaves a step that is in another's way for the next sweep.
func (a *attempt) assemble(proposals []proposal) (*batch, []rewrite.Step) {
	b, steps, claims := &batch{}, slices.Clone(a.taken), rewrite.NewClaims(a.base)
	for _, step := range steps {
		claims.Take(step)
	}
	var crowded []proposal
	for _, p := range proposals {
		if claims.Take(p.step) {
			b.proposals, steps = append(b.proposals, p), append(steps, p.step)
		} else {
			crowded = append(crowded, p)
		}
	}
	if len(b.proposals) > 0 && len(crowded) > 0 {
		a.queue = append(a.queue, crowded) // in case what is in their way fails
	}
	return b, steps
}

func (a *attempt) judge(ctx context.Context, batches []*batch) error {
	var group errgroup.Group
	for _, b := range batches {
		group.Go(func() (err error) {
			b.passed, err = a.Quick(ctx, b.outcome.source)
			return err
		})
	}
	return group.Wait()
}

// learn takes the first batch that passed. Others that passed beside it have
// yet to be seen together with it, so they go back as one.
func (a *attempt) learn(batches []*batch) {
	var again []proposal
	took := false
	for _, b := range batches {
		switch {
		case !b.passed:
			a.reject(b)
		case took:
			again = append(again, b.proposals...)
		default:
			took = true
			for _, p := range b.proposals {
				a.taken, b.outcome.steps = append(a.taken, p.step), append(b.outcome.steps, p.key)
				a.fate[p.key] = true
			}
			a.trail = append(a.trail, b.outcome)
		}
	}
	if again != nil {
		a.queue = slices.Insert(a.queue, 0, again)
	}
}

func (a *attempt) reject(b *batch) {
	if half := len(b.proposals) / 2; half > 0 {
		a.queue = slices.Insert(a.queue, 0, b.proposals[:half], b.proposals[half:])
	} else {
		a.fate[b.proposals[0].key] = false
	}
}
