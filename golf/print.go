package golf

import "birdie/golf/internal/printing"

// HasSyntax reports whether print code can be found in a language, such as "python".
func HasSyntax(language string) bool { return printing.Supports(language) }

func printSpans(source []byte, language string) (spans []Span, refusals []Refusal) {
	if !HasSyntax(language) {
		why := "nothing is excluded: birdie has no syntax table for this language, so declare its print code with --exclude-lines"
		return nil, []Refusal{{Line: 1, Column: 1, Why: why}}
	}
	found, refused := printing.Find(string(source), language)
	for _, span := range found {
		spans = append(spans, Span(span))
	}
	at := cursor{source: source}
	for _, refusal := range refused {
		line, column := at.place(refusal.Offset)
		refusals = append(refusals, Refusal{Line: line, Column: column, Why: refusal.Why})
	}
	return spans, refusals
}
