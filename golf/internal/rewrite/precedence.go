package rewrite

import "birdie/golf/internal/scan"

// level is some operators that bind equally tightly.
type level struct {
	fixity    fixity
	operators words
}

type fixity int

const (
	left fixity = iota
	right
	chain // neither side may hold another of the level
	prefix
)

// rank is how tightly an expression holds together. A dialect's levels rank from
// loose upwards.
type rank int

const (
	malformed rank = iota // or beyond this package's knowledge
	list                  // with commas
	loose
	number rank = 98 // as tight as any operator needs, but no dot may follow
	atom   rank = 99
	never  rank = 100
)

// operator returns the rank of the operator at i, which is malformed if the
// dialect does not list it.
func (c *code) operator(i int) (rank, fixity) {
	t := c.at(i)
	if t.Kind != scan.Operator && t.Kind != scan.Keyword {
		return malformed, left
	}
	continues := t.word == "not" && c.word(i-1) == "is" || t.word == "in" && c.word(i-1) == "not"
	isPrefix := !c.at(i-1).value && !continues || t.value
	for n, level := range c.levels {
		if (level.fixity == prefix) == isPrefix && level.operators.has(t.word) {
			return loose + rank(n), level.fixity
		}
	}
	return malformed, left
}

// rankOf returns the rank of a span's loosest operator.
func (c *code) rankOf(s span) rank {
	if s.from >= s.to || !c.at(s.to-1).value || c.members.has(c.word(s.from)) {
		return malformed
	}
	lowest, unanswered := atom, 0
	if c.at(s.from).Kind == scan.Number {
		lowest = number
	}
	for i := s.from; i < s.to; i = c.next(i) {
		lowest = min(lowest, c.itemRank(i, i == s.from))
		switch c.word(i) {
		case "?", "if":
			unanswered++
		case ":", "else":
			unanswered--
		}
		if unanswered < 0 {
			return malformed
		}
	}
	if unanswered > 0 {
		return malformed
	}
	return lowest
}

func (c *code) itemRank(i int, first bool) rank {
	t := c.at(i)
	switch r, fixity := c.operator(i); {
	case r != malformed && first && (fixity != prefix || t.value):
		return malformed
	case r != malformed:
		return r
	case t.word == ",":
		return list
	case t.Kind == scan.Operator && c.members.has(t.word), t.Kind == scan.Open, t.word == "new", c.isSuffix(i):
		return atom
	case (t.value || t.Part == scan.Head) && (first || !c.at(i-1).value):
		return atom
	}
	return malformed
}

// isSuffix reports whether token i calls, indexes or looks into what is before it.
func (c *code) isSuffix(i int) bool {
	t := c.at(i)
	tagged := t.Kind == scan.String && t.Part <= scan.Head && t.Text != "" && t.Text[0] == '`'
	return c.at(i-1).value && (t.Kind == scan.Open || tagged || t.Kind == scan.Operator && c.members.has(t.word))
}

// needs returns the rank that an expression must have to take a span's place.
func (c *code) needs(s span) rank { return max(c.needsAfter(s.from-1), c.needsBefore(s.to)) }

func (c *code) needsAfter(i int) rank {
	t := c.at(i)
	switch r, fixity := c.operator(i); {
	case t.partner < i && t.Kind == scan.Operator, c.startsStatement(i + 1):
		return loose
	case t.value:
		if c.commandCalls && t.Kind == scan.Name && t.End() < c.at(i+1).Start && c.at(i+1).Kind != scan.Operator {
			return loose
		}
		return never
	case r != malformed && (fixity == right || fixity == prefix || t.word == "else"):
		return r
	case r != malformed:
		return r + 1
	case t.word == "new", c.isMember(i + 1):
		return never
	case t.Kind == scan.Operator && !words(", ; : ...").has(t.word) && !assignments.has(t.word):
		return atom
	}
	return loose
}

func (c *code) needsBefore(i int) rank {
	t := c.at(i)
	switch r, fixity := c.operator(i); {
	case c.ends(i), words(", ; :").has(t.word):
		return loose
	case c.isSuffix(i), t.Kind == scan.Operator && r == malformed:
		return atom
	case r != malformed && fixity == left:
		return r
	case r != malformed:
		return r + 1
	case t.Kind == scan.Keyword, t.Kind == scan.Newline:
		return loose
	}
	return never
}

func (c *code) isExpression(s span) bool { return c.rankOf(s) >= c.needs(s) }

// fitted returns an expression's text, in parentheses if its new place needs them.
func (c *code) fitted(s span, needs rank) string {
	return parenthesized(c.text(s), c.rankOf(s) < needs)
}

func parenthesized(text string, needed bool) string {
	if needed {
		return "(" + text + ")"
	}
	return text
}

// needlessParentheses leaves directives alone, where they guard a macro's arguments.
func needlessParentheses(c *code) (steps []Step) {
	for i, t := range c.tokens {
		if t.word != "(" || t.partner <= i || c.isHeader(i) || c.isParameters(i) || c.lineIsFixed(i) {
			continue
		}
		inner := span{i + 1, t.partner}
		if c.keepsParentheses != nil && c.keepsParentheses(c, inner) {
			continue
		}
		if c.rankOf(inner) >= c.needs(span{i, t.partner + 1}) {
			steps = append(steps, Step{c.replace(span{i, t.partner + 1}, c.text(inner))})
		}
	}
	return steps
}

// needlessBraces keeps them round an if that a later else could attach to.
func needlessBraces(c *code) (steps []Step) {
	for i, t := range c.tokens {
		body := span{i + 1, t.partner}
		governed := c.isHeader(c.at(i-1).partner) && c.word(c.at(i-1).partner-1) != "switch" || c.word(i-1) == "else"
		if t.word != "{" || !governed || t.partner < i || c.statementEnd(body.from) != body.to {
			continue
		}
		if c.word(t.partner+1) == "else" && c.contains(body, "if") || c.declarators.has(c.word(body.from)) {
			continue
		}
		text := c.text(body)
		if last := c.word(body.to - 1); last != ";" && last != "}" {
			text += ";"
		}
		steps = append(steps, Step{c.replace(span{i, t.partner + 1}, text)})
	}
	return steps
}
