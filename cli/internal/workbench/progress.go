package workbench

import (
	"cmp"
	"slices"

	"birdie/golf/record"
	"birdie/katas"
	"birdie/katas/catalogue"
)

// Difficulties are the grades of katas, the easiest first.
var Difficulties = []string{"first-steps", "easy", "medium", "hard"}

// Progress is a built-in kata with the user's best in each language.
type Progress struct {
	Kata  *katas.Kata
	Bests []record.Version
}

// Catalogue returns the built-in katas, the easiest first. Records that cannot
// be read are told to warn, and left out.
func (b *Bench) Catalogue(warn func(string)) ([]Progress, error) {
	bests, err := b.Records.Bests()
	if err != nil {
		warn(err.Error())
	}
	var all []Progress
	for _, id := range catalogue.IDs() {
		kata, err := catalogue.Load(id)
		if err != nil {
			return nil, err
		}
		own := slices.DeleteFunc(slices.Clone(bests), func(best record.Version) bool { return best.Kata != id })
		all = append(all, Progress{kata, own})
	}
	slices.SortStableFunc(all, func(a, b Progress) int {
		return cmp.Compare(slices.Index(Difficulties, a.Kata.Difficulty), slices.Index(Difficulties, b.Kata.Difficulty))
	})
	return all, nil
}

// NextUnsolved returns the first kata after the task's, going round, that has
// no best yet and can be solved in the task's language.
func (t *Task) NextUnsolved(warn func(string)) (*katas.Kata, error) {
	all, err := t.bench.Catalogue(warn)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(all, func(p Progress) bool { return p.Kata.ID == t.Key.Kata })
	for _, p := range slices.Concat(all[at+1:], all[:max(at, 0)]) {
		if len(p.Bests) == 0 && t.bench.CheckFit(t.Language, p.Kata) == nil {
			return p.Kata, nil
		}
	}
	return nil, &katas.Error{Message: "no other kata is left to solve in " + t.Language.Name, Fix: "`birdie new` and `birdie import` bring more"}
}
