package printing

import "birdie/golf/internal/scan"

// write is an assignment to one target. Code that hides its target gets an
// empty one, which is never allowed.
type write struct {
	operator int
	target   span
	value    span // empty unless the target gets just this expression
	source   span // what it is worked out from
	through  bool // the target is a pointer, and what it points at is assigned
	element  bool // the target gets each element of source in turn
}

func (p *program) findWrites() {
	for i := 1; i < len(p.tokens)-1; i++ {
		switch t := p.at(i); {
		case t.inert:
		case t.kind == scan.Operator && p.is(i, "++ --"):
			p.findStep(i)
		case t.kind == scan.Operator && p.is(i, assignments) && !p.namesArgument(i):
			p.findAssignment(i)
		case p.is(i, "in of : as") && t.kind != scan.Name:
			p.findLoopWrite(i)
		}
	}
	if p.locals == byAssignment {
		p.declareAssigned()
	}
}

// namesArgument reports whether the = at i is in f(a=1) or {a=1} and assigns nothing.
func (p *program) namesArgument(i int) bool {
	if p.text(i) != "=" {
		return false
	}
	if p.captures && p.text(i-1) == "[" {
		return true // [=] captures by value
	}
	if f := p.at(i).function; f != nil && f.parameters.holds(i) && p.at(i).parent == f.parameters.start-1 {
		return p.locals == byAssignment && p.contains(span{p.itemStart(i), i}, ":") || p.sites[i-1] != nil
	}
	return p.tuples && !p.bareCalls && (p.within(i, arguments) || p.within(i, display))
}

// itemStart returns the start of the entry of a list that holds i.
func (p *program) itemStart(i int) int {
	for !p.isOpen(i-1) && !p.is(i-1, ", ;") {
		i = p.before(i)
	}
	return i
}

func (p *program) findStep(i int) {
	w := write{operator: i}
	if p.at(i).value {
		// In *q++ the star applies afterwards, but $$q++ changes what $q refers to.
		if w.target = (span{p.operandStart(i), i}); p.is(w.target.start-1, "$ @ % $#") && p.isPrefix(w.target.start-1) ||
			p.text(w.target.start-1) == "*" && !p.pointers && p.isPrefix(w.target.start-1) {
			w.target = span{}
		}
	} else if end := p.operandEnd(i + 1); p.isName(i+1) && !p.isName(end) {
		w.target = span{i + 1, end}
	}
	p.addWrite(w)
}

func (p *program) findAssignment(i int) {
	w := write{operator: i, source: span{i + 1, p.expressionEnd(i + 1)}}
	if p.is(i, "= :=") {
		w.value = w.source
	}
	if p.isKeyword(i+1, "range") {
		w.value, w.source.start, w.element = span{}, i+2, true
	}
	pointer := i - 1
	if p.text(pointer) == "++" {
		pointer--
	}
	if p.pointers && p.isName(pointer) && p.sites[pointer] == nil && p.text(pointer-1) == "*" && p.mayPrecedeTarget(pointer-2) {
		p.addWrite(write{operator: i, target: span{pointer, pointer + 1}, source: w.source, through: true})
		return
	}
	targets := p.targetsBefore(i)
	if p.tuples && p.text(w.source.end) == "," && (len(targets) > 1 || p.within(i, block)) {
		w.source.end, w.value = p.find(p.rest(i), ";"), span{}
	}
	values := p.split(w.source)
	for n, target := range targets {
		switch {
		case p.text(i-1) == "," || p.text(target.start-1) == "*" && p.tuples:
			w.value = span{}
		case len(targets) > 1 && len(values) == len(targets) && !p.contains(w.source, "* ..."):
			w.value = values[len(targets)-1-n]
		case len(targets) > 1:
			w.value = span{}
		}
		p.addTarget(w, target)
	}
}

// targetsBefore returns the targets of the assignment at i, the last first.
func (p *program) targetsBefore(i int) []span {
	end := i
	for end > 1 && (p.at(end-1).inert || p.closes(end-1, subscript) && p.typed && p.sites[p.operandStart(end)] != nil) {
		end = p.before(end) // a type, or an array's size, follows the declared name
	}
	if p.locals == byAssignment && p.tuples && p.within(i, block) {
		start := p.statementStart(i)
		end = min(end, p.find(span{start, i}, ":"))
		p.markInert(span{end, i})
	}
	if p.tuples && p.text(end-1) == "," {
		end--
	}
	var targets []span
	for p.at(end - 1).value {
		target := span{p.operandStart(end), end}
		if p.sites[end-1] != nil {
			target.start = end - 1
		}
		before := target.start - 1
		if p.tuples && p.text(before) == "*" && p.isPrefix(before) {
			before--
		}
		if isSplat := !p.lateScope && before < target.start-1; !isSplat && p.sites[end-1] == nil && !p.mayPrecedeTarget(target.start-1) {
			target = span{}
		}
		if targets = append(targets, target); !p.tuples || p.text(before) != "," {
			return targets
		}
		end = before
	}
	return append(targets, span{})
}

// mayPrecedeTarget reports whether a token leaves the operand after it as the whole target.
func (p *program) mayPrecedeTarget(i int) bool {
	return !p.is(i, "* $ @ % $#") && !p.closes(i, cast) && (!p.at(i).value || p.closes(i, block)) &&
		(p.text(i) != ":" || !p.sigils) // Perl can assign to c?a:b
}

// addTarget adds the write of one target, or of each in a pattern such as [a,b].
func (p *program) addTarget(w write, target span) {
	if p.text(target.start) == "list" && p.typed && p.after(target.start+1) == target.end {
		target.start++
	}
	if target.length() > 0 && p.isOpen(target.start) && p.after(target.start) == target.end && p.inside(target.start).length() > 0 {
		w.value = span{}
		p.addTargets(w, p.inside(target.start))
		return
	}
	if target.length() > 1 && p.operandEnd(target.start) != target.end {
		target = span{}
	}
	w.target = target
	p.addWrite(w)
}

func (p *program) addTargets(w write, list span) {
	for _, part := range p.split(list) {
		if key := p.find(part, ": =>"); key < part.end && p.text(part.start-1) != "(" {
			part.start = key + 1
		}
		for p.is(part.start, "... mut my") || p.is(part.start, "* &") && p.tuples != p.lateScope && !p.pointers {
			part.start++
		}
		p.addTarget(w, span{part.start, max(part.start, p.find(part, "="))})
	}
}

// findLoopWrite notes the variables of "for a in b" and "foreach (b as a)".
func (p *program) findLoopWrite(i int) {
	parent := p.at(i).parent
	w := write{operator: i, source: span{i + 1, p.expressionEnd(i + 1)}, element: true}
	inLoop := p.opens(parent, header) && p.is(parent-1, "for foreach") && !p.contains(p.inside(parent), ";")
	switch {
	case inLoop && p.text(i) == "as" && p.typed && p.locals == byAssignment:
		w.source = span{parent + 1, i}
		targets := p.rest(i + 1)
		if arrow := p.find(targets, "=>"); arrow < targets.end {
			p.addTarget(w, span{targets.start, arrow})
			targets.start = arrow + 1
		}
		p.addTarget(w, targets)
	case p.text(i) == "as":
	case inLoop && p.find(p.inside(parent), "in of :") == i:
		if p.sites[i-1] != nil && (!p.lateScope || p.typed) {
			p.addTarget(w, span{i - 1, i})
		} else if p.typed {
			p.addWrite(w)
		} else if p.is(parent+1, p.declarers) {
			p.addTargets(w, span{parent + 2, i})
		} else {
			p.addTargets(w, span{parent + 1, i})
		}
	case p.text(i) == "in" && p.locals == byAssignment:
		start := i
		for !p.isOpen(start-1) && !p.is(start-1, "for in ;") {
			start = p.before(start)
		}
		if p.text(start-1) == "for" {
			p.addTargets(w, span{start, i})
		}
	}
}

func (p *program) addWrite(w write) {
	p.writes[w.operator], p.allWrites = append(p.writes[w.operator], &w), append(p.allWrites, &w)
}

// declareAssigned makes each name that a function assigns local to it.
func (p *program) declareAssigned() {
	type key struct {
		name  string
		scope span
	}
	outer := map[key]bool{}
	for _, v := range p.outers {
		outer[key{v.name, v.scope}] = true
	}
	for _, w := range p.allWrites {
		name := w.target.start
		scope := p.functionScope(name)
		if w.target.length() == 1 && p.isName(name) && p.sites[name] == nil && scope.start > 0 &&
			!outer[key{p.text(name), scope}] && !p.is(name, p.never) {
			p.declare(name, scope)
		}
	}
}
