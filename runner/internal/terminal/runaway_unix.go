//go:build unix

package terminal

import (
	"fmt"
	"time"

	"birdie/katas"
	"birdie/runner/internal/sandbox"
)

// The answer to one key gets a small part of the limits. A right program may loop
// for ever on a key that is not its own, as scanf("%d") does on a letter, and
// would else use up a whole limit for each set of keys that is tried.
const (
	keyOutput    = 64 << 10
	keyTimeShare = 10
	leastKeyTime = time.Second

	runawayHint = "look for an endless loop, or name the program's keys with --keys"
)

// flooded kills a program that has printed too much.
func (s *screen) flooded() bool {
	switch {
	case s.printed > s.stage.Spec.Limits.Output:
	case s.replied > keyOutput:
		message := fmt.Sprintf("printed too much: over %d KiB without waiting for a key", keyOutput>>10)
		s.runaway = katas.Ending{Cause: katas.Flooded, Message: message, Hint: runawayHint}
	default:
		return false
	}
	s.process.Kill(sandbox.OutputLimit)
	return true
}

// watchProcessor kills a program that computes too long on one key. A quick
// answer is spared the cost of looking.
func (s *screen) watchProcessor(r *reply) {
	allowed := max(s.stage.Spec.Limits.Time/keyTimeShare, leastKeyTime)
	switch {
	case !s.pressed || time.Since(r.began) < 5*longestNap:
	case !r.overdue:
		r.overdue, r.spent = true, s.process.Usage().CPU
	case s.process.Usage().CPU-r.spent > allowed:
		message := fmt.Sprintf("ran out of time: %v of processor time for one key", allowed)
		s.runaway = katas.Ending{Cause: katas.OutOfTime, Message: message, Hint: runawayHint}
		s.process.Kill(sandbox.TimeLimit)
	}
}
