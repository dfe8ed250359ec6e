package printing

import (
	"strings"

	"birdie/golf/internal/scan"
)

func perl() *language {
	return &language{
		grammar: grammar{
			lower:     lowerPerl,
			members:   "->",
			headers:   "if elsif unless while until for foreach",
			loops:     "for foreach while until",
			keywords:  "elsif unless until foreach in next last and or not xor eq ne lt gt le ge cmp",
			operators: `x ** // <=> .. => =~ !~ \ $ @ $#`,
			definers:  "sub",
			declarers: "my local",
			lateScope: true, commas: true, tailValues: true, bareCalls: true, callsByString: true, scratchGlobals: true,
			sigils: true,
		},
		builtins: builtins{
			outputs: "print say printf",
			pure:    "STDOUT shift grep reverse scalar defined length index ord int abs",
			makers:  "map join split sprintf substr chr lc uc pack unpack",
			adders:  "push unshift",
			never:   "exit die rand srand getc read sysread readline chop chomp pop each",
		},
		opaque: "eval tie overload select open sysopen pipe goto AUTOLOAD DESTROY subs attributes $: .select",
		survey: surveyPerl,
		vet:    vetPerl,
	}
}

func lowerPerl(l *lowering, t scan.Token) bool {
	if l.takesList(t) {
		l.open(l.here("("), arguments, byExpression)
	}
	last := l.last()
	switch {
	case t.Kind == scan.Text:
	case t.Kind == scan.Name && l.inBareHeader() && l.top().open >= last-1 && l.peek(1).Text == "(":
		l.name(t, t.Text)
		l.push(l.here("in"), scan.Keyword, "in")
	case t.Kind == scan.Name:
		l.name(t, l.perlName(t))
	case t.Kind == scan.Keyword:
		return l.perlKeyword(t)
	case t.Kind == scan.Open && t.Text == "{":
		l.perlBrace(t)
	case t.Kind == scan.Close && t.Text == "}":
		l.closeBracket(t)
		// A dereference or a do block is a value.
		if open := l.at(l.last()).mate; l.is(open-1, "$ @ % $# & do") {
			l.at(l.last()).value = true
		}
	default:
		return false
	}
	return true
}

// takesList reports whether t starts the arguments of a call without brackets.
func (l *lowering) takesList(t scan.Token) bool {
	last := l.last()
	name := l.text(last)
	if !l.isName(last) || !isPlainName(name) || l.is(last-1, "sub use no package &") || words("time wantarray").has(name) {
		return false
	}
	if name == "shift" || name == "pop" {
		return strings.HasPrefix(t.Text, "@")
	}
	switch t.Kind {
	case scan.Name, scan.Number, scan.String, scan.Regex, scan.Command, scan.Heredoc:
		return t.Part <= scan.Head
	case scan.Keyword:
		return words("my local do sub not").has(t.Text)
	}
	return words(`{ [ $ @ % $# & \ ! ~ - + ++ --`).has(t.Text)
}

// perlName gives all the ways of writing a variable one text: $a[0] and $#a are @a.
func (l *lowering) perlName(t scan.Token) string {
	if t.Text[0] != '$' && t.Text[0] != '@' && t.Text[0] != '%' {
		return strings.TrimPrefix(t.Text, "main::")
	}
	sigil, name := t.Text[:1], t.Text[1:]
	isLastIndex := len(name) > 1 && name[0] == '#'
	if isLastIndex {
		name = name[1:]
	}
	if len(name) > 2 {
		name = strings.TrimPrefix(strings.Trim(name, "{}"), "main::")
	}
	switch next := l.peek(1); {
	case l.is(l.last(), "$ @ % $#") && l.isPrefix(l.last()), l.inBareHeader() && next.Text == "{":
	case isLastIndex, next.Kind == scan.Open && next.Text == "[":
		sigil = "@"
	case next.Kind == scan.Open && next.Text == "{":
		sigil = "%"
	}
	return sigil + name
}

func (l *lowering) perlKeyword(t scan.Token) bool {
	last := l.last()
	startsStatement := l.text(last) == ";" || l.opens(last, block) || l.closes(last, block) && !l.afterValue() && !l.endsAnonymousSub() || l.text(last) == ":"
	switch {
	case modifierWords.has(t.Text) && !startsStatement:
		l.modifier(t)
	case (t.Text == "for" || t.Text == "foreach") && l.upcoming().Text != "(":
		l.beginHeader(t)
	case words("and or xor").has(t.Text):
		l.closeCommands()
		return false
	default:
		return false
	}
	return true
}

func (l *lowering) endsAnonymousSub() bool { return l.text(l.at(l.last()).mate-1) == "sub" }

func (l *lowering) perlBrace(t scan.Token) {
	last := l.last()
	isSigil := l.is(last, "$ @ % $# &") && l.isPrefix(last)
	switch {
	case l.inBareHeader(), l.closes(last, header), l.text(last-1) == "sub" || l.closes(last, arguments) && l.text(l.at(last).mate-2) == "sub":
		l.beginBlock(t, byBracket)
	case l.text(last) == "->", l.afterValue() && !l.closes(last, plain):
		l.open(t, subscript, byBracket)
	case isSigil, l.is(last, "; else do sub continue"), l.opens(last, block), l.closes(last, block), l.closes(last, plain),
		l.opens(last, arguments) && l.is(last-1, "map grep"):
		l.open(t, block, byBracket)
	default:
		l.open(t, display, byBracket)
	}
}

func surveyPerl(p *program) {
	if at := strings.Index(p.source, "?{"); at >= 0 {
		p.giveUp(at, "a pattern may run code")
	}
	for i := range p.tokens {
		p.formatsWrite = p.formatsWrite || p.at(i).kind == scan.String && writingFormat().MatchString(p.written(i))
		switch {
		case p.text(i) == "*" && p.isPrefix(i):
			p.giveUp(p.at(i).from, "a glob can change what any name means")
		case p.at(i).kind == scan.Regex && strings.Count(p.flagsOf(i), "e") > 1:
			p.giveUp(p.at(i).from, "s///ee can change what any code does")
		case p.is(i, "$ @") && p.isPrefix(i) && !p.isDeclared(i+1) && p.text(i+2) != "[":
			p.namesVariablesByValue = true
		case p.text(i) == "constant" && p.text(i-1) == "use":
			for j, end := i, p.find(p.rest(i), ";"); j < end; j++ {
				p.attributes[p.quotedName(j)] = p.text(j+1) == "=>" || p.attributes[p.quotedName(j)]
			}
		}
	}
}

// flagsOf returns the letters after the regular expression at i.
func (p *program) flagsOf(i int) string {
	if p.opens(i-1, interpolated) && p.at(i-1).from == p.at(i).from {
		i = p.at(i - 1).mate
	}
	text := p.written(i)
	return text[len(strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz")):]
}

func vetPerl(e *examination, i int) {
	switch c, called := e.callAt(i); {
	case e.at(i).inert:
	case e.at(i).kind == scan.Regex:
		vetPattern(e, i)
	case e.text(i) == ".." && (e.isCondition(i) || !e.wantsList(i)):
		e.refuse(i, flipFlop)
	case called && strings.HasSuffix(c.builtin, "printf") && e.formatsWrite:
		e.refuse(i, "has a format that could write through %n")
	case e.text(i) == "&" && e.isPrefix(i) && !e.isName(i+1):
		e.refuse(i, "calls a function that it works out")
	case called && c.builtin == "shift" && (e.owner == nil || len(c.arguments) > 0):
		e.refuse(i, "changes an array with shift")
	case called && c.builtin == "substr" && len(c.arguments) > 3:
		e.assign(c.arguments[0], false)
	case called && c.open == 0 && c.start < c.name && len(c.targets) > 0 && len(e.mentions["shift"]) > 0:
		e.refuse(i, "shares the arguments of its caller")
	case e.opens(i, subscript) && e.closes(i-1, subscript), e.opens(i, subscript) && e.text(i-1) == "->" && e.closes(i-2, subscript):
		// Reading $a[1][2] creates $a[1].
		if root := e.operandStart(e.after(i)); e.ownershipOf(span{root, root + 1}) == 0 {
			e.refuse(root, "may add to "+e.written(root))
		}
	}
}

// vetPattern checks a match, which sets $1 until its block ends and with /g
// moves a position, and a substitution, which changes its subject.
func vetPattern(e *examination, i int) {
	text, flags, start := e.written(i), e.flagsOf(i), i
	if e.opens(i-1, interpolated) && e.at(i-1).from == e.at(i).from {
		start--
	}
	changes := strings.Contains(flags, "g")
	if strings.ContainsAny(text[:1], "syt") {
		changes = !strings.Contains(flags, "r")
	}
	switch {
	case e.text(start-2) == "split":
	case e.owner == nil, strings.HasPrefix(text, "m?"):
		e.refuse(i, "changes the last match")
	case changes && !e.is(start-1, "=~ !~"):
		e.refuse(i, "changes $_")
	case changes:
		subject := span{e.operandStart(start - 1), start - 1}
		if e.is(subject.start-1, "$ @") {
			subject.start--
		}
		e.assign(subject, false)
	}
}
