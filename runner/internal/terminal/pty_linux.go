package terminal

import (
	"time"

	"golang.org/x/sys/unix"
)

const (
	getMode = unix.TCGETS
	setMode = unix.TCSETS
)

// nap sleeps until there is output, for at most the given time. Go's own timers
// round up to a millisecond, which is several moves.
func (w *wires) nap(most time.Duration) {
	timeout := unix.NsecToTimespec(int64(most))
	outlets := []unix.PollFd{{Fd: int32(w.screen), Events: unix.POLLIN}, {Fd: int32(w.errors), Events: unix.POLLIN}}
	_, _ = unix.Ppoll(outlets, &timeout, nil)
}
