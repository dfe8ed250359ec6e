package rewrite

import "slices"

// Passes returns a language's passes, the most trusted first. They leave alone
// the names in keep, and any that the code around the source mentions.
func Passes(language string, keep []string, around string) []Pass {
	d := dialectOf(language)
	if d == nil {
		return textPasses(func(string) bool { return true })
	}
	kept := map[string]bool{}
	for _, name := range slices.Concat(keep, identifiers(around)) {
		kept[name] = true
	}
	passes := textPasses(func(source string) bool {
		_, scanned := d.parse(source)
		return !scanned
	})
	if d.minify != nil {
		passes = append(passes, Pass{Name: "minifying", Grade: Sure, Steps: d.minified})
	}
	for _, r := range d.rules() {
		passes = append(passes, Pass{Name: r.name, Grade: r.grade, Steps: func(source string) []Step {
			c, scanned := d.parse(source)
			if c.keep = kept; !scanned {
				return nil
			}
			return c.sparingEchoes(r.steps(c))
		}})
	}
	slices.SortStableFunc(passes, func(a, b Pass) int { return int(a.Grade - b.Grade) })
	return passes
}

func (c *code) sparingEchoes(steps []Step) []Step {
	if c.echoed == nil {
		return steps
	}
	for _, echo := range c.echoed(c) {
		steps = slices.DeleteFunc(steps, func(step Step) bool {
			return slices.ContainsFunc(step, func(e Edit) bool { return echo.Start <= e.Start && e.End <= echo.End })
		})
	}
	return steps
}

// Parses returns a test that spares the judge some sources that cannot be run.
func Parses(language string) func(source string) bool {
	d := dialectOf(language)
	return func(source string) bool {
		if d == nil || d.minify == nil {
			return true
		}
		_, parsed := d.minify(source)
		return parsed
	}
}

// Packs returns a language's ways of storing two characters of a source in one.
func Packs(language string) []func(source string) string {
	if d := dialectOf(language); d != nil {
		return d.packs
	}
	return nil
}

func (d *dialect) rules() []rule {
	rules := []rule{
		{"dropping comments and spaces", Sure, blanks},
		{"dropping comments and spaces", Sure, shebang},
		{"shortening names", Safe, unclearNames},
		{"shortening literals", Safe, respellings(slices.Concat(d.literals, numbers))},
		{"applying idioms", Safe, idioms(d.safe)},
		{"folding constants", Safe, foldedArithmetic},
		{"inlining functions", Likely, calledOnce},
		{"inlining variables", Likely, variables},
		{"inlining functions", Likely, calledLambdas},
		{"applying idioms", Likely, idioms(slices.Concat(d.likely, d.compoundAssignments()))},
		{"shortening names", Likely, memberNames},
	}
	if d.lines != linesEndCommands {
		rules = append(rules, rule{"dropping separators", Safe, lastSeparators}, rule{"dropping parentheses", Safe, needlessParentheses})
	}
	if d.cLike {
		rules = append(rules, rule{"dropping braces", Safe, needlessBraces})
	}
	return slices.Concat(rules, d.own, []rule{
		{"shortening names", Sure, variableNames},
		{"deleting statements", LongShot, statementDeletions},
		{"dropping spaces", LongShot, doubtfulSpaces},
		{"trying idioms", LongShot, idioms(d.longShot)},
		{"deleting tokens", LongShot, wrapperDeletions},
		{"deleting tokens", LongShot, tokenDeletions},
	})
}

var numbers = []respelling{{`0(\.\d+)`, "$1"}, {`(\d+)_(\d+)_?(\d*)`, "$1$2$3"}}

func (d *dialect) minified(source string) []Step {
	if minified, parsed := d.minify(source); parsed && minified != source {
		return []Step{{{End: len(source), Text: minified}}}
	}
	return nil
}

// textPasses are for the sources that no scanner follows.
func textPasses(applies func(source string) bool) []Pass {
	passes := []Pass{
		{"dropping comments and spaces", Likely, matches(`(?m)^([ \t]*(?:(?:#|//) .*)?\n[ \t]*|[ \t]+)`)},
		{"dropping spaces", Likely, matches(`[^\w\s]([ \t]+)`)},
		{"dropping spaces", Likely, matches(`\w([ \t]+)[^\w\s]`)},
		{"deleting lines", LongShot, matches(`(.*\n)`)},
		{"deleting characters", LongShot, matches(`(?s)(.)`)},
	}
	for i, pass := range passes {
		passes[i].Steps = func(source string) []Step {
			if !applies(source) {
				return nil
			}
			return pass.Steps(source)
		}
	}
	return passes
}
