package printing

import "birdie/golf/internal/scan"

func lowerRuby(l *lowering, t scan.Token) bool {
	if l.takesArguments(t) {
		l.open(l.here("("), arguments, byExpression)
	}
	switch {
	case t.Kind == scan.Text:
	case t.Kind == scan.Newline:
		l.rubyLineEnd()
	case t.Kind == scan.Keyword:
		return l.rubyKeyword(t)
	case t.Kind == scan.Operator:
		return l.rubyOperator(t)
	case t.Kind == scan.Open && t.Text == "{" && (l.afterValue() || l.inBareParameters() || l.text(l.last()) == "->"):
		l.rubyBlock(t, byBracket)
	case t.Kind == scan.Name && l.peek(1).Text == ":" && l.peek(1).Start == t.End() && l.top().questions == 0 && !l.in(block) && !l.inRubyParameters():
		l.push(t, scan.String, "") // the label of a: 1
		l.index++
		l.push(l.peek(0), scan.Operator, ",")
	default:
		if t.Kind == scan.Name && (words("= , | in").has(l.peek(1).Text) || l.text(l.top().open-2) == "def") {
			l.assigned[t.Text] = true
		}
		return false
	}
	return true
}

// takesArguments reports whether t starts the arguments of a call without brackets.
func (l *lowering) takesArguments(t scan.Token) bool {
	last := l.last()
	name := l.text(last)
	if !l.isName(last) || !isPlainName(bare(name)) || l.text(last-1) == "def" || l.at(last).to != l.peek(-1).End() {
		return false
	}
	switch t.Kind {
	case scan.Name, scan.Number, scan.String, scan.Regex, scan.Command, scan.Heredoc:
		return t.Part <= scan.Head
	case scan.Keyword:
		return words("nil true false self not case defined? yield").has(t.Text)
	}
	spaced := t.Start > l.at(last).to && !l.assigned[name]
	return words("-> ! ~").has(t.Text) || spaced && words("( [").has(t.Text) ||
		spaced && words("- * & **").has(t.Text) && l.peek(1).Start == t.End()
}

func (l *lowering) rubyLineEnd() {
	last, next := l.last(), l.upcoming()
	switch {
	case !l.afterValue() && !l.isKeyword(last, "return break next redo retry yield super") && !l.opens(last, header) && (!l.isOpen(last) || !l.inBareParameters()),
		words(". &.").has(next.Text):
	case l.endRubyHeader(l.here("{")):
	case l.in(block) || l.in(plain) && next.Kind != scan.Close:
		l.terminate()
	}
}

// endRubyHeader starts the block that a header, or a def's parameters, were waiting for.
func (l *lowering) endRubyHeader(t scan.Token) bool {
	l.closeCommands()
	switch {
	case l.inBareHeader():
		l.beginBlock(t, byKeyword)
	case l.inBareParameters() && l.top().thenBlock:
		l.close(l.here(")"))
	default:
		return false
	}
	return true
}

func (l *lowering) inRubyParameters() bool {
	return l.top().thenBlock || l.text(l.top().open) == "|" || l.text(l.top().open-1) == "->"
}

func (l *lowering) inBareParameters() bool { return l.in(arguments) && l.top().ends == byKeyword }

func (l *lowering) rubyBlock(t scan.Token, ends ending) {
	if l.inBareParameters() {
		l.close(l.here(")"))
	}
	l.open(t, block, ends)
}

func (l *lowering) rubyOperator(t scan.Token) bool {
	switch {
	case t.Text == ";":
		return l.endRubyHeader(t)
	case t.Text == "=" && l.opens(l.last(), block) && l.closes(l.last()-1, arguments) && l.top().ends == byKeyword:
		l.top().ends = byExpression // def f(x)=x
	case t.Text == "->":
		l.push(t, scan.Keyword, t.Text)
		if l.peek(1).Text != "(" {
			l.open(l.here("("), arguments, byKeyword)
		}
	case t.Text == "|" && l.text(l.top().open) == "|":
		l.close(t)
		l.at(l.last()).value = false
		l.push(l.here(";"), scan.Operator, ";")
	case t.Text == "|" && l.opens(l.last(), block):
		l.open(t, plain, byKeyword)
	default:
		return false
	}
	return true
}

func (l *lowering) rubyKeyword(t scan.Token) bool {
	follows := l.afterValue() || l.isKeyword(l.last(), "return break next redo retry yield super")
	if (t.Text == "do" || t.Text == "rescue") && l.inEndlessDef() {
		l.giveUp(t.Start, "cannot tell where this def ends")
	}
	switch t.Text {
	case "if", "unless", "while", "until":
		if follows {
			l.modifier(t)
		} else {
			l.beginHeader(t)
		}
	case "for", "case", "class", "module":
		l.beginHeader(t)
	case "elsif", "when", "rescue", "in":
		return l.rubyClause(t, follows)
	case "else", "ensure", "begin":
		if t.Text != "begin" {
			l.endBlock(l.here("}"))
		}
		l.push(t, scan.Keyword, t.Text)
		l.open(l.here("{"), block, byKeyword)
	case "then":
		l.endRubyHeader(t)
	case "do":
		if l.closeCommands(); !l.inBareHeader() || !l.endRubyHeader(t) {
			l.rubyBlock(t, byKeyword)
		}
	case "end":
		l.endBlock(t)
	case "def":
		l.rubyDef(t)
	case "and", "or":
		l.closeCommands()
		return false
	default:
		return false
	}
	return true
}

func (l *lowering) inEndlessDef() bool {
	for i := len(l.frames) - 1; l.frames[i].ends == byExpression; i-- {
		if l.opens(l.frames[i].open, block) {
			return true
		}
	}
	return false
}

// rubyClause lowers a keyword that may end one block and begin the header of another.
func (l *lowering) rubyClause(t scan.Token, followsValue bool) bool {
	switch {
	case t.Text == "rescue" && followsValue:
		l.modifier(t)
	case t.Text == "in" && followsValue:
		return false
	default:
		l.endRubyHeader(l.here("{"))
		l.endBlock(l.here("}"))
		l.beginHeader(t)
	}
	return true
}

func (l *lowering) rubyDef(t scan.Token) {
	l.push(t, scan.Keyword, t.Text)
	if l.peek(2).Text == "." {
		l.push(l.peek(1), scan.Name, l.peek(1).Text)
		l.push(l.peek(2), scan.Operator, ".")
		l.index += 2
	}
	l.index++
	name := l.peek(0)
	if name.Kind == scan.Newline || name.Text == "" || name.Text[0] == '.' {
		l.giveUp(t.Start, "this def has no name")
	}
	for next := l.peek(1); next.Start == name.End() && words("] = @").has(next.Text); next = l.peek(1) {
		name.Text += next.Text
		l.index++
	}
	l.name(name, name.Text)
	if l.peek(1).Text == "(" {
		l.index++
		l.open(l.peek(0), arguments, byBracket)
	} else {
		l.open(l.here("("), arguments, byKeyword)
	}
	l.top().thenBlock = true
}
