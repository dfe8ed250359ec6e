package scan

import "strings"

// Bash has three syntaxes: commands, arithmetic and ${parameters}. Only the
// arithmetic is like other languages.
var bash = Language{
	keywords:   "! [[ ]] case coproc do done elif else esac fi for function if in select then time until while { }",
	operators:  "++ -- && || ** #",
	joinsLines: true,
	special:    bashSpecial,
}

const bashMetacharacters = blanks + "\r\n;&|<>()"

func bashSpecial(s *scanner) bool {
	s.commands("")
	return true
}

// shell is the state of one list of commands.
type shell struct {
	*scanner
	command   bool // the next word starts a command
	condition bool // inside [[ ]]
	cases     int  // open case statements, in which a ) ends a pattern
	sinceHead int  // words since for, case or function, counted from 1
}

// commands scans up to and including closer, or to the end if there is none.
func (s *scanner) commands(closer string) {
	sh := shell{scanner: s, command: true}
	for s.more() && (closer == "" || !s.at(closer) || sh.cases > 0) {
		sh.token(closer)
	}
	s.closeWith(closer)
}

func (s *scanner) closeWith(closer string) {
	switch {
	case !s.at(closer):
		s.fail("no closing " + closer)
	case closer != "":
		s.emit(Close, s.pos+len(closer))
	}
}

func (sh *shell) token(closer string) {
	switch c := sh.peek(0); {
	case sh.blank():
		sh.command = sh.command || oneOf(c, "\r\n")
	case c == '#':
		sh.emit(Comment, sh.lineEnd())
	case sh.at("(("):
		sh.bracketed(2, func() { sh.arithmetic("))") })
		sh.command = true
	case c == '(':
		sh.bracketed(1, func() { sh.commands(")") })
		sh.command = true
	case sh.at("<<") && !sh.at("<<<"):
		sh.bashHeredoc()
	case oneOf(c, ";&|<>)"):
		sh.controlOperator()
	case c == '\r':
		sh.fail(`unexpected '\r'`)
	default:
		sh.shellWord(closer)
	}
}

func (s *scanner) bracketed(opener int, scan func()) {
	s.emit(Open, s.pos+opener)
	s.nested(scan)
}

func (sh *shell) bashHeredoc() {
	indented := sh.peek(2) == '-'
	start := sh.skip(sh.pos+2, "-"+blanks)
	q, end := sh.heredocWord(start, bashHole)
	if q.close == "" || !oneOf(sh.byteAt(end), bashMetacharacters+"\x00") {
		sh.fail("cannot follow this here-document")
	}
	if q.indented = indented; sh.byteAt(start) == '"' {
		q.raw, q.hole = true, nil
	}
	sh.heredocs = append(sh.heredocs, q)
	sh.emit(Heredoc, end)
}

func (sh *shell) controlOperator() {
	length := 1
	for operator := range strings.FieldsSeq(";;& <<< &>> ;; ;& && || |& >> >& <& &> <> >|") {
		if sh.at(operator) {
			length = len(operator)
			break
		}
	}
	sh.command = !strings.ContainsAny(sh.rest()[:length], "<>") && !sh.condition
	sh.sinceHead = 0
	sh.emit(Operator, sh.pos+length)
}

func (sh *shell) shellWord(closer string) {
	end := sh.pos
	for end < len(sh.source) && end < sh.pos+len("function ") && !oneOf(sh.source[end], bashMetacharacters+closer) {
		end++
	}
	word := sh.source[sh.pos:end]
	if !sh.reserves(word) {
		sh.pieces(bashMetacharacters + closer)
		sh.command = false
		if sh.sinceHead > 0 {
			sh.sinceHead++
		}
		return
	}
	sh.emit(Keyword, end)
	sh.command, sh.condition, sh.sinceHead = word != "in" && word != "[[", word == "[[", 0
	switch word {
	case "case":
		sh.cases++
		sh.command, sh.sinceHead = false, 1
	case "esac":
		sh.cases--
	case "for", "select", "function":
		sh.command, sh.sinceHead = false, 1
	}
}

// reserves reports whether a word is a keyword where it stands.
func (sh *shell) reserves(word string) bool {
	switch {
	case sh.condition:
		return word == "]]"
	case sh.sinceHead == 2 && (word == "in" || word == "do" || word == "{"):
		return true
	}
	return sh.command && word != "in" && sh.IsKeyword(word)
}

// pieces scans text, quotes and expansions up to any of the stop bytes.
func (s *scanner) pieces(stops string) {
	for s.more() && !oneOf(s.peek(0), stops) {
		if s.expansion() {
			continue
		}
		end := s.pos
		for end == s.pos || end < len(s.source) && !oneOf(s.source[end], stops+"$`'\"") {
			if s.source[end] == '\\' {
				end++
			}
			end++
		}
		s.emit(Word, end)
	}
}

// expansion scans a quote, or anything that begins with $ or a backtick.
func (s *scanner) expansion() bool {
	switch {
	case s.at("'"):
		s.through(String, s.pos+1, "'")
	case s.at("$'"):
		s.literal(quote{close: "'"}, s.pos+2)
	case s.at(`"`):
		s.literal(quote{close: `"`, hole: bashHole}, s.pos+1)
	case s.at("`"):
		s.bracketed(1, func() { s.commands("`") })
	case s.at("$(("):
		s.bracketed(3, func() { s.arithmetic("))") })
	case s.at("$("):
		s.bracketed(2, func() { s.commands(")") })
	case s.at("$["):
		s.bracketed(2, func() { s.arithmetic("]") })
	case s.at("${"):
		s.bracketed(2, s.parameter)
	case s.at("$") && s.parameterEnd(s.pos+1) > s.pos+1:
		s.emit(Name, s.parameterEnd(s.pos+1))
	default:
		return false
	}
	return true
}

func (s *scanner) parameterEnd(offset int) int {
	if oneOf(s.byteAt(offset), digits+"@*#?$!-") {
		return offset + 1
	}
	return s.nameEnd(offset)
}

func bashHole(l *literal) bool {
	expands := l.ahead("`") || l.ahead("$") && (oneOf(l.byteAt(l.end+1), "({[") || l.parameterEnd(l.end+1) > l.end+1)
	return expands && l.embed(0, func() { l.expansion() })
}

// parameter scans the inside of ${...}.
func (s *scanner) parameter() {
	if oneOf(s.peek(0), "#!") && s.peek(1) != '}' {
		s.emit(Operator, s.pos+1)
	}
	s.emit(Name, s.skip(s.parameterEnd(s.pos), digits))
	if s.at("[") {
		s.bracketed(1, func() { s.arithmetic("]") })
	}
	if s.at(":") && !oneOf(s.peek(1), "-=+?") {
		s.arithmetic("}")
		return
	}
	if !s.at("}") {
		s.emit(Operator, s.skip(s.pos, ":")+1)
		s.pieces("}")
	}
	s.closeWith("}")
}

func (s *scanner) arithmetic(closer string) {
	for s.more() && !s.at(closer) {
		switch {
		case s.at("("):
			s.bracketed(1, func() { s.arithmetic(")") })
		case s.at("["):
			s.bracketed(1, func() { s.arithmetic("]") })
		case s.nameEnd(s.pos) > s.pos:
			s.emit(Name, s.nameEnd(s.pos))
		case s.blank() || s.expansion() || s.number() || s.operator():
		default:
			s.emit(Word, s.pos+1)
		}
	}
	s.closeWith(closer)
}
