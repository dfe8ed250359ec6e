//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package terminal

import (
	"os"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

const (
	getMode = unix.TIOCGETA
	setMode = unix.TIOCSETA
)

func openPty() (master, slave *os.File, err error) { return pty.Open() }

// nap only sleeps: poll does not work on every system's ptys.
func (w *wires) nap(most time.Duration) { time.Sleep(min(most, time.Millisecond)) }
