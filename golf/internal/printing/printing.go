// Package printing finds the code that only prints.
//
// Each language is lowered to one shape, in which names are tied to their
// variables. Print code is then held, token by token, to an allow-list:
// whatever is not known to leave the state alone is refused.
package printing

import (
	"cmp"
	"errors"
	"slices"

	"birdie/golf/internal/scan"
)

// Span is the print code source[Start:End].
type Span struct {
	Start, End int
	Why        string
}

// Refusal is the reason, and its place, that some print code is not a Span.
type Refusal struct {
	Offset int
	Why    string
}

// Supports reports whether there is a table for a language.
func Supports(id string) bool { return id == "bash" || languageOf(id) != nil }

// Find returns the print code of a source in a supported language. Both lists are in order.
func Find(source, id string) ([]Span, []Refusal) {
	v := judgeSource(source, id)
	slices.SortStableFunc(v.spans, func(a, b Span) int { return cmp.Compare(a.Start, b.Start) })
	takeBlankLines(source, v.spans)
	// A function and the call inside it are often refused for the same fault.
	slices.SortStableFunc(v.refusals, func(a, b Refusal) int { return cmp.Compare(a.Offset, b.Offset) })
	return v.spans, slices.CompactFunc(v.refusals, func(a, b Refusal) bool { return a.Offset == b.Offset })
}

func judgeSource(source, id string) (v verdict) {
	defer func() {
		switch problem := recover().(type) {
		case nil:
		case unfollowable:
			v = refuseAll(problem.Offset, problem.Why)
		default:
			panic(problem)
		}
	}()
	tokens, err := scan.For(id).Tokens(source)
	if problem := (*scan.Error)(nil); errors.As(err, &problem) {
		return refuseAll(problem.Offset, problem.Reason)
	}
	if id == "bash" {
		return newScript(source, tokens).judge()
	}
	return newProgram(languageOf(id), source, tokens).judge()
}

type verdict struct {
	spans    []Span
	refusals []Refusal
}

func refuseAll(offset int, reason string) verdict {
	return verdict{refusals: []Refusal{{offset, "nothing is excluded: " + reason}}}
}

func (v *verdict) exclude(e extent, why string) { v.spans = append(v.spans, Span{e.from, e.to, why}) }
func (v *verdict) refuse(offset int, why string) {
	v.refusals = append(v.refusals, Refusal{offset, why})
}
