package printing

// A lazy value is an iterator, a stream, a generator or a table that fills
// itself. Merely reading one changes state, even through a pure built-in, so
// each is followed from where it is made to the names that may hold it.
type lazies struct {
	variables map[*variable]laziness
	members   map[string]laziness
	leaks     []int // where one is stored in something that may have other names
}

type laziness int

const (
	isLazy laziness = 1 + iota
	holdsLazy
)

func (p *program) findLazyValues() {
	for _, v := range p.declarations {
		for i := v.kind.start; i < v.kind.end; i++ {
			if p.step(i); i != v.site && p.lazy.has(bare(p.text(i))) {
				p.taint(v.site, isLazy)
			}
		}
	}
	for i := range p.tokens {
		switch {
		case p.at(i).inert:
		case p.text(i) == "yield" && p.at(i).function != nil:
			p.flowOutOf(p.at(i).function, isLazy)
		case p.is(i, p.lazy) && (!p.bound[p.text(i)] || p.opens(i+1, arguments)):
			p.flowFrom(i, isLazy)
		}
	}
}

func (p *program) lazinessOf(name int) laziness {
	v := p.at(name).variable
	switch {
	case v == nil:
		return p.lazies.members[p.text(name)]
	case p.bareMethods:
		return max(p.lazies.variables[v], p.lazies.members["."+v.name])
	}
	return p.lazies.variables[v]
}

func (e *examination) checkNotLazy(name int) {
	v := e.at(name).variable
	if v != nil && len(v.functions) > 0 || len(e.methods[e.text(name)]) > 0 {
		return // a function's own code is examined
	}
	isOwn := v != nil && v.site != 0 && e.covers(v.scope) && !v.parameter
	if e.lazinessOf(name) > 0 && !isOwn {
		e.refuse(name, "reads "+e.written(name)+", which reading may change")
	}
	for _, leak := range e.lazies.leaks {
		if e.step(name); !e.holds(leak) && e.bound[e.text(name)] && !isOwn {
			e.refuse(leak, "may read the "+e.written(leak)+" that is stored")
		}
	}
}

// taint marks the name at i, and follows its value from everywhere that it is read.
func (p *program) taint(name int, level laziness) {
	if !p.isName(name) || p.lazinessOf(name) >= level {
		return
	}
	member := "." + bare(p.text(name))
	var mentions []int
	v := p.at(name).variable
	if v != nil {
		p.lazies.variables[v], mentions = level, v.mentions
	}
	if v == nil || p.isField(v) {
		p.lazies.members[member] = level
		mentions = append(mentions[:len(mentions):len(mentions)], p.mentions[member]...)
	}
	for _, i := range mentions {
		if !p.at(i).inert && !p.isFunctionName(i) && p.sites[i] == nil {
			p.flowFrom(i, level)
		}
	}
}

func (p *program) isField(v *variable) bool {
	for _, i := range v.mentions {
		p.step(i)
		if _, inClass := p.classes[p.at(i).parent]; inClass || p.isKey(i) || p.isFunctionName(i) {
			return true
		}
	}
	return false
}

// flowFrom follows a lazy value from the name at i.
func (p *program) flowFrom(name int, level laziness) {
	s := span{p.operandStart(name + 1), p.operandEnd(name)}
	for i := range p.items(span{name + 1, s.end}) {
		if p.text(i) == ".join" || level == isLazy && (p.opens(i, subscript) || p.is(i, p.eager)) {
			return
		}
	}
	p.flow(s, level)
}

// flow follows a lazy expression outwards until it is used up, dropped or stored.
func (p *program) flow(s span, level laziness) {
	const consuming = "+ - * / % == != < > <= >= << <- ... ! in of range"
	if level == isLazy && (p.is(s.start-1, consuming) || p.is(s.end, consuming)) {
		return
	}
	if p.text(s.end) == "as" {
		p.taint(s.end+1, level)
	}
	f, start := p.at(s.start-1).function, s.start
	for ; !p.isOpen(start-1) && p.text(start-1) != ";" && (p.text(start-1) != "," || p.tuples && p.within(start, block)); start = p.before(start) {
		switch {
		case f != nil && (f.body.start == start || p.is(start-1, "return yield")):
			p.flowOutOf(f, level)
			return
		case len(p.writes[start-1]) > 0 && p.is(start-1, assignments+" in of :"):
			p.store(p.writes[start-1], s, level)
			return
		case p.text(start-1) == "=" && f != nil && f.parameters.holds(start):
			p.taint(p.itemStart(start), level)
			return
		case p.text(start-1) == "," || p.text(s.end) == "," && p.tuples && p.within(start, block):
			level = holdsLazy
		}
	}
	p.flowInto(p.at(s.start).parent, s, level)
}

func (p *program) store(writes []*write, s span, level laziness) {
	for _, w := range writes {
		switch last := w.target.end - 1; {
		case level == isLazy && w.value.length() == 0 && p.is(w.operator, "= :=") && len(p.split(w.source)) == 1: // it is unpacked
		case p.isName(last) && (p.is(w.operator, "= :=") || w.element) && w.target.length() > 0:
			p.taint(last, level)
		case p.isName(last) && p.inPlace == "": // a+=b makes a new value
		default:
			p.lazies.leaks = append(p.lazies.leaks, s.start)
		}
	}
}

// flowInto follows a lazy expression into the group around it.
func (p *program) flowInto(open int, s span, level laziness) {
	switch p.at(open).role {
	case block:
		if f := p.at(open).function; f != nil && p.tailValues && p.fateOf(s) != (fate{}) {
			p.flowOutOf(f, level)
		}
	case plain:
		if p.contains(p.inside(open), ",") && !p.contains(p.inside(open), "for") {
			level = holdsLazy
		}
		p.flowFromGroup(open, level)
	case display:
		p.flowFromGroup(open, holdsLazy)
	case arguments:
		p.flowIntoCall(open, s, level)
	default:
	}
}

func (p *program) flowFromGroup(open int, level laziness) { p.flowFrom(p.at(open).mate, level) }

func (p *program) flowIntoCall(open int, s span, level laziness) {
	c, _ := p.callAt(open - 1)
	targets := c.targets
	if p.isClass(c.start) {
		for _, name := range []string{"__init__", "constructor", "initialize", "__construct", p.text(c.start)} {
			targets = append(targets[:len(targets):len(targets)], p.methods["."+name]...)
		}
	}
	if v := p.at(open - 1).variable; v != nil && len(targets) == 0 {
		targets = v.functions
	} else if len(targets) == 0 {
		targets = p.methods[p.text(open-1)]
	}
	for _, f := range targets {
		for i := f.parameters.start; i < f.parameters.end; i++ {
			if p.step(i); p.sites[i] != nil && p.text(i) != "self" {
				p.taint(i, level)
			}
		}
	}
	switch {
	case p.adders.has(c.builtin) || p.mutators.has(c.builtin) && level == holdsLazy:
		p.lazies.leaks = append(p.lazies.leaks, s.start)
	case len(c.targets) > 0, p.text(open-1) == ".join", p.isOutput(c), level == isLazy && p.is(open-1, p.eager) && !p.bound[p.text(open-1)]:
	default:
		p.flowFromGroup(open, level)
	}
}

// flowOutOf follows a lazy value that a function returns.
func (p *program) flowOutOf(f *function, level laziness) {
	if f.name != 0 {
		p.taint(f.name, level)
	} else if p.opens(f.literal.start, block) {
		p.flowFromGroup(f.literal.start, holdsLazy)
	} else {
		p.flow(f.literal, holdsLazy)
	}
}
