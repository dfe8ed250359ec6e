package replay

import (
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"birdie/cli/internal/render"
	"birdie/katas"
)

// Sizes are in pixels.
const (
	cellWidth  = 10
	cellHeight = 20
	margin     = 16
	boardGap   = 4 // cells
	textCells  = 56

	mostScenes   = 120
	sceneSeconds = 0.35
	// The last scene stays for as long as this many others.
	lastHold = 8
)

// svgStyle shows one scene at a time. A viewer that does not animate, or a reader
// who has asked for less motion, gets the last one.
const svgStyle = `<style>
text{font:16px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;fill:#e6edf3;white-space:pre}
.f{fill:#7d8590}.r{fill:#ff7b72}.g{fill:#56d364}.y{fill:#e3b341}.b{fill:#79c0ff}.w{fill:#fff}.t,.r,.g,.y,.b,.w{font-weight:bold}
@media (prefers-reduced-motion:no-preference){
g{animation:scene %.2fs step-end infinite}g:last-child{animation-name:last}
@keyframes scene{0%%{opacity:1}%.3f%%,to{opacity:0}}
@keyframes last{0%%{opacity:0}%.3f%%,to{opacity:1}}}
</style>
`

var toneClasses = map[katas.Tone]string{
	katas.Faint: "f", katas.Red: "r", katas.Green: "g", katas.Yellow: "y", katas.Blue: "b", katas.Wrong: "w",
}

// Excerpt returns the scenes that [SVG] draws, first to last: all of a short film,
// and of a long one the start, or what leads up to the first mistake.
func (r Reel) Excerpt() (first, last int) {
	last = min(r.Length, mostScenes) - 1
	if r.Mistake >= 0 {
		last = min(r.Mistake, r.Length-1)
	}
	return max(0, last+1-mostScenes), last
}

// SVG returns an animation that needs no script, font or other file.
func SVG(reel Reel) []byte {
	first, last := reel.Excerpt()
	var scenes []katas.Scene
	split := 0
	for i := first; i <= last; i++ {
		scenes = append(scenes, reel.Scene(i))
		split = max(split, boardCells(scenes[i-first].Yours)+boardGap)
	}
	var c canvas
	c.text(0, 0, "t", reel.Title)
	for i, scene := range scenes {
		if i < len(scenes)-1 {
			fmt.Fprintf(&c.body, `<g opacity="0" style="animation-delay:%.2fs">`, float64(i)*sceneSeconds)
		} else {
			c.body.WriteString("<g>")
		}
		c.scene(scene, split, reel.outcomeAt(first+i))
		c.body.WriteString("</g>\n")
	}
	slots := float64(len(scenes) - 1 + lastHold)
	width, height := c.columns*cellWidth+2*margin, c.rows*cellHeight+2*margin
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img" xml:space="preserve">
<title>%s</title>
%s<rect width="100%%" height="100%%" rx="8" fill="#0d1117"/>
%s</svg>
`, width, height, escape(render.Line(reel.Title)), fmt.Sprintf(svgStyle, slots*sceneSeconds, 100/slots, 100*(slots-lastHold)/slots), &c.body)
}

// canvas draws on a grid of cells, and grows to hold what is drawn.
type canvas struct {
	body          strings.Builder
	columns, rows int
}

func (c *canvas) scene(scene katas.Scene, split int, outcome string) {
	const top = 2
	c.text(0, 1, "", ansi.Truncate(render.Line(scene.Caption), 2*textCells, "..."))
	c.board(0, top, scene.Yours)
	c.board(split, top, scene.Reference)
	row := top + 1 + max(len(scene.Yours.Rows), len(scene.Reference.Rows))
	for line := range strings.Lines(ansi.Wrap(render.Line(outcome), max(c.columns, textCells), "")) {
		c.text(0, row, "", strings.TrimSuffix(line, "\n"))
		row++
	}
}

func (c *canvas) board(column, row int, board katas.Board) {
	c.text(column, row, "f", board.Title)
	for i, text := range board.Rows {
		var tones string
		if i < len(board.Tones) {
			tones = board.Tones[i]
		}
		c.boardRow(column, row+1+i, []rune(text), tones)
	}
}

// boardRow places each run of one tone, so that no font can shear the board.
func (c *canvas) boardRow(column, row int, cells []rune, tones string) {
	tones += strings.Repeat(string(katas.Plain), max(0, len(cells)-len(tones)))
	for start, end := 0, 0; start < len(cells); start = end {
		for end < len(cells) && tones[end] == tones[start] {
			end++
		}
		text := render.Line(string(cells[start:end]))
		if tones[start] == katas.Wrong {
			fmt.Fprintf(&c.body, `<rect x="%d" y="%d" width="%d" height="%d" fill="#da3633"/>`,
				margin+column*cellWidth, margin+row*cellHeight, ansi.StringWidth(text)*cellWidth, cellHeight)
		}
		c.text(column, row, toneClasses[tones[start]], text)
		column += ansi.StringWidth(text)
	}
}

func (c *canvas) text(column, row int, class, text string) {
	const baseline = 15
	text = strings.TrimRight(render.Line(text), " ")
	trimmed := strings.TrimLeft(text, " ")
	column, cells := column+len(text)-len(trimmed), ansi.StringWidth(trimmed)
	if cells == 0 {
		return
	}
	c.columns, c.rows = max(c.columns, column+cells), max(c.rows, row+1)
	fmt.Fprintf(&c.body, `<text x="%d" y="%d"`, margin+column*cellWidth, margin+row*cellHeight+baseline)
	if class != "" {
		fmt.Fprintf(&c.body, ` class="%s"`, class)
	}
	if cells > 1 {
		fmt.Fprintf(&c.body, ` textLength="%d"`, cells*cellWidth)
	}
	fmt.Fprintf(&c.body, ">%s</text>", escape(trimmed))
}

func boardCells(board katas.Board) int {
	cells := ansi.StringWidth(render.Line(board.Title))
	for _, row := range board.Rows {
		cells = max(cells, ansi.StringWidth(render.Line(row)))
	}
	return cells
}

func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder takes every write
	return out.String()
}
