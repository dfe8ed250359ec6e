package printing

import "birdie/golf/internal/scan"

// write allows an assignment only to what the examined code has to itself.
func (e *examination) write(w *write) {
	if w.target.length() == 0 {
		e.refuse(w.operator, "changes something through "+e.written(w.operator))
		return
	}
	v := e.at(w.target.start).variable
	isFirst := v != nil && v.site == w.target.start && w.target.length() == 1 && (e.is(w.operator, "= :=") || w.element)
	if isFirst && e.covers(v.scope) && (!e.contains(v.kind, "static extern thread_local") || e.contains(v.kind, "const constexpr")) {
		return
	}
	// Adding a number cannot work in place.
	counts := e.is(w.operator, "+= -=") && w.source.length() == 1 && e.at(w.source.start).kind == scan.Number
	e.assign(w.target, w.through || e.is(w.operator, e.inPlace) && !counts)
}

func (e *examination) assign(target span, inPlace bool) {
	if c, ok := e.callAt(target.start); ok && c.builtin == "substr" && c.end == target.end && len(c.arguments) > 0 {
		target = c.arguments[0]
	}
	v, levels := e.placeOf(target)
	if e.pointers && !e.generics && target.length() == 3 && e.text(target.start+1) == "." {
		levels = 0 // a C struct's field is part of the variable
	}
	if inPlace {
		levels++
	}
	if v == nil || !e.isPrivate(v) || levels > 0 && e.ownership(v) < levels {
		e.refuse(target.start, "changes "+shorten(e.joined(target)))
	}
}

// placeOf reads a[i].b as the variable a and two levels.
func (p *program) placeOf(s span) (v *variable, levels depth) {
	for i := range p.items(span{s.start + 1, s.end}) {
		switch {
		case p.opens(i, subscript), p.isMember(i):
			levels++
		case !p.is(i, p.members) || p.pointers && p.text(i) == "->":
			return nil, 0
		}
	}
	if s.length() == 0 || p.isMacro(s.start) {
		return nil, 0
	}
	return p.at(s.start).variable, levels
}

// isPrivate reports whether nothing outside the examined code can see a variable.
func (e *examination) isPrivate(v *variable) bool {
	if v.site != 0 && e.covers(v.scope) {
		return !v.reference && (!e.pointers || !e.contains(v.kind, "auto") || e.startsMade(v))
	}
	private, known := e.scratch[v]
	if !known {
		private = e.isScratch(v)
		e.scratch[v] = private
	}
	return private
}

func (p *program) startsMade(v *variable) bool {
	return len(v.writes) > 0 && p.isMade(v.writes[0].value)
}

// mutation checks a call that changes its receiver or its first argument.
func (e *examination) mutation(c call) {
	subject := e.subjectOf(c)
	if e.pointers {
		subject.end = e.find(subject, "+")
	}
	if !e.owns(subject) {
		e.refuse(c.name, "changes "+shorten(e.joined(subject))+" with "+e.written(c.name))
	}
}

func (p *program) subjectOf(c call) span {
	if c.builtin[0] == '.' {
		return span{c.start, c.name - 1}
	}
	if len(c.arguments) == 0 {
		return span{}
	}
	subject := c.arguments[0]
	for p.is(subject.start, "& mut") && !p.pointers {
		subject.start++
	}
	return subject
}

// shift checks a << or >>, which may append to its left operand or read from it.
func (e *examination) shift(i int) {
	left := span{i, i}
	for e.at(left.start-1).value && !e.closes(left.start-1, header) {
		left.start = e.operandStart(left.start)
		if e.is(left.start-1, "<< >>") {
			return // the first of a chain is checked
		}
		if !e.is(left.start-1, arithmetic) || e.isPrefix(left.start-1) {
			break
		}
		left.start--
	}
	prints := e.isInserter(i-1) && e.text(i) == "<<" && e.operandStart(i) == left.start
	if !prints && !e.isNumeric(left) && !e.owns(left) {
		e.refuse(i, "may change "+shorten(e.joined(left))+" with "+e.text(i))
	}
}

// isNumeric reports whether a C++ expression has only numbers in it.
func (p *program) isNumeric(s span) bool {
	for i := s.start; i < s.end; i++ {
		p.step(i)
		if v := p.at(i).variable; p.isName(i) && (v == nil || v.kind.length() == 0 || !p.contains(v.kind, "int char long short unsigned bool")) {
			return false
		}
	}
	return s.length() > 0 && p.pointers
}
