package nethack

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"birdie/katas"
)

const keysHint = "if its keys are others, name them for up, left, down and right, as in --keys wasd"

// mostHangs keeps a program that sleeps for ever after any key from using up the
// time limit once for each set.
const mostHangs = 2

// attempt is how a program fared under one set of keys.
type attempt struct {
	*trial      // of every move, or else the launch that explains why there was none
	moved  bool // the keys moved the player
	reach  int  // the directions in which they moved it rightly
	err    error
}

func try(ctx context.Context, terminal katas.Terminal, usual controls) attempt {
	p, err := probeKeys(ctx, terminal, usual)
	switch {
	case err != nil:
		return attempt{err: err}
	case p.unfit != nil:
		return attempt{trial: p.unfit}
	case !p.moved():
		return attempt{trial: p.stopped}
	}
	t, err := play(ctx, terminal, p.likeliest(), everyMove)
	if err != nil {
		return attempt{err: err}
	}
	return attempt{trial: t, moved: true, reach: max(p.steps(), t.steps())}
}

// search tries controls until one makes every move rightly, and else returns the
// attempt that got furthest. A golfed program gives the keys that it was not
// written for any meaning or none, so a failed attempt alone is no verdict.
func (j *judge) search(ctx context.Context, terminal katas.Terminal, all []controls) attempt {
	var best attempt
	hangs := 0
	ctx, cancel := context.WithCancel(ctx)
	attempts, running := j.tryAll(ctx, terminal, all)
	defer running.Wait()
	defer cancel()
	for _, pending := range attempts {
		a := <-pending
		if a.decisive() {
			return a
		}
		if a.further(best) {
			best = a
		}
		if a.trial != nil && a.overslept() {
			if hangs++; hangs == mostHangs {
				break
			}
		}
	}
	return j.blame(ctx, terminal, best)
}

// tryAll starts the attempts in order, a few at once, until one is decisive.
func (j *judge) tryAll(ctx context.Context, terminal katas.Terminal, all []controls) ([]chan attempt, *sync.WaitGroup) {
	attempts, next := make([]chan attempt, len(all)), make(chan int, len(all))
	for i := range all {
		attempts[i] = make(chan attempt, 1)
		next <- i
	}
	close(next)
	var running sync.WaitGroup
	var decided atomic.Bool
	for range min(j.workers, 4) {
		running.Go(func() {
			for !decided.Load() {
				i, ok := <-next
				if !ok {
					return
				}
				a := try(ctx, terminal, all[i])
				decided.CompareAndSwap(false, a.decisive())
				attempts[i] <- a
			}
		})
	}
	return attempts, &running
}

func (a attempt) decisive() bool {
	return a.err != nil || a.trial != nil && (a.failedAtLaunch() || a.moved && a.passed())
}

func (a attempt) further(than attempt) bool {
	switch {
	case a.trial == nil || than.trial == nil:
		return a.trial != nil
	case a.moved != than.moved:
		return a.moved
	}
	return a.moved && cmp.Or(a.reach-than.reach, len(a.turns)-len(than.turns)) > 0
}

// blame words the failure of a search, in which the keys may be all that is wrong.
func (j *judge) blame(ctx context.Context, terminal katas.Terminal, best attempt) attempt {
	if best.moved {
		if best.fault != nil && best.reach < len(directions) && j.keys == "" {
			best.fault.hint = cmp.Or(best.fault.hint, keysHint)
		}
		return best
	}
	tried := cmp.Or(j.keys, usualNames)
	silent := ruleKeys.broken("no key moved the player, with or without Enter; tried %s", tried).withHint(keysHint)
	if best.trial == nil {
		if best.trial, best.err = glance(ctx, terminal); best.err != nil || !best.passed() {
			return best
		}
	} else {
		last := best.turns[len(best.turns)-1]
		silent.what += "; pressing " + string(best.controls.keys[last.move]) + " ended the program"
	}
	best.fault = silent
	return best
}
