//go:build unix

package terminal

import (
	"time"

	"birdie/runner/internal/idle"
)

// Naps between looks at a program grow while it is silent. Output cuts one short.
const (
	shortestNap = 50 * time.Microsecond
	longestNap  = 10 * time.Millisecond
)

// Periods of quiet stand in for knowing that a program waits: on systems that do
// not tell, and for programs that poll the keyboard.
const (
	quietAfterOutput = 40 * time.Millisecond
	quietAfterKey    = 400 * time.Millisecond
	// pollingProof is how long a program that has printed must go without blocking
	// on its input to be taken for one that polls.
	pollingProof = 2 * time.Second
)

// reply follows a program from a key, or its launch, to its next wait.
type reply struct {
	began       time.Time
	first, last time.Time // of its output
	spent       time.Duration
	overdue     bool // it is slow enough for its processor time to be watched
}

// await takes in output until the program wants a key or has ended.
func (s *screen) await() (ended bool, err error) {
	defer s.process.Arm(s.stage.Spec.Limits.Time)()
	r := reply{began: time.Now()}
	nap := longestNap
	if s.pressed {
		nap = 8 * shortestNap
	}
	for s.ctx.Err() == nil {
		s.wires.nap(nap)
		switch {
		case s.receive():
			r.last, nap = time.Now(), shortestNap
			if r.first.IsZero() && (s.display.shown() || len(s.stderr) > s.stderrSeen) {
				r.first = r.last
			}
		case s.ended():
			s.drain()
			return true, nil
		case s.wantsKey(r):
			// What it wrote last may be a question to the terminal, and what it
			// waits for the answer.
			if !s.receive() {
				return false, nil
			}
		case s.wires.errors < 0:
			nap = min(nap*5/4, longestNap/10) // it is most likely on its way out
			s.watchProcessor(&r)
		default:
			nap = min(nap*2, longestNap)
			s.watchProcessor(&r)
		}
	}
	return false, s.ctx.Err()
}

func (s *screen) wantsKey(r reply) bool {
	p := s.program
	switch idle.Check(s.wires.slave, s.process.Procs) {
	case idle.Waiting:
		p.blocks.Store(true)
		return true
	case idle.Resting:
		if !r.first.IsZero() && time.Since(r.first) > pollingProof {
			p.polls.Store(true)
		}
		return p.polls.Load() && !p.blocks.Load() && s.quiet(r)
	case idle.Unknown:
		return !p.blocks.Load() && s.quiet(r)
	default:
		return false
	}
}

func (s *screen) quiet(r reply) bool {
	if r.first.IsZero() {
		return s.pressed && time.Since(r.began) > quietAfterKey
	}
	return time.Since(r.last) > quietAfterOutput
}
