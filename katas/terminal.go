package katas

import "context"

// Terminal is a solution of the terminal kind.
type Terminal interface {
	Launch(ctx context.Context) (Screen, error)
}

// Screen is a program running on a terminal.
type Screen interface {
	// Read waits until the program wants a key or has ended.
	Read() (View, error)
	// Press types keys.
	Press(keys string) error
	// Close kills the program if it still runs. It must be called.
	Close() Run
}

// View is what a program has shown since the last look.
type View struct {
	Text  string
	Ended bool
}
