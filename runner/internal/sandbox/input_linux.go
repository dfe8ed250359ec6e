package sandbox

import (
	"os"

	"golang.org/x/sys/unix"
)

// inputFile returns a file in memory. Like a shell's `<file`, and unlike a pipe,
// it gives all its bytes to the single large read that golfed programs make.
func inputFile(stdin []byte) (*os.File, error) {
	fd, err := unix.MemfdCreate("stdin", unix.MFD_CLOEXEC)
	if err != nil {
		return inputPipe(stdin)
	}
	file := os.NewFile(uintptr(fd), "stdin")
	if _, err := file.WriteAt(stdin, 0); err != nil {
		_ = file.Close()
		return inputPipe(stdin)
	}
	return file, nil
}
