package printing

import "slices"

// followUses finds the functions that are passed around, and those whose value is used.
func (p *program) followUses() {
	returners := map[*function][]*function{} // to the functions whose value each returns
	for _, f := range p.functions {
		if f.name == 0 {
			continue
		}
		note := func(at int, result fate) {
			if result.used && f.used == nil {
				f.used = &fault{at, "gives a value that is used"}
			} else if result.returnedBy != nil {
				returners[result.returnedBy] = append(returners[result.returnedBy], f)
			}
		}
		if f.isBound() {
			p.followBinding(f, note)
		}
		for _, i := range p.mentionsOf(f) {
			p.followMention(f, i, note)
		}
	}
	spread(p.functions, returners, func(f *function) bool { return f.used != nil }, func(from, to *function) { to.used = from.used })
}

// mentionsOf returns every token that might mean a function.
func (p *program) mentionsOf(f *function) []int {
	name := bare(p.text(f.name))
	var mentions []int
	if !f.method || p.bareMethods {
		mentions = p.mentions[name]
	}
	if f.method || p.openObjects || p.bareMethods {
		mentions = slices.Concat(mentions, p.mentions["."+name])
	}
	if p.callsByString || p.namesVariablesByValue {
		mentions = slices.Concat(mentions, p.mentions[`"`+name])
	}
	return mentions
}

func (p *program) followMention(f *function, i int, note func(int, fate)) {
	p.step(i)
	v := p.at(i).variable
	c, called := p.callAt(i)
	switch {
	case p.at(i).inert, p.isFunctionName(i), p.isLabel(i), p.isOnlyCompared(i), p.sites[i] != nil && p.is(i+1, ", ; )"):
	case called && c.builtin != "" && len(c.targets) == 0:
	case called:
		f.called = true
		note(i, p.fateOf(c.span))
	case v != nil && v != p.at(f.name).variable && (v.site != 0 || p.isDeclared(f.name)): // another variable of that name
	default:
		f.pass(i)
		note(i, p.fateOfArgument(span{p.operandStart(i + 1), i + 1}))
	}
}

// isOnlyCompared reports whether i is a string such as the key in k=='d', which
// cannot be the way to a function of that name.
func (p *program) isOnlyCompared(i int) bool {
	const comparisons = "== != === !== <> eq ne"
	if !p.isLiteral(i) || p.isOpen(i+1) && !p.opens(i+1, block) {
		return false
	}
	isLabel := p.isKeyword(i-1, "case") || p.opens(i-1, header) && p.isKeyword(i-2, "when")
	isKey := p.text(i+1) == "=>" || p.opens(i-1, subscript) && p.closes(i+1, subscript) && p.callsByString && !p.callsByIndex
	return isLabel || isKey || p.is(i-1, comparisons) || p.is(i+1, comparisons)
}

func (f *function) pass(at int) {
	if f.passed == nil {
		f.passed = &fault{at, "is passed as a value"}
	}
}

// followBinding checks that p=function does nothing but name the function,
// and extends the definition over a let or a type.
func (p *program) followBinding(f *function, note func(int, fate)) {
	s := f.definition
	wrapper := s.start - 1
	switch {
	case p.at(f.name).inert:
	case p.isKeyword(wrapper, p.declarers+" mut") || p.at(wrapper).inert:
		for p.text(s.end) != "," && (p.isKeyword(wrapper, p.declarers+" mut export") || p.at(wrapper).inert) {
			f.definition.start, wrapper = wrapper, wrapper-1
		}
		return
	case p.opens(wrapper, plain) && p.at(wrapper).mate == s.end && p.opens(s.end+1, arguments) && p.inside(s.end+1).length() == 0:
		f.definition = span{wrapper, p.after(s.end + 1)} // (p=function)()
		note(f.name, p.fateOf(f.definition))
		return
	case p.fateOf(s) == fate{}:
		return
	}
	f.pass(f.name)
	note(f.name, p.fateOfArgument(s))
}
