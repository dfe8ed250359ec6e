package printing

import (
	"strings"

	"birdie/golf/internal/scan"
)

// startsGeneric tells the < of List<int> from that of a<b.
func (l *lowering) startsGeneric() bool {
	last := l.last()
	if l.in(generic) {
		return true
	}
	if !l.isName(last) && !l.is(last, ":: static_cast template impl") {
		return false
	}
	name := strings.TrimPrefix(l.text(last), ".")
	isType := l.types.has(name) || l.lazy.has(name) || !l.isName(last) || len(name) > 1 && name[0] <= 'Z' && name != strings.ToUpper(name)
	for n, depth := 1, 1; n < 64; n++ {
		switch t := l.peek(n); {
		case t.Text == "<":
			depth++
		case t.Text == ">", t.Text == ">>":
			if depth -= len(t.Text); depth <= 0 {
				return depth == 0 && (isType || l.peek(n+1).Text == "(")
			}
		case t.Text == "[" && l.peek(n+1).Text == "]":
			n++
		case t.Kind != scan.Name && t.Kind != scan.Keyword && t.Kind != scan.Number && !words(", . :: * &").has(t.Text):
			return false
		}
	}
	return false
}

// typedRole tells, once they are closed, a cast from other brackets and a
// block from an initialiser.
func (l *lowering) typedRole(closed frame) role {
	open := l.at(closed.open)
	before := closed.open - 1
	switch {
	case open.role == plain && l.text(before) != "sizeof" && l.isType(l.inside(closed.open)):
		return cast
	case open.role != display || open.text != "{":
		return open.role
	case closed.statement, l.closes(before, header), l.is(before, "else do try finally => ->"),
		l.closes(before, arguments) && (l.text(l.operandStart(closed.open)-1) != "new" || l.anonymousClasses),
		open.mate == closed.open+1 && !l.is(before, "= , ( {") && !l.isName(before):
		l.top().statement = true
		return block
	}
	return display
}

func (l *lowering) isType(s span) bool {
	for i := range l.items(s) {
		if !l.is(i, l.types) && (i == s.start || !l.is(i, "* [ const")) {
			return false
		}
	}
	return s.length() > 0
}
