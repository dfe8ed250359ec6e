//go:build amd64 || arm64

package idle

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"slices"

	"golang.org/x/sys/unix"
)

// Check tells what a process tree is doing about its input, which is the slave
// side of a pty or either end of a pipe. procs lists the tree's /proc folders.
func Check(input *os.File, procs func() []string) State {
	wanted, unread, err := inspect(input)
	if err != nil {
		return Unknown
	}
	if unread {
		return Busy
	}
	threads, asleep := sleepers(procs())
	if !asleep {
		return Busy
	}
	state := wanted.awaitedBy(threads)
	if state != Waiting {
		return state
	}
	// Threads are looked at one by one, so a reader may have handed its input to
	// one that had already been seen asleep.
	if again, asleep := sleepers(procs()); !asleep || !slices.Equal(threads, again) {
		return Busy
	}
	return Waiting
}

// An input is a pty or a pipe, known by what stat says of it.
type input unix.Stat_t

// inspect avoids File.Fd, which would put the file in blocking mode.
func inspect(file *os.File) (in *input, unread bool, err error) {
	conn, err := file.SyscallConn()
	if err != nil {
		return nil, false, err
	}
	var stat unix.Stat_t
	var count int
	var statErr, countErr error
	err = conn.Control(func(fd uintptr) {
		// Polling a pty delivers the keys that are still on their way to it.
		_, _ = unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}, 0)
		count, countErr = unix.IoctlGetInt(int(fd), unix.TIOCINQ)
		statErr = unix.Fstat(int(fd), &stat)
	})
	return (*input)(&stat), count > 0, errors.Join(err, statErr, countErr)
}

func (in *input) awaitedBy(threads []thread) State {
	state := Resting
	for _, thread := range threads {
		call, err := thread.call()
		switch {
		case errors.Is(err, fs.ErrPermission):
			return Unknown
		case err != nil:
			return Busy
		case call.naps():
			return Resting
		case state != Waiting && slices.ContainsFunc(thread.awaited(call), func(fd int) bool { return in.is(thread.descriptor(fd)) }):
			state = Waiting
		}
	}
	return state
}

// is reports whether path leads to this input. A program may have opened its
// terminal anew, by name or as /dev/tty.
func (in *input) is(path string) bool {
	var stat unix.Stat_t
	if unix.Stat(path, &stat) != nil {
		return false
	}
	if in.Mode&unix.S_IFMT == unix.S_IFCHR && stat.Rdev == unix.Mkdev(5, 0) {
		return true
	}
	return stat.Dev == in.Dev && stat.Ino == in.Ino
}

// sleepers lists the live threads of some processes, provided that all of them
// are asleep.
func sleepers(procs []string) (threads []thread, asleep bool) {
	for _, proc := range procs {
		tasks, err := os.ReadDir(proc + "/task")
		if err != nil {
			return nil, false
		}
		for _, task := range tasks {
			t := thread(proc + "/task/" + task.Name())
			switch t.state() {
			case 'S':
				threads = append(threads, t)
			case 'Z':
			default:
				return nil, false
			}
		}
	}
	return threads, true
}

// state returns a thread's letter as ps shows it, or 0 if it is gone.
func (t thread) state() byte {
	stat, err := t.read("stat")
	at := bytes.LastIndexByte(stat, ')') + len(") ")
	if err != nil || at >= len(stat) {
		return 0
	}
	return stat[at]
}
