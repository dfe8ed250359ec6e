//go:build !linux

package sandbox

import "os"

func inputFile(stdin []byte) (*os.File, error) { return inputPipe(stdin) }
