package scan

import (
	"strconv"
	"strings"
)

var java = Language{
	keywords: `abstract assert boolean break byte case catch char class const continue default do double else enum
		extends final finally float for goto if implements import instanceof int interface long native new package
		private protected public return short static strictfp switch synchronized throw throws transient try var
		void volatile while`,
	values:         "true false null this super",
	operators:      "++ -- && || -> :: >>> >>>= ... @",
	lineComment:    "//",
	blockComments:  true,
	numberSuffixes: "lLfFdD",
	bareFractions:  true,
	dollarNames:    true,
	quotes: []quote{
		{open: `"""`, close: `"""`},
		{open: `"`, close: `"`, oneLine: true},
		{open: "'", close: "'", oneLine: true},
	},
	prelude: checkUnicodeEscapes,
}

// checkUnicodeEscapes refuses a \u000a or the like. Java decodes them before
// it reads anything else, so one can end a comment or a string.
func checkUnicodeEscapes(s *scanner) {
	for offset := range len(s.source) {
		if !strings.HasPrefix(s.source[offset:], `\u`) {
			continue
		}
		start := s.skip(offset+1, "u")
		code, err := strconv.ParseUint(s.source[start:min(start+4, len(s.source))], 16, 8)
		if err == nil && oneOf(byte(code), "\r\n\"'\\*/") {
			s.pos = offset
			s.fail("a Unicode escape changes how the source is read")
			return
		}
	}
}
