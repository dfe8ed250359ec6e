package printing

import "slices"

// isScratch reports whether a global is only the examined function's working
// space: assigned before each read, and named elsewhere only to declare it.
func (e *examination) isScratch(v *variable) bool {
	if e.owner == nil || !e.mayBeScratch(v) {
		return false
	}
	mentions := v.mentions
	if e.owner.macro { // it takes whichever variable of that name is at hand
		mentions = e.mentions[v.name]
	}
	assigned := span{}
	for _, i := range mentions {
		e.step(i)
		switch {
		case i == v.site && e.is(i+1, ", ;") && !v.parameter, e.at(i).inert && e.holds(i), e.isLabel(i):
		case !e.holds(i):
			return false
		case !assigned.holds(i) && !e.isAssignedByBody(i):
			if assigned = e.assignedFrom(i); assigned.length() == 0 {
				return false
			}
		}
	}
	return true
}

func (e *examination) mayBeScratch(v *variable) bool {
	letters := v.name
	for len(letters) > 1 && (letters[0] == '$' || letters[0] == '@' || letters[0] == '%') {
		letters = letters[1:]
	}
	isWord := 'a' <= letters[0]|' ' && letters[0]|' ' <= 'z'
	return e.scratchGlobals && isWord && !v.reference && (v.site != 0 || !e.typed) && !e.never.has(v.name) && !e.namesVariablesByValue &&
		!e.attributes[letters] && len(e.mentions["."+letters]) == 0
}

// assignedFrom returns the code that is sure to run after the name at i is
// assigned, or nothing if it is read there.
func (e *examination) assignedFrom(name int) span {
	v := e.at(name).variable
	n := slices.IndexFunc(v.writes, func(w *write) bool {
		e.step(name)
		return w.target == span{name, name + 1}
	})
	if n < 0 {
		return span{}
	}
	w := v.writes[n]
	switch {
	case w.element:
		return span{e.after(e.at(name).parent), e.statementEnd(e.at(name).parent - 1)}
	case e.text(w.operator) != "=":
		return span{}
	}
	return span{max(w.source.end, name+1), max(w.source.end, e.reach(name))}
}

// isAssignedByBody reports whether the name at i is in a for loop's step, and
// the loop's body, which runs before the step, starts by assigning it.
func (e *examination) isAssignedByBody(name int) bool {
	head := e.at(name).parent
	for head > 0 && !e.opens(head, header) && !e.opens(head, block) {
		head = e.at(head).parent
	}
	clauses := e.inside(head)
	for range 2 {
		clauses.start = e.find(clauses, ";") + 1
	}
	if !e.opens(head, header) || !clauses.holds(name) {
		return false
	}
	first := e.after(head)
	if e.opens(first, block) {
		first++
	}
	if e.text(first) == "for" {
		first += 2
	}
	for _, part := range e.split(span{first, e.find(e.rest(first), ";")}) {
		if !e.isName(part.start) {
			break // it may be the start of a condition
		}
		if e.at(part.start).variable == e.at(name).variable {
			return e.assignedFrom(part.start).length() > 0
		}
	}
	return false
}

// reach returns how far the code after i runs only if the code at i has run.
func (p *program) reach(i int) int {
	parent := p.at(i).parent
	start := i
	for !p.isOpen(start-1) && !p.is(start-1, ", ;") && !p.isSoleBody(start) && !p.startsStatement(start) {
		if start = p.before(start); !p.is(start, "= +") && !p.isName(start) && !p.isLiteral(start) && !p.opens(start, arguments) && !p.is(start, p.declarers+" "+p.members) {
			return i
		}
	}
	statement := span{start, p.find(p.rest(i), ";")}
	for p.text(statement.start-1) == "," {
		statement.start = p.listItemStart(statement.start - 1)
	}
	for j := range p.items(span{i, statement.end}) {
		if p.isModifier(j) {
			return j
		}
	}
	switch rest := p.rest(i); {
	case p.contains(span{statement.start, i}, "and or ?") && (p.bareCalls || p.pointers):
		return i
	case p.opens(parent, header) && statement.end == rest.end && p.text(statement.start-1) == ";":
		return rest.end // a for loop's step
	case p.opens(parent, header) && p.startsStatement(parent-1):
		return p.rest(parent).end
	case p.opens(parent, header):
		return p.statementEnd(parent - 1)
	case p.opens(parent, block) && !p.startsStatement(statement.start):
		return statement.end
	case p.opens(parent, block):
		return p.find(rest, "case default")
	case p.at(i).function != nil && p.at(i).function.parameters.holds(i):
		return i // a default value
	default:
		return max(rest.end, p.reach(parent))
	}
}

// listItemStart returns the start of the expression that ends before the comma at i.
func (p *program) listItemStart(i int) int {
	for i = p.before(i); !p.isOpen(i-1) && !p.is(i-1, ", ;") && !p.isSoleBody(i) && !p.startsStatement(i) && !p.isModifier(i-1) && p.text(i-1) != "return"; {
		i = p.before(i)
	}
	return i
}

// isUnconditional reports whether the statement at i runs whenever its block does.
func (p *program) isUnconditional(i int) bool {
	return p.startsStatement(i) && p.reach(i) == p.rest(i).end
}
