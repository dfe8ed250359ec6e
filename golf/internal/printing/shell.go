package printing

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"birdie/golf/internal/scan"
)

// Bash has commands and words where the others have expressions, so it has
// its own parser, and its own use of the same rules.
const (
	shellOutputs words = "echo printf clear tput"
	shellFilters words = "fold tr" // outputs, when they are fed
	shellPure    words = ": true false test [ seq"
	shellOpaque  words = "eval exec alias source . enable coproc command_not_found_handle $? $_ PIPESTATUS DEBUG ERR RETURN"
)

// shellFunction is a definition with what is known of it.
type shellFunction struct {
	*command
	shellFinding
	tested, diverted, passed *fault
}

// shellJudge decides which of a script's commands are print code.
type shellJudge struct {
	*script
	functions       map[string][]*shellFunction
	defined         map[*command]*shellFunction
	all             []*shellFunction
	mentions        map[string][]int // each word of each token
	assignsByFormat bool             // some text could make printf assign
	formula         *fault           // text that changes state if arithmetic reads it from a variable
}

func (s *script) judge() verdict {
	j := &shellJudge{script: s, functions: map[string][]*shellFunction{}, defined: map[*command]*shellFunction{}, mentions: map[string][]int{}}
	j.survey()
	j.examineFunctions()
	j.followUses()

	var v verdict
	done := 0
	for _, c := range slices.SortedStableFunc(slices.Values(s.commands), func(a, b *command) int { return a.start - b.start }) {
		if c.start < done {
			continue
		}
		switch why, subject, isPrint := j.objectionTo(c); {
		case !isPrint:
		case why != nil:
			v.refuse(s.at(why.at).from, subject+" "+why.why)
		case c.keyword == "function":
			v.exclude(s.withSeparator(c), "the print function "+c.name)
			done = c.end
		default:
			v.exclude(s.withSeparator(c), "a call of "+c.name)
			done = c.end
		}
	}
	return v
}

func (j *shellJudge) survey() {
	for _, c := range j.commands {
		if c.keyword == "function" {
			f := &shellFunction{command: c}
			j.functions[c.name], j.defined[c], j.all = append(j.functions[c.name], f), f, append(j.all, f)
		}
		if name := unquote(c.name); c.keyword == "" && shellOpaque.has(name) {
			j.giveUp(j.at(c.start).from, name+" can change what any code does")
		}
		j.findFormula(c)
	}
	for i, t := range j.tokens {
		if shellOpaque.has(t.text) && (t.kind == scan.Name || t.kind == scan.Word && t.text != "." && t.text == strings.ToUpper(t.text)) {
			j.giveUp(t.from, t.text+" can depend on any command")
		}
		for word := range strings.FieldsFuncSeq(t.text, func(r rune) bool { return !isNameRune(r) }) {
			if !j.patterns[i] || t.kind != scan.Word {
				j.mentions[word] = append(j.mentions[word], i)
			}
		}
	}
}

func unquote(word string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(`"'\`, r) {
			return -1
		}
		return r
	}, word)
}

// findFormula looks for a value such as k=x++, which $((k)) would run.
func (j *shellJudge) findFormula(c *command) {
	if words("let [ test stty").has(c.name) || c.name == "echo" && j.reachesScreen(c) && len(j.functions["echo"]) == 0 {
		return
	}
	for _, word := range slices.Concat(c.assigns, c.words) {
		for i := word.start; i < word.end; i++ {
			j.step(i)
			text := j.text(i)
			if i == word.start && assignedName(text) != "" && c.keyword == "" {
				_, text, _ = strings.Cut(text, "=")
			}
			if kind := j.scanned[i].Kind; kind != scan.Word && kind != scan.String {
				continue
			}
			if j.formula == nil && text != "--" && (mayAssign(text) || formulaPiece().MatchString(text)) {
				j.formula = &fault{i, "may work out " + shorten(text) + " from a variable"}
			}
			// Pieces may be joined, so half of a %n or a -v is as bad as the whole.
			text = unquote(text)
			isOption := c.name == "printf" && len(c.words) > 0 && word == c.words[0]
			j.assignsByFormat = j.assignsByFormat || writingFormat().MatchString(text+"n") || !isOption && (text == "-" || strings.Contains(text, "-v"))
		}
	}
}

// formulaPiece finds text that could be joined into ++, -- or RANDOM: a loose
// sign, the start of that name, or a numeric escape of a visible character.
var formulaPiece = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[+-]([,}"']|$)|\bR(A|AN|AND|ANDO)["']?$|` + visibleEscape)
})

func mayAssign(text string) bool {
	return strings.Contains(text, "++") || strings.Contains(text, "--") || strings.Contains(text, "=") || strings.Contains(text, "RANDOM")
}

func (j *shellJudge) reachesScreen(c *command) bool {
	diverted, _ := j.follow(c, func(c *command) (bool, bool) { return c.diverted, true })
	return !diverted
}

// follow climbs from a command while it may, and reports whether it met what
// it looks for, or else the function that it reached.
func (j *shellJudge) follow(c *command, look func(*command) (found, goesOn bool)) (bool, *shellFunction) {
	for ; c != nil && c.keyword != "function"; c = c.parent {
		j.step(c.start)
		if found, goesOn := look(c); found || !goesOn {
			return found, nil
		}
	}
	return false, j.defined[c]
}

func statusOf(c *command) (tested, goesOn bool)   { return c.tested || c.keyword == "$(", c.last }
func outputOf(c *command) (diverted, goesOn bool) { return c.diverted, true }

func (j *shellJudge) examineFunctions() {
	callers := map[*shellFunction][]*shellFunction{}
	for _, f := range j.all {
		f.shellFinding = j.examine(f.command)
		for _, callee := range f.needs {
			callers[callee] = append(callers[callee], f)
		}
	}
	spread(j.all, callers, func(f *shellFunction) bool { return f.prints }, func(_, to *shellFunction) { to.prints = true })
	spread(j.all, callers, func(f *shellFunction) bool { return f.fault != nil }, func(from, to *shellFunction) { to.fault = from.fault })
}

// followUses finds the functions whose status is tested, whose output is
// captured or redirected, and whose name is used other than to run them.
func (j *shellJudge) followUses() {
	statusFrom, outputFrom := map[*shellFunction][]*shellFunction{}, map[*shellFunction][]*shellFunction{}
	named := map[int]bool{}
	for _, c := range j.commands {
		for _, f := range j.functions[c.name] {
			j.step(c.start)
			if named[j.nameOf(c)] = c.keyword != "for"; c.keyword != "" {
				continue
			}
			if tested, outer := j.follow(c, statusOf); tested {
				f.tested = &fault{c.start, "gives a status that is used"}
			} else {
				statusFrom[outer] = append(statusFrom[outer], f)
			}
			if diverted, outer := j.follow(c, outputOf); diverted {
				f.diverted = &fault{c.start, "has its output captured or redirected"}
			} else {
				outputFrom[outer] = append(outputFrom[outer], f)
			}
		}
	}
	for _, f := range j.all {
		for _, i := range j.mentions[f.name] {
			j.step(i)
			text := unquote(j.text(i))
			if !named[i] && j.at(i).kind != scan.Name && (text == f.name || strings.HasSuffix(text, "="+f.name)) {
				f.passed = &fault{i, "is passed as a value"}
				f.tested, f.diverted = f.passed, f.passed
			}
		}
	}
	spread(j.all, statusFrom, func(f *shellFunction) bool { return f.tested != nil }, func(from, to *shellFunction) { to.tested = from.tested })
	spread(j.all, outputFrom, func(f *shellFunction) bool { return f.diverted != nil }, func(from, to *shellFunction) { to.diverted = from.diverted })
}

// nameOf returns the token that names a command or a function.
func (j *shellJudge) nameOf(c *command) int {
	i := c.start
	if len(c.assigns) > 0 {
		i = c.assigns[len(c.assigns)-1].end
	}
	for j.at(i).kind == scan.Keyword {
		i++
	}
	return i
}

func (f *shellFunction) objection() *fault {
	for _, why := range []*fault{f.fault, f.tested, f.diverted} {
		if why != nil {
			return why
		}
	}
	return nil
}

func (j *shellJudge) objectionTo(c *command) (why *fault, subject string, isPrint bool) {
	if f := j.defined[c]; f != nil {
		if c.chained {
			return &fault{c.start, "is defined in a chain"}, f.name, f.prints
		}
		return f.objection(), f.name, f.prints
	}
	targets := j.functions[c.name]
	if c.keyword != "" || len(targets) == 0 && !j.isOutput(c) ||
		slices.ContainsFunc(targets, func(f *shellFunction) bool { return !f.prints || f.objection() != nil }) {
		return nil, "", false
	}
	found := j.examine(c)
	why = found.fault
	for _, f := range found.needs {
		if why == nil {
			why = f.fault
		}
	}
	tested, testedBy := j.follow(c, statusOf)
	diverted, divertedBy := j.follow(c, outputOf)
	switch {
	case why != nil:
	case diverted || divertedBy != nil && divertedBy.diverted != nil:
		why = &fault{c.start, "has its output captured or redirected"}
	case tested || testedBy != nil && testedBy.tested != nil:
		why = &fault{c.start, "gives a status that is used"}
	}
	return why, "the call of " + c.name, true
}

func (j *shellJudge) isOutput(c *command) bool {
	return shellOutputs.has(c.name) && (len(c.words) == 0 || unquote(j.joined(c.words[0])) != "-v" || c.name != "printf") ||
		shellFilters.has(c.name) && c.fed
}

// withSeparator adds the ; after a command, or the one before it at the end of a line.
func (s *script) withSeparator(c *command) extent {
	e := s.extentOf(c.span)
	switch {
	case c.chained || c.only && c.parent != nil:
	case s.isOperator(c.end, ";"):
		return e.through(s.source, s.extentOf(span{c.end, c.end + 1}))
	case c.start > c.siblings.start && s.isOperator(c.start-1, ";"):
		return e.through(s.source, s.extentOf(span{c.start - 1, c.start}))
	}
	return e
}
