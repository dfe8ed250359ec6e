package printing

import (
	"cmp"
	"slices"
	"strings"

	"birdie/golf/internal/scan"
)

// call is a call by name. It is unknown if it has neither builtin nor targets.
type call struct {
	span          // from the start of the receiver
	name      int // the token
	open      int // the bracket before the arguments, or 0
	arguments []span
	builtin   string      // as the tables list it
	targets   []*function // the file's functions that it may reach
}

// callAt returns the call that the name at i makes, if it makes one.
func (p *program) callAt(name int) (call, bool) {
	if !p.isName(name) || p.at(name).inert || p.isDefinition(name) {
		return call{}, false
	}
	c := call{span: span{name, name + 1}, name: name}
	v, called := p.at(name).variable, p.isBareCall(name)
	holdsFunction := v != nil && slices.ContainsFunc(v.functions, (*function).isBound)
	switch {
	case p.opens(c.end, generic):
		c.end = p.after(c.end)
	case holdsFunction && p.is(c.end, p.members) && p.is(c.end+1, p.invokers):
		c.end, called = c.end+2, true
	case holdsFunction && p.is(c.end, p.members) && p.opens(c.end+1, arguments):
		c.end++
	}
	if p.opens(c.end, arguments) || p.opens(c.end, subscript) && holdsFunction && p.callsByIndex {
		c.open, c.arguments, c.end, called = c.end, p.split(p.inside(c.end)), p.after(c.end), true
	}
	if p.text(name-1) == "&" && p.isPrefix(name-1) && p.sigils {
		c.start, called = name-1, true
	}
	if !called {
		return p.insertionAt(name)
	}
	if p.isMember(name) {
		c.start = p.operandStart(name + 1)
	}
	if p.callsTakeBlocks && p.opens(c.end, block) {
		c.end = p.after(c.end)
	}
	c.builtin, c.targets = p.meaningOf(name)
	return c, true
}

// isDefinition reports whether the name at i is being defined or declared, as in "int f(" or "string s(".
func (p *program) isDefinition(name int) bool {
	return p.at(name).function.nameIndex() == name || p.typed && p.sites[name] != nil && p.locals == byDeclaration
}

func (p *program) isBareCall(name int) bool {
	text := p.text(name)
	return p.pointers && p.isMacro(name) || p.bareCalls && !p.isDeclared(name) &&
		(text[0] == '.' && p.text(name-1) != "::" || isPlainName(text) || p.sigils && 'A' <= text[0] && text[0] <= 'Z')
}

// insertionAt reads cout<<a<<b as one call.
func (p *program) insertionAt(name int) (call, bool) {
	if p.text(name+1) != "<<" || !p.isInserter(name) {
		return call{}, false
	}
	c := call{span: span{p.operandStart(name + 1), name + 1}, name: name, builtin: p.pathOf(name)}
	for rest := p.rest(name); c.end < rest.end; c.end = p.after(c.end) {
		if t := p.at(c.end); t.kind == scan.Operator && !p.is(c.end, arithmetic+" << ! ~ ++ --") && !p.is(c.end, p.members) || t.text == ".." ||
			t.kind == scan.Keyword && p.is(c.end, "and or") {
			break
		}
	}
	return c, true
}

func (p *program) isInserter(name int) bool { return p.isName(name) && p.inserters.has(p.pathOf(name)) }

// pathOf returns a name with those before it, as in "Math.floor", or "" if
// the file may have given any of them another meaning.
func (p *program) pathOf(name int) string {
	root := name
	for p.isMember(root) {
		if p.step(root); p.bound[p.text(root)] || p.patched[p.text(root)] {
			return ""
		}
		root -= 2
	}
	path := p.rootPath(root)
	if path == "" || root != name && p.bound[path+"."] || root == name && !p.isName(root) || p.is(root-1, "$ @") && p.isPrefix(root-1) {
		return ""
	}
	for i := root + 2; i <= name; i += 2 {
		path += p.text(i)
	}
	return p.withoutNamespace(path)
}

// rootPath returns what the first word of a path stands for, seeing through
// an import's alias and the likes of w=sys.stdout.write.
func (p *program) rootPath(root int) string {
	name, v := p.text(root), p.at(root).variable
	switch {
	case v == nil && p.at(root).kind != scan.Keyword:
		return ""
	case !p.bound[name]:
		return cmp.Or(p.aliases[name], name)
	case v == nil || !p.openObjects || v.parameter || v.untracked || len(v.functions) > 0 || len(v.writes) != 1:
		return ""
	}
	w := v.writes[0]
	last := w.value.end - 1
	if w.target.length() != 1 || w.value.length() == 0 || last >= root || !p.isName(last) || p.operandStart(w.value.end) != w.value.start ||
		!p.startsStatement(p.statementStart(w.target.start)) || p.at(w.operator).parent != 0 || p.reach(w.target.start) <= root {
		return ""
	}
	return p.pathOf(last)
}

func (p *program) withoutNamespace(path string) string {
	for prefix := range strings.FieldsSeq(string(p.namespaces)) {
		path = strings.TrimPrefix(path, prefix)
	}
	return path
}

func (b *builtins) knows(name string) bool {
	return b.outputsTo.points(name) || b.outputs.has(name) || b.pure.has(name) || b.makers.has(name) || b.mutators.has(name) || b.adders.has(name)
}

// meaningOf returns the built-in and the file's functions that a name may stand for.
func (p *program) meaningOf(name int) (builtin string, targets []*function) {
	text := p.text(name)
	if p.never.has(text) || p.is(name-1, "$ @") && p.isPrefix(name-1) {
		return "", nil
	}
	if !p.isMember(name) {
		if targets, defined := p.functionsNamed(name); defined {
			return "", targets
		}
	}
	if path := p.pathOf(name); p.knows(path) {
		if p.bareMethods && !p.isMember(name) {
			targets = p.methods["."+text] // which may be inherited or imported
		}
		return path, targets
	}
	if !p.isMember(name) || p.bound[text] {
		return "", nil
	}
	methods := p.methods[text]
	if class := p.classOf(name - 2); class != "" && slices.ContainsFunc(methods, func(f *function) bool { return f.class == class }) {
		return "", methods
	}
	if p.knows(text) {
		return text, methods
	}
	return "", nil
}

// functionsNamed returns what a name without a receiver calls, if the file defines it.
func (p *program) functionsNamed(name int) (targets []*function, defined bool) {
	v, methods := p.at(name).variable, p.methods["."+p.text(name)]
	if !p.bareMethods {
		methods = nil
	}
	if len(v.functions) == 0 {
		for _, f := range methods {
			p.step(name)
			around := p.at(f.definition.start).parent
			if f.class != "" && f.class == p.enclosingClass(name) || around > 0 && p.inside(around).holds(name) {
				return methods, v.site == 0
			}
		}
		return nil, false
	}
	bindings := 0
	for _, f := range v.functions {
		if p.step(name); f.isBound() {
			bindings++
		}
	}
	if v.parameter || v.untracked || len(v.writes) != bindings {
		return nil, true // it may hold anything
	}
	return slices.Concat(v.functions, methods), true
}

// classOf returns the file's class that the receiver at i is known to be or to belong to.
func (p *program) classOf(i int) string {
	v := p.at(i).variable
	switch {
	case p.is(i, "this self Self $this static"):
		return p.enclosingClass(i)
	case v == nil:
		return ""
	case v.kind.length() > 0:
		for j := range p.items(v.kind) {
			if p.isClass(j) && !p.contains(v.kind, "< [") {
				return p.text(j)
			}
		}
	}
	var assigned []*write
	for _, w := range v.writes {
		if p.step(i); w.target.length() == 1 {
			assigned = append(assigned, w)
		}
	}
	if v.parameter || v.untracked || len(assigned) > 1 {
		return ""
	}
	if len(assigned) == 0 || p.text(assigned[0].value.start) == "{" {
		return v.name
	}
	made := assigned[0].value
	if p.is(made.start, "new &") {
		made.start++
	}
	if made.length() > 0 && p.isClass(made.start) && (p.after(made.start+1) == made.end || p.text(made.start+2) == ".new" && !p.contains(span{made.start + 3, made.end}, ".")) {
		return p.text(made.start)
	}
	return ""
}

func (p *program) isClass(i int) bool { return p.isName(i) && p.classNames[p.text(i)] }

// argument returns the one that an entry such as "fputs=1" points at.
func (c call) argument(list words) (span, bool) {
	n, listed := list.position(c.builtin)
	if n < 0 {
		n += len(c.arguments)
	}
	if !listed || n < 0 || n >= len(c.arguments) {
		return span{}, false
	}
	return c.arguments[n], true
}

// isOutput reports whether a call is of a built-in that writes to standard output.
func (p *program) isOutput(c call) bool {
	if stream, ok := c.argument(p.outputsTo); ok {
		last := stream.end - 1
		return p.stdout.has(p.joined(stream)) && (!p.isName(last) || p.pathOf(last) != "")
	}
	return p.outputs.has(c.builtin) || p.inserters.has(c.builtin)
}

// seemsOutput reports whether an unknown call is spelled like an output, so
// that the user expects it to be excluded and is owed a reason.
func (p *program) seemsOutput(c call) bool {
	if c.builtin != "" || len(c.targets) > 0 || c.name-c.start > 4 {
		return false
	}
	var path strings.Builder
	for i := c.start; i <= c.name; i += 2 {
		path.WriteString(p.text(i))
	}
	return p.outputs.has(p.withoutNamespace(path.String()))
}

// withTrailers extends an output call over the likes of .unwrap().
func (p *program) withTrailers(s span) span {
	for p.is(s.end+1, p.trailers) && p.opens(s.end+2, arguments) {
		s.end = p.after(s.end + 2)
	}
	return s
}

// title is how a message names a call.
func (p *program) title(c call) string {
	if c.name-c.start <= 4 && p.isName(c.start) && !p.contains(span{c.start, c.name}, "( [") {
		return p.joined(span{c.start, c.name + 1})
	}
	return p.written(c.name)
}
