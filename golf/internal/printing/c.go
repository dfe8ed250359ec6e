package printing

import (
	"strings"

	"birdie/golf/internal/scan"
)

const (
	cTypes   words = "char short int long float double signed unsigned void bool size_t uint8_t uint32_t int32_t uint64_t int64_t"
	cOutputs words = "printf puts putchar putchar_unlocked"
	cPure    words = "abs strlen strcmp strchr index toupper tolower"
)

func c() *language {
	return &language{
		grammar: grammar{
			lower:     lowerC,
			members:   ". ->",
			headers:   "if for while switch",
			loops:     "for while do",
			keywords:  "sizeof const struct",
			definers:  "#define",
			types:     cTypes,
			modifiers: "const static extern register volatile inline struct union enum",
			entries:   "main",
			typed:     true, pointers: true, commas: true, scratchGlobals: true,
		},
		builtins: builtins{
			outputs:   cOutputs,
			outputsTo: "fprintf=0 fputs=1 fputc=1 putc=1 fwrite=3 fflush=0 write=0 dprintf=0",
			stdout:    "stdout 1 STDOUT_FILENO",
			pure:      cPure,
			mutators:  "memset memcpy strcpy strncpy strcat sprintf snprintf",
			formats:   "printf=0 fprintf=1 dprintf=1 sprintf=1 snprintf=2",
			never:     "getchar getc gets fgets scanf read rand random srand exit abort system stdin errno __COUNTER__",
		},
		opaque:  "## asm __asm__ __attribute__ freopen dup2 fmemopen open_memstream fopencookie",
		streams: "stdout",
		survey:  surveyC,
		vet:     vetC,
	}
}

func cpp() *language {
	lang := c()
	lang.members, lang.values, lang.headers = ". -> ::", "true false nullptr this", "if for while switch catch"
	lang.keywords += " auto constexpr static_cast and or not"
	lang.types += " string vector array pair ostringstream stringstream"
	lang.modifiers += " constexpr thread_local mutable"
	lang.classes, lang.inPlace, lang.namespaces = "class struct", "<< >>", "std."
	lang.generics, lang.bareMethods, lang.captures = true, true, true
	lang.inserters = "cout"
	lang.outputs += " cout.put cout.write cout.flush"
	lang.pure += " min max setw setfill .size .length .empty .c_str .at .str .find"
	lang.makers = "string vector to_string .substr"
	lang.mutators += " .push_back .append .assign .insert .replace .resize .reserve .fill"
	lang.never += " cin"
	lang.opaque += " .rdbuf"
	lang.hooks, lang.lazy, lang.eager = "operator", "map unordered_map", ".at .find .count"
	return lang
}

func lowerC(l *lowering, t scan.Token) bool {
	switch {
	case t.Kind == scan.Directive:
		l.directive(t)
	case t.Kind == scan.Newline && l.top().ends == byKeyword && l.in(block):
		l.close(l.here("}"))
	case t.Kind == scan.Keyword && t.Text == "operator":
		l.operatorName(t)
	default:
		return false
	}
	return true
}

// directive lowers #define to a function, and any other line to one token.
func (l *lowering) directive(t scan.Token) {
	if last := l.last(); l.text(last) != ";" && l.text(last) != "{" && !l.closes(last, block) {
		l.giveUp(t.Start, "a directive stands inside a statement")
	}
	if name := l.peek(1); strings.HasSuffix(t.Text, "define") && name.Kind != scan.Newline {
		if name.Kind != scan.Name {
			l.giveUp(name.Start, "a macro redefines "+name.Text)
		}
		l.push(t, scan.Keyword, "#define")
		l.push(name, scan.Name, name.Text)
		if l.index++; l.peek(1).Text == "(" && l.peek(1).Start == name.End() {
			l.index++
			l.open(l.peek(0), arguments, byBracket)
			l.top().thenBlock = true
		} else {
			l.open(l.here("{"), block, byKeyword)
		}
		return
	}
	l.push(t, scan.Directive, "#")
	for l.peek(1).Kind != scan.Newline {
		l.index++
	}
	l.terminate()
}

// operatorName lowers "operator<<" and its kin to one name.
func (l *lowering) operatorName(t scan.Token) {
	l.name(t, t.Text)
	for l.index++; l.peek(1).Text != "(" && l.peek(1).Kind != scan.Newline; {
		l.index++
	}
}

func surveyC(p *program) {
	for _, f := range p.functions {
		copies := f.method && bare(p.text(f.name)) == f.class && p.contains(f.parameters, words(f.class))
		f.hook = f.hook || copies || p.text(f.name-1) == "~"
	}
	for i := range p.tokens {
		// A pointer to a function can shadow a function: int(*f)()=g.
		if p.text(i-2) == "(" && p.text(i-1) == "*" && p.text(i+1) == ")" && p.text(i+2) == "(" {
			p.distrust(span{i, i + 1})
		}
		isPart := p.at(i).function == nil && (p.at(i).parent != 0 || p.is(i-1, ": public private protected"))
		if p.isClass(i) && isPart && p.classes[p.at(i).parent] != p.text(i) {
			for _, constructor := range p.methods["."+p.text(i)] {
				p.step(i)
				p.partConstructors = append(p.partConstructors, constructor)
			}
		}
	}
	surveyFields(p)
}

// surveyFields notes a field whose initialiser changes something else: it
// runs when its class is first used, which may be in print code.
func surveyFields(p *program) {
	hasEntry := map[int]bool{0: true}
	for _, f := range p.functions {
		if p.is(f.name, p.entries) {
			hasEntry[p.at(f.name).parent] = true
		}
		if f.method && bare(p.text(f.name)) == f.class && p.contains(span{f.definition.start, f.name}, "static") {
			f.hook = true
		}
	}
	for _, w := range p.allWrites {
		class := p.at(w.operator).parent
		for class > 0 && p.classes[class] == "" {
			p.step(class)
			class = p.at(class).parent
		}
		isEnum := p.text(p.statementStart(class)) == "enum" || p.text(class-2) == "enum"
		if p.at(w.operator).function == nil && p.sites[w.target.start] == nil && !hasEntry[class] && !isEnum {
			p.endanger(w.operator, "may run the initialiser of "+p.classes[class])
		}
	}
}

func vetC(e *examination, i int) {
	if !e.isName(i) {
		return
	}
	name := bare(e.text(i))
	for _, macro := range e.macros[name] {
		isObject := macro.parameters == span{}
		switch {
		case i == macro.name:
		case isObject && e.opens(i+1, arguments):
			e.refuse(i, "calls whatever "+name+" stands for")
		case e.isName(i-1) && e.text(macro.body.start+1) == "(":
			e.refuse(i, "may call "+e.written(i-1))
		default:
			e.needs = append(e.needs, macro)
		}
	}
	switch v := e.sites[i]; {
	case e.isClass(i) && !e.is(i+1, "& * ::"): // it may be constructed, and its parts too
		e.need(i, e.methods["."+name])
		e.need(i, e.partConstructors)
	case v != nil && !v.parameter && e.is(i+1, "( {") && v.reference && !e.isClass(i-1):
		e.refuse(i, "constructs "+name)
	}
}
