package terminal

import (
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

const (
	getMode = unix.TCGETS
	setMode = unix.TCSETS
)

// openPty does without creack/pty, which hands the kernel a stack address as a
// plain integer. If the stack moves just then, it opens /dev/pts/0: someone else's.
func openPty() (master, slave *os.File, err error) {
	if master, err = os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0); err != nil {
		return nil, nil, err
	}
	number, err := unix.IoctlGetUint32(int(master.Fd()), unix.TIOCGPTN)
	if err == nil {
		err = unix.IoctlSetPointerInt(int(master.Fd()), unix.TIOCSPTLCK, 0)
	}
	if err == nil {
		slave, err = os.OpenFile("/dev/pts/"+strconv.Itoa(int(number)), os.O_RDWR|unix.O_NOCTTY, 0)
	}
	if err != nil {
		_ = master.Close()
		return nil, nil, err
	}
	return master, slave, nil
}

// nap sleeps until there is output, for at most the given time. Go's own timers
// round up to a millisecond, which is several moves.
func (w *wires) nap(most time.Duration) {
	timeout := unix.NsecToTimespec(int64(most))
	outlets := []unix.PollFd{{Fd: int32(w.screen), Events: unix.POLLIN}, {Fd: int32(w.errors), Events: unix.POLLIN}}
	_, _ = unix.Ppoll(outlets, &timeout, nil)
}
