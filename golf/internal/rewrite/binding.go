package rewrite

import (
	"strings"

	"birdie/golf/internal/scan"
)

const assignments words = "= := += -= *= /= %= **= //= &= |= ^= <<= >>= >>>= &&= ||= ??= .="

// binds reports whether the name at i is declared or assigned there. It goes by
// the shapes that the languages share, not by their grammars.
func (c *code) binds(i int) bool {
	return c.isAssigned(i) || c.isParameter(i) || c.followsBinder(i) || c.typed && c.followsType(i)
}

// isAssigned also sees the names in "a, b = ..." and "[a, b] = ...".
func (c *code) isAssigned(i int) bool {
	if c.isAnnotation(i) {
		return false
	}
	if assignments.has(c.word(i+1)) || words("++ --").has(c.word(i+1)) || words("++ --").has(c.word(i-1)) {
		return true
	}
	if parent := c.at(i).parent; c.isSuffix(parent) && !c.startsStatement(parent) || c.at(i-1).Kind == scan.Operator && !words(", ; : * ...").has(c.word(i-1)) {
		return false
	}
	end := i + 1
	for end-i < maxRun && (words(", ) ] } * ...").has(c.word(end)) || c.at(end).Kind == scan.Name && !c.at(end-1).value) {
		end++
	}
	pattern := c.at(i).parent != none && c.at(c.at(i).parent).partner < end || !c.cLike
	return pattern && (c.word(end) == "=" || c.word(end) == ":=")
}

// isAnnotation sees the T in "x: T = ..." and in Go's "var x T = ...".
func (c *code) isAnnotation(i int) bool {
	return !c.cLike && c.word(i-1) == ":" && !c.startsStatement(i) || c.word(i-2) == "var" && c.at(i-1).Kind == scan.Name
}

func (c *code) isParameter(i int) bool {
	if c.arrows.has(c.word(i + 1)) {
		return true
	}
	list := c.at(i).parent
	for words("[ {").has(c.word(list)) && !c.isBlock(list) && !c.isSuffix(list) {
		list = c.at(list).parent
	}
	return c.isParameters(list) && words("( [ { , * ** ... & | lambda").has(c.word(i-1)) &&
		(!c.typed || c.at(i+1).Kind == scan.Close || c.word(i+1) == ",") && (!c.at(i-2).value || c.word(i-1) == "," || i-1 == list)
}

// isParameters reports whether i opens a function's parameters.
func (c *code) isParameters(i int) bool {
	switch closer := c.at(i).partner; {
	case closer <= i:
		return false
	case c.word(i) == "|" || c.word(i) == "lambda":
		return true
	case c.word(i) != "(":
		return false
	default:
		named := c.at(i-1).Kind == scan.Name
		return c.arrows.has(c.word(closer+1)) || definers.has(c.word(i-1)) || named && (definers.has(c.word(i-2)) || c.word(i-2) == "#define" && c.at(i-1).End() == c.at(i).Start) ||
			named && c.cLike && c.word(closer+1) == "{"
	}
}

const definers words = "def function func fn sub catch"

// followsBinder also sees the later names in "for a, (b, c) in" and "let a, b".
func (c *code) followsBinder(i int) bool {
	if c.at(i+1).Kind == scan.Operator && c.members.has(c.word(i+1)) {
		return false
	}
	start := i - 1
	if c.binders.has(c.word(start)) || definers.has(c.word(start)) {
		return true
	}
	for i-start < maxRun && (words(", ( [ { * ... &").has(c.word(start)) && !c.isSuffix(start) && !c.isBlock(start) && !c.isHeader(start) ||
		(c.at(start).Kind == scan.Name || c.at(start).Kind == scan.Close) && c.word(start+1) == ",") {
		start--
	}
	return c.binders.has(c.word(start)) && c.word(i+1) != "("
}

// followsType sees "T name", "T *name", "T[] name" and "T<U> name".
func (c *code) followsType(i int) bool {
	if !words("= , ; ( ) [ : { in").has(c.word(i + 1)) {
		return false
	}
	end := i - 1
	for words("* ** &").has(c.word(end)) {
		end--
	}
	switch t := c.at(end); {
	case t.Kind == scan.Keyword:
		return words("int long short char float double void bool boolean byte string unsigned auto var").has(t.word)
	case t.Kind == scan.Name:
		return end == i-1 || c.startsStatement(end) || c.isParameters(c.at(i).parent)
	case t.word == "]":
		return t.partner == end-1
	}
	return (c.word(end) == ">" || c.word(end) == ">>") && (c.word(i+1) == "=" || c.closesGeneric(end))
}

func (c *code) closesGeneric(i int) bool {
	for i--; c.at(i).Kind == scan.Name || c.at(i).Kind == scan.Keyword || words(", :: [ ]").has(c.word(i)); {
		i--
	}
	return c.word(i) == "<" && c.at(i-1).Kind == scan.Name
}

// role is what a name stands for in one place.
type role int

const (
	variable  role = iota
	member         // after a dot, or a key or a method's name
	shorthand      // both at once, as in JavaScript's {x}
	unclear        // either
)

func (c *code) roleOf(i int) role {
	switch {
	case c.isMember(i) && c.memberRole == nil:
		return unclear
	case c.isMember(i):
		return member
	case c.memberRole != nil:
		return c.memberRole(c, i)
	}
	return variable
}

// usesOf returns the places in a span where a name is a variable, and whether it
// only has that role there.
func (c *code) usesOf(name string, s span) (uses []int, plain bool) {
	plain = true
	for i := s.from; i < s.to; i++ {
		if c.word(i) != name || c.at(i).Kind != scan.Name {
			continue
		}
		switch role := c.roleOf(i); role {
		case variable:
			uses = append(uses, i)
		case shorthand:
			uses, plain = append(uses, i), false
		}
	}
	return uses, plain
}

// identifiers returns the words in any text that could be names.
func identifiers(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r < 0x80 && !isWordByte(byte(r)) })
}
