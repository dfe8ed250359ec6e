package workbench

import (
	"birdie/golf"
	"birdie/katas"
	"birdie/reference"
)

// Par is the score of a kata's golfed sample.
type Par struct {
	Score    int
	Unit     string
	Language string
}

// Par counts the golfed sample in the given language, or else the shortest in
// any. It returns nil for a kata that has none.
func (b *Bench) Par(kata *katas.Kata, preferred string) (par *Par) {
	for _, sample := range reference.Samples(KeyOf(kata)) {
		language, err := b.Runner.LanguageOf(sample.Path)
		if sample.Role != reference.Golfed || err != nil {
			continue
		}
		rules := golf.Rules{Language: language.ID, Unit: kata.Scoring.Unit, ExcludePrint: kata.Scoring.ExcludePrint}
		size, err := golf.Count(golf.Normalize(sample.Text).Source, rules)
		if err == nil && (par == nil || par.Language != preferred && (language.ID == preferred || size.Score < par.Score)) {
			par = &Par{Score: size.Score, Unit: size.Unit, Language: language.ID}
		}
	}
	return par
}
