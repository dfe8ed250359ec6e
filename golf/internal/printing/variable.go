package printing

import (
	"cmp"
	"slices"
	"strings"
)

// variable is one meaning of a name. A global that nothing declares has site 0.
type variable struct {
	name  string
	site  int  // the token that declares it
	scope span // where the name means this
	kind  span // its type, with all else in a parameter's declaration

	parameter bool
	reference bool      // assigning to it may change something else
	untracked bool      // it is given values other than by its writes
	global    bool      // it only stands for the global of its name
	wall      *function // in Ruby, the def outside which it cannot be seen

	mentions  []int
	writes    []*write
	functions []*function
}

func (p *program) declare(site int, scope span) *variable {
	v := &variable{name: p.text(site), site: site, scope: scope}
	p.declarations, p.sites[site] = append(p.declarations, v), v
	return v
}

func (p *program) global(name string) *variable {
	if p.globals[name] == nil {
		p.globals[name] = &variable{name: name, scope: span{0, len(p.tokens)}}
	}
	return p.globals[name]
}

// resolve ties each name to its variable, in one pass over the code.
func (p *program) resolve() {
	p.declareFunctions()
	pending := p.mergeDeclarations()
	assigned := map[int]bool{}
	for _, w := range p.allWrites {
		assigned[w.target.start] = w.target.length() == 1
	}

	visible := map[string][]*variable{}
	for i := range p.tokens {
		for ; len(pending) > 0 && pending[0].scope.start <= i; pending = pending[1:] {
			visible[pending[0].name] = append(visible[pending[0].name], pending[0])
		}
		if !p.isName(i) || p.isMember(i) {
			continue
		}
		name := p.text(i)
		stack := visible[name]
		for len(stack) > 0 && stack[len(stack)-1].scope.end <= i {
			stack = stack[:len(stack)-1]
		}
		v := p.sites[i]
		if v == nil && len(stack) > 0 && (p.locals != byFirstAssignment || stack[len(stack)-1].wall == p.wallAround(i)) {
			v = stack[len(stack)-1]
		}
		if v == nil && assigned[i] && p.locals == byFirstAssignment && isPlainName(name) && !p.wasSeen(name, i) {
			v = &variable{name: name, site: i, scope: span{i, p.functionScope(i).end}, wall: p.wallAround(i)}
			stack = append(stack, v)
		}
		if v == nil || v.global {
			v = p.global(name)
		}
		visible[name], p.tokens[i].variable, v.mentions = stack, v, append(v.mentions, i)
	}
	p.attach()
}

// wasSeen reports whether a Ruby name came before i in its def without being
// assigned there in a way that is followed. It may be a variable all the same.
func (p *program) wasSeen(name string, i int) bool {
	return slices.ContainsFunc(p.global(name).mentions, func(earlier int) bool {
		p.step(i)
		return p.wallAround(earlier) == p.wallAround(i) && !p.opens(earlier+1, arguments) && !p.isFunctionName(earlier)
	})
}

// mergeDeclarations makes one variable of a name declared twice in a scope,
// and returns the variables in the order in which their scopes open.
func (p *program) mergeDeclarations() []*variable {
	type key struct {
		name  string
		scope span
	}
	first := map[key]*variable{}
	var merged []*variable
	for _, v := range p.declarations {
		if !v.global {
			p.bound[v.name] = true
		}
		if earlier := first[key{v.name, v.scope}]; earlier != nil {
			p.sites[v.site] = earlier
			continue
		}
		v.wall = p.wallAround(v.site)
		first[key{v.name, v.scope}], merged = v, append(merged, v)
	}
	slices.SortStableFunc(merged, func(a, b *variable) int {
		return cmp.Or(cmp.Compare(a.scope.start, b.scope.start), cmp.Compare(b.scope.end, a.scope.end))
	})
	return merged
}

func (p *program) attach() {
	for _, w := range p.allWrites {
		if v := p.at(w.target.start).variable; v != nil {
			v.writes = append(v.writes, w)
			p.bound[v.name] = p.bound[v.name] || w.target.length() == 1
		}
	}
	for _, f := range p.functions {
		p.classNames[f.class] = f.method
		if v := p.at(f.name).variable; v != nil && !f.method {
			v.functions, p.bound[v.name] = append(v.functions, f), true
		}
	}
	for _, class := range p.classes {
		p.bound[class], p.classNames[class] = true, true
	}
}

// declareFunctions makes a function defined inside another local to it.
func (p *program) declareFunctions() {
	for _, f := range p.functions {
		local := f.outer != nil && !p.bareCalls && !p.typed && !p.lateScope || p.text(f.literal.start-1) == "local"
		if f.name != 0 && !f.isBound() && !f.method && local {
			scope := p.functionScope(f.definition.start - 1)
			if p.locals == byDeclaration {
				scope = p.scopeAround(f.definition.start)
			}
			p.declare(f.name, scope)
		}
	}
}

// functionScope returns the body of the function that runs the token at i.
func (p *program) functionScope(i int) span {
	f := p.at(i).function
	for f != nil && !f.body.holds(i) {
		f = f.outer
	}
	if f == nil {
		return span{0, len(p.tokens)}
	}
	return f.body
}

// wallAround returns the Ruby def around the token at i.
func (p *program) wallAround(i int) *function {
	f := p.at(i).function
	for f != nil && p.text(f.literal.start) != "def" {
		p.step(i)
		f = f.outer
	}
	return f
}

// scopeAround returns the block, or the loop with its header, that holds i.
func (p *program) scopeAround(i int) span {
	for {
		p.step(i)
		switch i = p.at(i).parent; {
		case p.isBodyOf(p.at(i).function, i) && p.at(i).function.macro:
			return span{0, len(p.tokens)} // it leaks into the code around each use
		case p.text(i) == "{":
			return span{i, p.after(i)}
		case p.opens(i, header):
			return span{i, p.statementEnd(i - 1)}
		}
	}
}

// isPlainName reports whether a name has neither a sigil nor a capital.
func isPlainName(name string) bool {
	return name != "" && (name[0] == '_' || name[0] >= 'a' && name[0] != '|' && name[0] != '~')
}

// isDeclared reports whether the name at i stands for a variable with a declaration.
func (p *program) isDeclared(i int) bool {
	v := p.at(i).variable
	return v != nil && v.site != 0
}

// bare returns a name without its dot.
func bare(name string) string { return strings.TrimPrefix(name, ".") }
