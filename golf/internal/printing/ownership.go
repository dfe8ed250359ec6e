package printing

import "birdie/golf/internal/scan"

// depth is how far into a value a write goes, or how much of a value was made
// by the code that holds it: 1 for a list, 2 for the lists in it as well.
type depth int

const deepest depth = 2

// owns reports whether an expression is a value that the examined code made.
func (e *examination) owns(s span) bool {
	if c, ok := e.finalCall(s); ok && e.isChained(c) {
		return e.owns(e.subjectOf(c))
	}
	return e.isMade(s) && !e.pointers || e.ownershipOf(s) > 0
}

func (p *program) isChained(c call) bool {
	return c.builtin != "" && c.builtin[0] == '.' && (p.mutators.has(c.builtin) || p.adders.has(c.builtin))
}

// ownershipOf returns how much the examined code owns of a place such as g[y].
func (e *examination) ownershipOf(place span) depth {
	v, levels := e.placeOf(place)
	if v == nil || !e.isPrivate(v) {
		return 0
	}
	return max(0, e.ownership(v)-levels)
}

// ownership is the least that holds for every value that a variable is given.
func (e *examination) ownership(v *variable) depth {
	owned, known := e.owned[v]
	if known {
		return owned
	}
	e.owned[v] = 0 // for a variable that is defined by way of itself
	switch {
	case e.pointers && !e.contains(v.kind, "auto"):
		owned = e.ownershipByType(v)
	case v.parameter && e.contains(v.kind, "Formatter .Formatter"):
		owned = 1 // where a Display implementation is meant to write
	case !v.parameter:
		owned = deepest
		for _, w := range v.writes {
			e.step(w.operator)
			owned = min(owned, e.ownershipAfter(w, v))
		}
		if owned > 1 && e.mayShareElements(v) {
			owned = 1
		}
	}
	if e.bareCalls && !e.callsByIndex && (v.name[0] == '@' || v.name[0] == '%') {
		owned = max(owned, 1) // assigning a Perl array copies it
	}
	e.owned[v] = owned
	return owned
}

// ownershipByType counts a C array's dimensions, and trusts C++'s containers.
func (e *examination) ownershipByType(v *variable) depth {
	var dimensions depth
	for i := v.site + 1; e.opens(i, subscript); i = e.after(i) {
		dimensions++
	}
	switch {
	case v.site == 0, v.parameter && dimensions > 0:
		return 0
	case e.generics && e.text(v.site-1) != "*" && dimensions == 0:
		return deepest
	}
	return dimensions
}

func (e *examination) ownershipAfter(w *write, v *variable) depth {
	_, levels := e.placeOf(w.target)
	isPlain := e.is(w.operator, "= :=") && !w.element
	switch {
	case levels == 1 && isPlain && (!e.isOwnElement(w.value) || e.contains(e.inside(w.target.start+1), ": , .. ...")):
		return 1
	case levels > 0:
		return deepest
	case w.element && w.source.length() == 1:
		return max(0, e.ownershipOf(w.source)-1)
	case w.element, e.is(w.operator, "||= &&= ??= //="):
		return 0
	case !isPlain:
		return 1
	}
	if c, ok := e.finalCall(w.value); ok && c.builtin == "append" && len(c.arguments) > 0 && c.arguments[0].length() == 1 && e.at(c.arguments[0].start).variable == v {
		return deepest // Go's way to grow a slice in place
	}
	switch {
	case e.bareCalls && !e.callsByIndex && v.name[0] == '$' && !e.opens(w.value.start, display):
		return 0 // to Perl, a string is a reference to the variable that it names
	case e.isDeeplyMade(w.value):
		return deepest
	case e.isMade(w.value):
		return 1
	case w.value.length() > 1:
		return e.ownershipOf(w.value)
	}
	return 0
}

// isOwnElement reports whether storing a value leaves a list's elements the code's own.
func (e *examination) isOwnElement(s span) bool {
	return e.isMade(s) || s.length() == 1 && e.ownershipOf(s) > 0
}

// mayShareElements reports whether a list may come to hold what it did not
// make, through a call or under another name.
func (e *examination) mayShareElements(v *variable) bool {
	for _, i := range v.mentions {
		e.step(i)
		name := i + 2
		if !e.is(i+1, e.members) {
			name = e.at(i).parent - 1
		}
		c, ok := e.callAt(name)
		switch {
		case e.text(i+1) == "<<", e.text(i-1) == "<<", e.text(i-1) == "=" && !e.continues(i+1),
			e.opens(i+1, subscript) && e.contains(e.inside(i+1), ":"):
			return true
		case !ok || e.opens(i+1, subscript):
		case e.mutators.has(c.builtin):
			return true
		case e.adders.has(c.builtin) && (e.subjectOf(c) != span{i, i + 1} || e.continues(c.end) || !e.storesOwn(c)):
			return true
		}
	}
	return false
}

func (e *examination) storesOwn(c call) bool {
	for _, argument := range c.arguments {
		if argument != e.subjectOf(c) && !e.isOwnElement(argument) {
			return false
		}
	}
	return true
}

// finalCall returns the call that an expression is, if it is one.
func (p *program) finalCall(s span) (call, bool) {
	if s.length() <= 0 {
		return call{}, false
	}
	name := p.before(s.end)
	for name > s.start && (p.opens(name, arguments) || p.opens(name, generic) || p.opens(name, block)) {
		name = p.before(name)
	}
	c, ok := p.callAt(name)
	return c, ok && c.end == s.end && (c.start == s.start || p.text(s.start) == "new")
}

// isMade reports whether an expression's value is new, or cannot be changed.
func (p *program) isMade(s span) bool {
	s = p.unwrapped(s)
	if s.length() <= 0 || p.literals[s.start] != nil {
		return false
	}
	computed := false
	for i := range p.items(s) {
		switch t := p.at(i); {
		case t.kind == scan.Operator && p.is(i, p.members):
		case t.kind == scan.Operator && (p.is(i, arithmetic) && t.text != "//" || t.text == "."):
			computed = computed || !p.isPrefix(i) || p.at(i+1).kind == scan.Number
		case t.kind == scan.Operator && (t.text != "&" || i != s.start || !p.closes(s.end-1, display)),
			t.kind == scan.Keyword && !t.value && !p.is(i, "new map") && !p.is(i, p.types):
			return false
		}
	}
	return computed && !p.pointers || !computed && p.isMadeOperand(s)
}

func (p *program) unwrapped(s span) span {
	for s.length() > 0 && p.opens(s.start, plain) && p.after(s.start) == s.end {
		s = p.inside(s.start)
	}
	return s
}

func (p *program) isMadeOperand(s span) bool {
	last := p.before(s.end)
	switch {
	case last == s.start && (p.isLiteral(last) || p.is(last, "true false True False None nil null")):
		return true
	case p.opens(last, display):
		// A Go struct can lend its fields from a pointer that it embeds.
		return p.definers != "func" || p.is(s.start, "[ map") || p.areMade(p.inside(last))
	case p.text(s.start) == "new" && !p.contains(span{p.find(s, "( [ {"), s.end}, p.members):
		return !p.opens(last, subscript) || !p.contains(s, "( {")
	case p.opens(last, subscript):
		return p.tuples && p.locals == byAssignment && p.contains(p.inside(last), ":") // Python's slices are copies
	case p.text(s.start) == "[" && p.opens(last, arguments) && p.definers == "func":
		return p.isMade(p.inside(last)) // Go's []byte(s) is s itself if s is a slice
	}
	c, ok := p.finalCall(s)
	if p.opens(last, block) && !words(".map .collect .flat_map .select .reject .sub .gsub Array.new").has(c.builtin) {
		return false // given a block, Ruby's scan and its kin return their receiver
	}
	return ok && (p.makers.has(c.builtin) && len(c.targets) == 0 || p.isChained(c) && p.isMade(p.subjectOf(c)))
}

// isDeeplyMade reports whether a value is new and so is each of its elements.
func (p *program) isDeeplyMade(s span) bool {
	s = p.unwrapped(s)
	if !p.isMade(s) {
		return false
	}
	if times := p.find(s, "*"); p.opens(s.start, display) && times == p.after(s.start) && !p.contains(span{times, s.end}, "+") {
		s.end = times
	}
	last := p.before(s.end)
	for i := range p.items(s) {
		if p.at(i).kind == scan.Operator && !p.is(i, p.members) {
			return false
		}
	}
	if p.opens(last, display) || p.text(last-1) == "vec!" {
		return p.areMade(p.inside(last))
	}
	if p.text(s.start) == "new" && !p.isMember(last-1) && (p.opens(last, subscript) || p.inside(last).length() == 0) {
		return true
	}
	c, ok := p.finalCall(s)
	switch {
	case !ok:
		return false
	case c.builtin == "make":
		return true
	case c.builtin == "array_fill" && len(c.arguments) > 0:
		return p.isMade(c.arguments[len(c.arguments)-1])
	case c.builtin == "map" && len(c.arguments) > 0 && p.opens(c.open+1, block):
		return p.opens(c.open+2, display) && p.isMade(p.inside(c.open+1))
	case words(".map Array.from Array.new").has(c.builtin):
		return p.returnsMade(c)
	}
	return false
}

// areMade reports whether each element of a list, or a comprehension's, is new.
func (p *program) areMade(list span) bool {
	list.end = p.find(list, "for ;")
	for _, element := range p.split(list) {
		if !p.isMade(element) {
			return false
		}
	}
	return true
}

// returnsMade reports whether a call ends with a function that is one new value.
func (p *program) returnsMade(c call) bool {
	start := p.before(c.end)
	if !p.opens(start, block) && len(c.arguments) > 0 {
		start = c.arguments[len(c.arguments)-1].start
	}
	f := p.literals[start]
	if f == nil {
		return false
	}
	result := f.body
	if f.block {
		result = span{max(f.body.start, f.parameters.end) + 1, f.body.end - 1}
	}
	return p.isMade(result)
}
