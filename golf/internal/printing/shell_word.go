package printing

import (
	"strings"

	"birdie/golf/internal/scan"
)

func (s *script) startsWord(i int) bool {
	kind := s.at(i).kind
	return kind == scan.Word || kind == scan.Name || kind == scan.String || kind == scan.Open && !s.is(i, "( ((")
}

// word parses the pieces that touch one another.
func (s *script) word(c *command) span {
	w := span{s.next, s.after(s.next)}
	for s.at(w.end).from == s.at(w.end-1).to && (s.startsWord(w.end) || s.text(w.end) == "(" && strings.HasSuffix(s.text(w.end-1), "=")) && s.text(w.start) != "((" {
		w.end = s.after(w.end)
	}
	s.substitutions(c, w)
	return w
}

// substitutions parses the commands inside some tokens, and moves past them.
func (s *script) substitutions(c *command, tokens span) {
	for i := tokens.start; i < tokens.end; i++ {
		s.step(i)
		if s.isOpen(i) && s.scanned[i].Kind == scan.Open && (s.is(i, "$( `") || s.text(i) == "(" && s.isOperator(i-1, "< >") && !s.isArithmetic(i)) {
			capture := &command{span: span{i, s.after(i)}, keyword: "$(", parent: c, diverted: true}
			c.children, s.next = append(c.children, capture), i+1
			s.list(capture, "")
			i = s.at(i).mate
		}
	}
	s.next = tokens.end
}

// isArithmetic reports whether the token at i is read as arithmetic.
func (s *script) isArithmetic(i int) bool {
	open := s.at(i).parent
	for open >= 0 && s.text(open) == "(" {
		s.step(i)
		open = s.at(open).parent
	}
	if open < 0 || s.scanned[open].Kind != scan.Open {
		return false
	}
	return s.is(open, "(( $(( $[ [") || s.text(open) == "${" && s.isOperator(s.operatorOf(open), ":") && i > s.operatorOf(open)
}

// operatorOf returns the token after the name, and any subscript, in ${...}.
func (s *script) operatorOf(open int) int {
	i := open + 2
	if s.at(open+1).kind == scan.Operator {
		i++
	}
	if s.text(i) == "[" {
		i = s.after(i)
	}
	return i
}

// assignedName returns the a of a=1, a+=1 or a[0]=1.
func assignedName(word string) string {
	rest := strings.TrimLeftFunc(word, isNameRune)
	if !strings.HasPrefix(rest, "=") && !strings.HasPrefix(rest, "+=") && !strings.HasPrefix(rest, "[") {
		return ""
	}
	return word[:len(word)-len(rest)]
}

func isNameRune(r rune) bool {
	return r == '_' || '0' <= r && r <= '9' || 'a' <= r|' ' && r|' ' <= 'z'
}
