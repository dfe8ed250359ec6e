package printing

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"birdie/golf/internal/scan"
)

func python() *language {
	return &language{
		grammar: grammar{
			lower:     lowerPython,
			members:   ".",
			values:    "True False None",
			loops:     "for while",
			keywords:  "elif and or not in is pass global nonlocal yield",
			operators: "** // => -> ...",
			inPlace:   "+= -= *= /= %= &= |= ^= <<= >>= **= //= @=",
			definers:  "def lambda",
			classes:   "class",
			locals:    byAssignment,
			tuples:    true, commas: true, openObjects: true, scratchGlobals: true,
			linesSeparate: true, inlineChoices: true, slicesCopy: true,
		},
		builtins: builtins{
			outputs:   "print sys.stdout.write sys.stdout.writelines sys.stdout.flush stdout.write stdout.flush",
			outputsTo: "os.write=0",
			stdout:    "1 sys.stdout stdout",
			pure: `range enumerate zip map filter reversed iter min max sum any all abs divmod pow round isinstance
				math.floor math.ceil .get .items .keys .values .index .find .count .startswith .endswith`,
			makers: `str int float bool len chr ord repr format bin hex list tuple dict set sorted bytes bytearray
				complex textwrap.wrap textwrap.fill wrap fill re.sub re.findall findall .join .format .replace .split
				.splitlines .strip .rstrip .lstrip .ljust .rjust .center .zfill .upper .lower .translate .encode .decode
				.copy`,
			mutators:  ".extend .reverse .sort",
			adders:    ".append .insert",
			callbacks: "map=0 filter=0 iter=-2 re.sub=1",
			never:     "input stdin .stdin exit quit next open breakpoint help setattr delattr",
		},
		opaque: `eval exec globals locals vars setattr builtins __builtins__ .modules ._getframe .settrace .setprofile
			redirect_stdout .redirect_stdout dup2 .dup2 ctypes`,
		streams: ".stdout .write",
		lazy: `iter map filter zip enumerate reversed open stdin .stdin defaultdict .defaultdict finditer .finditer
			memoryview .fdopen .popen .scandir .walk`,
		eager: `list tuple set dict sorted next sum min max any all len ord int str bytes .read .readline .readlines
			.fileno .isatty .extend .tcgetattr tcgetattr choice .choice`,
		survey: surveyPython,
		vet:    vetPython,
	}
}

// Nothing from these modules is lazy, beyond what the table lists.
const plainModules words = `__future__ collections contextlib dataclasses enum math msvcrt os random re secrets select
	string sys termios textwrap time tty typing`

func lowerPython(l *lowering, t scan.Token) bool {
	startsLine := l.in(block) && (l.index == 0 || l.peek(-1).Kind == scan.Newline)
	if startsLine && (t.Kind != scan.Newline || l.index == len(l.input)-1) {
		l.dedent(t)
	}
	switch {
	case t.Kind == scan.Newline && l.in(block):
		if l.terminate(); l.index == len(l.input)-1 {
			l.dedent(t)
		}
	case t.Kind == scan.Name && !norm.NFKC.IsNormalString(t.Text):
		l.giveUp(t.Start, "Python reads this name as another")
	case startsLine && (t.Kind == scan.Keyword && words("if elif while for with except").has(t.Text) || l.isMatchHeader(t)):
		l.beginHeader(t)
	case t.Kind == scan.Keyword && (startsLine || l.text(l.last()) == "async") && words("def class else try finally for with").has(t.Text):
		l.top().awaiting = t.Text
		return false
	case t.Kind == scan.Keyword && t.Text == "lambda":
		l.push(t, scan.Keyword, t.Text)
		l.open(l.here("("), arguments, byKeyword)
	case t.Kind == scan.Operator && t.Text == ":" && l.in(arguments) && l.top().ends == byKeyword:
		l.close(l.here(")"))
		l.push(t, scan.Operator, "=>")
	case t.Kind == scan.Operator && t.Text == ":" && (l.inBareHeader() || l.top().awaiting != ""):
		l.beginBlock(t, byKeyword)
		l.top().indent = l.indent
	default:
		return false
	}
	return true
}

// dedent closes the blocks that the line starting with t is not part of.
func (l *lowering) dedent(t scan.Token) {
	margin := l.source[strings.LastIndexByte(l.source[:t.Start], '\n')+1 : t.Start]
	if strings.Contains(margin, "\f") {
		l.giveUp(t.Start, "cannot follow this indentation")
	}
	if l.indent = len(margin); t.Kind == scan.Newline {
		l.indent = 0
	}
	for l.in(block) && l.top().indent >= l.indent {
		l.close(l.here("}"))
	}
}

// isMatchHeader reports whether the name match or case begins a compound statement.
func (l *lowering) isMatchHeader(t scan.Token) bool {
	open := l.top().open
	if t.Text == "case" {
		return l.closes(open-1, header) && l.text(l.at(open-1).mate-1) == "match"
	}
	n := 1
	for t.Text == "match" && l.peek(n).Kind != scan.Newline {
		n++
	}
	return n > 1 && l.peek(n-1).Text == ":"
}

func surveyPython(p *program) {
	for i := range p.tokens {
		name := bare(p.text(i))
		switch {
		case p.quotedName(i) == "builtins":
			p.giveUp(p.at(i).from, "builtins can change what any code does")
		case p.isKeyword(i, "as case"):
			p.distrust(span{i + 1, p.after(i + 1)})
		case p.isKeyword(i, "import from") && p.startsStatement(i):
			p.followImport(span{i, p.find(p.rest(i), ";")})
		case p.isKeyword(i, "for") && (p.within(i, plain) || p.within(i, arguments)):
			p.flowInto(p.at(i).parent, p.inside(p.at(i).parent), isLazy)
		case p.isKeyword(i, "class"):
			p.records[p.text(i+1)] = p.isRecordClass(i)
		case name == "namedtuple" && p.opens(i+1, arguments) && p.pathOf(i) != "" && p.text(p.operandStart(i+1)-1) == "=":
			p.records[p.text(p.operandStart(i+1)-2)] = true
		case p.text(i) == "@" && p.startsStatement(i):
			p.followDecorator(i)
		case p.isName(i) && p.text(i-1) != "@" && words("property cached_property").has(name) && !p.at(i).inert:
			p.endanger(i, "may run a property")
		case isSpecialMethod(p.keyName(i)) && p.isFunctionName(i) && p.at(i).function.nameIndex() == i:
			p.at(i).function.hook = true
		case isSpecialMethod(p.keyName(i)):
			p.endanger(i, "may run "+p.keyName(i))
		}
	}
}

// isRecordClass reports whether a class is a named tuple or a data class, with nothing to run when it is made.
func (p *program) isRecordClass(keyword int) bool {
	body := p.find(p.rest(keyword), "{")
	bases, decorators := p.joined(span{keyword + 2, body}), ""
	for i := keyword; p.text(i-1) == ";" && p.text(p.statementStart(i-1)) == "@"; i = p.statementStart(i - 1) {
		decorators += p.text(p.statementStart(i-1) + 1)
	}
	isRecord := words("(NamedTuple) (typing.NamedTuple)").has(bases) && decorators == "" || bases == "" && decorators == "dataclass"
	return isRecord && !p.bound["NamedTuple"] && !p.bound["dataclass"] && p.opens(body, block) &&
		!p.contains(p.inside(body), "__init__ __post_init__ field .field")
}

func isSpecialMethod(name string) bool {
	return len(name) > 4 && strings.HasPrefix(name, "__") && strings.HasSuffix(name, "__") &&
		!words("__init__ __post_init__ __name__ __main__ __future__ __import__ __slots__ __doc__ __enter__ __exit__").has(name)
}

// followImport takes all that comes from an unknown module for lazy.
func (p *program) followImport(statement span) {
	for _, part := range p.split(statement) {
		module := part.start
		if p.text(statement.start) == "from" || part.start == statement.start {
			module = statement.start + 1
		}
		for i := part.start; i < part.end && !p.is(module, plainModules); i++ {
			p.taint(i, isLazy)
			if p.text(i) == "*" {
				p.taintUnknownCalls()
			}
		}
		if p.is(part.end-3, p.lazy) && p.text(part.end-2) == "as" {
			p.taint(part.end-1, isLazy)
		}
	}
}

func (p *program) taintUnknownCalls() {
	const numbers words = "randint randrange choice sample random shuffle id hash time"
	for i := range p.tokens {
		p.step(i)
		if name := p.text(i); p.isName(i) && !p.isMember(i) && !p.bound[name] && !p.knows(name) && !p.never.has(name) && !numbers.has(name) {
			p.taint(i, isLazy)
		}
	}
}

// followDecorator makes a decorated method a hook, since it may be a property.
func (p *program) followDecorator(at int) {
	next := p.find(p.rest(at), "def class")
	f := p.literals[next]
	if f == nil {
		return
	}
	f.definition.start = min(f.definition.start, at)
	isPlain := p.is(at+1, "staticmethod classmethod property") && !p.bound[p.text(at+1)] && p.text(at+2) == ";"
	f.hook = f.hook || f.method && (!isPlain || p.text(at+1) == "property")
	if !isPlain {
		f.fault = &fault{at, "has a decorator"}
	}
}

func vetPython(e *examination, i int) {
	if !e.within(i, arguments) || e.at(i).inert || e.at(i).function != nil && e.at(i).function.parameters.holds(i) {
		return
	}
	value := span{i + 2, i + 2}
	if e.isName(i) && e.text(i+1) == "=" {
		value.end = e.expressionEnd(value.start)
	}
	switch {
	case e.text(i) == "**" && e.isPrefix(i):
		e.refuseToken(i)
	case value.length() == 0:
	case e.is(i, "key repl"):
		e.callback(value)
	case e.text(i) == "file" && (!e.stdout.has(e.joined(value)) || e.pathOf(value.end-1) == ""):
		e.refuse(i, "writes to another stream")
	}
}
