package rewrite

import (
	"strings"

	"birdie/golf/internal/scan"
)

// idiom is a shorter way to write something. Both ways are written in the
// language itself, where a capital letter is a hole:
//
//	A B C D  an expression, which gets parentheses where it needs them
//	N M O    a name
//	K        a number
//	Q        a string
//	S T      a statement
//	L R      any tokens on one line, or none
//	Z        any tokens
//
// A hole that comes twice must hold the same text. A semicolon also matches a
// line end.
type idiom struct {
	shape    shape
	from, to string
}

// shape is what an idiom's match must be as a whole.
type shape int

const (
	expression shape = iota
	statement
	fragment
)

const holes words = "A B C D N M O K Q S T L R Z"

func idioms(table []idiom) func(*code) []Step {
	return func(c *code) (steps []Step) {
		for _, idiom := range table {
			from, _ := c.parse(idiom.from)
			if !c.mayMatch(from) {
				continue
			}
			to, _ := c.parse(idiom.to)
			m := matcher{code: c, pattern: from, shape: idiom.shape, bound: map[string]span{}}
			for m.start = range c.tokens {
				if (m.shape != statement || c.startsStatement(m.start)) && m.match(0, m.start) {
					steps = append(steps, Step{m.substitute(to)})
					clear(m.bound)
				}
			}
		}
		return longestFirst(steps)
	}
}

// compoundAssignments makes the idioms such as N+=A.
func (d *dialect) compoundAssignments() (table []idiom) {
	whole := expression
	if !d.cLike {
		whole = statement
	}
	for operator := range strings.FieldsSeq(d.compounds) {
		table = append(table, idiom{whole, "N=N" + operator + " A", "N" + operator + "=A"})
	}
	return table
}

func (c *code) mayMatch(pattern *code) bool {
	for _, t := range pattern.tokens {
		if !holes.has(t.word) && t.word != ";" && t.word != "" && !strings.Contains(c.source, t.word) {
			return false
		}
	}
	return true
}

type matcher struct {
	*code
	pattern    *code
	shape      shape
	start, end int
	bound      map[string]span
}

// match reports whether the pattern from token p on matches the code from i on.
func (m *matcher) match(p, i int) bool {
	if p == len(m.pattern.tokens) {
		m.end = i
		return m.isWhole(span{m.start, i})
	}
	hole := m.pattern.word(p)
	if !holes.has(hole) {
		return m.isLike(m.pattern.at(p), i) && m.match(p+1, i+1)
	}
	if earlier, ok := m.bound[hole]; ok {
		again := span{i, i + earlier.to - earlier.from}
		return again.to <= len(m.tokens) && m.text(again) == m.text(earlier) && m.fills(hole, again) && m.match(p+1, again.to)
	}
	for end := i; end-i < maxRun || hole == "Z" || hole == "S"; end = m.next(end) {
		following := m.pattern.at(p + 1)
		if p+1 == len(m.pattern.tokens) || holes.has(following.word) || m.isLike(following, end) {
			if m.bound[hole] = (span{i, end}); m.fills(hole, span{i, end}) && m.match(p+1, end) {
				return true
			}
			delete(m.bound, hole)
		}
		if m.stops(hole, span{i, end}) {
			break
		}
	}
	return false
}

// stops reports whether a hole can take in no more than a span.
func (m *matcher) stops(hole string, s span) bool {
	switch word := m.word(s.to); hole {
	case "N", "M", "O", "K", "Q":
		return s.to > s.from || m.ends(s.to)
	case "S", "T", "Z":
		return m.ends(s.to)
	case "L", "R":
		return m.ends(s.to) || word == lineEnd
	default:
		return m.endsStatement(s.to) || word == ","
	}
}

func (m *matcher) fills(hole string, s span) bool {
	single := s.to == s.from+1
	switch t := m.at(s.from); hole {
	case "N", "M", "O":
		return single && t.Kind == scan.Name && (s.from > m.start || !m.isMember(s.from))
	case "K":
		return single && t.Kind == scan.Number
	case "Q":
		return single && t.Kind == scan.String && t.Part == scan.Whole
	case "S", "T":
		return s.to > s.from && m.statementEnd(s.from) == s.to
	case "L", "R", "Z":
		return true
	default:
		return m.isExpression(s)
	}
}

// isLike takes either quote for the other, and a line end only if the next line
// is indented as the match's first is.
func (m *matcher) isLike(want *token, i int) bool {
	t := m.at(i)
	if t.word == lineEnd && m.lines == linesEndStatements && m.at(i+1).indent != m.at(m.start).indent {
		return false
	}
	if want.Kind == scan.String && t.Kind == scan.String {
		return strings.ReplaceAll(t.Text, "'", `"`) == want.Text
	}
	return t.word == want.word && t.word != "" || want.word == ";" && t.word == lineEnd
}

func (m *matcher) isWhole(s span) bool {
	switch {
	case m.shape == expression:
		return m.isExpression(s)
	case m.shape == fragment:
		return s.to > s.from
	case m.lines == linesEndStatements && m.contains(s, "if for while def"):
		return m.ends(s.to) || m.word(s.to) == lineEnd && m.at(s.to+1).indent <= m.at(s.from).indent
	}
	return m.endsStatement(s.to) || m.cLike && words("; }").has(m.word(s.to-1))
}

// substitute returns the edit that puts a template in the match's place.
func (m *matcher) substitute(template *code) Edit {
	whole := span{m.start, m.end}
	if len(template.tokens) == 0 && m.shape == statement {
		return m.remove(whole)
	}
	var texts []string
	tightness := template.rankOf(template.all())
	for i, t := range template.tokens {
		filling, isHole := m.bound[t.word]
		switch {
		case t.word == lineEnd:
			texts = append(texts, "\n"+strings.Repeat(" ", m.at(m.start).indent))
		case !isHole:
			texts = append(texts, t.Text)
		case !words("A B C D").has(t.word):
			texts = append(texts, m.text(filling))
		case len(template.tokens) == 1:
			texts, tightness = append(texts, m.text(filling)), m.rankOf(filling)
		default:
			texts = append(texts, m.fitted(filling, template.needs(span{i, i + 1})))
		}
		if template.spaceMatters(i + 1) {
			texts = append(texts, " ")
		}
	}
	return m.replace(whole, parenthesized(m.join(texts...), m.shape == expression && max(tightness, loose) < m.needs(whole)))
}
