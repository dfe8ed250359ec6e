package printing

import "birdie/golf/internal/scan"

// function is a function, method, lambda, block or macro of the file.
type function struct {
	name       int  // its token, or 0
	definition span // with the name that it is bound to
	literal    span // without
	parameters span
	body       span // with its braces, if any
	outer      *function
	class      string
	method     bool
	macro      bool
	block      bool // Ruby's, from which return leaves the function around it
	hook       bool // the language may call it wherever a value is read

	finding      // with all that it calls
	ownFault     *fault
	printsItself bool
	culprit      *function // the one that it calls in which the fault lies
	called       bool
	passed       *fault // where it is used as a value
	used         *fault // where its value is used
}

func (f *function) nameIndex() int {
	if f == nil {
		return 0
	}
	return f.name
}

// isBound reports whether the function is an expression assigned to its name.
func (f *function) isBound() bool { return f.name != 0 && f.name < f.literal.start }

func (p *program) findFunctions() {
	var current *function
	for i := 1; i < len(p.tokens); i++ {
		for current != nil && i >= current.literal.end {
			current = current.outer
		}
		if p.isKeyword(i, p.language.classes) {
			p.findClass(i)
		}
		if f := p.functionAt(i, current); f != nil && (current == nil || current.literal.covers(f.literal) && i >= current.body.start || current.parameters.covers(f.literal)) {
			f.outer, current = current, f
			p.register(f)
		}
		p.tokens[i].function = current
	}
}

func (p *program) findClass(keyword int) {
	rest := p.rest(keyword)
	open := p.find(rest, "{ ; =")
	if p.text(open) != "{" || p.closes(open-1, arguments) && p.is(keyword, "struct enum") {
		return
	}
	name := keyword + 1
	if trait := p.find(span{keyword, open}, "for"); trait < open {
		name = trait + 1
	} else if p.opens(name, generic) {
		name = p.after(name)
	} else if p.opens(name, header) {
		name++
	}
	p.classes[open] = p.text(name)
}

func (p *program) functionAt(i int, current *function) *function {
	switch {
	case p.at(i).inert:
		return nil
	case p.isKeyword(i, p.definers):
		return p.keywordFunction(i)
	case p.opens(i, block) && p.callsTakeBlocks && p.at(i-1).value && !p.isBodyOf(current, i) && p.classes[i] == "":
		return p.blockFunction(i)
	case p.text(i) == "[" && p.opens(i, display) && p.captures:
		return p.keywordFunction(i)
	}
	if f := p.signatureFunction(i, current); f != nil {
		return f
	}
	if next := p.after(i); p.arrow != "" && p.text(next) == p.arrow && (p.isName(i) || p.text(i) == "(") && !p.endsLabel(next) {
		return p.arrowFunction(i, i, next+1)
	}
	return nil
}

func (p *program) isBodyOf(f *function, i int) bool { return f != nil && f.body.start == i }

// arrowFunction is a function whose body may be an expression.
func (p *program) arrowFunction(start, parameters, body int) *function {
	f := &function{parameters: span{parameters, parameters + 1}, body: span{body, p.after(body)}}
	if p.isOpen(parameters) {
		f.parameters = p.inside(parameters)
	}
	if !p.opens(body, block) {
		f.body.end = p.expressionEnd(body)
	}
	f.literal = span{start, f.body.end}
	return f
}

// keywordFunction reads "function name(parameters) result {body}", most of which is optional.
func (p *program) keywordFunction(keyword int) *function {
	f := &function{macro: p.is(keyword, "#define macro_rules!")}
	parameters := 0
	for i := range p.items(p.rest(p.after(keyword))) {
		switch {
		case p.text(i) == "=>" && parameters != 0:
			return p.arrowFunction(keyword, parameters, i+1)
		case p.opens(i, block):
			f.body, f.literal = span{i, p.after(i)}, span{keyword, p.after(i)}
			p.markInert(span{keyword + 1, max(parameters, f.name+1)})
			if parameters != 0 {
				f.parameters = p.inside(parameters)
			}
			if parameters != 0 && !p.openObjects { // Python works out its annotations
				p.markInert(span{f.parameters.end + 1, i})
			}
			if p.isOpen(keyword) { // what a C++ lambda captures is code
				for j := keyword + 1; j < p.at(keyword).mate; j++ {
					p.at(j).inert = false
				}
			}
			return f
		case p.is(i, "; , ="):
			return nil
		case p.isName(i) && parameters == 0:
			f.name = i
		case p.isName(i) && parameters == keyword+1 && p.text(keyword) == "func" && p.at(keyword).parent == 0 && p.startsStatement(keyword):
			f.name, f.method, f.class, parameters = i, true, p.text(i-2), 0
		case p.isOpen(i) && parameters == 0 && !p.opens(i, generic) && !p.opens(i, subscript):
			parameters = i
		}
	}
	return nil
}

// blockFunction is a Ruby block, whose parameters stand inside its braces.
func (p *program) blockFunction(open int) *function {
	f := &function{body: span{open, p.after(open)}, block: p.text(open-1) != "lambda"}
	f.literal = f.body
	if p.text(open+1) == "|" {
		f.parameters = p.inside(open + 1)
	}
	return f
}

// signatureFunction reads "name(parameters) {body}", as C and methods have it.
func (p *program) signatureFunction(name int, current *function) *function {
	parameters := name + 1
	if p.opens(parameters, generic) {
		parameters = p.after(parameters)
	}
	if !p.isName(name) || !p.opens(parameters, arguments) || !p.mayDefine(name, current) {
		return nil
	}
	body := p.after(parameters)
	if p.typed && p.text(body) != p.arrow && (p.at(body).kind != scan.Operator || p.is(body, ": ->")) {
		// Qualifiers, initialisers or K&R declarations may come first.
		oldStyle := p.pointers && (p.isName(body) || p.is(body, p.types+" struct register"))
		for !p.opens(body, block) && !p.isClose(body) && (p.text(body) != ";" || oldStyle) {
			body = p.after(body)
		}
		if oldStyle && p.text(body-1) != ";" && p.contains(span{name, body}, ";") {
			return nil
		}
	}
	if p.typed && p.text(body) == p.arrow && p.classes[p.at(name).parent] != "" {
		body++
	} else if !p.opens(body, block) {
		return nil
	}
	f := p.arrowFunction(name, parameters, body)
	f.name = name
	if signature := (span{p.after(parameters), body}); !p.contains(signature, ":") {
		p.markInert(signature)
	}
	if p.text(f.body.end) == ";" && !p.opens(body, block) {
		f.literal.end++
	}
	return f
}

// mayDefine reports whether name(...) stands where it can start a definition.
func (p *program) mayDefine(name int, current *function) bool {
	_, inClass := p.classes[p.at(name).parent]
	switch {
	case current != nil && name < current.body.start && !current.parameters.holds(name):
		return false
	case p.pointers:
		return p.within(name, block) && (current == nil || inClass)
	case p.typed && p.locals == byDeclaration:
		return !p.isMember(name) && p.text(name-1) != "new" && p.within(name, block)
	}
	return p.shorthandMethods && (inClass || p.within(name, display))
}

// enclosingClass returns the class whose method holds the token at i.
func (p *program) enclosingClass(i int) string {
	for f := p.at(i).function; f != nil; f = f.outer {
		if f.method {
			return f.class
		}
	}
	return ""
}

// returnsFrom returns the function that a return at i would leave.
func (p *program) returnsFrom(i int) *function {
	f := p.at(i).function
	for f != nil && f.block {
		f = f.outer
	}
	return f
}

func (p *program) isFunctionName(i int) bool {
	bound := p.literals[i+2]
	if bound == nil {
		bound = p.literals[i+3]
	}
	return i > 0 && (p.at(i).function.nameIndex() == i || bound.nameIndex() == i)
}
