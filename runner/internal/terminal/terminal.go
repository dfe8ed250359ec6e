// Package terminal runs a program on a pty as a player would, one key at a time,
// and tells what it shows as plain text.
package terminal

import (
	"context"
	"sync/atomic"

	"birdie/katas"
	"birdie/runner/internal/sandbox"
)

// The size of the screen.
const (
	columns = 80
	rows    = 24
)

// Program is a [katas.Terminal]. It must not be copied after its first launch.
type Program struct {
	// Prepare is called for each launch.
	Prepare func(context.Context) (Stage, error)

	// What earlier launches have shown of how the program reads its keys.
	blocks, polls atomic.Bool
}

// Stage is where and how to start a program once.
type Stage struct {
	Box  *sandbox.Box
	Spec sandbox.Spec // with its time and output limits set
	// Finish takes the box back, and may reword the run. It is called once.
	Finish func(*katas.Run)
}
