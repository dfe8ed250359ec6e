// Package trim searches for a shorter source that a judge still passes.
//
// A check costs a process start, so steps are tried in batches, and a batch that
// fails is halved. Cheap checks steer the search; only full ones vouch for it.
package trim

import (
	"context"
	"errors"
	"slices"
	"time"

	"birdie/golf/internal/rewrite"
)

// Check reports whether a source passes. An error ends the search.
type Check func(ctx context.Context, source string) (bool, error)

// Verifying is what a search reports during a full check.
const Verifying = "checking in full"

// Search is the trimming of one source.
type Search struct {
	Passes []rewrite.Pass // the most trusted first
	Packs  []func(source string) string
	// Score is false for a source that cannot be counted.
	Score              func(source string) (int, bool)
	Quick, Full, Final Check
	Budget             time.Duration
	Jobs               int
	Report             func(doing string, score int)

	trail []version // each is smaller than the one before
	// fate tells, by a step's key, whether its last quick check passed.
	fate       map[string]bool
	salvaging  bool // only steps that passed before are tried
	nextVerify time.Time
}

// version is a source that passed some check.
type version struct {
	source   string
	score    int
	steps    []string // the keys of the steps that made it
	verified bool     // it passed in full
}

// smallerThan breaks a tie of scores by length, so that free code shrinks too.
func (v version) smallerThan(other version) bool {
	return v.score < other.score || v.score == other.score && len(v.source) < len(other.source)
}

// Run trims a source that is known to pass. With or without an error, it
// returns the smallest version that passed in full.
func (s *Search) Run(ctx context.Context, source string) (string, error) {
	score, _ := s.Score(source)
	s.trail = []version{{source: source, score: score, verified: true}}
	s.fate = map[string]bool{}

	err := s.draft(ctx)
	if err == nil {
		err = s.explore(ctx, s.Budget)
	}
	if err == nil {
		err = s.settle(ctx)
	}
	if err == nil {
		err = s.pack(ctx)
	}
	s.dropUnverified()
	return s.latest().source, err
}

func (s *Search) dropUnverified() {
	for !s.latest().verified {
		s.trail = s.trail[:len(s.trail)-1]
	}
}

func (s *Search) latest() *version { return &s.trail[len(s.trail)-1] }

// measure returns a version of source if that is smaller than another.
func (s *Search) measure(source string, than version) (version, bool) {
	score, countable := s.Score(source)
	v := version{source: source, score: score}
	return v, countable && v.smallerThan(than)
}

// draft makes every sure step unchecked and judges the outcome once, whatever
// the budget. That is most of the gain, for the price of one run.
func (s *Search) draft(ctx context.Context) error {
	draft := *s.latest()
	for before := ""; before != draft.source && ctx.Err() == nil; {
		before = draft.source
		for _, pass := range s.Passes {
			if pass.Grade != rewrite.Sure {
				continue
			}
			if next, ok := s.measure(rewrite.Apply(draft.source, pass.Steps(draft.source)...), draft); ok {
				draft = next
			}
		}
	}
	if draft.verified {
		return ctx.Err()
	}
	return s.offer(ctx, draft, s.Full)
}

// offer adds a version to the trail if it passes in full.
func (s *Search) offer(ctx context.Context, v version, check Check) (err error) {
	if v.verified, err = s.verify(ctx, v, check); v.verified {
		s.trail = append(s.trail, v)
	}
	return err
}

// verify also sets the time of the next full check, so that they take at most a
// quarter of the search.
func (s *Search) verify(ctx context.Context, v version, check Check) (bool, error) {
	s.Report(Verifying, v.score)
	start := time.Now()
	passed, err := check(ctx, v.source)
	s.nextVerify = time.Now().Add(3 * time.Since(start))
	return passed && err == nil, err
}

// explore takes steps until none is left or the budget is spent.
func (s *Search) explore(ctx context.Context, budget time.Duration) error {
	timed, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	for timed.Err() == nil {
		advanced, err := s.sweep(timed)
		if errors.Is(err, context.DeadlineExceeded) && timed.Err() != nil {
			break
		} else if err != nil {
			return err
		}
		if s.verifyIsDue() || !advanced && !s.salvaging && !s.latest().verified {
			if _, err := s.confirm(ctx, s.Full); err != nil {
				return err
			}
		} else if !advanced {
			break
		}
	}
	return ctx.Err()
}

func (s *Search) verifyIsDue() bool {
	return !s.salvaging && !s.latest().verified && time.Now().After(s.nextVerify)
}

// sweep runs each pass once. Long shots wait until nothing better is left.
func (s *Search) sweep(ctx context.Context) (advanced bool, err error) {
	before := len(s.trail)
	for _, pass := range s.Passes {
		if pass.Grade == rewrite.LongShot && len(s.trail) > before {
			break
		}
		if err := s.attempt(ctx, pass); err != nil {
			return false, err
		}
	}
	return len(s.trail) > before, nil
}

// settle falls back until a version passes the final check. Most of the steps
// after a bad one were good, so they are taken again; but full checks are dear,
// and in the end it goes straight to a version that has passed one.
func (s *Search) settle(ctx context.Context) error {
	const salvages = 3
	s.salvaging = true
	for round := 0; ; round++ {
		if round >= salvages {
			s.dropUnverified()
		} else if err := s.explore(ctx, s.Budget/4); err != nil {
			return err
		}
		if len(s.trail) == 1 {
			return nil
		}
		if passed, err := s.confirm(ctx, s.Final); passed || err != nil {
			return err
		}
	}
}

// confirm checks the latest version in full, and falls back if it fails.
func (s *Search) confirm(ctx context.Context, check Check) (bool, error) {
	passed, err := s.verify(ctx, *s.latest(), check)
	if err != nil {
		return false, err
	}
	if s.latest().verified = passed; passed {
		return true, nil
	}
	return false, s.retreat(ctx)
}

// retreat cuts the trail before the first version that fails. A quick check
// that has learnt the failing case finds it, and will also sort out its steps
// when they come up again. Otherwise it takes full checks, and they are banned.
func (s *Search) retreat(ctx context.Context) error {
	s.Report("falling back", s.latest().score)
	blind, err := s.Quick(ctx, s.latest().source)
	check := s.Quick
	if blind {
		check = s.Full
	}
	good, bad := 0, len(s.trail)-1
	for err == nil && bad-good > 1 {
		middle, passed := (good+bad)/2, false
		if passed, err = check(ctx, s.trail[middle].source); passed {
			good = middle
		} else if err == nil {
			bad = middle
		}
	}
	if steps := s.trail[bad].steps; blind || len(steps) == 1 {
		for _, key := range steps {
			s.fate[key] = false
		}
	}
	s.trail = slices.Delete(s.trail, bad, len(s.trail))
	return err
}

func (s *Search) pack(ctx context.Context) error {
	plain := s.latest().source
	for _, pack := range s.Packs {
		if packed, ok := s.measure(pack(plain), *s.latest()); ok {
			if err := s.offer(ctx, packed, s.Full); err != nil {
				return err
			}
		}
	}
	return nil
}
