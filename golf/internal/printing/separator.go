package printing

import "strings"

// extent is a stretch of source, in bytes.
type extent struct{ from, to int }

func (c *code) extentOf(s span) extent {
	for s.length() > 1 && c.implied(s.start) {
		s.start++
	}
	return extent{c.at(s.start).from, c.at(s.end - 1).to}
}

// withSeparator adds the one ; or , that the program would not need without
// the span. The sole body of an if or a loop keeps its ; to stand in for it.
func (p *program) withSeparator(s span) extent {
	e := p.extentOf(s)
	before, after := s.start-1, s.end
	isStatement := p.startsStatement(s.start)
	if p.isSoleBody(s.start) {
		p.standIn = after
	}
	switch {
	case p.text(after) == "," && (p.startsItem(s.start) || p.is(before, p.declarers)):
		return e.through(p.source, p.extentOf(span{after, after + 1}))
	case p.text(before) == ",":
		return e.through(p.source, p.extentOf(span{before, before + 1}))
	case isStatement && p.text(after) == ";" && !p.implied(after):
		return e.through(p.source, p.extentOf(span{after, after + 1}))
	case isStatement && p.text(before) == ";" && before != p.standIn && !p.typed && !p.semicolonDrops && p.endsLineOrBlock(s):
		return e.through(p.source, p.extentOf(span{before, before + 1}))
	}
	return e
}

// endsLineOrBlock reports whether the ; before a statement is there for its sake alone.
func (p *program) endsLineOrBlock(s span) bool {
	if p.isClose(s.end) || p.text(s.end) == ";" {
		return true
	}
	line, _, _ := strings.Cut(p.source[p.at(s.end-1).to:p.at(s.end).from+1], "\n")
	return p.linesSeparate && len(line) < p.at(s.end).from+1-p.at(s.end-1).to
}

// through joins a separator to an extent if only blanks lie between them.
func (e extent) through(source string, separator extent) extent {
	joined := extent{min(e.from, separator.from), max(e.to, separator.to)}
	if separator.from == separator.to || !isBlank(source[min(e.to, separator.to):max(e.from, separator.from)]) {
		return e
	}
	return joined
}

func isBlank(text string) bool { return strings.Trim(text, " \t\r") == "" }

// takeBlankLines makes the spans disjoint, and gives them each line that they
// leave blank, with its line end.
func takeBlankLines(source string, spans []Span) {
	for i := 1; i < len(spans); i++ {
		spans[i].Start = max(spans[i].Start, spans[i-1].End)
	}
	for first := 0; first < len(spans); {
		last := first
		for last+1 < len(spans) && isBlank(source[spans[last].End:spans[last+1].Start]) {
			last++
		}
		start := len(strings.TrimRight(source[:spans[first].Start], " \t"))
		end := len(source) - len(strings.TrimLeft(source[spans[last].End:], " \t\r"))
		if (start == 0 || source[start-1] == '\n') && (end == len(source) || source[end] == '\n') {
			spans[first].Start, spans[last].End = start, min(end+1, len(source))
			for i := first; i < last; i++ {
				spans[i].End = spans[i+1].Start
			}
			if end == len(source) {
				takeLineEndBefore(source, spans)
			}
		}
		first = last + 1
	}
}

// takeLineEndBefore gives the lines that end the source the line end before them.
func takeLineEndBefore(source string, spans []Span) {
	first := len(spans) - 1
	for first > 0 && spans[first-1].End == spans[first].Start {
		first--
	}
	start := &spans[first].Start
	*start = len(strings.TrimSuffix(strings.TrimSuffix(source[:*start], "\n"), "\r"))
}
