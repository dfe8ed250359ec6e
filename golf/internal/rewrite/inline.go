package rewrite

import (
	"slices"

	"birdie/golf/internal/scan"
)

// definition is a statement, or an item in a list of them, that names a value.
type definition struct {
	name  int
	value span
	whole span // what goes if the name does
}

func (c *code) definitions() (all []definition) {
	for i, t := range c.tokens {
		if t.Kind != scan.Name || c.isKept(t.word) || c.roleOf(i) != variable {
			continue
		}
		if c.word(i-1) == "#define" && c.at(i+1).Start > t.End() {
			value := span{i + 1, c.find(i, "")}
			all = append(all, definition{i, value, span{i - 1, value.to}})
		} else if d, ok := c.definitionAt(i); ok {
			all = append(all, d)
		}
	}
	return all
}

func (c *code) definitionAt(i int) (definition, bool) {
	if c.word(i+1) != "=" && c.word(i+1) != ":=" || !c.amongStatements(i) {
		return definition{}, false
	}
	separators, start := words(";"), i
	if c.cLike {
		separators = "; ,"
	}
	for c.declarators.has(c.word(start-1)) || c.typed && c.word(start-1) == "*" && !c.startsStatement(start-1) {
		start--
	}
	value := span{i + 2, c.find(i+2, separators)}
	d := definition{i, value, span{start, value.to}}
	switch {
	case c.word(value.to) == ",":
		d.whole.from = i
	case c.word(value.to) == ";" && c.cLike && c.startsStatement(start):
		d.whole.to++
	}
	alone := c.startsStatement(start) || c.cLike && c.word(start-1) == ","
	return d, alone && value.from < value.to && (c.cLike || c.word(c.find(value.from, "= ;")) != "=")
}

// inlined returns the step that puts a value in the place of each use of its name.
func (c *code) inlined(d definition, scope span) (Step, bool) {
	uses, plain := c.usesOf(c.word(d.name), scope)
	step := Step{c.remove(d.whole)}
	for _, use := range uses {
		if use == d.name {
			continue
		}
		if !plain || d.value.holds(use) || c.binds(use) || c.at(use).Embedded && (c.sigils != "" || c.hasString(d.value)) {
			return nil, false
		}
		place := span{use, use + 1}
		step = append(step, c.replace(place, c.fitted(d.value, c.needs(place))))
	}
	return step, true
}

func (c *code) hasString(s span) bool {
	return slices.ContainsFunc(c.tokens[s.from:s.to], func(t token) bool { return t.Kind == scan.String })
}

// constants inlines the names that are only ever given one literal, and deletes
// those that are never read, if working them out calls nothing.
func constants(c *code) (steps []Step) {
	for _, d := range c.definitions() {
		kind := c.at(d.value.from).Kind
		literal := d.value.to == d.value.from+1 && (kind == scan.Number || kind == scan.String)
		step, ok := c.inlined(d, c.all())
		unread := len(step) == 1 && !c.contains(d.value, "( ++ -- yield await "+assignments)
		if ok && (literal && c.isUnconditional(d) || unread) {
			steps = append(steps, step)
		}
	}
	return steps
}

func (c *code) isUnconditional(d definition) bool {
	if c.lines == linesEndStatements {
		return c.suiteHead(d.name) == none
	}
	return c.at(d.name).parent == none && c.word(c.statementAround(d.name)-1) != ")" || c.word(c.statementAround(d.name)) == "const"
}

// variables inlines any name that is set once in its scope, though its value may
// have changed by the time it is used.
func variables(c *code) (steps []Step) {
	for _, d := range c.definitions() {
		scope := c.scopeOf(d.name)
		if c.cLike && scope != c.all() {
			scope.from = d.name
		}
		if step, ok := c.inlined(d, scope); ok {
			steps = append(steps, step)
		}
	}
	return steps
}

// lambda is a function written as an expression.
type lambda struct {
	parameters []string
	body       span
}

// lambdaAt accepts only parameters that are plain names.
func (c *code) lambdaAt(s span) (l lambda, ok bool) {
	items, arrow := []span{{s.from, s.from + 1}}, c.next(s.from)
	if c.at(s.from).partner > s.from {
		items = c.split(s.from)
	}
	switch {
	case c.word(s.from) == "lambda":
		l.body = span{arrow, s.to}
	case c.arrows.has(c.word(arrow)):
		l.body = span{arrow + 1, s.to}
	default:
		return lambda{}, false
	}
	l.parameters, ok = c.plainNames(items)
	return l, ok
}

func (c *code) plainNames(items []span) (names []string, ok bool) {
	for _, item := range items {
		if item.to != item.from+1 || c.at(item.from).Kind != scan.Name {
			return nil, false
		}
		names = append(names, c.word(item.from))
	}
	return names, true
}

// calledLambdas turns (x=>x+1)(a) into a+1.
func calledLambdas(c *code) (steps []Step) {
	for i, t := range c.tokens {
		call := t.partner + 1
		if t.word != "(" || t.partner <= i || c.word(call) != "(" || c.isSuffix(i) {
			continue
		}
		l, ok := c.lambdaAt(span{i + 1, t.partner})
		arguments := c.split(call)
		if !ok || len(arguments) != len(l.parameters) || c.isBlock(l.body.from) {
			continue
		}
		whole := span{i, c.next(call)}
		body := c.substituted(l, arguments)
		steps = append(steps, Step{c.replace(whole, parenthesized(body, c.rankOf(l.body) < c.needs(whole)))})
	}
	return steps
}

// substituted returns a lambda's body with arguments for its parameters.
func (c *code) substituted(l lambda, arguments []span) string {
	var texts []string
	rest := l.body
	for i := rest.from; i < rest.to; i++ {
		if n := slices.Index(l.parameters, c.word(i)); n >= 0 && c.roleOf(i) == variable {
			texts = append(texts, c.text(span{rest.from, i}), c.fitted(arguments[n], c.needs(span{i, i + 1})))
			rest.from = i + 1
		}
	}
	return c.join(append(texts, c.text(rest))...)
}
