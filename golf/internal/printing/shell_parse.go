package printing

import (
	"strings"

	"birdie/golf/internal/scan"
)

// command is a simple or compound Bash command, or a function's definition.
type command struct {
	span
	keyword  string // that begins a compound command; "function" for a definition
	name     string // of the command run, the function defined or the loop's variable
	assigns  []span // the a=1 words before the name
	words    []span // after the name
	parent   *command
	siblings span // the list that it is in
	children []*command

	chained  bool // by && || or |
	tested   bool // its status decides something
	last     bool // its status may be its parent's
	diverted bool // its output does not go straight to its parent's
	fed      bool // its input is a pipe or a here-string
	only     bool // its list has no other command
}

// script is a Bash source. Its commands are parsed from tokens without comments.
type script struct {
	*code
	scanned  []scan.Token
	next     int
	commands []*command
	counting map[int]*command // by the (( that each is, or loops by
	patterns map[int]bool     // the tokens of case patterns
}

func newScript(source string, scanned []scan.Token) *script {
	s := &script{code: &code{source: source, steps: stepsFor(scanned)}, counting: map[int]*command{}, patterns: map[int]bool{}}
	var open []int
	for _, t := range append(scanned, scan.Token{Kind: scan.Newline, Start: len(source)}) {
		if t.Kind == scan.Space || t.Kind == scan.Comment || t.Kind == scan.Directive {
			continue
		}
		next := token{kind: t.Kind, text: t.Text, from: t.Start, to: t.End(), parent: -1}
		if len(open) > 0 {
			next.parent = open[len(open)-1]
		}
		switch {
		case t.Kind == scan.Open || t.Part == scan.Head:
			next.kind, open = scan.Open, append(open, len(s.tokens))
		case t.Kind == scan.Close || t.Part == scan.Tail:
			next.kind, next.mate, open = scan.Close, next.parent, open[:len(open)-1]
			s.tokens[next.mate].mate = len(s.tokens)
		}
		s.tokens, s.scanned = append(s.tokens, next), append(s.scanned, t)
	}
	if s.list(nil, ""); s.next < len(s.tokens) {
		s.unexpected()
	}
	return s
}

func (s *script) unexpected() { s.giveUp(s.at(s.next).from, "cannot follow the script from here") }

func (s *script) isOperator(i int, list words) bool {
	return s.at(i).kind == scan.Operator && s.is(i, list)
}

func (s *script) skipSeparators() {
	for s.next < len(s.tokens) && (s.at(s.next).kind == scan.Newline || s.isOperator(s.next, ";")) {
		s.next++
	}
}

// list parses commands up to one of the ending keywords or a closing bracket.
func (s *script) list(parent *command, enders words) (last *command) {
	var list []*command
	for joiner := ""; ; {
		s.skipSeparators()
		if s.next >= len(s.tokens) || s.isClose(s.next) || s.isKeyword(s.next, enders) || s.isOperator(s.next, ";; ;& ;;&") {
			break
		}
		last = s.command(parent)
		last.chained, last.fed = joiner != "", last.fed || joiner == "|"
		if joiner = ""; s.isOperator(s.next, "&& || | |& &") {
			joiner, s.next = s.text(s.next), s.next+1
			last.chained, last.tested = true, last.tested || len(joiner) == 2
			last.diverted = last.diverted || joiner != "&&" && joiner != "||"
		}
		list = append(list, last)
	}
	for _, c := range list {
		c.siblings, c.only, c.last = span{list[0].start, last.end}, len(list) == 1, c == last
	}
	return last
}

func (s *script) command(parent *command) *command {
	c := &command{span: span{start: s.next}, parent: parent}
	for depth, outer := 0, parent; outer != nil; depth, outer = depth+1, outer.parent {
		if depth > scan.MaxNesting {
			s.giveUp(s.at(s.next).from, "its nesting is over the limit")
		}
	}
	if s.commands = append(s.commands, c); parent != nil {
		parent.children = append(parent.children, c)
	}
	for ; s.isKeyword(s.next, "! time"); s.next++ {
		c.tested = true
	}
	switch {
	case s.isKeyword(s.next, "function"), s.at(s.next).kind == scan.Word && s.text(s.next+1) == "(" && s.text(s.next+2) == ")" && !strings.Contains(s.text(s.next), "="):
		s.definition(c)
	case s.at(s.next).kind == scan.Keyword || s.isOpen(s.next) && s.is(s.next, "( (("):
		s.compound(c)
		s.simple(c)
	default:
		s.simple(c)
	}
	if c.end = s.next; c.length() == 0 {
		s.unexpected()
	}
	return c
}

func (s *script) definition(c *command) {
	if s.isKeyword(s.next, "function") {
		s.next++
	}
	c.keyword, c.name = "function", s.text(s.next)
	if s.next++; s.text(s.next) == "(" && s.text(s.next+1) == ")" {
		s.next += 2
	}
	s.skipSeparators()
	s.command(c).last = true
}

func (s *script) compound(c *command) {
	c.keyword = s.text(s.next)
	start := s.next
	s.next++
	switch c.keyword {
	case "((":
		s.counting[start] = c
		s.substitutions(c, span{start, s.after(start)})
	case "(":
		s.list(c, "")
		s.next = s.after(start)
	case "{":
		s.listThrough(c, "}")
	case "[[":
		for !s.isKeyword(s.next, "]]") && s.next < len(s.tokens) {
			s.substitutions(c, span{s.next, s.after(s.next)})
		}
		s.next++
	case "if":
		for s.text(s.next-1) == "if" || s.text(s.next-1) == "elif" {
			s.listThrough(c, "then").tested = true
			s.listThrough(c, "elif else fi")
		}
		if s.text(s.next-1) == "else" {
			s.listThrough(c, "fi")
		}
	case "while", "until":
		s.listThrough(c, "do").tested = true
		s.listThrough(c, "done")
	case "for":
		s.forLoop(c)
	case "case":
		s.caseClauses(c)
	default:
		s.unexpected()
	}
}

// listThrough parses a list that is not empty, and the keyword that ends it.
func (s *script) listThrough(c *command, enders words) *command {
	last := s.list(c, enders)
	if last == nil || !s.isKeyword(s.next, enders) {
		s.unexpected()
	}
	s.next++
	return last
}

func (s *script) forLoop(c *command) {
	if s.at(s.next).kind == scan.Word {
		c.name = s.text(s.next)
	} else {
		s.counting[s.next] = c
	}
	s.word(c)
	if s.isKeyword(s.next, "in") {
		for s.next++; s.startsWord(s.next); {
			c.words = append(c.words, s.word(c))
		}
	}
	s.skipSeparators()
	if !s.isKeyword(s.next, "do {") {
		s.unexpected()
	}
	s.next++
	s.listThrough(c, "done }")
}

func (s *script) caseClauses(c *command) {
	s.word(c)
	for s.next++; ; {
		for s.skipSeparators(); s.isOperator(s.next, ";; ;& ;;&"); s.skipSeparators() {
			s.next++
		}
		if s.isKeyword(s.next, "esac") {
			s.next++
			return
		}
		for done := false; !done; {
			if s.next >= len(s.tokens) {
				s.unexpected()
			}
			s.patterns[s.next], done = true, s.is(s.next, ") (")
			s.substitutions(c, span{s.next, s.after(s.next)})
		}
		s.list(c, "esac")
	}
}

// simple parses words and redirections.
func (s *script) simple(c *command) {
	for {
		switch {
		case s.next >= len(s.tokens):
			return
		case s.at(s.next).kind == scan.Heredoc:
			c.fed, s.next = true, s.next+1
		case s.at(s.next).kind == scan.Operator && strings.ContainsAny(s.text(s.next), "<>"):
			c.fed = c.fed || s.text(s.next) == "<<<"
			c.diverted = c.diverted || strings.Contains(s.text(s.next), ">")
			if s.next++; s.startsWord(s.next) || s.text(s.next) == "(" {
				s.word(c)
			}
		case !s.startsWord(s.next) || c.keyword != "" && !s.isOperator(s.next+1, "> >> >& <"):
			return
		case c.name == "" && assignedName(s.text(s.next)) != "" && s.at(s.next).kind == scan.Word:
			c.assigns = append(c.assigns, s.word(c))
		case c.name == "" && c.keyword == "":
			c.name = s.joined(s.word(c))
		default:
			c.words = append(c.words, s.word(c))
		}
	}
}
