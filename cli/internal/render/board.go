package render

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"birdie/katas"
)

const boardGap = 3

var toneAttributes = map[katas.Tone]string{
	katas.Faint: "2", katas.Red: "1;31", katas.Green: "1;32", katas.Yellow: "1;33", katas.Blue: "1;36", katas.Wrong: "1;7;31",
}

// Scene draws two boards side by side, or one above the other if they must.
func (s Style) Scene(scene katas.Scene) string {
	var out strings.Builder
	if scene.Caption != "" {
		out.WriteString(s.Wrap(Text(scene.Caption)) + "\n")
	}
	left, right := s.boardLines(scene.Yours), s.boardLines(scene.Reference)
	split := widest(left) + boardGap
	if len(left) == 0 || split+widest(right) > s.Width {
		return out.String() + s.Board(scene.Yours) + s.Board(scene.Reference)
	}
	for i := range max(len(left), len(right)) {
		out.WriteString(strings.TrimRight(Pad(lineAt(left, i), split)+lineAt(right, i), " ") + "\n")
	}
	return out.String()
}

// Board draws one board under its title.
func (s Style) Board(board katas.Board) string {
	var out strings.Builder
	for _, line := range s.boardLines(board) {
		out.WriteString(s.Clip(line) + "\n")
	}
	return out.String()
}

func (s Style) boardLines(board katas.Board) (lines []string) {
	if board.Title != "" {
		lines = append(lines, s.Faint(Line(board.Title)))
	}
	for i, row := range board.Rows {
		lines = append(lines, s.boardRow([]rune(row), lineAt(board.Tones, i)))
	}
	return lines
}

func (s Style) boardRow(cells []rune, tones string) string {
	var out strings.Builder
	for len(cells) > 0 {
		run, attributes := len(cells), ""
		if tones != "" {
			rest := strings.TrimLeft(tones, tones[:1])
			run, attributes, tones = min(run, len(tones)-len(rest)), toneAttributes[tones[0]], rest
		}
		text := Line(string(cells[:run]))
		if attributes != "" {
			text = s.paint(attributes, text)
		}
		out.WriteString(text)
		cells = cells[run:]
	}
	return out.String()
}

func widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, ansi.StringWidth(line))
	}
	return width
}

func lineAt(lines []string, i int) string {
	if i < len(lines) {
		return lines[i]
	}
	return ""
}
