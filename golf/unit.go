package golf

import (
	"fmt"
	"unicode/utf8"
)

// The units of size.
const (
	// Chars counts Unicode code points. A byte that is not valid UTF-8 is one.
	Chars = "chars"
	// Bytes counts bytes.
	Bytes = "bytes"
	// SBCS counts one byte for each character of a single-byte character set.
	SBCS = "sbcs"
)

const codepageSize = 256

// measurer returns the function that measures parts of source in a unit.
func measurer(source []byte, unit string, page *Codepage) (func([]byte) int, error) {
	switch {
	case unit == Chars:
		return utf8.RuneCount, nil
	case countsBytes(source, unit):
		return func(text []byte) int { return len(text) }, nil
	case unit == SBCS && page != nil:
		return utf8.RuneCount, page.check(source)
	case unit == SBCS:
		return utf8.RuneCount, checkDistinct(source)
	}
	return nil, &Error{Message: fmt.Sprintf("unknown unit %q", unit), Fix: "the units are chars, bytes and sbcs"}
}

// countsBytes knows that what is not UTF-8 is stored in its code page already.
func countsBytes(source []byte, unit string) bool {
	return unit == Bytes || unit == SBCS && !utf8.Valid(source)
}

func checkDistinct(source []byte) error {
	distinct := map[rune]bool{}
	for _, char := range string(source) {
		distinct[char] = true
	}
	if len(distinct) > codepageSize {
		return &Error{
			Message: fmt.Sprintf("%d distinct characters do not fit a single-byte code page of %d", len(distinct), codepageSize),
			Fix:     "count it with --unit bytes or --unit chars",
		}
	}
	return nil
}
