package record

import (
	"cmp"
	"maps"
	"slices"
)

// career is what the runs of one program prove, taken in order.
type career struct {
	faults []Version // failures that no pass has answered
	passes []Version // the lowest-scoring full pass under each set of rules
}

func (c *career) note(run Version) {
	run.Source = nil
	switch {
	case run.atFault():
		c.faults = append(c.faults, run)
	case run.passedInFull():
		c.faults = slices.DeleteFunc(c.faults, func(fault Version) bool { return answers(run, fault) })
		if i := slices.IndexFunc(c.passes, sameRules(run)); i < 0 {
			c.passes = append(c.passes, run)
		} else if run.Score < c.passes[i].Score {
			c.passes[i] = run
		}
	}
}

// answers reports whether a full pass wipes out an earlier failure. A pass on
// some other seed does not: that may be luck.
func answers(pass, fault Version) bool {
	if pass.KataVersion != fault.KataVersion || pass.Toolchain != fault.Toolchain {
		return true
	}
	return pass.Seed == fault.Seed && !fault.Chancy
}

// titles returns the best among all careers under each set of rules.
func titles(careers map[string]*career) []entry {
	bests, holders := map[Rules]Version{}, map[Rules]entry{}
	for program, c := range careers {
		if len(c.faults) > 0 {
			continue
		}
		for _, pass := range c.passes {
			if best, ok := bests[pass.Rules()]; !ok || beats(pass, best) {
				bests[pass.Rules()], holders[pass.Rules()] = pass, entry{pass.Number, program}
			}
		}
	}
	return slices.SortedFunc(maps.Values(holders), func(a, b entry) int { return a.number - b.number })
}

// beats gives a tie to the earlier version.
func beats(a, b Version) bool {
	return cmp.Or(a.Score-b.Score, a.Number-b.Number) < 0
}

func sameRules(as Version) func(Version) bool {
	rules := as.Rules()
	return func(v Version) bool { return v.Rules() == rules }
}

func bestUnder(rules Rules, bests []Version) *Version {
	for _, best := range bests {
		if best.Rules() == rules {
			return &best
		}
	}
	return nil
}

// History is every version under one key.
type History struct {
	Versions []Version // oldest first
	Damaged  []string  // the paths of records that could not be read
}

// Bests returns the number of the best version under each set of rules.
func (h History) Bests() (numbers []int) {
	careers := map[string]*career{}
	for _, v := range h.Versions {
		careerOf(careers, v.program()).note(v)
	}
	for _, title := range titles(careers) {
		numbers = append(numbers, title.number)
	}
	return numbers
}

// Reigns returns the versions that improved on the best under the given rules,
// oldest first, leaving out those that later failed. The last is the best.
func (h History) Reigns(rules Rules) []Version {
	careers, programs := map[string]*career{}, make([]string, len(h.Versions))
	for i, v := range h.Versions {
		programs[i] = v.program()
		careerOf(careers, programs[i]).note(v)
	}
	var reigns []Version
	for i, v := range h.Versions {
		sound := v.passedInFull() && v.Rules() == rules && len(careers[programs[i]].faults) == 0
		if sound && (reigns == nil || beats(v, reigns[len(reigns)-1])) {
			reigns = append(reigns, v)
		}
	}
	return reigns
}

func careerOf(careers map[string]*career, program string) *career {
	if careers[program] == nil {
		careers[program] = &career{}
	}
	return careers[program]
}
