package katas

import (
	"fmt"
	"io/fs"
	"slices"

	"birdie/katas/internal/folder"
	"birdie/katas/internal/manifest"
)

// setAsideGenerator keeps a folder of cases playable beside a generator whose
// inputs nothing can answer, as oj-prepare leaves one.
func (p *plan) setAsideGenerator() {
	answered := p.reference != nil || p.checker != nil || p.kind() != ProgramKind
	if p.generator != nil && !answered && !p.builtIn && len(p.fixed) > 0 && p.RandomCases == nil {
		p.notes = append(p.notes, p.generator.path()+" is not used: random cases need a reference.EXT or check.EXT too")
		p.generator = nil
	}
}

// noteUnused names what an author meant to count, and does not.
func (p *plan) noteUnused(entries []fs.DirEntry) {
	if p.home != "." && len(p.fixed) > 0 {
		if stray := folder.TopInput(entries); stray != "" {
			p.notes = append(p.notes, fmt.Sprintf("%s is not played: move it into %s, with the other cases", p.place.path(stray), p.place.path(p.home)))
		}
	}
	for _, group := range p.Groups {
		if !slices.ContainsFunc(p.fixed, func(c folder.Case) bool { return group.Holds(c.Name) }) {
			p.notes = append(p.notes, fmt.Sprintf("%s: the group %q holds no case", p.place.path(manifest.Name), group.Name))
		}
	}
}
