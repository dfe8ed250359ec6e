package printing

import (
	"strings"

	"birdie/golf/internal/scan"
)

// lowering turns a language's tokens into code.
type lowering struct {
	*code
	input    []scan.Token // without spaces, comments and blank lines
	index    int
	frames   []frame
	indent   int               // of the Python line being lowered
	assigned map[string]bool   // Ruby's variables so far
	aliases  map[string]string // other names for packages and classes
}

// frame is a group that is open.
type frame struct {
	open      int
	ends      ending
	questions int    // each ? that waits for its :
	awaiting  string // the keyword whose block or brackets are still to come
	indent    int    // of the line that opened a Python block
	thenBlock bool   // an implied block follows the group
	statement bool   // there is a statement directly inside
}

// ending says what closes a frame.
type ending uint8

const (
	byBracket    ending = iota
	byKeyword           // what the language's own lowering sees fit
	byExpression        // the end of a call's arguments that have no brackets
	byOneItem           // the end of a lone argument, as in f"a"
)

func lower(lang *language, source string, scanned []scan.Token) (*code, map[string]string) {
	l := &lowering{
		code:     &code{language: lang, source: source, steps: stepsFor(scanned)},
		assigned: map[string]bool{}, aliases: map[string]string{},
	}
	for _, t := range scanned {
		endsBlankLine := t.Kind == scan.Newline && len(l.input) > 0 && l.input[len(l.input)-1].Kind == scan.Newline
		isShebang := t.Start == 0 && strings.HasPrefix(t.Text, "#!")
		if t.Kind != scan.Space && t.Kind != scan.Comment && !endsBlankLine && !isShebang {
			l.input = append(l.input, t)
		}
	}
	end := scan.Token{Kind: scan.Newline, Start: len(source)}
	l.input = append(l.input, end)
	l.tokens = append(make([]token, 0, len(l.input)*5/4+2), token{kind: scan.Open, role: block, text: "{"})
	l.frames = []frame{{indent: -1}}
	for ; l.index < len(l.input); l.index++ {
		if t := l.input[l.index]; !lang.lower(l, t) {
			l.standard(t)
		}
	}
	l.closeCommands()
	if len(l.frames) > 1 {
		l.giveUp(l.at(l.top().open).from, "this is never closed")
	}
	l.tokens[0].mate = len(l.tokens)
	l.tokens = append(l.tokens, token{kind: scan.Close, role: block, text: "}", from: len(source), to: len(source)})
	return l.code, l.aliases
}

func (l *lowering) standard(t scan.Token) {
	switch {
	case t.Kind == scan.Newline:
	case t.Part == scan.Head:
		l.open(t, interpolated, byBracket)
		if t.Kind != scan.String {
			l.push(t, t.Kind, "") // so that its kind can be judged
		}
	case t.Part == scan.Middle:
		l.closeCommands()
		l.push(t, scan.Operator, ",")
	case t.Part == scan.Tail, t.Kind == scan.Close:
		l.closeBracket(t)
	case t.Kind == scan.Open:
		l.open(t, l.roleOf(t.Text), byBracket)
	case t.Kind == scan.Name:
		l.name(t, t.Text)
	case t.Kind == scan.Operator:
		l.operator(t)
	case t.Kind == scan.Keyword, t.Kind == scan.Directive:
		l.push(t, t.Kind, t.Text)
	default:
		l.push(t, t.Kind, "")
		l.closeOneItem()
	}
}

func (l *lowering) last() int        { return len(l.tokens) - 1 }
func (l *lowering) top() *frame      { return &l.frames[len(l.frames)-1] }
func (l *lowering) in(r role) bool   { return l.opens(l.top().open, r) }
func (l *lowering) afterValue() bool { return l.at(l.last()).value }

// peek returns the input token n ahead, line ends included.
func (l *lowering) peek(n int) scan.Token { return l.input[max(0, min(l.index+n, len(l.input)-1))] }

// upcoming returns the next input token that is not a line end.
func (l *lowering) upcoming() scan.Token {
	if l.peek(1).Kind == scan.Newline {
		return l.peek(2)
	}
	return l.peek(1)
}

// here is a token without width, just after the last.
func (l *lowering) here(text string) scan.Token {
	return scan.Token{Kind: scan.Space, Text: text, Start: l.at(l.last()).to}
}

func (l *lowering) push(t scan.Token, kind scan.Kind, text string) {
	next := token{kind: kind, text: text, from: t.Start, to: t.End(), parent: l.top().open}
	if t.Kind == scan.Space {
		next.to = t.Start
	}
	switch kind {
	case scan.Keyword:
		next.value = l.values.has(text)
	case scan.Operator:
		next.value = (text == "++" || text == "--") && l.afterValue()
	default:
		next.value = kind != scan.Open && kind != scan.Directive
	}
	l.tokens = append(l.tokens, next)
}

func (l *lowering) name(t scan.Token, text string) {
	if l.is(l.last(), l.members) {
		text = "." + text
	}
	l.push(t, scan.Name, text)
}

func (l *lowering) operator(t scan.Token) {
	if t.Text == ";" || t.Text == ":" && l.top().questions == 0 {
		l.closeCommands()
	}
	switch top := l.top(); {
	case t.Text == ";":
		top.questions, top.awaiting, top.statement = 0, "", true
	case t.Text == "?":
		top.questions++
	case t.Text == ":":
		top.questions = max(0, top.questions-1)
	case t.Text == "<" && l.generics && l.startsGeneric():
		l.open(t, generic, byKeyword)
		return
	case l.in(generic) && (t.Text == ">" || t.Text == ">>"):
		for range t.Text {
			l.close(t)
		}
		return
	}
	l.push(t, scan.Operator, t.Text)
}

func (l *lowering) roleOf(bracket string) role {
	last := l.last()
	attached := l.afterValue() || l.is(last, l.members)
	switch {
	case bracket == "(" && l.isKeyword(last, l.headers):
		return header
	case bracket == "(" && attached:
		return arguments
	case bracket == "(":
		return plain
	case bracket == "[" && attached:
		return subscript
	}
	return display
}

func (l *lowering) open(t scan.Token, r role, ends ending) {
	text := t.Text
	switch r {
	case block:
		text = "{"
		l.top().statement = true
	case interpolated:
		text = ""
	}
	if len(l.frames) > 2*scan.MaxNesting {
		l.giveUp(t.Start, "its nesting is over the limit")
	}
	l.push(t, scan.Open, text)
	l.at(l.last()).role = r
	l.frames = append(l.frames, frame{open: l.last(), ends: ends})
}

func (l *lowering) close(t scan.Token) {
	if len(l.frames) == 1 {
		l.giveUp(t.Start, "this closes nothing")
	}
	closed := *l.top()
	l.frames = l.frames[:len(l.frames)-1]
	l.push(t, scan.Close, ")")
	opener, closer := l.at(closed.open), l.at(l.last())
	opener.mate, closer.mate = l.last(), closed.open
	if l.typed {
		opener.role = l.typedRole(closed)
	}
	closer.role = opener.role
	closer.value = opener.role != header && opener.role != cast && (opener.role != block || l.blockOperands)
	if closed.thenBlock {
		l.open(l.here("{"), block, byKeyword)
	}
	l.closeOneItem()
}

func (l *lowering) closeBracket(t scan.Token) {
	l.closeCommands()
	opener := l.written(l.top().open)
	matches := t.Part == scan.Tail && l.in(interpolated) || t.Part == scan.Whole && words("() [] {}").has(opener+t.Text)
	if !matches || l.top().ends != byBracket {
		l.giveUp(t.Start, "this closes nothing")
	}
	l.close(t)
}

// closeCommands ends the arguments of the calls that have no brackets.
func (l *lowering) closeCommands() {
	for l.top().ends == byExpression {
		l.close(l.here(")"))
	}
}

func (l *lowering) closeOneItem() {
	if l.top().ends == byOneItem {
		l.close(l.here(")"))
	}
}

// terminate ends a statement that has no ; of its own.
func (l *lowering) terminate() {
	l.closeCommands()
	if last := l.last(); l.text(last) != ";" && !l.isOpen(last) {
		l.operator(l.here(";"))
	}
}

// beginHeader lowers a keyword whose header has no brackets.
func (l *lowering) beginHeader(t scan.Token) {
	l.push(t, scan.Keyword, t.Text)
	l.open(l.here("("), header, byKeyword)
}

func (l *lowering) inBareHeader() bool { return l.in(header) && l.top().ends == byKeyword }

// beginBlock opens a block at t, and first ends the header before it.
func (l *lowering) beginBlock(t scan.Token, ends ending) {
	if l.inBareHeader() {
		l.close(l.here(")"))
	}
	l.top().awaiting = ""
	l.open(t, block, ends)
}

// endBlock closes a block that a keyword such as end or else ends.
func (l *lowering) endBlock(t scan.Token) {
	l.closeCommands()
	if !l.in(block) || l.top().ends != byKeyword {
		l.giveUp(t.Start, "this closes nothing")
	}
	l.close(t)
}

// modifier lowers the if of "a if b".
func (l *lowering) modifier(t scan.Token) {
	l.closeCommands()
	l.push(t, scan.Operator, t.Text)
}
