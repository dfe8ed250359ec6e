package rewrite

import (
	"regexp"
	"slices"

	"birdie/golf/internal/scan"
)

func longestFirst(steps []Step) []Step {
	saving := func(step Step) (bytes int) {
		for _, edit := range step {
			bytes += edit.End - edit.Start - len(edit.Text)
		}
		return bytes
	}
	slices.SortStableFunc(steps, func(a, b Step) int { return saving(b) - saving(a) })
	return steps
}

func statementDeletions(c *code) (steps []Step) {
	for _, s := range c.statements() {
		if !c.definesUsedName(s) {
			steps = append(steps, Step{c.remove(s)})
		}
	}
	return longestFirst(steps)
}

// definesUsedName saves a check: deleting the only definition of a name that is
// used elsewhere cannot work.
func (c *code) definesUsedName(s span) bool {
	name := s.from
	for c.declarators.has(c.word(name)) || definers.has(c.word(name)) {
		name++
	}
	if c.sigilsBind || c.at(name).Kind != scan.Name || !c.binds(name) {
		return false
	}
	uses, _ := c.usesOf(c.word(name), c.all())
	uses = slices.DeleteFunc(uses, s.holds)
	return len(uses) > 0 && !slices.ContainsFunc(uses, c.binds)
}

// wrapperDeletions turns f(a) and (a) into a, and "if(a)b" into b.
func wrapperDeletions(c *code) (steps []Step) {
	for i, t := range c.tokens {
		if t.Kind != scan.Open || t.partner <= i+1 || c.isParameters(i) {
			continue
		}
		whole, inner := span{i, t.partner + 1}, c.text(span{i + 1, t.partner})
		switch {
		case c.isHeader(i):
			if c.word(i-1) == "if" {
				steps = append(steps, Step{c.replace(span{i - 1, whole.to})})
			}
		case !c.isSuffix(i):
			steps = append(steps, Step{c.replace(whole, inner)})
		case t.word == "(" && len(c.split(i)) == 1 && c.at(i-1).Kind == scan.Name:
			for whole.from--; c.isMember(whole.from) && c.at(whole.from-2).Kind == scan.Name; {
				whole.from -= 2
			}
			steps = append(steps, Step{c.replace(whole, inner)})
		}
	}
	return longestFirst(steps)
}

// tokenDeletions tries each short run of tokens and whole brackets.
func tokenDeletions(c *code) (steps []Step) {
	const longestRun = 4
	for from := range c.tokens {
		for run, to := 0, from; run < longestRun && !c.ends(to) && (run == 0 || !c.endsStatement(to)); run++ {
			if to = c.next(to); c.couldGo(span{from, to}) {
				steps = append(steps, Step{c.replace(span{from, to})})
			}
		}
	}
	return longestFirst(steps)
}

// couldGo saves the checks of deletions that plainly leave no program.
func (c *code) couldGo(s span) bool {
	first, last := c.at(s.from), c.at(s.to-1)
	switch {
	case c.lines == linesEndCommands:
		return true
	case first.word == lineEnd && c.lines == linesEndStatements, c.isMember(s.from), c.isHeader(s.from):
		return false
	case c.at(s.from-1).value == last.value:
		return !c.isMember(s.to) && (last.value || !c.contains(s, "? :") || s.to-s.from > 2)
	}
	return s.to-s.from <= 2 && (c.ends(s.to) || c.word(s.to) == ":" || c.word(s.to) == ";") && !c.at(s.from-1).value &&
		c.at(s.from-1).Kind != scan.Operator || s.to-s.from == 1 && (first.word == ";" || c.typed && first.Kind == scan.Keyword)
}

// matches returns a pass over plain text, for a source that cannot be scanned.
// The pattern's first group is what goes.
func matches(pattern string) func(string) []Step {
	return func(source string) (steps []Step) {
		for _, at := range regexp.MustCompile(pattern).FindAllStringSubmatchIndex(source, -1) {
			steps = append(steps, Step{{Start: at[2], End: at[3]}})
		}
		return steps
	}
}
