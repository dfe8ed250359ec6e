package render

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Table aligns rows under a header, which may be nil. Cells may be coloured, so
// the caller escapes them. A column whose heading starts with > is set right.
func (s Style) Table(header []string, rows [][]string) string {
	right := map[int]bool{}
	if header != nil {
		headings := make([]string, len(header))
		for i, heading := range header {
			heading, right[i] = strings.CutPrefix(heading, ">")
			headings[i] = s.Faint(heading)
		}
		rows = append([][]string{headings}, rows...)
	}
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	var out strings.Builder
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			if right[i] {
				cell = strings.Repeat(" ", widths[i]-ansi.StringWidth(cell)) + cell
			}
			cells[i] = Pad(cell, widths[i])
		}
		out.WriteString(strings.TrimRight(strings.Join(cells, "  "), " ") + "\n")
	}
	return out.String()
}
