package printing

import "strings"

// checkTransparent gives up on a file in which no name can be trusted.
func (p *program) checkTransparent() {
	for i := range p.tokens {
		p.readsMatches = p.readsMatches || p.is(i, p.matchVariables)
		if p.is(i, p.opaque) || p.isMember(i) && p.opaque.has(p.text(i-2)+p.text(i)) {
			p.giveUp(p.at(i).from, p.written(i)+" can change what any code does")
		}
		for _, w := range p.writes[i] {
			if target := w.target.end - 1; p.is(target, p.streams) {
				p.giveUp(p.at(target).from, "it redirects "+p.written(target))
			}
		}
	}
}

// findReplacedMembers notes the built-in members that may not be what they seem.
func (p *program) findReplacedMembers() {
	for i := range p.tokens {
		for _, w := range p.writes[i] {
			name := w.target.end - 1
			if p.closes(name, subscript) {
				name--
			}
			_, inClass := p.classes[p.at(name).parent]
			if (name > w.target.start || inClass) && !p.isMade(w.value) && p.literals[w.value.start].nameIndex() != name {
				p.bound["."+p.keyName(name)] = true
			}
		}
		if p.openObjects && p.isKey(i) && !p.isMade(span{i + 2, p.expressionEnd(i + 2)}) {
			p.bound["."+p.keyName(i)] = true
		}
		if p.openObjects && p.isName(i) && p.isAliased(i) {
			p.bound[p.text(i)+"."] = true
		}
	}
}

func (p *program) keyName(i int) string {
	if p.isName(i) {
		return strings.TrimPrefix(p.text(i), ".")
	}
	return p.quotedName(i)
}

// isKey reports whether i names a member in {a:1}, {a}, {a=1} or f(a=1).
func (p *program) isKey(i int) bool {
	inBraces := p.within(i, display) && p.text(p.at(i).parent) == "{"
	return p.keyName(i) != "" && (p.isOpen(i-1) || p.text(i-1) == ",") &&
		(inBraces && p.is(i+1, ": = , )") || p.within(i, arguments) && p.text(i+1) == "=")
}

// isLabel reports whether the name at i is only a key, and no variable.
func (p *program) isLabel(i int) bool {
	return p.openObjects && p.isKey(i) && (p.text(i+1) == ":" && !p.tuples || p.text(i+1) == "=" && p.tuples)
}

// isAliased reports whether the object at i, such as console, is handed to
// code that could replace its members under another name.
func (p *program) isAliased(i int) bool {
	if p.at(i).inert || p.isMember(i) || p.isLabel(i) || p.opens(i+1, arguments) || p.text(i-1) == "=" && p.closes(i-2, display) {
		return false
	}
	end := i + 1
	for p.is(end, p.members) && p.isName(end+1) {
		end += 2
	}
	return end == i+1 || p.opens(end, subscript) && p.is(p.after(end), assignments)
}

// findHookValues notes a hook that is set to something other than a function in sight.
func (p *program) findHookValues() {
	for i := range p.tokens {
		if !p.openObjects || !p.hooks.has(p.keyName(i)) || p.isFunctionName(i) {
			continue
		}
		if _, called := p.callAt(i); !called {
			p.endanger(i, "may run "+p.keyName(i))
		}
	}
}

// surveyComputedKeys makes a hook of a function that is stored under a name
// that is worked out, since the name could be any.
func surveyComputedKeys(p *program) {
	for i := range p.tokens {
		key := p.at(i - 1).mate
		if !p.is(i, "= :") || !p.isClose(i-1) || p.text(key) != "[" || key == i-3 && p.isLiteral(i-2) || p.text(i) == ":" && !p.within(i, display) {
			continue
		}
		if f := p.literals[i+1]; f != nil {
			f.hook = true
		} else if v := p.at(i + 1).variable; v != nil && !p.continues(i+2) {
			for _, f := range v.functions {
				p.step(i)
				f.hook = true
			}
		}
	}
}

// distrust notes that the names in a span are bound in a way that is not followed.
func (p *program) distrust(s span) {
	for i := s.start; i < s.end; i++ {
		if p.step(i); p.at(i).variable != nil {
			p.bound[p.text(i)], p.at(i).variable.untracked = true, true
		}
	}
}

// endanger records the first reason that no variable can be read safely.
func (p *program) endanger(at int, why string) {
	if p.hazard == nil {
		p.hazard = &fault{at, why}
	}
}
