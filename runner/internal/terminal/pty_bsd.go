//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package terminal

import (
	"time"

	"golang.org/x/sys/unix"
)

const (
	getMode = unix.TIOCGETA
	setMode = unix.TIOCSETA
)

// nap only sleeps: poll does not work on every system's ptys.
func (w *wires) nap(most time.Duration) { time.Sleep(min(most, time.Millisecond)) }
