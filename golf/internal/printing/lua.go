package printing

import "birdie/golf/internal/scan"

func lua() *language {
	return &language{
		grammar: grammar{
			lower:     lowerLua,
			members:   ". :",
			values:    "true false nil",
			loops:     "for while repeat",
			keywords:  "elseif repeat until and or not in",
			operators: "~= // .. ... #",
			definers:  "function",
			declarers: "local",
			lateScope: true, tuples: true, openObjects: true, scratchGlobals: true, linesSeparate: true,
		},
		builtins: builtins{
			outputs: "print io.write io.flush io.stdout.write io.stdout.flush",
			pure: `ipairs pairs select type tonumber table.unpack math.floor math.ceil math.abs math.min math.max
				string.len string.byte string.find .len .byte .find .gmatch string.gmatch`,
			makers: `tostring table.concat string.rep string.sub string.format string.char string.gsub .rep .sub .format
				.gsub .upper .lower`,
			adders:    "table.insert",
			callbacks: ".gsub=1 string.gsub=2",
			never:     "error next assert pcall",
		},
		opaque:  "load loadstring dofile require setmetatable getmetatable rawset debug _G _ENV io.output",
		streams: ".stdout",
		survey:  surveyComputedKeys,
		vet:     vetLua,
	}
}

func lowerLua(l *lowering, t scan.Token) bool {
	last := l.last()
	startsStatement := t.Kind == scan.Name || t.Kind == scan.Keyword && words("local function if while for repeat do return break goto").has(t.Text)
	if startsStatement && l.in(block) && (l.afterValue() || l.closes(last, block) || l.text(last) == "break") {
		l.terminate()
	}
	switch {
	case (t.Kind == scan.String || t.Kind == scan.Open && t.Text == "{") && l.afterValue():
		l.open(l.here("("), arguments, byOneItem)
		return false
	case t.Kind == scan.Open && t.Text == "(" && l.top().awaiting == "function":
		l.top().awaiting = ""
		l.open(t, arguments, byBracket)
		l.top().thenBlock = true
	case t.Kind == scan.Keyword:
		return l.luaKeyword(t)
	default:
		return false
	}
	return true
}

func (l *lowering) luaKeyword(t scan.Token) bool {
	if words("elseif else until").has(t.Text) {
		l.endBlock(l.here("}"))
	}
	switch t.Text {
	case "if", "elseif", "while", "for":
		l.beginHeader(t)
	case "then", "do":
		l.beginBlock(t, byKeyword)
	case "else", "repeat":
		l.push(t, scan.Keyword, t.Text)
		l.beginBlock(l.here("{"), byKeyword)
	case "end":
		l.endBlock(t)
	case "function":
		l.top().awaiting = t.Text
		return false
	default:
		return false
	}
	return true
}

// vetLua knows that "for a in f" calls f.
func vetLua(e *examination, i int) {
	if !e.isKeyword(i, "in") {
		return
	}
	if c, ok := e.finalCall(e.rest(i + 1)); !ok || !words("ipairs pairs .gmatch string.gmatch").has(c.builtin) {
		e.refuse(i+1, "may call "+shorten(e.joined(e.rest(i+1))))
	}
}
