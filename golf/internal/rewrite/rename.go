package rewrite

import (
	"regexp"
	"slices"
	"strings"

	"birdie/golf/internal/scan"
)

// symbol is every mention of one name. Variables that share a name go on
// sharing one, so whatever shadowed another still does.
type symbol struct {
	name     string
	mentions []mention
	// bound is true for each role in which the source itself defines the name.
	bound [unclear + 1]bool
}

type mention struct {
	offset int
	role   role
	token  int
}

func (s *symbol) has(r role) bool {
	return slices.ContainsFunc(s.mentions, func(m mention) bool { return m.role == r })
}

// renamed returns the step that renames the mentions in some roles.
func (s *symbol) renamed(to string, roles ...role) (step Step) {
	for _, m := range s.mentions {
		edit := Edit{m.offset, m.offset + len(s.name), to}
		switch {
		case m.role == shorthand && slices.Contains(roles, variable):
			edit.Text = s.name + ":" + to
		case m.role == shorthand:
			edit.Text = to + ":" + s.name
		case !slices.Contains(roles, m.role):
			continue
		}
		step = append(step, edit)
	}
	return step
}

// symbols returns the names that may be changed, the most mentioned first.
func (c *code) symbols() (symbols []*symbol) {
	known := map[string]*symbol{}
	note := func(sigil, name string, m mention, binds bool) {
		if known[sigil+name] == nil {
			known[sigil+name] = &symbol{name: name}
			symbols = append(symbols, known[sigil+name])
		}
		s := known[sigil+name]
		s.mentions, s.bound[m.role] = append(s.mentions, m), s.bound[m.role] || binds
	}
	var embedded *regexp.Regexp
	if c.mentions != "" {
		embedded = regexp.MustCompile(c.mentions)
	}
	for i, t := range c.tokens {
		if t.Kind == scan.Name {
			bare := strings.TrimLeft(t.Text, c.sigils)
			sigil, role := "", c.roleOf(i)
			if bare != t.Text && c.lines != linesEndCommands {
				sigil = "$"
			}
			binds := c.binds(i) || role == member && !c.isMember(i) || sigil != "" && c.sigilsBind
			note(sigil, strings.TrimSuffix(bare, "}"), mention{t.End() - len(bare), role, i}, binds)
		} else if embedded != nil && t.Kind == c.mentionsIn {
			for _, at := range embedded.FindAllStringSubmatchIndex(t.Text, -1) {
				role, binds := c.mentionRole(c, i)
				note("", t.Text[at[2]:at[3]], mention{t.Start + at[2], role, i}, binds)
			}
		}
	}
	symbols = slices.DeleteFunc(symbols, func(s *symbol) bool { return len(s.name) < 2 || c.isKept(s.name) })
	slices.SortStableFunc(symbols, func(a, b *symbol) int { return len(b.mentions) - len(a.mentions) })
	return symbols
}

// isKept reports whether something that cannot be edited may use a name: the
// kata, the language itself, or code that is made from strings.
func (c *code) isKept(name string) bool {
	special := strings.HasPrefix(name, "__") || strings.Contains(name, "::") ||
		c.sigilsBind && len(name) > 1 && name == strings.ToUpper(name)
	return special || c.keep[name] || c.reserved.has(name) || c.evaluated()[name]
}

// evaluated returns the names that are spelled out, and the words in strings if
// the source may run strings as code.
func (c *code) evaluated() map[string]bool {
	if c.inStrings != nil {
		return c.inStrings
	}
	c.inStrings = map[string]bool{}
	if c.spelledOut != nil {
		for _, name := range c.spelledOut(c) {
			c.inStrings[name] = true
		}
	}
	if c.contains(c.all(), "eval exec globals locals vars getattr Function load send compact extract") {
		for _, t := range c.tokens {
			for _, word := range identifiers(t.Text) {
				c.inStrings[word] = c.inStrings[word] || t.Kind == scan.String
			}
		}
	}
	return c.inStrings
}

// variableNames shortens the names that are plainly the source's own variables.
func variableNames(c *code) (steps []Step) {
	names := c.newNamer(everywhere)
	for _, s := range c.symbols() {
		if !s.bound[variable] && !s.bound[shorthand] || s.has(unclear) {
			continue
		}
		if short := names.shorterFor(s); short != "" {
			steps = append(steps, s.renamed(short, variable))
		}
	}
	return steps
}

// unclearNames tries a name everywhere, and else only where it is a variable.
func unclearNames(c *code) (steps []Step) {
	names := c.newNamer(everywhere)
	for _, s := range c.symbols() {
		if !s.bound[variable] && !s.bound[unclear] || !s.has(unclear) {
			continue
		}
		if short := names.shorter(s.name, ""); short != "" {
			steps = append(steps, s.renamed(short, variable, member, unclear))
			if s.bound[variable] {
				steps = append(steps, s.renamed(short, variable))
			}
		}
	}
	return steps
}

// memberNames shortens fields and methods. A key takes the name of its value if
// it can, as {x:x} has a shorter form.
func memberNames(c *code) (steps []Step) {
	names := c.newNamer(func(i int) bool { return c.roleOf(i) != variable })
	for _, s := range c.symbols() {
		if !s.bound[member] || s.has(unclear) || c.reservedMembers.has(s.name) {
			continue
		}
		preferred := ""
		for _, m := range s.mentions {
			if m.role == member && c.word(m.token+1) == ":" && len(c.word(m.token+2)) == 1 {
				preferred = c.word(m.token + 2)
			}
		}
		if short := names.shorter(s.name, preferred); short != "" {
			steps = append(steps, s.renamed(short, member))
		}
	}
	return steps
}
