package render

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/sergi/go-diff/diffmatchpatch"
)

var signColours = map[byte]string{'-': "32", '+': "31"}

// longestWrapped is the length past which only a line's first difference is shown.
const longestWrapped = 8 << 10

func (row diffRow) gutter(digits int) string {
	return fmt.Sprintf("%c %*d │ ", row.sign, digits, row.number)
}

// wrappedRow shows all of a changed line. Without colour, a row of ^ marks each change.
func (s Style) wrappedRow(row diffRow, digits int) string {
	if row.sign == ' ' || len(row.text) > longestWrapped || row.twin != nil && len(*row.twin) > longestWrapped {
		return s.diffRow(row, digits)
	}
	gutter, later := row.gutter(digits), fmt.Sprintf("  %*s │ ", digits, "")
	text, colour := Visible(row.text), signColours[row.sign]
	twin := text
	if row.twin != nil {
		twin = Visible(*row.twin)
	}
	painted, marks := s.markChanges(text, twin, colour)
	var out strings.Builder
	from := 0
	for part := range strings.SplitSeq(ansi.Hardwrap(text, s.Narrower(ansi.StringWidth(gutter)).Width, true), "\n") {
		to := min(from+ansi.StringWidth(part), len(marks))
		out.WriteString(s.paint(colour, gutter) + ansi.Cut(painted, from, to) + "\n")
		if under := strings.TrimRight(marks[from:to], " "); !s.Colour && under != "" {
			out.WriteString(later + under + "\n")
		}
		gutter, from = later, to
	}
	return out.String()
}

func (s Style) diffRow(row diffRow, digits int) string {
	gutter := row.gutter(digits)
	room := s.Narrower(ansi.StringWidth(gutter))
	if row.sign == ' ' {
		return s.Faint(gutter) + room.excerpt(row.text, 0) + "\n"
	}
	colour := signColours[row.sign]
	if row.twin == nil {
		return s.paint(colour, gutter+room.excerpt(row.text, 0)) + "\n"
	}
	from := room.excerptStart(row.text, *row.twin)
	text, twin := room.excerpt(row.text, from), room.excerpt(*row.twin, from)
	painted, _ := s.markChanges(text, twin, colour)
	line := s.paint(colour, gutter) + painted + "\n"
	if agreed := text[:sharedPrefix(text, twin)]; !s.Colour && row.sign == '+' && agreed != "" {
		line += strings.Repeat(" ", ansi.StringWidth(gutter+agreed)) + "^\n"
	}
	return line
}

// excerptStart returns where to start showing two lines so that their first
// difference is in sight.
func (s Style) excerptStart(a, b string) int {
	from := sharedPrefix(a, b)
	if from < utf8.UTFMax*s.Width && ansi.StringWidth(Line(a[:from])) < s.Width*3/4 {
		return 0
	}
	for shown := 0; from > 0 && shown < s.Width/3; {
		_, size := utf8.DecodeLastRuneInString(a[:from])
		shown += ansi.StringWidth(Line(a[from-size : from]))
		from -= size
	}
	return from
}

// excerpt shows as much of a line as fits, looking at no more of it than that.
func (s Style) excerpt(line string, from int) string {
	shown := Visible(line[from:min(len(line), from+utf8.UTFMax*(s.Width+1))])
	if from > 0 {
		shown = "…" + shown
	}
	return s.Clip(shown)
}

// markChanges paints what a text has and its twin has not. The marks have a ^
// for each column of that, and a space for every other.
func (s Style) markChanges(text, twin, colour string) (painted, marks string) {
	differ := diffmatchpatch.New()
	var out, under strings.Builder
	for _, edit := range differ.DiffCleanupSemantic(differ.DiffMain(text, twin, false)) {
		switch edit.Type {
		case diffmatchpatch.DiffEqual:
			out.WriteString(s.paint(colour, edit.Text))
			under.WriteString(strings.Repeat(" ", ansi.StringWidth(edit.Text)))
		case diffmatchpatch.DiffDelete:
			out.WriteString(s.paint("7;"+colour, edit.Text))
			under.WriteString(strings.Repeat("^", ansi.StringWidth(edit.Text)))
		}
	}
	return out.String(), under.String()
}

// sharedPrefix returns how many bytes of whole characters start both texts.
func sharedPrefix(a, b string) (length int) {
	for length < len(a) {
		_, size := utf8.DecodeRuneInString(a[length:])
		if !strings.HasPrefix(b[length:], a[length:length+size]) {
			break
		}
		length += size
	}
	return length
}
