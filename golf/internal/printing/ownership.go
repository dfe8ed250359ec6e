package printing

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
	if e.sigils && (v.name[0] == '@' || v.name[0] == '%') {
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
	case e.text(v.site-1) == "*" && dimensions == 0 && e.pointsIntoOwn(v):
		return 1
	case e.generics && e.text(v.site-1) != "*" && dimensions == 0:
		return deepest
	}
	return dimensions
}

// pointsIntoOwn reports whether a C pointer is only ever set to one of the code's own arrays.
func (e *examination) pointsIntoOwn(v *variable) bool {
	for _, w := range v.writes {
		sets := e.text(w.operator) == "=" && !w.through && w.target.length() == 1
		if sets && e.ownershipOf(span{w.value.start, e.find(w.value, "+")}) == 0 || sets && e.contains(w.value, conditionals) {
			return false
		}
	}
	return !v.parameter && e.text(v.site+1) == "="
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
	case e.copiesShare && e.text(w.operator) == "+=":
		return 0
	case !isPlain:
		return 1
	}
	if c, ok := e.finalCall(w.value); ok && c.builtin == "append" && len(c.arguments) > 0 && c.arguments[0].length() == 1 && e.at(c.arguments[0].start).variable == v {
		return deepest // Go's way to grow a slice in place
	}
	switch {
	case e.sigils && v.name[0] == '$' && !e.isMadeElement(w.value):
		return 0
	case e.copiesShare && e.readsVariable(w.value):
		return 0
	case e.isDeeplyMade(w.value):
		return deepest
	case e.isMade(w.value):
		return 1
	case w.value.length() > 1:
		return e.ownershipOf(w.value)
	}
	return 0
}

func (p *program) readsVariable(s span) bool {
	for i := s.start; i < s.end; i++ {
		if p.step(i); p.isName(i) && p.text(i)[0] == '$' {
			return true
		}
	}
	return false
}

// isOwnElement reports whether storing a value leaves a list's elements the code's own.
func (e *examination) isOwnElement(s span) bool {
	return e.isMadeElement(s) || s.length() == 1 && e.ownershipOf(s) > 0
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
