// Package idle tells whether a program has done all that it can until it gets
// more input, so that its judge need not sleep and guess.
package idle

// State is what a program is doing about its input.
type State int

// The states.
const (
	// Unknown means that the system does not tell. A caller may fall back on a
	// period of quiet.
	Unknown State = iota
	// Busy is running, or having input still to read.
	Busy
	// Resting is being asleep for some other reason than the input, or looking
	// for input only now and then.
	Resting
	// Waiting is being blocked on the input with nothing else going on. All that
	// the program wrote beforehand can now be read without blocking.
	Waiting
)
