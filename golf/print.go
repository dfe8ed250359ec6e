package golf

import "birdie/golf/internal/printing"

func printSpans(source []byte, language string) (spans []Span, refusals []Refusal) {
	if !printing.Supports(language) {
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
