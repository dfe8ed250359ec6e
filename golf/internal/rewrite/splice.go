package rewrite

import (
	"strings"
	"unicode/utf8"

	"birdie/golf/internal/scan"
)

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isWordByte(b byte) bool {
	return b == '_' || isDigit(b) || 'a' <= b|' ' && b|' ' <= 'z' || b >= utf8.RuneSelf
}

// fusing holds the pairs of characters that make one token in most languages.
const fusing words = `++ -- // /* && || << >= *= == :: .. ?? "" ''`

// fuses reports whether two texts need a space between them.
func (d *dialect) fuses(before, after string) bool {
	if before == "" || after == "" {
		return false
	}
	a, b := before[len(before)-1], after[0]
	wordy := func(b byte) bool { return isWordByte(b) || b == '$' && d.sigils == "" }
	pair := string([]byte{a, b})
	return wordy(a) && wordy(b) || endsInNumber(before) && b == '.' || a == '.' && isDigit(b) ||
		fusing.has(pair) || d.fusing.has(pair) || wordy(a) && strings.IndexByte(d.wordFusers, b) >= 0
}

func endsInNumber(text string) bool {
	stem := strings.TrimRight(text, "0123456789")
	return stem != text && (stem == "" || !isWordByte(stem[len(stem)-1]))
}

// join puts texts together with the spaces that they need.
func (d *dialect) join(texts ...string) (joined string) {
	for _, text := range texts {
		if d.fuses(joined, text) {
			joined += " "
		}
		joined += text
	}
	return joined
}

// replace returns the edit that puts texts in a span's place, spaced to suit its
// neighbours.
func (c *code) replace(s span, texts ...string) Edit {
	s = c.within(s)
	before, after := c.at(s.from-1), c.at(s.to)
	edit := Edit{Start: c.at(s.from).Start, End: c.at(s.to - 1).End(), Text: c.join(texts...)}
	lead, trail := before.Text, after.Text
	if s.from > 0 && before.word != lineEnd && !c.spaceMatters(s.from) {
		edit.Start = before.End()
	} else if before.End() < edit.Start {
		lead = ""
	}
	if s.to < len(c.tokens) && !c.spaceMatters(s.to) {
		edit.End = after.Start
	} else if edit.End < after.Start {
		trail = ""
	}
	if before.Part == scan.Head || before.Part == scan.Middle {
		lead = ""
	}
	joined := c.join(lead, edit.Text, trail)
	edit.Text = joined[len(lead) : len(joined)-len(trail)]
	return edit
}

// remove returns the edit that deletes a statement or an item of a list, with
// one of its separators. What must not be left empty gets a stand-in.
func (c *code) remove(s span) Edit {
	before, after := c.word(s.from-1), c.word(s.to)
	terminated := c.cLike && words("; }").has(c.word(s.to-1)) && c.statementEnd(s.from) == s.to
	governed := c.cLike && (before == "else" || c.isHeader(c.at(s.from-1).partner))
	switch {
	case terminated && governed:
		return c.replace(s, ";")
	case terminated:
		return c.replace(s)
	case after == "," || after == ";" && before != "," && !governed:
		return c.replace(span{s.from, s.to + 1})
	case before == "," || before == ";" && !c.cLike:
		return c.replace(span{s.from - 1, s.to})
	case c.lines == linesEndStatements && c.aloneInSuite(s):
		return c.replace(s, "0")
	case before == lineEnd:
		return Edit{Start: c.at(s.from - 2).End(), End: c.at(s.to - 1).End()}
	case after == lineEnd:
		return Edit{Start: c.at(s.from).Start, End: c.at(s.to + 1).Start}
	}
	return c.replace(s)
}

func (c *code) aloneInSuite(s span) bool {
	if c.word(s.from-1) == ":" {
		return true
	}
	indent := c.at(s.from).indent
	return c.at(s.from-1).indent < indent && c.at(s.to+1).indent < indent
}
