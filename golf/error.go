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

// cursor turns ever later byte offsets into lines and columns, both counted from 1.
type cursor struct {
	source               []byte
	offset, line, column int
}

func (c *cursor) place(offset int) (line, column int) {
	for c.offset < offset {
		char, size := utf8.DecodeRune(c.source[c.offset:])
		if c.offset, c.column = c.offset+size, c.column+1; char == '\n' {
			c.line, c.column = c.line+1, 0
		}
	}
	return c.line + 1, c.column + 1
}
