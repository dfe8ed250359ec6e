package printing

import "birdie/golf/internal/scan"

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
		return !p.typesFollow || p.is(s.start, "[ map") || p.areMade(p.inside(last))
	case p.text(s.start) == "new" && !p.contains(span{p.find(s, "( [ {"), s.end}, p.members):
		return !p.opens(last, subscript) || !p.contains(s, "( {")
	case p.opens(last, subscript):
		return p.slicesCopy && p.contains(p.inside(last), ":")
	case p.text(s.start) == "[" && p.opens(last, arguments) && p.typesFollow:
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
		return p.isMadeElement(p.inside(c.open + 1))
	case words(".map Array.from Array.new").has(c.builtin):
		return p.returnsMade(c)
	}
	return false
}

// areMade reports whether each element of a list, or a comprehension's, is new.
func (p *program) areMade(list span) bool {
	list.end = p.find(list, "for ;")
	for _, element := range p.split(list) {
		if !p.isMadeElement(element) {
			return false
		}
	}
	return true
}

// isMadeElement is isMade for a value that may be written through. To Perl, a
// string is a reference to the variable that it names.
func (p *program) isMadeElement(s span) bool {
	s = p.unwrapped(s)
	return p.isMade(s) && (!p.sigils || p.opens(s.start, display) && p.after(s.start) == s.end)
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
