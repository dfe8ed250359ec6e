package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sergi/go-diff/diffmatchpatch"
)

const (
	// alignedLines bounds the quadratic part: only this many lines after the
	// first difference are aligned, far more than anyone reads.
	alignedLines = 1000
	contextLines = 2
)

// Side is one of two texts being compared.
type Side struct {
	Label string
	Text  string
}

// diffRow is one line of a diff, numbered within its own side.
type diffRow struct {
	sign   byte // ' ', '-' or '+'
	number int
	text   string
	twin   *string // the line of the other side that it stands against
}

// Diff shows how two texts differ, by line and within lines, in about as many
// rows as given. Lines that agree are folded.
func (s Style) Diff(minus, plus Side, rows int) string { return s.diff(minus, plus, rows, s.diffRow) }

func (s Style) diff(minus, plus Side, rows int, draw func(row diffRow, digits int) string) string {
	var out strings.Builder
	out.WriteString(s.Good("- "+Line(minus.Label)) + "  " + s.Bad("+ "+Line(plus.Label)) + "\n")
	all, whole := alignLines(splitLines(minus.Text), splitLines(plus.Text))
	digits := len(strconv.Itoa(max(strings.Count(minus.Text, "\n"), strings.Count(plus.Text, "\n")) + 1))
	for i := 0; i < len(all); i++ {
		if folded := foldable(all, i); folded > 1 {
			out.WriteString(s.Faint(fmt.Sprintf("  %*s %d lines agree", digits, "…", folded)) + "\n")
			i += folded - 1
			continue
		}
		if rows <= 0 && all[i].sign != ' ' && (all[i].sign == '-' || all[i].twin == nil) {
			whole = false
			break
		}
		out.WriteString(draw(all[i], digits))
		rows--
	}
	if !whole {
		out.WriteString(s.Faint(fmt.Sprintf("  %*s more differences follow", digits, "…")) + "\n")
	}
	out.WriteString(s.finalLineEnd(minus, plus))
	return out.String()
}

// finalLineEnd tells the one difference that no line can show.
func (s Style) finalLineEnd(a, b Side) string {
	if strings.HasSuffix(b.Text, "\n") {
		a, b = b, a
	}
	if a.Text != b.Text+"\n" || strings.HasSuffix(b.Text, "\n") {
		return ""
	}
	return s.Warn(fmt.Sprintf(`\ no newline at the end of %s`, Line(b.Label))) + "\n"
}

func splitLines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// foldable counts the rows from i on that are too far from a change to show.
func foldable(rows []diffRow, i int) int {
	changed := func(row diffRow) bool { return row.sign != ' ' }
	if slices.ContainsFunc(rows[max(0, i-contextLines):i], changed) {
		return 0
	}
	if next := slices.IndexFunc(rows[i:], changed); next >= 0 {
		return next - contextLines
	}
	return len(rows) - i
}

// alignLines returns the rows of a diff, and whether they reach its end.
func alignLines(minus, plus []string) (rows []diffRow, whole bool) {
	head := 0
	for head < min(len(minus), len(plus)) && minus[head] == plus[head] {
		head++
	}
	tail := 0
	for tail < min(len(minus), len(plus))-head && minus[len(minus)-1-tail] == plus[len(plus)-1-tail] {
		tail++
	}
	a, b := minus[head:len(minus)-tail], plus[head:len(plus)-tail]
	whole = max(len(a), len(b)) <= alignedLines
	codes := map[string]rune{}
	edits := diffmatchpatch.New().DiffMainRunes(encodeLines(a, codes), encodeLines(b, codes), false)

	aligned := alignment{minus: minus, plus: plus}
	aligned.agree(head)
	for _, edit := range edits {
		switch count := len([]rune(edit.Text)); edit.Type {
		case diffmatchpatch.DiffDelete:
			aligned.deleted += count
		case diffmatchpatch.DiffInsert:
			aligned.inserted += count
		default:
			aligned.agree(count)
		}
	}
	if !whole {
		tail = 0
	}
	aligned.agree(tail)
	return aligned.rows, whole
}

func encodeLines(lines []string, codes map[string]rune) (encoded []rune) {
	for _, line := range lines[:min(len(lines), alignedLines)] {
		if codes[line] == 0 {
			codes[line] = rune(len(codes) + 1)
		}
		encoded = append(encoded, codes[line])
	}
	return encoded
}

// alignment builds rows, setting each deleted line above the one that replaces it.
type alignment struct {
	minus, plus       []string
	m, p              int // lines used so far
	deleted, inserted int // lines of the pending change
	rows              []diffRow
}

func (a *alignment) agree(lines int) {
	for ; a.deleted > 0 || a.inserted > 0; a.deleted, a.inserted = max(0, a.deleted-1), max(0, a.inserted-1) {
		var minusTwin, plusTwin *string
		if a.deleted > 0 && a.inserted > 0 {
			minusTwin, plusTwin = &a.plus[a.p], &a.minus[a.m]
		}
		if a.deleted > 0 {
			a.m++
			a.rows = append(a.rows, diffRow{'-', a.m, a.minus[a.m-1], minusTwin})
		}
		if a.inserted > 0 {
			a.p++
			a.rows = append(a.rows, diffRow{'+', a.p, a.plus[a.p-1], plusTwin})
		}
	}
	for range lines {
		a.m, a.p = a.m+1, a.p+1
		a.rows = append(a.rows, diffRow{sign: ' ', number: a.p, text: a.plus[a.p-1]})
	}
}
