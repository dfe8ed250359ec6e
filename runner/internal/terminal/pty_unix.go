//go:build unix

package terminal

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// wires join birdie to one program: a pty, and a pipe for standard error.
type wires struct {
	master, slave    *os.File
	errRead, errSend *os.File
	// The descriptors are read directly, since only a read that does not block
	// can tell that there is nothing more.
	screen, errors outlet
	slaveFd        int
	mode           unix.Termios
}

// An outlet is a descriptor that never blocks, or -1 once it is at its end.
type outlet int

func connect() (w *wires, err error) {
	w = &wires{}
	if w.master, w.slave, err = openPty(); err != nil {
		return nil, fmt.Errorf("cannot open a pty: %w", err)
	}
	if err = w.setUp(); err != nil {
		w.close()
		return nil, fmt.Errorf("cannot set up a pty: %w", err)
	}
	return w, nil
}

func (w *wires) setUp() (err error) {
	if w.errRead, w.errSend, err = os.Pipe(); err != nil {
		return err
	}
	w.screen, w.errors, w.slaveFd = outlet(w.master.Fd()), outlet(w.errRead.Fd()), int(w.slave.Fd())
	mode, err := unix.IoctlGetTermios(w.slaveFd, getMode)
	if err != nil {
		return err
	}
	// Keys arrive one by one, so that a program can be tried without Enter, which
	// may be a move to it. One that wants lines just reads on.
	mode.Lflag &^= unix.ICANON | unix.ECHO
	mode.Cc[unix.VMIN], mode.Cc[unix.VTIME] = 1, 0
	w.mode = *mode
	return errors.Join(
		unix.IoctlSetTermios(w.slaveFd, setMode, mode),
		unix.IoctlSetWinsize(w.slaveFd, unix.TIOCSWINSZ, &unix.Winsize{Row: rows, Col: columns}),
		unix.SetNonblock(int(w.screen), true),
		unix.SetNonblock(int(w.errors), true),
	)
}

// takenOver reports that the program has set a mode of its own.
func (w *wires) takenOver() bool {
	mode, err := unix.IoctlGetTermios(w.slaveFd, getMode)
	return err != nil || mode.Lflag != w.mode.Lflag
}

// send types keys. Those that do not fit are lost, as on a real terminal whose
// program never reads.
func (w *wires) send(keys string) {
	for {
		if _, err := unix.Write(int(w.screen), []byte(keys)); !errors.Is(err, unix.EINTR) {
			return
		}
	}
}

func (w *wires) close() {
	for _, file := range []*os.File{w.master, w.slave, w.errRead, w.errSend} {
		_ = file.Close() // some are nil or closed already
	}
}

// read returns what is there now, up to a bufferful.
func (o *outlet) read(buffer []byte) []byte {
	for *o >= 0 {
		n, err := unix.Read(int(*o), buffer)
		switch {
		case n > 0:
			return buffer[:n]
		case errors.Is(err, unix.EAGAIN):
			return nil
		case !errors.Is(err, unix.EINTR):
			*o = -1
		}
	}
	return nil
}
