package golf

import (
	"fmt"
	"unicode/utf8"
)

// Error is a source or a rule that cannot be counted. Line is 0 unless the
// fault has a place in the source.
type Error struct {
	Line, Column int
	Message      string
	Fix          string
}

func (e *Error) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Message)
	}
	return e.Message
}

// Hint says what to do about the fault.
func (e *Error) Hint() string { return e.Fix }

// place returns the line and column of a byte offset, both counted from 1.
func place(source []byte, offset int) (line, column int) {
	line, start := 1, 0
	for i, c := range source[:offset] {
		if c == '\n' {
			line, start = line+1, i+1
		}
	}
	return line, utf8.RuneCount(source[start:offset]) + 1
}
