package printing

import "strings"

// In Perl and Ruby, a range that is tested is a switch that remembers whether it is on.
const flipFlop = "uses .. as a flip-flop, which keeps state"

// rangeAround returns the range whose operator is at i, with any brackets around it.
func (p *program) rangeAround(i int) span {
	const looser = ", ; ? : => and or xor not in " + assignments
	ends := func(i int) bool { return p.is(i, looser) || p.isModifier(i) }
	s := span{i, i}
	for !p.isOpen(s.start-1) && !ends(s.start-1) && !p.closes(s.start-1, block) {
		s.start = p.before(s.start)
	}
	for !p.isClose(s.end) && !ends(s.end) {
		s.end = p.after(s.end)
	}
	for p.opens(s.start-1, plain) && p.isClose(s.end) {
		s = span{s.start - 1, s.end + 1}
	}
	return s
}

// isCondition reports whether the range at i is tested.
func (p *program) isCondition(i int) bool {
	const tests, logic = "if elsif unless while until", "? && || and or xor"
	s := p.rangeAround(i)
	if p.is(s.end, p.members) {
		return false
	}
	return p.is(s.end, logic) || p.is(s.start-1, tests+" ! not && || and or xor") ||
		p.opens(s.start-1, header) && p.is(s.start-2, tests)
}

// wantsList reports whether Perl is sure to read the range at i as a list.
func (p *program) wantsList(i int) bool {
	s := p.rangeAround(i)
	open := p.at(s.start).parent
	switch before := s.start - 1; {
	case p.is(before, "for foreach in"):
		return true
	case !p.isClose(s.end) && !p.is(s.end, ", ;") && !p.isModifier(s.end):
		return false
	case p.text(before) == "=":
		return p.isName(before-1) && p.text(before - 1)[0] == '@'
	case before == open && p.is(open-1, "grep join printf pack"): // whose first argument is a scalar
		return false
	case before != open && p.text(before) != "," && !p.closes(before, block):
		return false
	case p.opens(open, header):
		return p.is(open-1, "for foreach") && !p.contains(p.inside(open), ";")
	case p.opens(open, subscript):
		array := p.operandStart(p.after(open))
		return strings.HasPrefix(p.written(array), "@") || p.text(array-1) == "@" // a slice
	}
	return p.opens(open, display) || p.opens(open, arguments) && p.is(open-1, "print say printf map grep join reverse pack push unshift")
}
