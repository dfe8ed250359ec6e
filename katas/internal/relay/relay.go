// Package relay joins the two sides of a dialogue, and keeps its transcript.
package relay

import (
	"context"
	"io"
	"sync/atomic"
	"time"
)

// Side is a running program. Close ends its input.
type Side interface {
	io.ReadWriteCloser
	// Waiting reports that it is blocked reading, with nothing left to be read.
	Waiting() bool
	Stop()
}

// Outcome is why the host's part in a dialogue ended.
type Outcome int

// The outcomes.
const (
	HostEnded Outcome = iota // of its own accord
	GuestLeft                // after finding that the guest had no more to say
	Stalled                  // each side was waiting for the other
)

const (
	tick = 5 * time.Millisecond
	// stallTicks is how long both sides must wait with nothing passing. A single
	// look could fall between two steps of a live dialogue.
	stallTicks = 40
	// graceTicks is how long a host may take to ask for more after either side has
	// fallen silent. It passes in full only where waiting cannot be seen.
	graceTicks = 200
)

// Link carries text between the judge's side, the host, and the solution's.
type Link struct {
	host, guest     Side
	toGuest, toHost *stream
	transcript      transcript
}

// stream is one direction of a link.
type stream struct {
	steps   atomic.Int64  // grows as each piece is taken and delivered
	drained chan struct{} // closed when the speaker has no more to say
}

// Join starts carrying each side's output to the other.
func Join(host, guest Side) *Link {
	l := &Link{host: host, guest: guest}
	l.toGuest = l.carry(host, guest, "judge: ")
	l.toHost = l.carry(guest, host, "  you: ")
	return l
}

func (l *Link) carry(from, to Side, speaker string) *stream {
	s := &stream{drained: make(chan struct{})}
	go func() {
		defer close(s.drained)
		buffer := make([]byte, 16<<10)
		for {
			n, err := from.Read(buffer)
			if n > 0 {
				s.steps.Add(1)
				l.transcript.add(speaker, buffer[:n])
				_, _ = to.Write(buffer[:n]) // a side that has gone must not block the other
				s.steps.Add(1)
			}
			if err != nil {
				return
			}
		}
	}()
	return s
}

// UntilHostEnds returns once the host has ended, which awaitHost must wait for.
func (l *Link) UntilHostEnds(ctx context.Context, awaitHost func()) Outcome {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	outcome, guestDone := HostEnded, l.toHost.drained
	hostDone, hostEnded := l.toGuest.drained, make(chan struct{})
	still, alone, mute, steps := 0, 0, 0, int64(0)
	for {
		select {
		case <-hostDone:
			hostDone = nil
			go func() { awaitHost(); close(hostEnded) }()
		case <-hostEnded:
			return outcome
		case <-ctx.Done():
			l.stop()
			return outcome
		case <-guestDone:
			guestDone = nil
		case <-ticker.C:
		}
		// A host may close its output and listen on. One that is only on its way out
		// must be gone before the guest hears of it, and perhaps crashes.
		if hostDone == nil {
			if mute++; l.host.Waiting() || mute > graceTicks {
				_ = l.guest.Close()
			}
		}
		switch before := steps; {
		case outcome == GuestLeft:
		case guestDone == nil:
			// The end of input is held back until the host wants it, so that a fault
			// of its own is not taken for the guest's.
			if alone++; l.host.Waiting() || alone > graceTicks {
				outcome = GuestLeft
				_ = l.host.Close()
			}
		default:
			steps = l.toGuest.steps.Load() + l.toHost.steps.Load()
			if still++; steps != before || !l.guest.Waiting() || !l.host.Waiting() {
				still = 0
			}
			if still == stallTicks {
				l.stop()
				return Stalled
			}
		}
	}
}

func (l *Link) stop() {
	l.host.Stop()
	l.guest.Stop()
}

// Finish ends the guest's input, waits until it has said all that it will, and
// returns the transcript.
func (l *Link) Finish() string {
	<-l.toGuest.drained
	_ = l.guest.Close()
	_ = l.host.Close()
	<-l.toHost.drained
	return l.transcript.String()
}
