package printing

import (
	"regexp"
	"strings"
	"sync"

	"birdie/golf/internal/scan"
)

// finding is what a stretch of code does by itself.
type finding struct {
	fault  *fault
	prints bool
	reads  bool        // it reads a variable, which can set off a hook
	needs  []*function // which must change no state either
}

// examination holds each token of some code to the allow-list.
type examination struct {
	*program
	finding
	span
	owner     *function    // nil for a single call
	loop      span         // the body of the outermost loop so far
	explained map[int]bool // the brackets and members of known calls
	owned     map[*variable]depth
	scratch   map[*variable]bool
}

func (p *program) examine(s span, owner *function) finding {
	e := &examination{
		program: p, span: s, owner: owner,
		explained: map[int]bool{}, owned: map[*variable]depth{}, scratch: map[*variable]bool{},
	}
	for i := s.start; i < s.end; i++ {
		p.step(i)
		if !p.at(i).inert && !e.explained[i] {
			e.token(i)
		}
		if p.vet != nil {
			p.vet(e, i)
		}
	}
	return e.finding
}

func (e *examination) refuse(at int, why string) {
	if e.fault == nil {
		e.fault = &fault{at, why}
	}
}

func (e *examination) refuseToken(i int) { e.refuse(i, "uses "+shorten(e.written(i))) }

func shorten(text string) string {
	if line, _, _ := strings.Cut(text, "\n"); len([]rune(line)) > 24 || line != text {
		return string([]rune(line)[:min(len([]rune(line)), 24)]) + "..."
	}
	return text
}

func (e *examination) token(i int) {
	for _, w := range e.writes[i] {
		e.write(w)
	}
	switch t := e.at(i); t.kind {
	case scan.Name:
		e.name(i)
	case scan.Keyword:
		e.keyword(i)
	case scan.Operator:
		e.operator(i)
	case scan.Open:
		// A call by name has explained its brackets by now.
		if t.role == arguments && (t.function == nil || t.function.parameters.start != i+1) && !e.isDefinition(i-1) && !e.callsLiteral(i) {
			e.refuse(i, "calls a function that it works out")
		}
	case scan.Close, scan.Number, scan.String, scan.Regex:
	default:
		e.refuseToken(i)
	}
}

// callsLiteral reports whether the arguments at i are those of (function)(...), or of a cast.
func (e *examination) callsLiteral(i int) bool {
	if !e.closes(i-1, plain) {
		return e.closes(i-1, generic) && e.text(e.before(i)-1) == "static_cast"
	}
	inner := e.inside(e.at(i - 1).mate)
	return e.literals[inner.start] != nil && e.literals[inner.start].literal == inner
}

func (e *examination) keyword(i int) {
	if !e.is(i, commonKeywords) && !e.is(i, e.keywords) && !e.is(i, e.types) && !e.is(i, e.values) &&
		!e.is(i, e.declarers) && (e.literals[i] == nil || e.literals[i].macro && e.literals[i] != e.owner) {
		e.refuseToken(i)
	}
	switch {
	case e.is(i, e.loops) && !e.loop.holds(i):
		e.loop = span{i + 1, e.statementEnd(i)}
		if e.opens(i+1, header) {
			e.loop.start = e.after(i + 1)
		}
	case e.is(i, "return yield"):
		if f := e.returnsFrom(i); f == nil || f.macro || !e.covers(f.literal) {
			e.refuse(i, "leaves the function around it")
		}
	case e.is(i, "break continue next last"):
		if !e.staysInside(i) {
			e.refuse(i, "leaves the loop around it")
		}
	case e.text(i) == "new" && e.isName(i+1):
		if end := e.operandEnd(i + 1); !e.closes(end-1, arguments) && !e.closes(end-1, subscript) && !e.makers.has(e.pathOf(i+1)) {
			e.refuse(i+1, "makes a new "+e.written(i+1))
		}
	}
}

// staysInside reports whether the break or continue at i stays in the examined code.
func (e *examination) staysInside(i int) bool {
	f := e.at(i).function
	if f != nil && f.block && e.covers(f.literal) {
		return true
	}
	if e.isName(i+1) || e.isLiteral(i+1) {
		return false // it names a loop further out
	}
	for open := e.at(i).parent; e.holds(open) && e.text(i) == "break"; open = e.at(open).parent {
		if e.closes(open-1, header) && e.text(e.before(open)-1) == "switch" {
			return true
		}
	}
	return e.loop.holds(i)
}

func (e *examination) operator(i int) {
	switch {
	case len(e.writes[i]) > 0, e.text(i) == "=" && e.namesArgument(i), e.isModifier(i) && e.text(i) != "rescue":
	case e.is(i, "<< >>") && e.is(i, e.inPlace):
		e.shift(i)
	case !e.is(i, commonOperators) && !e.is(i, e.operators) && !e.is(i, e.members) && e.text(i) != e.arrow:
		e.refuseToken(i)
	}
}

func (e *examination) name(i int) {
	if e.isDefinition(i) {
		return
	}
	e.checkNotLazy(i)
	if c, ok := e.callAt(i); ok {
		e.call(c)
		return
	}
	if e.is(i, e.never) && e.pathOf(i) != "" {
		e.refuseToken(i)
	}
	e.reads = e.reads || !e.is(i+1, e.members)
	if v := e.at(i).variable; v != nil {
		e.need(i, v.functions)
	} else {
		e.need(i, e.methods[e.text(i)])
	}
}

func (e *examination) need(at int, functions []*function) {
	for _, f := range functions {
		e.step(at)
		e.needs = append(e.needs, f)
	}
}

func (e *examination) call(c call) {
	for i := c.name + 1; i <= c.open || c.open == 0 && i < c.end && (e.is(i, e.members) || e.is(i, e.invokers)); i++ {
		e.explained[i] = !e.within(i, generic) || e.explained[i]
	}
	e.need(c.name, c.targets)
	e.reads = e.reads || e.isMember(c.name) && (c.builtin == "" || c.builtin[0] == '.')
	switch {
	case e.isOutput(c):
		e.prints = true
	case e.mutators.has(c.builtin) || e.adders.has(c.builtin):
		e.mutation(c)
	case c.builtin == "" && c.open == 0 && e.attributes[bare(e.text(c.name))] && !e.is(c.name, e.never):
		e.need(c.name, e.methods["."+bare(e.text(c.name))])
		if v := e.at(c.name).variable; v != nil {
			e.need(c.name, v.functions)
		}
	case e.usesRecord(c):
	case c.builtin == "" && len(c.targets) == 0:
		e.prints = e.prints || e.seemsOutput(c)
		e.refuse(c.name, "calls "+e.unknown(c))
	case e.outputsTo.points(c.builtin):
		e.refuse(c.name, "writes to another stream")
	}
	if format, ok := c.argument(e.formats); ok && format != c.arguments[len(c.arguments)-1] && !e.isSafeFormat(format) {
		e.refuse(format.start, "has a format that could write through %n")
	}
	if e.callbacks.points(c.builtin) {
		e.callbackOf(c)
	}
	if e.matchers.has(c.builtin) && e.readsMatches {
		e.refuse(c.name, "changes the last match")
	}
}

// usesRecord reports whether a call makes a plain record, or reads a field of one.
func (p *program) usesRecord(c call) bool {
	if p.text(c.name) == ".new" && p.isName(c.name-2) {
		c.name -= 2
	} else if p.isMember(c.name) {
		return len(p.methods[p.text(c.name)]) == 0 && p.records[p.classOf(c.name-2)+p.text(c.name)]
	}
	v := p.at(c.name).variable
	return v != nil && p.records[v.name] && !v.parameter && !v.untracked && len(v.functions) == 0 &&
		(len(v.writes) == 0 || len(v.writes) == 1 && !p.classNames[v.name])
}

func (e *examination) unknown(c call) string {
	if e.seemsOutput(c) || e.knows(e.text(c.name)) && !e.never.has(e.text(c.name)) {
		return e.title(c) + ", which the file may have rebound"
	}
	return e.title(c) + ", which is not known to be pure"
}

func (e *examination) callbackOf(c call) {
	for _, argument := range c.arguments {
		if e.is(argument.start, "... * **") {
			e.refuse(argument.start, "spreads the arguments of "+e.title(c))
		}
	}
	if callback, ok := c.argument(e.callbacks); ok {
		e.callback(callback)
	}
}

// callback checks an argument that a built-in will call.
func (e *examination) callback(s span) {
	if e.text(s.start) == "move" {
		s.start++
	}
	last := s.end - 1
	switch f := e.literals[s.start]; {
	case f != nil && f.literal == s, e.at(last).kind == scan.Number && s.length() == 1:
		return
	case e.isMade(s) && !e.callsByString:
		return
	case e.isName(last) && e.operandStart(s.end) == s.start:
		builtin, targets := e.meaningOf(last)
		e.need(last, targets)
		e.prints = e.prints || e.outputs.has(builtin)
		if builtin == "" && len(targets) > 0 || !e.callbacks.points(builtin) && (e.pure.has(builtin) || e.makers.has(builtin) || e.outputs.has(builtin)) {
			return
		}
	}
	e.refuse(s.start, "may call "+shorten(e.joined(s)))
}

// visibleEscape is a pattern for a numeric escape that could spell a visible character.
const visibleEscape = `\\(x0*[2-7][0-9a-fA-F]|0?[4-7][0-7]|1[0-7][0-7]|[uU])`

// writingFormat finds %n, or a numeric escape that could spell it.
var writingFormat = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`%[^a-zA-Z]*[hlLqjztI]*n|\\\n|` + visibleEscape)
})

// isSafeFormat reports whether each string that a format can be is in sight and has no %n.
func (e *examination) isSafeFormat(s span) bool {
	for e.opens(s.start, plain) && e.after(s.start) == s.end {
		s = e.inside(s.start)
	}
	if question := e.find(s, "?"); question < s.end {
		colon := e.expressionEnd(question + 1)
		return colon < s.end && e.isSafeFormat(span{question + 1, colon}) && e.isSafeFormat(span{colon + 1, s.end})
	}
	var text strings.Builder
	i := s.start
	for ; i < s.end && e.at(i).kind == scan.String; i++ {
		text.WriteString(strings.Trim(e.written(i), `"`))
	}
	return i > s.start && (i == s.end || e.text(i) == "+") && !writingFormat().MatchString(text.String())
}
