package scan

import "strings"

const cKeywords = `asm auto break case char const continue default do double else enum extern float for goto if inline
	int long register restrict return short signed sizeof static struct switch typedef union unsigned void volatile while `

var cQuotes = []quote{{open: `"`, close: `"`, oneLine: true}, {open: "'", close: "'", oneLine: true}}

var c = Language{
	keywords:       cKeywords,
	operators:      "++ -- && || -> ... # ##",
	lineComment:    "//",
	blockComments:  true,
	numberSuffixes: "uUlLfF",
	bareFractions:  true,
	dollarNames:    true,
	joinsLines:     true,
	quotes:         cQuotes,
	special:        cSpecial,
}

var cpp = Language{
	keywords: cKeywords + `and and_eq bitand bitor bool catch class co_await co_return co_yield compl const_cast
		constexpr decltype delete dynamic_cast explicit friend mutable namespace new noexcept not not_eq operator or
		or_eq private protected public reinterpret_cast static_cast template thread_local throw try typeid typename
		using virtual xor xor_eq`,
	values:         "true false nullptr this",
	operators:      "++ -- && || -> ... # ## :: <=> .* ->*",
	lineComment:    "//",
	blockComments:  true,
	numberSuffixes: "uUlLfF",
	bareFractions:  true,
	dollarNames:    true,
	joinsLines:     true,
	quotes:         cQuotes,
	special:        cSpecial,
}

func cSpecial(s *scanner) bool {
	switch {
	case s.at("<%"), s.at("%>"), s.at("%:"), s.at(":>"), s.at("<:") && !s.at("<::"):
		s.fail("cannot follow a digraph")
	case s.at("#") && s.startsLine() && !strings.Contains(s.source[s.last.End():s.pos], `\`):
		s.cDirective()
	case s.at("<") && s.last.Kind == Directive:
		s.through(String, s.pos, ">")
	default:
		return s.prefixedLiteral()
	}
	return true
}

func (s *scanner) cDirective() {
	start := s.skip(s.pos+1, blanks)
	end := s.nameEnd(start)
	switch s.source[start:end] {
	case "pragma", "error", "warning":
		end = s.lineEnd()
	}
	s.emit(Directive, end)
}

// prefixedLiteral scans L"wide" and R"end(raw)end".
func (s *scanner) prefixedLiteral() bool {
	if !oneOf(s.peek(0), "LuUR") {
		return false
	}
	end := s.skip(s.pos, "LuU8")
	switch rest := s.source[end:]; {
	case strings.HasPrefix(rest, `R"`):
		word, _, _ := strings.Cut(rest[2:], "(")
		s.through(String, end+2, ")"+word+`"`)
	case oneOf(s.byteAt(end), `"'`):
		s.literal(quote{close: rest[:1], oneLine: true}, end+1)
	default:
		return false
	}
	return true
}
