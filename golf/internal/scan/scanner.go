package scan

import (
	"fmt"
	"strings"
	"unicode"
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

func (s *scanner) blank() bool {
	switch {
	case s.at("\n"), s.at("\r\n"):
		s.emit(Newline, s.skip(s.pos, "\r")+1)
		s.operand = s.operand && !s.linesEndValues
		s.heredocTexts()
	case oneOf(s.peek(0), blanks):
		s.emit(Space, s.skip(s.pos, blanks))
	case s.joinsLines && (s.at("\\\n") || s.at("\\\r\n")):
		end := s.skip(s.pos+1, "\r") + 1
		if sameToken(s.peek(-1), s.byteAt(end)) {
			s.fail("a backslash splits a token over two lines")
		}
		s.emit(Space, end)
	default:
		return false
	}
	return true
}

func sameToken(before, after byte) bool {
	const joining = "+-*/<>=&|#"
	return isWordByte(before) && isWordByte(after) || oneOf(before, joining) && oneOf(after, joining)
}

func (s *scanner) comment() bool {
	if s.blockComments && s.at("/*") {
		s.through(Comment, s.pos+2, "*/")
		return true
	}
	if s.lineComment == "" || !s.at(s.lineComment) {
		return false
	}
	end := s.lineEnd()
	text := s.source[s.pos:end]
	// To some compilers these end a comment or carry it on, and so hide code.
	if strings.ContainsAny(text, "\r\u0085\u2028\u2029") ||
		s.joinsLines && s.blockComments && strings.HasSuffix(strings.TrimRight(text, blanks), `\`) {
		s.fail("cannot tell where this comment ends")
	}
	s.emit(Comment, end)
	return true
}

// through emits a token that ends with the first closer from offset on.
func (s *scanner) through(kind Kind, offset int, closer string) {
	length := strings.Index(s.source[offset:], closer)
	if length < 0 {
		s.fail("no closing " + strings.TrimSpace(closer))
	}
	s.emit(kind, offset+length+len(closer))
}

func (s *scanner) number() bool {
	if !isDigit(s.peek(0)) && (!s.at(".") || !isDigit(s.peek(1)) || !s.bareFractions) {
		return false
	}
	var end int
	switch base := s.peek(1) | ' '; {
	case s.at("0") && base == 'x' && oneOf(s.peek(2), hexDigits):
		end = s.skip(s.pos+2, hexDigits+"_")
	case s.at("0") && oneOf(base, "bo") && isDigit(s.peek(2)):
		end = s.skip(s.pos+2, digits+"_")
	default:
		end = s.decimalEnd()
	}
	s.emit(Number, s.skip(end, s.numberSuffixes))
	return true
}

func (s *scanner) decimalEnd() int {
	end := s.skip(s.pos, digits+"_")
	if s.byteAt(end) == '.' && (isDigit(s.byteAt(end+1)) || s.bareFractions) {
		end = s.skip(end+1, digits+"_")
	}
	if s.byteAt(end)|' ' == 'e' {
		exponent := end + 1
		if oneOf(s.byteAt(exponent), "+-") {
			exponent++
		}
		if isDigit(s.byteAt(exponent)) {
			end = s.skip(exponent, digits)
		}
	}
	return end
}

// nameEnd returns the end of the name at offset, or offset if none is there.
func (s *scanner) nameEnd(offset int) int {
	for start := offset; offset < len(s.source); {
		char, size := utf8.DecodeRuneInString(s.source[offset:])
		letter := char == '_' || unicode.IsLetter(char) || char == '$' && s.dollarNames
		if !letter && (offset == start || !unicode.In(char, unicode.Nd, unicode.M)) {
			break
		}
		offset += size
	}
	return offset
}

func (s *scanner) afterMemberOperator() bool {
	return s.last.Kind == Operator && s.words.members[s.last.Text]
}

func (s *scanner) word() bool {
	end := s.nameEnd(s.pos)
	switch {
	case end == s.pos:
		return false
	case s.IsKeyword(s.source[s.pos:end]) && !s.afterMemberOperator():
		s.emit(Keyword, end)
	default:
		s.emit(Name, end)
	}
	return true
}

func (s *scanner) bracket() bool {
	switch s.peek(0) {
	case '(', '[', '{':
		s.open(s.last.Kind != Keyword || !s.words.headers[s.last.Text] || !s.at("("))
	case ')', ']', '}':
		s.emit(Close, s.pos+1)
		if n := len(s.brackets); n > 0 {
			s.operand, s.brackets = s.brackets[n-1], s.brackets[:n-1]
		}
	default:
		return false
	}
	return true
}

func (s *scanner) open(endsValue bool) {
	s.brackets = append(s.brackets, endsValue)
	if s.withinNesting() {
		s.emit(Open, s.pos+1)
	}
}

func (s *scanner) operator() bool {
	for length := min(4, len(s.rest())); length > 0; length-- {
		if s.words.operators[s.rest()[:length]] {
			s.emit(Operator, s.pos+length)
			return true
		}
	}
	return false
}

const (
	blanks    = " \t\f\v"
	digits    = "0123456789"
	hexDigits = digits + "abcdefABCDEF"
	lowerCase = "abcdefghijklmnopqrstuvwxyz"
)

func oneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }
func isDigit(c byte) bool           { return '0' <= c && c <= '9' }
func isSpace(c byte) bool           { return c == 0 || oneOf(c, blanks+"\r\n") }
func isWordByte(c byte) bool {
	return c == '_' || isDigit(c) || 'a' <= c|' ' && c|' ' <= 'z' || c >= utf8.RuneSelf
}
