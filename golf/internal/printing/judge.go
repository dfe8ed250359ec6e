package printing

import "slices"

// judge decides which functions and calls are print code.
func (p *program) judge() verdict {
	p.examineFunctions()
	p.followUses()
	var v verdict
	excluded := map[*function]bool{}
	definitions := map[int]*function{}
	for _, f := range p.functions {
		if f.name == 0 || !f.prints || p.is(f.name, p.entries) {
			continue
		}
		if why := p.objectionTo(f); why == nil {
			excluded[f], definitions[f.definition.start] = true, f
		} else if f.printsItself || f.ownFault == nil {
			v.refuse(p.at(why.at).from, p.written(f.name)+" "+why.why)
		}
	}
	for i := 1; i < len(p.tokens); i++ {
		if f := definitions[i]; f != nil {
			v.exclude(p.withSeparator(f.definition), "the print function "+p.written(f.name))
			i = f.definition.end - 1
		} else if c, ok := p.callAt(i); ok && p.isPrintCall(c, excluded) && p.judgeCall(c, &v) {
			i = p.withTrailers(c.span).end - 1
		}
	}
	return v
}

func (p *program) isPrintCall(c call, excluded map[*function]bool) bool {
	if c.builtin != "" || len(c.targets) == 0 {
		return p.isOutput(c) || p.seemsOutput(c)
	}
	return !slices.ContainsFunc(c.targets, func(f *function) bool { return !excluded[f] })
}

func (p *program) judgeCall(c call, v *verdict) bool {
	s := p.withTrailers(c.span)
	found := p.examine(s, nil)
	why := found.fault
	for _, f := range found.needs {
		if why == nil && f.fault != nil {
			why = p.blame(f)
		}
	}
	if why == nil && found.reads {
		why = p.hazard
	}
	if why == nil && p.fateOf(s).isUsed() {
		why = &fault{c.name, "gives a value that is used"}
	}
	if why != nil {
		v.refuse(p.at(why.at).from, "the call of "+p.title(c)+" "+why.why)
		return false
	}
	v.exclude(p.withSeparator(s), "a call of "+p.title(c))
	return true
}

func (p *program) objectionTo(f *function) *fault {
	switch {
	case f.fault != nil:
		return f.fault
	case f.passed != nil:
		return f.passed
	case f.used != nil:
		return f.used
	case p.replacesAnother(f):
		return &fault{f.name, "replaces another function"}
	case f.hook, f.method && !f.called:
		return &fault{f.name, "may be called by the language itself"}
	}
	return nil
}

// replacesAnother reports whether defining a function changes what its name did before.
func (p *program) replacesAnother(f *function) bool {
	v := p.at(f.name).variable
	return p.is(f.name, p.never) || v != nil && len(v.functions) > 1 && (f.isBound() || f.macro || !p.typed)
}

// examineFunctions finds which functions print and which change state, by
// themselves or through those that they call.
func (p *program) examineFunctions() {
	callers := map[*function][]*function{}
	for _, f := range p.functions {
		if f.name == 0 && !f.hook {
			continue // it is examined with the code around it
		}
		suspicion := f.fault
		if f.finding = p.examine(f.literal, f); suspicion != nil {
			f.fault = suspicion
		}
		f.ownFault, f.printsItself = f.fault, f.prints
		for _, callee := range f.needs {
			callers[callee] = append(callers[callee], f)
		}
	}
	spreadFaults := func() {
		spread(p.functions, callers, func(f *function) bool { return f.fault != nil },
			func(from, to *function) { to.fault, to.culprit = p.blame(from), from.rootCause() })
	}
	spread(p.functions, callers, func(f *function) bool { return f.prints }, func(_, to *function) { to.prints = true })
	spreadFaults()

	for _, f := range p.functions {
		if f.hook && f.fault != nil {
			p.endanger(f.fault.at, "may run "+p.nameOf(f)+", which "+f.fault.why)
		}
	}
	for _, f := range p.functions {
		if f.fault == nil && f.reads {
			f.fault = p.hazard
		}
	}
	spreadFaults()
}

func (f *function) rootCause() *function {
	if f.culprit != nil {
		return f.culprit
	}
	return f
}

// blame words the fault of calling a function that has one.
func (p *program) blame(f *function) *fault {
	root := f.rootCause()
	return &fault{root.fault.at, "runs " + p.nameOf(root) + ", which " + root.fault.why}
}

func (p *program) nameOf(f *function) string {
	if f.name == 0 {
		return "a function"
	}
	return p.written(f.name)
}

// spread passes a property along edges until no more functions gain it.
func spread[F comparable](all []F, edges map[F][]F, has func(F) bool, give func(from, to F)) {
	queue := slices.DeleteFunc(slices.Clone(all), func(f F) bool { return !has(f) })
	for ; len(queue) > 0; queue = queue[1:] {
		for _, to := range edges[queue[0]] {
			if !has(to) {
				give(queue[0], to)
				queue = append(queue, to)
			}
		}
	}
}
