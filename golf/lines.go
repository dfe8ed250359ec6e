package golf

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
)

const linesHint = "give line numbers and ranges, such as --exclude-lines 3-5,9"

// declaredSpans turns a list such as "3-5,9" into spans of whole lines.
func declaredSpans(source []byte, list string) ([]Span, error) {
	starts := []int{0}
	for line := range bytes.Lines(source) {
		starts = append(starts, starts[len(starts)-1]+len(line))
	}
	lines := len(starts) - 1
	reach := make([]int, lines+1) // the last line of the longest range that starts at each
	for item := range strings.SplitSeq(list, ",") {
		first, last, err := parseRange(item, lines)
		if err != nil {
			return nil, err
		}
		reach[first] = max(reach[first], last)
	}

	var spans []Span
	for first, last := range reach {
		if last == 0 {
			continue
		}
		start, end := starts[first-1], starts[last]
		if n := len(spans); n > 0 && start <= spans[n-1].End {
			spans[n-1].End = max(spans[n-1].End, end)
		} else {
			spans = append(spans, Span{Start: start, End: end, Why: "declared lines"})
		}
	}
	// The last line has no line end of its own, so it takes the one before.
	if final := &spans[len(spans)-1]; final.End == len(source) && !bytes.HasSuffix(source, lf) {
		final.Start = len(bytes.TrimSuffix(bytes.TrimSuffix(source[:final.Start], lf), []byte("\r")))
	}
	return spans, nil
}

func parseRange(item string, lines int) (first, last int, err error) {
	from, to, ranged := strings.Cut(item, "-")
	if !ranged {
		to = from
	}
	first, firstErr := strconv.Atoi(strings.TrimSpace(from))
	last, lastErr := strconv.Atoi(strings.TrimSpace(to))
	switch {
	case firstErr != nil || lastErr != nil || first < 1 || last < first:
		return 0, 0, &Error{Message: fmt.Sprintf("%q is not a line or a range of lines", item), Fix: linesHint}
	case last > lines:
		return 0, 0, &Error{Message: fmt.Sprintf("cannot exclude line %d: the source ends at line %d", last, lines), Fix: linesHint}
	}
	return first, last, nil
}
