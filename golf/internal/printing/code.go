package printing

import (
	"iter"
	"strings"

	"birdie/golf/internal/scan"
)

// role is what a pair of brackets is for.
type role uint8

const (
	plain        role = iota // (a+b)
	block                    // { statements }
	header                   // if (...)
	arguments                // f(...)
	subscript                // a[...]
	display                  // [1,2] or {a:1}
	cast                     // (int)
	generic                  // <int>
	interpolated             // "a${...}b"
)

// token is a token of lowered code. One that lowering implied has no width.
type token struct {
	kind     scan.Kind
	role     role
	value    bool   // it ends a value
	inert    bool   // it is part of a type or an import, and does nothing
	text     string // a member has a dot before it, and every literal is ""
	from, to int    // byte offsets
	mate     int    // the other bracket
	parent   int    // the opening bracket around it
	function *function
	variable *variable
}

// span is the tokens from start up to end.
type span struct{ start, end int }

func (s span) holds(i int) bool      { return s.start <= i && i < s.end }
func (s span) covers(part span) bool { return s.start <= part.start && part.end <= s.end }
func (s span) length() int           { return s.end - s.start }

// code is a source in one shape for all languages: keyword (header) {block},
// calls with brackets, and a ; after each statement. It is all one block.
type code struct {
	*language
	source string
	tokens []token
	steps  int // how many more may be taken
}

// stepsFor bounds all walking about, and so keeps the time linear. Ordinary
// code takes a fraction of it.
func stepsFor(tokens []scan.Token) int { return 2_000_000 + 30*len(tokens) }

// unfollowable is the panic that abandons a source. Find recovers it.
type unfollowable Refusal

func (c *code) giveUp(offset int, reason string) { panic(unfollowable{Offset: offset, Why: reason}) }

func (c *code) step(i int) {
	if c.steps--; c.steps < 0 {
		c.giveUp(c.at(i).from, "following it takes more steps than the limit")
	}
}

// at returns a token, and the outermost brackets for all beyond them.
func (c *code) at(i int) *token { return &c.tokens[max(0, min(i, len(c.tokens)-1))] }

func (c *code) text(i int) string             { return c.at(i).text }
func (c *code) is(i int, list words) bool     { return list.has(c.at(i).text) }
func (c *code) isName(i int) bool             { return c.at(i).kind == scan.Name }
func (c *code) isMember(i int) bool           { return c.isName(i) && c.text(i)[0] == '.' }
func (c *code) isOpen(i int) bool             { return c.at(i).kind == scan.Open }
func (c *code) isClose(i int) bool            { return c.at(i).kind == scan.Close }
func (c *code) opens(i int, r role) bool      { return c.isOpen(i) && c.at(i).role == r }
func (c *code) closes(i int, r role) bool     { return c.isClose(i) && c.at(i).role == r }
func (c *code) within(i int, r role) bool     { return c.opens(c.at(i).parent, r) }
func (c *code) inside(open int) span          { return span{open + 1, c.at(open).mate} }
func (c *code) written(i int) string          { return c.source[c.at(i).from:c.at(i).to] }
func (c *code) implied(i int) bool            { return c.at(i).from == c.at(i).to }
func (c *code) isPrefix(i int) bool           { return !c.at(i - 1).value }
func (c *code) isKeyword(i int, w words) bool { return c.at(i).kind == scan.Keyword && c.is(i, w) }

func (c *code) isModifier(i int) bool { return c.at(i).kind == scan.Operator && c.is(i, modifierWords) }

func (c *code) isLiteral(i int) bool {
	kind := c.at(i).kind
	return kind == scan.Number || kind == scan.String || c.opens(i, interpolated)
}

// quotedName returns the text of a literal such as "p" or :p.
func (c *code) quotedName(i int) string {
	if c.at(i).kind != scan.String {
		return ""
	}
	return strings.Trim(c.written(i), "\"'`:")
}

// after returns the index past the token at i, or past the group that it opens.
func (c *code) after(i int) int {
	c.step(i)
	if c.isOpen(i) {
		return c.at(i).mate + 1
	}
	return i + 1
}

// before returns the start of the token or group that ends just before i.
func (c *code) before(i int) int {
	c.step(i)
	if c.isClose(i - 1) {
		return c.at(i - 1).mate
	}
	return i - 1
}

// items yields the tokens of a span, with each group as its opening bracket.
func (c *code) items(s span) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := s.start; i < s.end && yield(i); i = c.after(i) {
		}
	}
}

// find returns the first item of a span that is in the list, or the span's end.
func (c *code) find(s span, list words) int {
	for i := range c.items(s) {
		if c.is(i, list) {
			return i
		}
	}
	return s.end
}

func (c *code) contains(s span, list words) bool { return c.find(s, list) < s.end }

// rest is the span from i to the end of the group around it.
func (c *code) rest(i int) span {
	if c.isClose(i) {
		return span{i, i}
	}
	return span{i, c.at(c.at(i).parent).mate}
}

// split cuts a span at its commas.
func (c *code) split(s span) []span {
	var parts []span
	for s.start < s.end {
		comma := c.find(s, ",")
		parts, s.start = append(parts, span{s.start, comma}), comma+1
	}
	return parts
}

// joined returns a span's text without white space.
func (c *code) joined(s span) string {
	var text strings.Builder
	for i := s.start; i < s.end; i++ {
		c.step(i)
		text.WriteString(c.written(i))
	}
	return text.String()
}

// continues reports whether the token at i carries on the operand before it.
func (c *code) continues(i int) bool {
	t := c.at(i)
	return c.is(i, c.members) || c.isMember(i) ||
		t.kind == scan.Open && (t.role == arguments || t.role == subscript || t.role == generic ||
			t.role == block && c.blockOperands && i > 0 && c.at(i-1).value)
}

// operandStart returns the start of the operand, such as a.b[c](d), that ends before end.
func (c *code) operandStart(end int) int {
	i := c.before(end)
	for c.continues(i) && !c.isOpen(i-1) {
		i = c.before(i)
	}
	return i
}

// operandEnd returns the end of the operand that goes through the token at i.
func (c *code) operandEnd(i int) int {
	for i = c.after(i); i < len(c.tokens) && c.continues(i); {
		i = c.after(i)
	}
	return i
}

// expressionEnd returns the end of the expression that starts at i.
func (c *code) expressionEnd(i int) int {
	questions := 0
	for rest := c.rest(i); i < rest.end; i = c.after(i) {
		switch {
		case c.text(i) == "?":
			questions++
		case c.text(i) == ":" && questions > 0:
			questions--
		case c.is(i, ", ; :"), c.isModifier(i), c.isKeyword(i, "for") && !c.opens(i+1, header):
			return i
		}
	}
	return i
}

// startsStatement reports whether i is the first token of a statement that
// stands in a block in its own right.
func (c *code) startsStatement(i int) bool {
	if c.groupsStatements && c.within(i, plain) {
		return c.text(i-1) == ";" || c.isOpen(i-1)
	}
	return c.within(i, block) && (c.text(i-1) == ";" || c.opens(i-1, block) || c.closes(i-1, block) || c.endsLabel(i-1))
}

// isSoleBody reports whether i starts the body of an if or a loop that has no braces.
func (c *code) isSoleBody(i int) bool {
	return c.closes(i-1, header) || c.isKeyword(i-1, "else do") && c.within(i, block) && !c.inlineChoices
}

// endsLabel reports whether i ends "case 1:", "default:" or "public:".
func (c *code) endsLabel(i int) bool {
	if !c.is(i, ": ->") {
		return false
	}
	for i = c.before(i); !c.isKeyword(i, "case default public private protected"); i = c.before(i) {
		if c.is(i, "; ? : { ->") || c.isOpen(i-1) {
			return false
		}
	}
	return c.is(i, "case default") || c.text(i+1) == ":"
}

// statementStart returns the first token of the statement in which i is an item.
func (c *code) statementStart(i int) int {
	for !c.isOpen(i-1) && c.text(i-1) != ";" && !c.closes(i-1, block) && !c.endsLabel(i-1) {
		i = c.before(i)
	}
	return i
}

// statementEnd returns the end of the statement that starts at i.
func (c *code) statementEnd(i int) int {
	c.step(i)
	switch {
	case c.opens(i, block):
		return c.after(i)
	case c.isKeyword(i, "else do loop repeat begin"):
		return c.statementEnd(i + 1)
	case c.at(i).kind == scan.Keyword && c.opens(i+1, header):
		end := c.statementEnd(c.after(i + 1))
		if !c.is(i, c.loops) && c.isKeyword(end, "else elsif elseif elif when") {
			return c.statementEnd(end)
		}
		return end
	}
	rest := c.rest(i)
	return min(c.find(rest, ";")+1, rest.end)
}
