package runner

import (
	"os"

	"golang.org/x/sys/unix"
)

// drained reports that a pipe is known to hold nothing.
func drained(pipe *os.File) (empty bool) {
	conn, err := pipe.SyscallConn()
	return err == nil && conn.Control(func(fd uintptr) {
		held, err := unix.IoctlGetUint32(int(fd), unix.TIOCINQ)
		empty = err == nil && held == 0
	}) == nil && empty
}
