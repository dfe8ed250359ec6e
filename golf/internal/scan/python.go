package scan

import "strings"

var python = Language{
	keywords: `and as assert async await break class continue def del elif else except finally for from global if
		import in is lambda nonlocal not or pass raise return try while with yield`,
	values:         "True False None",
	operators:      "** // **= //= := -> @ @= ...",
	lineComment:    "#",
	numberSuffixes: "jJ",
	bareFractions:  true,
	joinsLines:     true,
	quotes: []quote{
		{open: `"""`, close: `"""`},
		{open: "'''", close: "'''"},
		{open: `"`, close: `"`, oneLine: true},
		{open: "'", close: "'", oneLine: true},
	},
	prelude: checkCoding,
	special: pythonSpecial,
}

// checkCoding refuses a declared encoding such as UTF-7, which Python would
// read as other text than we do.
func checkCoding(s *scanner) {
	lines := strings.SplitN(strings.ToLower(s.source), "\n", 3)
	for _, line := range lines[:min(2, len(lines))] {
		_, coding, found := strings.Cut(strings.ReplaceAll(line, "coding=", "coding:"), "coding:")
		if found && strings.HasPrefix(strings.TrimSpace(line), "#") && !hasAnyPrefix(strings.TrimSpace(coding), "utf-8 utf8 ascii latin iso-8859") {
			s.fail("cannot follow the declared encoding")
		}
	}
}

func hasAnyPrefix(text, prefixes string) bool {
	for prefix := range strings.FieldsSeq(prefixes) {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

// pythonSpecial scans a string with a prefix, such as rf"...".
func pythonSpecial(s *scanner) bool {
	end := s.skip(s.pos, "rRbBuUfF")
	if end == s.pos || end > s.pos+2 {
		return false
	}
	for _, q := range s.quotes {
		if strings.HasPrefix(s.source[end:], q.open) {
			if strings.ContainsAny(s.source[s.pos:end], "fF") {
				q.hole = formatHole
			}
			s.literal(q, end+len(q.open))
			return true
		}
	}
	return false
}
