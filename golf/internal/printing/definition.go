package printing

import (
	"strings"

	"birdie/golf/internal/scan"
)

// register names a function and finds the whole of its definition.
func (p *program) register(f *function) {
	p.functions, p.literals[f.literal.start] = append(p.functions, f), f
	f.definition = f.literal
	start := f.literal.start
	if p.isKeyword(start-1, "async move") || p.is(start-1, "lambda proc") && p.opens(start, block) {
		start--
	}
	switch {
	case p.is(start-1, "= :=") && p.isName(start-2) && !p.continues(f.literal.end) && p.text(f.literal.end) != "(":
		if f.name != 0 {
			p.bound[p.text(f.name)] = true
		}
		f.name, f.definition.start = start-2, p.operandStart(start-1)
		if f.name-f.definition.start > 2 {
			f.pass(f.name)
		}
	case f.name == 0:
		return
	default:
		f.definition.start = p.headStart(start)
		if !p.startsStatement(f.definition.start) && !p.within(start, display) {
			f.pass(f.name) // it is an expression
			f.used = f.passed
		}
	}
	p.classify(f)
}

// headStart returns the start of the modifiers and the type before a definition.
func (p *program) headStart(i int) int {
	const qualifiers words = `abstract async const constexpr default export extern final friend get inline internal local
		override private protected pub public set static synchronized template typename unsafe virtual *`
	for !p.isOpen(i - 1) {
		start := p.before(i)
		isType := p.typed && (p.is(start, p.types+" "+p.modifiers+" auto & ? . :: @ ~") || p.isName(start) && !p.isMacro(start) ||
			p.opens(start, generic) || p.text(start) == "[" && !p.pointers)
		isAttribute := p.text(start) == "[" && p.text(start-1) == "#" || p.text(start) == "#" && p.at(start).kind == scan.Operator
		if !isType && !isAttribute && !p.is(start, qualifiers) {
			break
		}
		i = start
	}
	return i
}

func (p *program) classify(f *function) {
	parent := p.at(f.definition.start).parent
	if p.opens(parent, arguments) && p.text(f.literal.start) == "def" { // private def
		parent = p.at(parent).parent
	}
	class, inClass := p.classes[parent]
	switch {
	case f.method:
	case p.isMember(f.name) && p.text(f.name-2) != "self":
		f.method, f.class = true, p.text(f.name-2)
		p.patched[p.text(f.name)] = !p.pointers
	case inClass && !f.macro && (!f.isBound() || !p.bareMethods):
		f.method, f.class = true, class
	case p.opens(parent, display):
		f.method, f.class = true, p.text(parent-2)
	case p.typed && f.outer != nil && !f.isBound() && !f.macro && p.bareMethods:
		f.method = true // of an anonymous class
	}
	name := strings.TrimPrefix(p.text(f.name), ".")
	f.hook = f.hook || p.hooks.has(name)
	if f.macro {
		p.macros[name] = append(p.macros[name], f)
	}
	if f.method {
		p.methods["."+name] = append(p.methods["."+name], f)
	}
}
