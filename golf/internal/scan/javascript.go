package scan

var javascript = Language{
	keywords: `async await break case catch class const continue debugger default delete do else export extends
		finally for function if import in instanceof let new of return static switch throw try typeof var void
		while with yield`,
	values:         "true false null this super",
	headers:        "if for while with",
	operators:      "++ -- && || ?? ** => === !== >>> >>>= **= &&= ||= ??= ... ?. #",
	members:        ". ?. #",
	lineComment:    "//",
	blockComments:  true,
	numberSuffixes: "n",
	bareFractions:  true,
	dollarNames:    true,
	quotes: []quote{
		{open: `"`, close: `"`, oneLine: true},
		{open: "'", close: "'", oneLine: true},
		{open: "`", close: "`", hole: templateHole},
	},
	special: javascriptSpecial,
}

func templateHole(l *literal) bool { return l.ahead("${") && l.embedBraces(2) }

func javascriptSpecial(s *scanner) bool {
	switch {
	case s.at("<!--"), s.at("-->") && !s.operand, s.at("-->") && s.startsLine():
		s.fail("cannot follow an HTML comment")
	case s.at("?.") && isDigit(s.peek(2)):
		s.emit(Operator, s.pos+1)
	case !s.at("/") || s.at("//") || s.at("/*"):
		return false
	case s.last.Text == "}", s.last.Kind == Keyword && isSoftKeyword(s.last.Text):
		s.fail("cannot tell a regular expression from a division")
	case s.operand:
		return false
	default:
		s.literal(quote{close: "/", kind: Regex, oneLine: true, flags: lowerCase, hole: characterClass}, s.pos+1)
	}
	return true
}

// isSoftKeyword reports whether a keyword can also be a variable.
func isSoftKeyword(word string) bool {
	switch word {
	case "async", "await", "let", "of", "static", "yield":
		return true
	}
	return false
}

// startsLine reports whether only blank tokens come before s.pos on its line.
func (s *scanner) startsLine() bool {
	for offset := s.pos - 1; offset >= s.last.End(); offset-- {
		if s.source[offset] == '\n' {
			return true
		}
	}
	return s.last.Text == ""
}

// characterClass skips [...], inside which a slash does not end the expression.
func characterClass(l *literal) bool {
	if !l.ahead("[") {
		return false
	}
	for l.end < len(l.source) && !l.ahead("]") {
		if l.ahead(`\`) {
			l.end++
		}
		l.end++
	}
	return true
}
