//go:build amd64 || arm64

package idle

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// A thread is named by its folder in /proc.
type thread string

// A call is the system call in which a thread sleeps.
type call struct {
	number int
	args   [6]uint64
}

// maxDescriptors bounds how much of a program's memory is read as a list of them.
const maxDescriptors = 1024

var errRunning = errors.New("the thread is not in a system call")

func (t thread) call() (call, error) {
	text, err := t.read("syscall")
	if err != nil {
		return call{}, err
	}
	var c call
	words := strings.Fields(string(text))
	if len(words) <= len(c.args) {
		return call{}, errRunning
	}
	c.number, err = strconv.Atoi(words[0])
	for i := range c.args {
		c.args[i], _ = strconv.ParseUint(words[i+1], 0, 64)
	}
	return c, err
}

// naps reports a sleep, after which the thread may well have more to say.
func (c call) naps() bool {
	return c.number == unix.SYS_NANOSLEEP || c.number == unix.SYS_CLOCK_NANOSLEEP
}

// awaited lists the descriptors that a call waits to read. One that will give up
// within a second is rather waiting for a timer, and lists none.
func (t thread) awaited(c call) []int {
	switch c.number {
	case unix.SYS_READ, unix.SYS_READV, unix.SYS_SPLICE:
		return []int{int(c.args[0])}
	case sysPoll:
		if patient(c.args[2]) {
			return t.polled(c.args[0], c.args[1])
		}
	case unix.SYS_PPOLL:
		if t.patientAt(c.args[2]) {
			return t.polled(c.args[0], c.args[1])
		}
	case sysSelect, unix.SYS_PSELECT6:
		if t.patientAt(c.args[4]) {
			return t.selected(c.args[1], c.args[0])
		}
	case sysEpollWait, unix.SYS_EPOLL_PWAIT:
		if patient(c.args[3]) {
			return t.epolled(c.args[0])
		}
	case unix.SYS_EPOLL_PWAIT2:
		if t.patientAt(c.args[3]) {
			return t.epolled(c.args[0])
		}
	}
	return nil
}

func patient(milliseconds uint64) bool {
	return int32(milliseconds) < 0 || int32(milliseconds) >= 1000
}

// patientAt reads a timeval or a timespec: both begin with whole seconds.
func (t thread) patientAt(address uint64) bool {
	var seconds int64
	return address == 0 || t.peek(address, &seconds) && seconds >= 1
}

func (t thread) polled(address, count uint64) (fds []int) {
	entries := make([]unix.PollFd, min(count, maxDescriptors))
	t.peek(address, entries)
	for _, entry := range entries {
		if entry.Events&unix.POLLIN != 0 {
			fds = append(fds, int(entry.Fd))
		}
	}
	return fds
}

func (t thread) selected(address, count uint64) (fds []int) {
	count = min(count, maxDescriptors)
	bits := make([]byte, (count+7)/8)
	t.peek(address, bits)
	for fd := range int(count) {
		if bits[fd/8]>>(fd%8)&1 != 0 {
			fds = append(fds, fd)
		}
	}
	return fds
}

func (t thread) epolled(epoll uint64) (fds []int) {
	info, _ := t.read("fdinfo/" + strconv.FormatUint(epoll, 10))
	for line := range strings.Lines(string(info)) {
		var fd, events int
		if _, err := fmt.Sscanf(line, "tfd: %d events: %x", &fd, &events); err == nil && events&unix.EPOLLIN != 0 {
			fds = append(fds, fd)
		}
	}
	return fds
}

func (t thread) descriptor(fd int) string {
	return string(t) + "/fd/" + strconv.Itoa(fd)
}

// peek fills value from the thread's memory.
func (t thread) peek(address uint64, value any) bool {
	memory, err := os.Open(string(t) + "/mem")
	if err != nil {
		return false
	}
	defer func() { _ = memory.Close() }()
	raw := make([]byte, binary.Size(value))
	if _, err = memory.ReadAt(raw, int64(address)); err == nil {
		_, err = binary.Decode(raw, binary.NativeEndian, value)
	}
	return err == nil
}

// read takes the start of a file in three system calls, where os.ReadFile makes
// ten. A Java program has twenty threads to look at after every key.
func (t thread) read(name string) ([]byte, error) {
	fd, err := unix.Open(string(t)+"/"+name, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	defer func() { _ = unix.Close(fd) }()
	text := make([]byte, 2048)
	n, err := unix.Read(fd, text)
	return text[:max(n, 0)], err
}
