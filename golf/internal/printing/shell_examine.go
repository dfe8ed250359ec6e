package printing

import (
	"slices"
	"strings"

	"birdie/golf/internal/scan"
)

// shellFinding is what a command does by itself.
type shellFinding struct {
	fault  *fault
	prints bool
	needs  []*shellFunction
}

// shellExamination holds a function or a simple command to the allow-list.
type shellExamination struct {
	*shellJudge
	shellFinding
	subject *command
	locals  map[string]int // the token that declares each
	changes []shellChange
	counts  bool // it does arithmetic
}

// shellChange is an assignment. If it does not read the variable, sure is the
// code that runs only after it.
type shellChange struct {
	name string
	at   int
	sure span
}

func (j *shellJudge) examine(c *command) shellFinding {
	e := &shellExamination{shellJudge: j, subject: c, locals: map[string]int{}}
	e.command(c, false)
	for i := c.start; i < c.end; i++ {
		e.token(i)
	}
	private := map[string]bool{}
	for _, change := range e.changes {
		if declared, ok := e.locals[change.name]; ok && declared <= change.at {
			continue
		}
		if private[change.name] = private[change.name] || e.isScratch(change.name); !private[change.name] {
			e.refuse(change.at, "changes "+change.name)
		}
	}
	if e.counts && e.fault == nil {
		e.fault = j.formula
	}
	return e.shellFinding
}

func (e *shellExamination) refuse(at int, why string) {
	if e.fault == nil {
		e.fault = &fault{at, why}
	}
}

func (e *shellExamination) command(c *command, inLoop bool) {
	e.step(c.start)
	switch {
	case c.keyword == "function" && c != e.subject:
		e.refuse(c.start, "defines "+c.name)
	case c.keyword == "for" && c.name != "":
		e.changes = append(e.changes, shellChange{c.name, c.start + 1, span{c.children[len(c.children)-1].siblings.start, c.end}})
	case c.keyword == "[[":
		e.condition(c)
	case c.keyword == "":
		e.simple(c, inLoop)
	}
	for _, child := range c.children {
		e.command(child, inLoop || words("for while until").has(c.keyword))
	}
}

func (e *shellExamination) condition(c *command) {
	for i := c.start; i < c.end; i++ {
		e.counts = e.counts || e.is(i, "-eq -ne -lt -le -gt -ge")
		if kind := e.scanned[i].Kind; (kind == scan.Word || kind == scan.String) && (mayAssign(e.text(i)) && !e.is(i, "= == !=") || e.text(i) == "-v") {
			e.refuse(i, "uses "+shorten(e.text(i)))
		}
	}
}

func (e *shellExamination) simple(c *command, inLoop bool) {
	for _, word := range c.assigns {
		e.assignment(c, word)
	}
	inFunction := e.subject.keyword == "function"
	switch targets := e.functions[c.name]; {
	case len(targets) > 0 && !words("read exit kill sleep").has(c.name):
		e.needs = append(e.needs, targets...)
	case c.name == "printf":
		e.printf(c)
	case e.isOutput(c):
		e.prints = true
	case (c.name == "local" || c.name == "declare") && inFunction && c.parent.parent == e.subject && words("{ (").has(c.parent.keyword) && !c.chained:
		e.declare(c)
	case c.name == "", shellPure.has(c.name) && !e.contains(c.span, "-v"):
	case (c.name == "return" || c.name == "shift") && inFunction:
	case (c.name == "break" || c.name == "continue") && inLoop && len(c.words) == 0:
	default:
		e.refuse(e.nameOf(c), "runs "+shorten(c.name)+", which is not known to be pure")
	}
}

func (e *shellExamination) assignment(c *command, word span) {
	name := assignedName(e.text(word.start))
	change := shellChange{name: name, at: word.start}
	switch text := e.joined(word)[len(name):]; {
	case text[0] == '[' || strings.Contains(text, "=(") && strings.Contains(text, "]="):
		if e.counts = true; mayAssign(strings.Replace(strings.Replace(text, "]=", "]", 1), "]+=", "]", 1)) {
			e.refuse(word.start, "may change a variable in a subscript")
		}
	case text[0] == '=' && !c.chained && c.name == "":
		change.sure = span{word.end, c.siblings.end}
	}
	e.changes = append(e.changes, change)
}

func (e *shellExamination) declare(c *command) {
	for _, word := range c.words {
		text := e.joined(word)
		name, _, _ := strings.Cut(text, "=")
		e.counts = e.counts || text == "-i"
		if strings.TrimFunc(name, isNameRune) != "" && !words("-a -r -i").has(text) {
			e.refuse(word.start, "declares "+shorten(text))
		}
		if _, ok := e.locals[name]; !ok {
			e.locals[name] = word.end
		}
	}
}

// printf can assign, with -v or through %n.
func (e *shellExamination) printf(c *command) {
	arguments := c.words
	if len(arguments) > 1 && !e.isOutput(c) {
		e.changes = append(e.changes, shellChange{e.joined(arguments[1]), arguments[1].start, span{}})
		if change := &e.changes[len(e.changes)-1]; !c.chained {
			change.sure = span{c.end, c.siblings.end}
		}
		arguments = arguments[2:]
	} else {
		e.prints = true
	}
	if len(arguments) > 0 && e.joined(arguments[0]) == "--" {
		arguments = arguments[1:]
	}
	if len(arguments) == 0 {
		return
	}
	format := e.joined(arguments[0])
	isOneString := format[0] == '"' && e.after(arguments[0].start) == arguments[0].end && len(arguments) == 1
	isHidden := strings.ContainsAny(strings.TrimPrefix(format, "$'"), "$`{") && !isOneString && (format[0] != '\'' || arguments[0].length() > 1)
	if isHidden && (e.assignsByFormat || !strings.ContainsAny(format, "$`")) || strings.HasPrefix(unquote(format), "-") || writingFormat().MatchString(unquote(format)) {
		e.refuse(arguments[0].start, "has a format that could assign")
	}
}

func (e *shellExamination) token(i int) {
	e.step(i)
	t := e.at(i)
	isArithmetic := e.isArithmetic(i)
	e.counts = e.counts || isArithmetic
	switch {
	case t.kind == scan.Name && strings.HasSuffix(t.text, "RANDOM"):
		e.refuse(i, "draws a random number")
	case t.kind == scan.Heredoc:
		e.refuse(i, "uses a here-document")
	case isArithmetic && (t.kind == scan.Word && t.text != "@" || t.kind == scan.String || e.isName(i-1) && (t.kind == scan.Name || e.is(i, "${ $( $(( $[ `"))):
		e.refuse(i, "builds its arithmetic from text")
	case t.kind != scan.Operator:
	case isArithmetic:
		e.arithmeticOperator(i)
	case e.text(t.parent) == "${":
		if e.is(i, "= := ! ? :?") || t.text == "@" {
			e.refuse(i, "uses ${"+e.written(i)+"}")
		}
	case t.text == "&" || strings.ContainsAny(t.text, "<>") && t.text != "<<<" && !e.inCondition(i):
		e.refuse(i, "uses "+t.text)
	}
}

func (e *shellExamination) inCondition(i int) bool {
	for i > e.subject.start && e.at(i).kind != scan.Keyword {
		e.step(i)
		i--
	}
	return e.text(i) == "[["
}

func (e *shellExamination) arithmeticOperator(i int) {
	if !e.is(i, assignments+" ++ --") {
		return
	}
	name := i - 1
	if e.text(name) == "]" {
		name = e.at(name).mate - 1
	}
	if e.is(i, "++ --") && !e.isName(name) {
		name = i + 1
	}
	if !e.isName(name) || strings.HasPrefix(e.text(name), "$") {
		e.refuse(i, "changes something through "+e.text(i))
		return
	}
	change := shellChange{name: e.text(name), at: name}
	if e.text(i) == "=" && name == i-1 {
		change.sure = e.sureAfter(name)
	}
	e.changes = append(e.changes, change)
}

// sureAfter returns the code that runs only after the i=0 of for((i=0;...)) or ((i=0)).
func (e *shellExamination) sureAfter(name int) span {
	open := e.at(name).parent
	if e.text(open) != "((" || !e.is(name-1, "(( , =") || e.contains(span{open + 1, name}, "; ? && ||") {
		return span{}
	}
	c := e.counting[open]
	switch {
	case c == nil:
		return span{}
	case c.chained:
		return span{e.find(e.rest(name), ", ;"), c.end}
	}
	return span{e.find(e.rest(name), ", ;"), c.siblings.end}
}

// isScratch reports whether a global is assigned before each read, and named nowhere else.
func (e *shellExamination) isScratch(name string) bool {
	if e.subject.keyword != "function" || name != strings.ToLower(name) || len(e.mentions[name]) == 0 {
		return false
	}
	assigned := span{}
	for _, i := range e.mentions[name] {
		if e.step(i); !e.subject.holds(i) {
			return false
		}
		if assigned.holds(i) {
			continue
		}
		n := slices.IndexFunc(e.changes, func(change shellChange) bool {
			e.step(i)
			return change.at == i && change.name == name && change.sure != span{}
		})
		if n < 0 {
			return false
		}
		assigned = e.changes[n].sure
	}
	return true
}
