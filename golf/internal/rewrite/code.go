package rewrite

import (
	"strings"

	"birdie/golf/internal/scan"
)

// words is a set, written with white space between its members.
type words string

func (w words) has(word string) bool {
	for at := 0; word != ""; at++ {
		found := strings.Index(string(w[at:]), word)
		if found < 0 {
			return false
		}
		at += found
		if end := at + len(word); (at == 0 || w[at-1] <= ' ') && (end == len(w) || w[end] <= ' ') {
			return true
		}
	}
	return false
}

// token is a token that means something. A line end is one only where it ends a
// statement or a directive.
type token struct {
	scan.Token
	word    string // its text, unless it is a literal
	partner int    // the other end of its bracket, or itself
	parent  int    // the bracket that it stands in, or none
	indent  int    // of the line on which its statement began
	value   bool   // it can end an expression
}

const (
	none    = -1
	lineEnd = "\n"
)

// code is a scanned source. Ranges of its tokens are half-open, as in [from, to).
type code struct {
	*dialect
	source string
	tokens []token

	keep      map[string]bool // names that other code uses
	inStrings map[string]bool // see evaluated
}

func (d *dialect) parse(source string) (*code, bool) {
	scanned, err := scan.For(d.id).Tokens(source)
	c := &code{dialect: d, source: source}
	var open []int
	var newline *scan.Token
	for i, t := range scanned {
		switch {
		case t.Kind == scan.Newline && newline == nil:
			newline = &scanned[i]
		case !t.Blank():
			if newline != nil && len(c.tokens) > 0 && c.lineEndMatters(t, open) {
				open = c.push(*newline, open)
			}
			open, newline = c.push(t, open), nil
		}
	}
	return c, err == nil
}

// push adds a token, given the brackets that are open, and returns them anew.
func (c *code) push(scanned scan.Token, open []int) []int {
	i := len(c.tokens)
	t := token{Token: scanned, partner: i, parent: none, indent: c.at(i - 1).indent}
	switch t.Kind {
	case scan.String, scan.Regex, scan.Command, scan.Text:
	case scan.Newline:
		t.word = lineEnd
	default:
		t.word = t.Text
	}
	if i == 0 || c.word(i-1) == lineEnd {
		t.indent = t.Start - strings.LastIndexByte(c.source[:t.Start], '\n') - 1
	}
	if depth := c.closes(t, open); depth >= 0 {
		t.partner, c.tokens[open[depth]].partner, open = open[depth], i, open[:depth]
	}
	if len(open) > 0 {
		t.parent = open[len(open)-1]
	}
	c.tokens = append(c.tokens, t)
	c.tokens[i].value = c.endsValue(i)
	if t.partner == i && c.opens(i) {
		open = append(open, i)
	}
	return open
}

// opens counts as brackets a literal with code in it, lambda and its colon, the
// bars round a block's parameters, and keywords that an end closes.
func (c *code) opens(i int) bool {
	switch t := c.at(i); {
	case t.Kind == scan.Open, t.Part == scan.Head:
		return true
	case t.word == "|":
		return c.barParameters && !c.at(i-1).value
	case t.Kind != scan.Keyword:
		return false
	case t.word == "do":
		inLoopHeader := words("while until for").has(c.word(t.parent)) && c.find(t.parent+1, ";") >= i
		return c.enders.has("do") && !inLoopHeader
	default:
		return t.word == "lambda" || c.enders.has(t.word) && !c.at(i-1).value && !words("return next break").has(c.word(i-1))
	}
}

// closes returns the depth of the open bracket that t closes, or none.
func (c *code) closes(t token, open []int) int {
	for depth := len(open) - 1; depth >= 0; depth-- {
		opener := c.at(open[depth])
		switch {
		case t.Kind == scan.Close && opener.Kind == scan.Open, t.Part == scan.Tail && opener.Part == scan.Head,
			t.word == ":" && opener.word == "lambda", t.word == "|" && opener.word == "|",
			t.word == "end" && t.Kind == scan.Keyword && c.enders.has(opener.word):
			return depth
		case t.Kind != scan.Close && t.Part != scan.Tail:
			return none
		}
	}
	return none
}

func (c *code) endsValue(i int) bool {
	switch t := c.at(i); t.Kind {
	case scan.Name, scan.Number, scan.Heredoc, scan.Word:
		return true
	case scan.String, scan.Regex, scan.Command:
		return t.Part == scan.Whole || t.Part == scan.Tail
	case scan.Close:
		return !c.isHeader(t.partner)
	case scan.Keyword:
		return words("true false null nil nullptr this self super end True False None").has(t.word)
	default:
		return (t.word == "++" || t.word == "--") && c.at(i-1).value
	}
}

// lineEndMatters is asked of the line end between the last token and next.
func (c *code) lineEndMatters(next scan.Token, open []int) bool {
	last := c.at(len(c.tokens) - 1)
	if next.Kind == scan.Text || next.Kind == scan.Directive && next.Text[0] == '#' || c.lineIsFixed(len(c.tokens)-1) {
		return true
	}
	ended := last.value || words("return break continue fallthrough next redo retry yield").has(last.word)
	switch c.lines {
	case linesEndStatements:
		return len(open) == 0
	case linesEndCommands:
		return !words("| || && do then else {").has(last.word)
	case linesEndValues:
		return ended && next.Kind != scan.Close && !c.continuers.has(next.Text)
	default:
		return false
	}
}

// lineIsFixed reports whether token i is on the line of a directive, or of a
// here-document's start or end.
func (c *code) lineIsFixed(i int) bool {
	if t := c.at(i); t.Kind == scan.String && strings.Contains(t.Text, "\n") && isWordByte(t.Text[len(t.Text)-1]) {
		return true
	}
	for end := i; i >= 0 && end-i < maxRun && c.word(i) != lineEnd; i-- {
		if t := c.at(i); t.Kind == scan.Heredoc || t.Kind == scan.Directive && t.Text[0] == '#' {
			return true
		}
	}
	return false
}

// maxRun bounds, in tokens, how far any search from one token looks.
const maxRun = 400

// at returns a token that is nothing at all outside the source.
func (c *code) at(i int) *token {
	if i < 0 || i >= len(c.tokens) {
		return &nothing
	}
	return &c.tokens[i]
}

var nothing = token{partner: none, parent: none}

func (c *code) word(i int) string { return c.at(i).word }

// next steps over a token, or over the whole bracket that it opens.
func (c *code) next(i int) int { return max(i, c.at(i).partner) + 1 }

// within cuts short a span that an unfinished statement took past the source's end.
func (c *code) within(s span) span { return span{min(s.from, len(c.tokens)), min(s.to, len(c.tokens))} }

// ends reports whether the run of tokens that holds i-1 can go no further.
func (c *code) ends(i int) bool {
	return i >= len(c.tokens) || c.at(i).partner < i || c.at(i).Part == scan.Middle
}

// find returns the first of some words from i on, outside brackets, or else the
// end of the run.
func (c *code) find(i int, stops words) int {
	for !c.ends(i) && !stops.has(c.word(i)) && c.word(i) != lineEnd {
		i = c.next(i)
	}
	return i
}

// split cuts what a bracket holds at its commas.
func (c *code) split(opener int) (items []span) {
	for i := opener + 1; i < c.at(opener).partner; {
		end := c.find(i, ",")
		items, i = append(items, span{i, end}), end+1
	}
	return items
}

// span is a range of tokens.
type span struct{ from, to int }

func (s span) holds(i int) bool { return s.from <= i && i < s.to }

func (c *code) text(s span) string {
	if s = c.within(s); s.from >= s.to {
		return ""
	}
	return c.source[c.at(s.from).Start:c.at(s.to-1).End()]
}

func (c *code) contains(s span, wanted words) bool {
	for i := s.from; i < s.to; i++ {
		if wanted.has(c.word(i)) {
			return true
		}
	}
	return false
}

func (c *code) all() span { return span{0, len(c.tokens)} }

// isMember reports whether the name at i follows a dot or its like.
func (c *code) isMember(i int) bool {
	return c.at(i-1).Kind == scan.Operator && c.members.has(c.word(i-1))
}
