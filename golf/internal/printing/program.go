package printing

import "birdie/golf/internal/scan"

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
	// records are the types that are made without running the file's code, and
	// the "Type.field" calls that read them.
	records map[string]bool
	// partConstructors are those of the C++ classes that are fields or bases of others.
	partConstructors []*function
	lazies           lazies
	// readsMatches means that the file looks at what a match leaves behind.
	readsMatches bool
	// namesVariablesByValue means that it may read a variable without naming it.
	namesVariablesByValue bool
	// formatsWrite means that some string would assign, if it were used as a format.
	formatsWrite bool
	// copiesShare means that an array may hold references, which a copy of it keeps.
	copiesShare bool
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
		literals: map[int]*function{}, methods: map[string][]*function{}, classes: map[int]string{}, records: map[string]bool{}, patched: map[string]bool{}, classNames: map[string]bool{}, macros: map[string][]*function{},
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

// markInert marks a span that names things and does nothing.
func (p *program) markInert(s span) {
	for i := s.start; i < s.end; i++ {
		p.step(i)
		p.at(i).inert = true
	}
}
