package printing

import (
	"path"
	"strings"

	"birdie/golf/internal/scan"
)

func golang() *language {
	return &language{
		grammar: grammar{
			lower:     lowerGo,
			members:   ".",
			loops:     "for",
			keywords:  "range map fallthrough defer",
			operators: "&^ ...",
			definers:  "func",
			declarers: "var const",
			entries:   "main init",
			lateScope: true, tuples: true, scratchGlobals: true, linesSeparate: true, typesFollow: true,
		},
		builtins: builtins{
			outputs:   "print println Print Println Printf os.Stdout.Write os.Stdout.WriteString Stdout.Write Stdout.WriteString",
			outputsTo: "Fprint=0 Fprintln=0 Fprintf=0 io.WriteString=0 bufio.NewWriter=0",
			stdout:    "os.Stdout Stdout",
			pure:      `len cap min max byte rune int int32 int64 uint uint8 float64 strings.Index strings.Contains`,
			makers: `bufio.NewWriter make new string Sprint Sprintln Sprintf strings.Repeat strings.Join strings.Replace strings.ReplaceAll
				strings.Split strings.TrimSpace strings.TrimRight strings.TrimSuffix Repeat Join bytes.Repeat bytes.Join
				slices.Repeat slices.Clone strconv.Itoa .String .Len`,
			mutators:   "copy Fprint Fprintln Fprintf .Write .WriteByte .WriteRune .WriteString .Reset .Grow .Flush",
			adders:     "append",
			namespaces: "fmt.",
			never:      "panic recover close delete clear",
		},
		opaque:  "unsafe .Dup2 .Dup3",
		streams: ".Stdout Stdout",
		hooks:   "String Error Format GoString",
		lazy:    "chan .Tick .After .NewTicker .NewTimer .Lines .SplitSeq .FieldsSeq Seq Seq2",
		survey:  surveyGo,
	}
}

func lowerGo(l *lowering, t scan.Token) bool {
	last := l.last()
	switch {
	case t.Kind == scan.Newline:
		if l.afterValue() || l.closes(last, block) || l.isKeyword(last, "return break continue fallthrough") {
			l.terminate()
		}
	case t.Kind == scan.Keyword && words("if for switch").has(t.Text):
		l.beginHeader(t)
	case t.Kind == scan.Open && t.Text == "{" && !l.is(last, "struct interface") && l.top().awaiting == "func":
		l.top().awaiting = ""
		l.open(t, block, byBracket)
	case t.Kind == scan.Open && t.Text == "{" && l.opensGoBlock():
		l.beginBlock(t, byBracket)
	default:
		l.noteGo(t)
		return false
	}
	return true
}

func (l *lowering) noteGo(t scan.Token) {
	switch last := l.last(); {
	case t.Kind == scan.Keyword && t.Text == "func":
		l.top().awaiting = t.Text
	case t.Kind == scan.Operator && words("= := ,").has(t.Text):
		l.top().awaiting = ""
	case t.Kind == scan.String && l.isName(last) && (l.text(last-1) == "import" || l.text(l.top().open-1) == "import"):
		l.aliases[l.text(last)] = path.Base(strings.Trim(t.Text, "\"`"))
	}
}

func (l *lowering) opensGoBlock() bool {
	last := l.last()
	if l.inBareHeader() {
		return !l.is(last, "struct interface") && (!l.isName(last) || l.written(last-1) != "]")
	}
	return l.in(block) && (l.is(last, "; else select :") || l.opens(last, block))
}

// surveyGo takes a function that is handed a function for an iterator: range would call it.
func surveyGo(p *program) {
	for _, f := range p.functions {
		if p.contains(f.parameters, "func") {
			p.flowOutOf(f, isLazy)
		}
	}
}
