package printing

func (p *program) findDeclarations() {
	for _, f := range p.functions {
		p.declareParameters(f)
	}
	for i := 1; i < len(p.tokens)-1; i++ {
		switch {
		case p.isKeyword(i, "global nonlocal") || p.isKeyword(i, "use") && p.opens(i+1, plain):
			p.declareOuter(i)
		case p.at(i).inert:
		case p.isKeyword(i, "import from using use package") && p.startsStatement(i) && !p.opens(i+1, header):
			p.markInert(span{i + 1, p.find(p.rest(i), ";")})
		case p.isKeyword(i, p.declarers):
			p.declareList(i)
		case p.text(i) == ":=" && p.lateScope:
			p.declarePattern(span{p.statementStart(i), i}, p.declarationScope(i))
		case p.isKeyword(i, "for foreach") && !p.typed:
			p.declareLoopVariables(i)
		case p.typed && p.locals == byDeclaration && (p.startsStatement(i) || p.opens(i-1, header)):
			p.declareTyped(i)
		}
	}
}

func (p *program) declareParameters(f *function) {
	lists := []span{f.parameters}
	if p.text(f.literal.start) == "func" && f.method {
		lists = append(lists, p.inside(f.literal.start+1))
	}
	for _, list := range lists {
		for _, part := range p.split(list) {
			part.end = p.find(part, "=")
			for _, v := range p.declarePattern(p.parameterNames(part), f.body) {
				v.parameter, v.kind = true, part
				v.reference = f.macro || p.contains(part, "& && ref out") && !p.lateScope || p.pointers && !p.holdsValue(part, v.site)
			}
			p.markInert(span{part.start, p.find(part, ": { [")})
			if p.typed && !p.pointers || p.lateScope { // in C, an array's size is code
				p.markInert(part)
			}
		}
	}
}

// parameterNames returns the part of a parameter's declaration that is not its type.
func (p *program) parameterNames(part span) span {
	switch {
	case p.typed:
		name := span{}
		for i := range p.items(part) {
			if p.isName(i) && !p.isMember(i) {
				name = span{i, i + 1}
			}
		}
		return name
	case p.typesFollow:
		return span{part.start, min(part.end, part.start+1)}
	}
	return span{part.start, p.find(part, ":")}
}

// declarePattern declares the names in a list such as a,[b,c],{d:e=1}.
func (p *program) declarePattern(pattern, scope span) []*variable {
	var declared []*variable
	for _, part := range p.split(pattern) {
		part.end = p.find(part, "=")
		for i := range p.items(part) {
			switch {
			case p.opens(i, subscript), p.text(i) == "[" && p.text(p.after(i)) == ":" && p.within(i, display): // {[key]:a}
			case p.isOpen(i):
				declared = append(declared, p.declarePattern(p.inside(i), scope)...)
			case p.isName(i) && !p.isMember(i) && !p.continues(i+1) && (p.text(i+1) != ":" || i+1 == part.end):
				declared = append(declared, p.declare(i, scope))
			}
		}
	}
	return declared
}

// declarationScope returns the scope of what is declared at i.
func (p *program) declarationScope(i int) span {
	scope := p.scopeAround(i)
	if p.text(i) == "var" && !p.lateScope {
		return p.functionScope(i)
	}
	if p.lateScope && (scope.start > 0 || !p.typesFollow) {
		rest := p.rest(i)
		scope.start = p.find(rest, ";")
		if p.typesFollow && p.closes(p.at(i).parent-1, header) && p.text(p.at(i).parent+1) == "case" {
			scope.end = p.find(rest, "case default")
		}
	}
	return scope
}

// declareList reads what follows let, var, local or my.
func (p *program) declareList(keyword int) {
	scope := p.declarationScope(keyword)
	list := span{keyword + 1, p.find(p.rest(keyword), "; in of")}
	switch {
	case p.isKeyword(list.start, p.definers):
	case p.sigils: // Perl declares one variable, or one list in brackets
		if p.text(keyword) == "my" || p.isUnconditional(keyword) {
			for _, v := range p.declarePattern(span{list.start, p.operandEnd(list.start)}, scope) {
				// A loop makes its variable, or $_, another name for each element.
				v.reference = p.isKeyword(p.after(list.start), "in") || v.name == "$_"
			}
		}
	case p.typesFollow && p.opens(list.start, plain):
		for group := p.inside(list.start); group.start < group.end; group.start = p.find(group, ";") + 1 {
			p.declareGo(span{group.start, p.find(group, ";")}, scope)
		}
	case p.typesFollow:
		p.declareGo(list, scope)
	case p.lateScope:
		names := span{list.start, p.find(list, ": =")}
		kind := span{names.end, p.find(list, "=")}
		p.markInert(kind)
		for _, v := range p.declarePattern(names, scope) {
			v.kind = kind
		}
	default:
		p.declarePattern(list, scope)
	}
}

// declareGo reads "a, b T = x, y".
func (p *program) declareGo(list, scope span) {
	end := list.start + 1
	for p.text(end) == "," {
		end += 2
	}
	kind := span{end, max(end, p.find(list, "="))}
	p.markInert(kind)
	for i := list.start; i < end && p.isName(i); i += 2 {
		p.declare(i, scope).kind = kind
	}
}

// declareLoopVariables declares the i of "for i in a", where that makes a new variable.
func (p *program) declareLoopVariables(keyword int) {
	switch {
	case p.locals == byAssignment && !p.opens(keyword+1, header): // a comprehension
		parent := p.at(keyword).parent
		p.declarePattern(span{keyword + 1, p.find(p.rest(keyword), "in")}, span{parent, p.after(parent)})
	case p.lateScope && !p.typesFollow && p.opens(keyword+1, header) && p.implied(keyword+1):
		head := p.inside(keyword + 1)
		if p.is(head.start, p.declarers) {
			return
		}
		for _, v := range p.declarePattern(span{head.start, p.find(head, "in =")}, span{head.end, p.statementEnd(keyword)}) {
			v.reference = p.sigils // Perl's is another name for the element
		}
	}
}

// declareOuter reads "global a,b", "nonlocal a" and PHP's "use (&$a)".
func (p *program) declareOuter(keyword int) {
	list, scope := span{keyword + 1, p.find(p.rest(keyword), ";")}, p.functionScope(keyword)
	if f := p.at(keyword).function; p.text(keyword) == "use" && f != nil {
		list, scope = p.inside(keyword+1), f.body
	}
	for i := range p.items(list) {
		p.at(i).inert = true
		if p.isName(i) && (p.text(keyword) != "use" || p.text(i-1) == "&") {
			v := &variable{name: p.text(i), site: i, scope: scope, global: p.text(keyword) == "global", reference: true}
			p.outers = append(p.outers, v)
			if v.global {
				p.declarations = append(p.declarations, v)
			}
		}
	}
}
