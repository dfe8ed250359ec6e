package sandbox

import (
	"os"
	"slices"
)

// withNullDevice returns at least three files, with the null device for each
// missing one, and a function to call once they have been handed on.
func withNullDevice(given []*os.File) (files []*os.File, release func(), err error) {
	files = make([]*os.File, max(3, len(given)))
	copy(files, given)
	if !slices.Contains(files, nil) {
		return files, func() {}, nil
	}
	null, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	if err != nil {
		return nil, nil, err
	}
	for i, file := range files {
		if file == nil {
			files[i] = null
		}
	}
	return files, func() { _ = null.Close() }, nil
}
