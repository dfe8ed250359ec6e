package printing

import "birdie/golf/internal/scan"

// declareTyped reads "int a=1,*b,c[2]" at the start of a statement.
func (p *program) declareTyped(start int) {
	kind := span{start, p.typeEnd(start)}
	if kind.length() == 0 && (!p.pointers || p.at(start).parent != 0) {
		return // only C declares without a type, and only at the top
	}
	first := kind.end
	for p.is(first, "* & && const") {
		first++
	}
	if f := p.at(first).function; f != nil && f.literal.start >= start {
		return // a function's definition
	}
	scope, list := p.scopeAround(start), span{kind.end, p.find(p.rest(start), "; : in")}
	if p.contains(span{kind.end, list.end}, "?") {
		list.end = p.find(p.rest(start), ";")
	}
	if _, isField := p.classes[scope.start]; !isField && scope.start > 0 {
		scope.start = start
	}
	for _, part := range p.split(list) {
		name := part.start
		for p.is(name, "* & && const") {
			name++
		}
		switch {
		case p.opens(name, subscript) || p.opens(name, display) && p.text(name) == "[":
			for _, v := range p.declarePattern(p.inside(name), scope) {
				v.reference = true // a structured binding
			}
		case !p.isName(name) || p.isMember(name) || p.literals[name] != nil || !p.is(name+1, "= , ; [ ( { : in )"):
			return
		case p.opens(name+1, arguments) && p.at(name).function == nil && !p.contains(kind, p.lazy) && !p.hasLiteral(p.inside(name+1)):
			p.markInert(span{start, p.after(name + 1)}) // a prototype
		default:
			p.markInert(span{start, max(kind.end, start)})
			v := p.declare(name, scope)
			v.kind = kind
			v.reference = p.contains(span{part.start, name}, "& &&") || p.contains(kind, "static extern ref thread_local") && p.at(name).function != nil ||
				p.pointers && !p.holdsValue(kind, name)
		}
	}
}

func (p *program) hasLiteral(s span) bool {
	for i := range p.items(s) {
		if p.isLiteral(i) {
			return true
		}
	}
	return false
}

// typeEnd returns the end of the type that starts at i, or i if none does.
func (p *program) typeEnd(start int) int {
	i, named := start, false
	for {
		switch {
		case p.isKeyword(i, p.modifiers):
		case p.isKeyword(i, p.types+" auto var void"):
			named = true
		case p.isName(i) && !p.isMember(i) && !named && !p.isMacro(i) && !p.is(i, "yield await") && p.namesType(i):
			named = true
		case named && (p.is(i, ". ::") || p.isMember(i) || p.opens(i, generic) || p.text(i) == "?"):
		case named && !p.pointers && p.text(i) == "[" && p.inside(i).length() <= 1 && !p.isLiteral(i+1) && !p.isName(i+1):
		default:
			return i
		}
		i = p.after(i)
	}
}

// namesType reports whether the name at i, with what carries it on, is followed by a declared name.
func (p *program) namesType(i int) bool {
	known := p.types.has(p.text(i))
	for i++; p.is(i, ". :: ?") || p.isMember(i) || p.opens(i, generic) || p.text(i) == "[" && p.text(i+1) != "" && !p.isName(i+1); {
		known, i = known || p.types.has(bare(p.text(i))) || p.opens(i, generic), p.after(i)
	}
	// Without knowing a, a*b could be a product.
	stars := i
	for p.is(i, "* & && const") {
		i++
	}
	return p.isName(i) && (i == stars || p.pointers && (known || p.is(i+1, "= :"))) && (p.text(stars-1) != "?" || !p.contains(span{i, p.find(p.rest(i), ";")}, ":"))
}

// holdsValue reports whether a C or C++ type is known not to refer to
// something else, as a typedef or a template's parameter might.
func (p *program) holdsValue(kind span, name int) bool {
	if p.text(name-1) == "*" || !p.generics {
		return true
	}
	for i := kind.start; i < kind.end; i++ {
		p.step(i)
		word := bare(p.text(i))
		if i != name && p.isName(i) && word != "std" && (!p.types.has(word) || p.isRedefined(word)) || p.is(i, "* & &&") {
			return false
		}
	}
	return true
}

// isRedefined reports whether a typedef, a using or a macro may give a C++ type's name another meaning.
func (p *program) isRedefined(name string) bool {
	for _, i := range p.mentions[name] {
		p.step(i)
		if p.is(i-1, "#define using class struct typename") || p.is(i+1, "; ,") && p.text(p.statementStart(i)) == "typedef" {
			return true
		}
	}
	return false
}

func (p *program) isMacro(i int) bool {
	return p.at(i).kind != scan.String && len(p.macros[p.text(i)]) > 0
}
