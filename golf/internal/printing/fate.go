package printing

import "birdie/golf/internal/scan"

// fate is what becomes of a value. The zero fate is to be dropped.
type fate struct {
	used       bool
	returnedBy *function
}

var used = fate{used: true}

// isUsed needs the uses of all functions to be known.
func (f fate) isUsed() bool { return f.used || f.returnedBy != nil && f.returnedBy.used != nil }

// fateOf follows an expression's value outwards. It is used unless it is seen to be dropped.
func (p *program) fateOf(s span) fate {
	p.step(s.start)
	before, f := s.start-1, p.at(s.start-1).function
	switch {
	case f != nil && f.body == s:
		return p.fateOfResult(f)
	case p.opens(before, plain) && p.at(before).mate == s.end:
		return p.fateOf(span{before, s.end + 1})
	case p.text(before) == "=>" && p.isMatchArm(s):
		return p.fateOfBlock(p.at(before).parent)
	case !p.endsExpression(s):
		return used
	}
	if choice := p.choiceAround(s); choice != s {
		return p.fateOf(choice)
	}
	switch {
	case p.text(s.end) == ":" || p.isKeyword(s.end, "if"):
		return used
	case p.text(before) == "," || p.text(s.end) == ",":
		return p.fateInList(s)
	case p.text(before) == "return" && p.returnsFrom(before) != nil:
		return p.fateOfResult(p.returnsFrom(before))
	case p.isLoopClause(s):
		return fate{}
	case p.startsStatement(s.start) || p.isSoleBody(s.start) && p.within(s.start, block):
		return p.fateOfStatement(s)
	}
	return used
}

func (p *program) isMatchArm(s span) bool {
	arms := p.at(s.start).parent
	return p.tailValues && p.closes(arms-1, header) && p.text(p.before(arms)-1) == "match" && p.endsExpression(s)
}

// endsExpression reports whether nothing after a span takes it as an operand.
func (p *program) endsExpression(s span) bool {
	isCompound := p.closes(s.end-1, block) && !p.isName(s.start) && p.at(s.end).kind != scan.Operator && !p.continues(s.end)
	return p.is(s.end, ", ; :") || p.isClose(s.end) || p.isModifier(s.end) || isCompound ||
		p.isKeyword(s.end, "if") && !p.opens(s.end+1, header) || p.bringsSemicolon(s.start)
}

// bringsSemicolon reports whether the name at i is a macro that ends its statement.
func (p *program) bringsSemicolon(i int) bool {
	macros := p.macros[p.text(i)]
	return len(macros) == 1 && p.pointers && (p.text(macros[0].body.end-2) == ";" || p.closes(macros[0].body.end-2, block))
}

func (p *program) isLoopClause(s span) bool {
	parent := p.at(s.start).parent
	return p.opens(parent, header) && p.text(parent-1) == "for" &&
		(s.start == parent+1 && p.text(s.end) == ";" || p.text(s.start-1) == ";" && s.end == p.at(parent).mate)
}

// isInlineChoice reports whether i is the if or else of Python's "a if b else c".
func (p *program) isInlineChoice(i int) bool {
	return p.isKeyword(i, "if else") && p.inlineChoices && !p.opens(i+1, header) && !p.opens(i+1, block)
}

// choiceAround returns the a&&s or a?s:b whose value may be that of s, or else s.
func (p *program) choiceAround(s span) span {
	before := s.start - 1
	isBranch := p.is(before, conditionals) && !p.endsLabel(before) || p.isInlineChoice(before) && p.text(before) == "else"
	if !isBranch && !p.isInlineChoice(s.end) {
		return s
	}
	choice, colons := s, 0
	for f := p.at(before).function; colons > 0 || p.extendsChoice(choice.start-1) && (f == nil || f.body.start != choice.start); {
		if p.isOpen(choice.start-1) || p.text(choice.start-1) == ";" {
			return s
		}
		switch choice.start = p.before(choice.start); p.text(choice.start) {
		case ":":
			colons++
		case "?":
			colons = max(0, colons-1)
		}
	}
	if p.isInlineChoice(choice.end) {
		choice.end = p.expressionEnd(choice.end)
	}
	for p.text(choice.end) == ":" && p.contains(choice, "?") {
		choice.end = p.expressionEnd(choice.end + 1)
	}
	return choice
}

// extendsChoice reports whether the token at i binds at least as tightly as ?: does.
func (p *program) extendsChoice(i int) bool {
	switch t := p.at(i); t.kind {
	case scan.Open:
		return false
	case scan.Close:
		return t.role != header && t.role != block
	case scan.Keyword:
		return t.value || p.is(i, "and or not in is typeof sizeof") || p.isInlineChoice(i)
	}
	return !p.is(i, ", ; => "+assignments) && !p.isModifier(i) && !p.endsLabel(i)
}

// fateInList follows an item of a,b,c.
func (p *program) fateInList(s span) fate {
	parent := p.at(s.start).parent
	isSequence := p.opens(parent, header) || p.commas && (p.opens(parent, block) || p.opens(parent, plain))
	if !isSequence || !p.startsItem(s.start) {
		return used
	}
	keepsItems := p.tuples || p.sigils
	if p.text(s.end) == "," && !keepsItems {
		return fate{}
	}
	list := s
	for p.text(list.start-1) == "," {
		list.start = p.listItemStart(list.start - 1)
	}
	for p.text(list.end) == "," {
		list.end = p.expressionEnd(list.end + 1)
	}
	if p.tuples && p.contains(list, assignments+" in yield assert del raise") {
		return used
	}
	return p.fateOf(list)
}

func (p *program) startsItem(i int) bool {
	return p.is(i-1, ", ; return") || p.isOpen(i-1) || p.startsStatement(i) || p.isSoleBody(i)
}

func (p *program) fateOfStatement(s span) fate {
	parent, end := p.at(s.start).parent, s.end
	if p.typed && p.within(parent, plain) {
		return used // GNU C's ({ ... }) has a value
	}
	if p.isModifier(end) {
		end = p.find(p.rest(end), ";")
	}
	for p.text(end) == ";" && !p.semicolonDrops {
		end++
	}
	f := p.at(parent).function
	if p.isClose(end) && (p.tailValues || p.isBodyOf(f, parent) && f.macro) {
		return p.fateOfBlock(parent)
	}
	return fate{}
}

// fateOfBlock follows the value of a block's last statement.
func (p *program) fateOfBlock(open int) fate {
	if f := p.at(open).function; p.isBodyOf(f, open) {
		return p.fateOfResult(f)
	}
	if _, isClass := p.classes[open]; open == 0 || isClass {
		return fate{}
	}
	if p.opens(open, plain) {
		return p.fateOf(span{open, p.after(open)})
	}
	if p.opens(open-1, arguments) {
		return p.fateOfCallback(open - 2)
	}
	for start := open; ; start = p.before(start) {
		if p.closes(start-1, header) {
			start = p.before(start)
		}
		if p.at(start-1).kind != scan.Keyword {
			return p.fateOf(span{start, p.after(start)})
		}
		if start--; p.is(start, p.loops) {
			return fate{}
		}
		if p.text(start-1) == "else" {
			start--
		}
		if !p.is(start, "else elsif when rescue ensure") {
			return p.fateOf(span{start, p.statementEnd(start)})
		}
	}
}

// fateOfResult follows what a function returns.
func (p *program) fateOfResult(f *function) fate {
	switch {
	case f.hook:
		return used
	case f.name != 0:
		return fate{returnedBy: f}
	case p.opens(f.literal.start, block):
		name := f.literal.start - 1
		if p.closes(name, arguments) {
			name = p.at(name).mate - 1
		}
		return p.fateOfCallback(name)
	}
	return p.fateOfArgument(f.literal)
}

// fateOfArgument follows the result of a function that is passed to a call.
func (p *program) fateOfArgument(s span) fate {
	if parent := p.at(s.start).parent; p.opens(parent, arguments) && p.is(s.start-1, "( , async move") && p.is(s.end, ", )") {
		return p.fateOfCallback(parent - 1)
	}
	return used
}

// fateOfCallback follows the result of the function given to the built-in at name.
func (p *program) fateOfCallback(name int) fate {
	c, ok := p.callAt(name)
	switch {
	case !ok || len(c.targets) > 0 || p.bound[p.text(name)] || len(p.methods[p.text(name)]) > 0:
	case p.is(name, p.discarders):
		return fate{}
	case p.is(name, "map .map"):
		return p.fateOf(c.span)
	}
	return used
}
