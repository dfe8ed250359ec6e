package scan

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Tokens cuts source into tokens. Where two readings are possible it returns
// an *Error rather than guess. Brackets need not balance: a macro's may not.
func (l *Language) Tokens(source string) ([]Token, error) {
	if len(source) > MaxSize {
		return nil, &Error{Reason: fmt.Sprintf("the source is over the scanner's limit of %d MiB", MaxSize>>20)}
	}
	s := &scanner{Language: l, words: l.index(), source: source, tokens: make([]Token, 0, len(source)/2)}
	if s.at("#!") {
		s.emit(Directive, s.lineEnd())
	}
	if l.prelude != nil {
		l.prelude(s)
	}
	s.code(func() bool { return false })
	if s.err != nil {
		return nil, s.err
	}
	return s.tokens, nil
}

type scanner struct {
	*Language
	words  *index
	source string
	pos    int
	tokens []Token
	err    *Error

	last      Token           // the latest token that is not blank
	operand   bool            // last ended a value, so a / divides
	brackets  []bool          // for each open bracket, whether its closer ends a value
	nesting   int             // literals and expansions that are open
	literals  int             // the literals among those
	heredocs  []quote         // whose text starts on the next line
	variables map[string]bool // Ruby's, which read differently from methods
}

// code scans until done reports the end, which it is asked only outside brackets.
func (s *scanner) code(done func() bool) {
	depth := len(s.brackets)
	for s.more() && (len(s.brackets) > depth || !done()) {
		if s.special == nil || !s.special(s) {
			s.token()
		}
	}
}

func (s *scanner) token() {
	if s.blank() || s.comment() || s.quoted() || s.number() || s.word() || s.bracket() || s.operator() {
		return
	}
	char, _ := utf8.DecodeRuneInString(s.rest())
	s.fail(fmt.Sprintf("unexpected %+q", char))
}

func (s *scanner) more() bool            { return s.pos < len(s.source) }
func (s *scanner) rest() string          { return s.source[s.pos:] }
func (s *scanner) at(prefix string) bool { return strings.HasPrefix(s.rest(), prefix) }
func (s *scanner) atLineStart() bool     { return s.pos == 0 || s.source[s.pos-1] == '\n' }

// peek returns the byte n ahead, or 0 outside the source.
func (s *scanner) peek(n int) byte { return s.byteAt(s.pos + n) }

func (s *scanner) byteAt(offset int) byte {
	if offset < 0 || offset >= len(s.source) {
		return 0
	}
	return s.source[offset]
}

// skip returns the offset of the first byte from offset on that is not in set.
func (s *scanner) skip(offset int, set string) int {
	for oneOf(s.byteAt(offset), set) {
		offset++
	}
	return offset
}

func (s *scanner) lineEnd() int {
	line, _, _ := strings.Cut(s.rest(), "\n")
	return s.pos + len(strings.TrimSuffix(line, "\r"))
}

// fail keeps the first error and skips to the end, which stops every loop.
func (s *scanner) fail(reason string) {
	if s.err == nil {
		s.err = &Error{Offset: s.pos, Reason: reason}
	}
	s.pos = len(s.source)
}

func (s *scanner) emit(kind Kind, end int) { s.emitPart(kind, Whole, end) }

func (s *scanner) emitPart(kind Kind, part Part, end int) {
	if s.err != nil {
		return
	}
	end = min(end, len(s.source))
	token := Token{Text: s.source[s.pos:end], Start: s.pos, Kind: kind, Part: part, Embedded: s.literals > 0}
	s.tokens, s.pos = append(s.tokens, token), end
	if token.Blank() {
		return
	}
	s.last = token
	switch kind {
	case Name, Number, Heredoc, Close:
		s.operand = true
	case String, Regex, Command:
		s.operand = part == Whole || part == Tail
	case Keyword:
		s.operand = s.words.values[token.Text]
	default:
		s.operand = s.operand && (token.Text == "++" || token.Text == "--")
	}
}

// nested runs a scan that may recurse, within the nesting limit.
func (s *scanner) nested(scan func()) {
	s.nesting++
	if s.withinNesting() {
		scan()
	}
	s.nesting--
}

func (s *scanner) withinNesting() bool {
	if s.nesting+len(s.brackets) > MaxNesting {
		s.fail(fmt.Sprintf("nesting is over the scanner's limit of %d", MaxNesting))
	}
	return s.err == nil
}
