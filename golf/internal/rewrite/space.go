package rewrite

import (
	"strings"

	"birdie/golf/internal/scan"
)

// gap returns the edit that deletes the blanks and comments before token i,
// which may be the one past the last.
func (c *code) gap(i int) Edit {
	if i == len(c.tokens) {
		return Edit{Start: c.at(i - 1).End(), End: len(c.source)}
	}
	return Edit{Start: c.at(i - 1).End(), End: c.at(i).Start}
}

// blanks deletes comments and white space. It leaves Python's indentation alone.
func blanks(c *code) (steps []Step) {
	for i := 0; i <= len(c.tokens); i++ {
		gap := c.gap(i)
		if c.word(i-1) == lineEnd && c.lines == linesEndStatements || gap.Start == gap.End {
			continue
		}
		if i > 0 && i < len(c.tokens) && (c.fuses(c.at(i-1).Text, c.at(i).Text) || c.spaceMatters(i)) {
			gap.Text = " "
		}
		if c.word(i-1) == lineEnd {
			gap.Text = ""
		}
		if gap.Text != c.source[gap.Start:gap.End] {
			steps = append(steps, Step{gap})
		}
	}
	return steps
}

// spaceMatters reports whether there is a gap before token i that may change how
// the code reads, though the tokens round it would not fuse.
func (c *code) spaceMatters(i int) bool {
	before, t := c.at(i-1), c.at(i)
	switch {
	case i == 0 || before.End() == t.Start || before.word == lineEnd || t.word == lineEnd:
		return false
	case before.Kind == scan.Regex && t.Text != "" && isWordByte(t.Text[0]), before.word == "<?php":
		return true
	case c.word(i-2) == "#define":
		return t.word == "("
	}
	return c.keepsSpace != nil && c.keepsSpace(c, i)
}

// doubtfulSpaces tries the spaces that blanks was too careful to take.
func doubtfulSpaces(c *code) (steps []Step) {
	for i := 1; i < len(c.tokens); i++ {
		before, after, gap := c.at(i-1), c.at(i).Text, c.gap(i)
		if before.word == lineEnd || gap.Start == gap.End || before.Text == "" || after == "" {
			continue
		}
		wordy := isWordByte(before.Text[len(before.Text)-1]) && isWordByte(after[0])
		if !wordy || before.Kind == scan.Number && c.at(i).Kind == scan.Keyword {
			steps = append(steps, Step{gap})
		}
	}
	return steps
}

// shebang keeps a line that passes options.
func shebang(c *code) []Step {
	if line := c.at(0).Text; strings.HasPrefix(line, "#!") && !strings.Contains(line, " -") && len(c.tokens) > 2 {
		return []Step{{{End: c.at(2).Start}}}
	}
	return nil
}

// lastSeparators deletes the comma or semicolon before a closing bracket, but
// not the comma that makes a tuple of one.
func lastSeparators(c *code) (steps []Step) {
	for i, t := range c.tokens {
		if t.Kind != scan.Operator || !c.ends(i+1) {
			continue
		}
		mayBeTuple := (c.word(t.parent) == "(") != c.isSuffix(t.parent) // (a,) or b[a,]
		comma := t.word == "," && c.at(i-1).value && t.parent != none && (!mayBeTuple || len(c.split(t.parent)) > 1)
		semicolon := t.word == ";" && c.semicolonsSeparate && c.at(i-1).value && c.amongStatements(i)
		if comma || semicolon {
			steps = append(steps, Step{c.replace(span{i, i + 1})})
		}
	}
	return steps
}

// indentation gives each suite one space more than its head, and joins simple
// statements on one line. It is one step: no line can move alone.
func indentation(c *code) []Step {
	var step Step
	widths := []int{c.at(0).indent}
	for start, end := 0, c.find(0, ""); end < len(c.tokens); start, end = end+1, c.find(end+1, "") {
		next := c.at(end + 1)
		for len(widths) > 1 && widths[len(widths)-1] > next.indent {
			widths = widths[:len(widths)-1]
		}
		if next.indent > widths[len(widths)-1] {
			widths = append(widths, next.indent)
		}
		edit := Edit{Start: c.at(end - 1).End(), End: next.Start, Text: "\n" + strings.Repeat(" ", len(widths)-1)}
		switch {
		case c.word(end-1) == ":" && c.isSimple(span{end + 1, c.suiteEnd(start)}):
			edit.Text = ""
		case next.indent == c.at(start).indent && c.isSimple(span{start, c.find(end+1, "")}):
			if edit.Text = ";"; c.word(end-1) == ";" {
				edit.Text = ""
			}
		}
		if edit.Text != c.source[edit.Start:edit.End] {
			step = append(step, edit)
		}
	}
	if step == nil {
		return nil
	}
	return []Step{step}
}

// isSimple reports whether some lines hold only statements that can share one.
func (c *code) isSimple(lines span) bool {
	for i := lines.from; i < lines.to; i = c.find(i, "") + 1 {
		if c.suiteColon(i) != none || c.word(i) == "@" || c.at(i).Kind == scan.Directive {
			return false
		}
	}
	return true
}
