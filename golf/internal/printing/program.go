package printing

import (
	"strings"

	"birdie/golf/internal/scan"
)

// program is lowered code with all that is known about its names.
type program struct {
	*code
	aliases map[string]string

	functions  []*function
	literals   map[int]*function      // by the token that starts them
	methods    map[string][]*function // by ".name"
	classes    map[int]string         // by the bracket that opens them
	classNames map[string]bool
	macros     map[string][]*function

	declarations []*variable
	outers       []*variable // what global and nonlocal name
	globals      map[string]*variable
	sites        map[int]*variable // by the token that declares them
	writes       map[int][]*write  // by operator
	allWrites    []*write
	mentions     map[string][]int // every name, and every quoted one

	// bound has each name that the file gives a meaning, and each ".member"
	// that it may make a function of its own.
	bound map[string]bool
	// patched has each ".member" that is given a function from outside its class.
	patched map[string]bool
	// attributes are the bare calls that only read: constants and fields.
	attributes map[string]bool
	// components are the "Class.name" calls that only read, as a Java record's do.
	components map[string]bool
	lazies     lazies
	// readsMatches means that the file looks at what a match leaves behind.
	readsMatches bool
	// namesVariablesByValue means that it may read a variable without naming it.
	namesVariablesByValue bool
	// standIn is the latest ; that stays in place of an excluded body.
	standIn int
	// hazard is why reading any variable may run code that changes state.
	hazard *fault
}

// fault is why code cannot be shown to change no state.
type fault struct {
	at  int
	why string // a phrase such as "changes x"
}

func newProgram(lang *language, source string, scanned []scan.Token) *program {
	p := &program{
		lazies:   lazies{variables: map[*variable]laziness{}, members: map[string]laziness{}},
		literals: map[int]*function{}, methods: map[string][]*function{}, classes: map[int]string{}, components: map[string]bool{}, patched: map[string]bool{}, classNames: map[string]bool{}, macros: map[string][]*function{},
		globals: map[string]*variable{}, sites: map[int]*variable{}, writes: map[int][]*write{},
		mentions: map[string][]int{}, bound: map[string]bool{}, attributes: map[string]bool{},
	}
	p.code, p.aliases = lower(lang, source, scanned)
	for i := range p.tokens {
		if p.isName(i) {
			p.mentions[p.text(i)] = append(p.mentions[p.text(i)], i)
		} else if name := p.quotedName(i); name != "" {
			p.mentions[`"`+name] = append(p.mentions[`"`+name], i)
		}
	}
	p.findFunctions()
	p.findDeclarations()
	p.findWrites()
	p.resolve()
	p.findReplacedMembers()
	p.checkTransparent()
	if p.survey != nil {
		p.survey(p)
	}
	p.findHookValues()
	p.findLazyValues()
	return p
}

// checkTransparent gives up on a file in which no name can be trusted.
func (p *program) checkTransparent() {
	for i := range p.tokens {
		p.readsMatches = p.readsMatches || p.is(i, p.matchVariables)
		if p.is(i, p.opaque) || p.isMember(i) && p.opaque.has(p.text(i-2)+p.text(i)) {
			p.giveUp(p.at(i).from, p.written(i)+" can change what any code does")
		}
		for _, w := range p.writes[i] {
			if target := w.target.end - 1; p.is(target, p.streams) {
				p.giveUp(p.at(target).from, "it redirects "+p.written(target))
			}
		}
	}
}

// findReplacedMembers notes the built-in members that may not be what they seem.
func (p *program) findReplacedMembers() {
	for i := range p.tokens {
		for _, w := range p.writes[i] {
			name := w.target.end - 1
			if p.closes(name, subscript) {
				name--
			}
			_, inClass := p.classes[p.at(name).parent]
			if (name > w.target.start || inClass) && !p.isMade(w.value) && p.literals[w.value.start].nameIndex() != name {
				p.bound["."+p.keyName(name)] = true
			}
		}
		if p.openObjects && p.isKey(i) && !p.isMade(span{i + 2, p.expressionEnd(i + 2)}) {
			p.bound["."+p.keyName(i)] = true
		}
		if p.openObjects && p.isName(i) && p.isAliased(i) {
			p.bound[p.text(i)+"."] = true
		}
	}
}

func (p *program) keyName(i int) string {
	if p.isName(i) {
		return strings.TrimPrefix(p.text(i), ".")
	}
	return p.quotedName(i)
}

// isKey reports whether i names a member in {a:1}, {a}, {a=1} or f(a=1).
func (p *program) isKey(i int) bool {
	inBraces := p.within(i, display) && p.text(p.at(i).parent) == "{"
	return p.keyName(i) != "" && (p.isOpen(i-1) || p.text(i-1) == ",") &&
		(inBraces && p.is(i+1, ": = , )") || p.within(i, arguments) && p.text(i+1) == "=")
}

// isLabel reports whether the name at i is only a key, and no variable.
func (p *program) isLabel(i int) bool {
	return p.openObjects && p.isKey(i) && (p.text(i+1) == ":" && !p.tuples || p.text(i+1) == "=" && p.tuples)
}

// isAliased reports whether the object at i, such as console, is handed to
// code that could replace its members under another name.
func (p *program) isAliased(i int) bool {
	if p.at(i).inert || p.isMember(i) || p.isLabel(i) || p.opens(i+1, arguments) || p.text(i-1) == "=" && p.closes(i-2, display) {
		return false
	}
	end := i + 1
	for p.is(end, p.members) && p.isName(end+1) {
		end += 2
	}
	return end == i+1 || p.opens(end, subscript) && p.is(p.after(end), assignments)
}

// findHookValues notes a hook that is set to something other than a function in sight.
func (p *program) findHookValues() {
	for i := range p.tokens {
		if !p.openObjects || !p.hooks.has(p.keyName(i)) || p.isFunctionName(i) {
			continue
		}
		if _, called := p.callAt(i); !called {
			p.endanger(i, "may run "+p.keyName(i))
		}
	}
}

// surveyComputedKeys makes a hook of a function that is stored under a name
// that is worked out, since the name could be any.
func surveyComputedKeys(p *program) {
	for i := range p.tokens {
		key := p.at(i - 1).mate
		if !p.is(i, "= :") || !p.isClose(i-1) || p.text(key) != "[" || key == i-3 && p.isLiteral(i-2) || p.text(i) == ":" && !p.within(i, display) {
			continue
		}
		if f := p.literals[i+1]; f != nil {
			f.hook = true
		} else if v := p.at(i + 1).variable; v != nil && !p.continues(i+2) {
			for _, f := range v.functions {
				p.step(i)
				f.hook = true
			}
		}
	}
}

// distrust notes that the names in a span are bound in a way that is not followed.
func (p *program) distrust(s span) {
	for i := s.start; i < s.end; i++ {
		if p.step(i); p.at(i).variable != nil {
			p.bound[p.text(i)], p.at(i).variable.untracked = true, true
		}
	}
}

// endanger records the first reason that no variable can be read safely.
func (p *program) endanger(at int, why string) {
	if p.hazard == nil {
		p.hazard = &fault{at, why}
	}
}

// markInert marks a span that names things and does nothing.
func (p *program) markInert(s span) {
	for i := s.start; i < s.end; i++ {
		p.step(i)
		p.at(i).inert = true
	}
}
