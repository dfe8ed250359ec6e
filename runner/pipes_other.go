//go:build !linux

package runner

import "os"

// drained reports that a pipe is known to hold nothing. Only Linux is asked.
func drained(*os.File) bool { return false }
