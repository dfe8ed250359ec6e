package shrink

import "slices"

// layout is the grammar of a kata's inputs: one rule after another.
type layout struct {
	rules []rule
	// repeats says that the first line states how many times the other rules come.
	repeats bool
}

// rule describes a block of lines.
type rule struct {
	height  amount // of the block, in lines
	width   amount // of each line, in words
	letters bool   // each line is one word, whose letters are what width counts
}

// amount says how a length is known.
type amount struct {
	by      measure
	field   field
	formula int // an index into formulas
}

type measure int

const (
	kept   measure = iota // not to be changed; as a height, one line
	stated                // by a field
	own                   // by the first word of the line itself
	even                  // nowhere, but all lines of the block are alike
	free                  // nowhere; as a height, all remaining lines
	opaque                // all remaining lines, in a form that is not understood
)

// field is a word in the line of an earlier rule.
type field struct{ rule, word int }

// formulas turn a field into a length. All but the first mean a structure, such
// as a tree's edges, that deleting would break.
var formulas = []func(n int) int{
	func(n int) int { return n },
	func(n int) int { return n - 1 },
	func(n int) int { return n + 1 },
	func(n int) int { return 2 * n },
	func(n int) int { return n * n },
}

// header reports a rule whose words may state lengths.
func (r rule) header() bool { return r.height.by == kept && r.width.by == kept }

// reader is a position in a page, after some rules. It is copied to try one more.
type reader struct {
	rest   []line
	blocks [][]line // what each rule took
}

// word returns the word of a field.
func (r reader) word(f field) (word, bool) {
	if words := r.blocks[f.rule][0].words; f.word < len(words) {
		return words[f.word], true
	}
	return word{}, false
}

// length returns a stated amount, or a negative number.
func (r reader) length(a amount) int {
	w, ok := r.word(a.field)
	if !ok || w.count() < 0 {
		return -1
	}
	return formulas[a.formula](w.count())
}

func (r reader) take(next rule) (reader, bool) {
	height := 1
	switch next.height.by {
	case stated:
		height = r.length(next.height)
	case free, opaque:
		height = len(r.rest)
	}
	if height < 0 || height > len(r.rest) {
		return r, false
	}
	for _, l := range r.rest[:height] {
		if !r.fits(next, l, r.rest[0]) {
			return r, false
		}
	}
	return reader{r.rest[height:], append(slices.Clip(r.blocks), r.rest[:height])}, true
}

func (r reader) fits(next rule, l, first line) bool {
	width := next.widthOf(l)
	switch next.width.by {
	case stated:
		return width >= 0 && width == r.length(next.width)
	case own:
		return width > 0 && l.words[0].count() == width-1
	case even:
		return width >= 0 && width == next.widthOf(first)
	default:
		return width >= 0
	}
}

func (r rule) widthOf(l line) int {
	if r.letters {
		return l.letters()
	}
	return len(l.words)
}

// read parses a whole page, and returns a reader for each repeat of the rules.
func (l layout) read(page []line) (repeats []reader, ok bool) {
	start, times, rules := reader{rest: page}, 1, l.rules
	if l.repeats {
		if start, ok = start.take(rules[0]); !ok {
			return nil, false
		}
		times, rules = start.length(amount{by: stated}), rules[1:]
	}
	for range min(times, len(page)+1) {
		r := start
		for _, next := range rules {
			if r, ok = r.take(next); !ok {
				return nil, false
			}
		}
		repeats, start.rest = append(repeats, r), r.rest
	}
	return repeats, len(start.rest) == 0 && len(repeats) == times
}
