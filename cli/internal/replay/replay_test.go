package replay

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"birdie/cli/internal/render"
	"birdie/katas"
)

const markup = "</text><script>&\"]]>\x1b[2J\x00\xff\uffff☆"

func reelOf(length, mistake int, text string) Reel {
	board := katas.Board{Title: text, Rows: []string{text, "+" + strings.Repeat("-", 15) + "+"}, Tones: []string{"!!rg"}}
	scene := func(i int) katas.Scene {
		return katas.Scene{Caption: fmt.Sprintf("scene %d. %s", i, text), Yours: board, Reference: board}
	}
	return Reel{Film: &katas.Film{Length: length, Mistake: mistake, Scene: scene}, Title: text, Outcome: "outcome " + text}
}

func key(r rune) tea.Msg { return tea.KeyPressMsg{Code: r} }

func TestPlayerFitsAnyWindow(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {50, 24}, {30, 8}, {5, 2}, {0, 0}} {
		p, _ := NewPlayer(reelOf(80000, 79999, strings.Repeat(markup, 3)), render.Style{Width: 80}, 24)
		p.Update(tea.WindowSizeMsg{Width: size[0], Height: size[1]})
		p.Update(key('m'))
		view := p.View()
		lines := strings.Split(view, "\n")
		for _, line := range lines {
			if size[0] > 0 && (ansi.StringWidth(line) > size[0] || len(lines) > size[1]) || strings.Contains(line, "\x1b") {
				t.Fatalf("at %v:\n%s", size, view)
			}
		}
	}
}

func TestTickFromBeforeAPauseIsIgnored(t *testing.T) {
	p, _ := NewPlayer(reelOf(9, 2, ""), render.Style{Width: 80}, 24)
	stale := p.clock
	p.Update(key(tea.KeySpace))
	p.Update(key(tea.KeySpace))
	if p.Update(stale); p.at != 0 {
		t.Errorf("a stale tick moved on to scene %d", p.at)
	}
	if p.Update(p.clock) == nil || p.Update(p.clock) != nil || p.at != 2 {
		t.Errorf("at scene %d; want a stop at the mistake", p.at)
	}
}

func TestSVGKeepsTextAsText(t *testing.T) {
	decoder, text := xml.NewDecoder(bytes.NewReader(SVG(reelOf(3, 2, markup)))), ""
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.CharData:
			text += string(token)
		case xml.StartElement:
			if token.Name.Local == "script" {
				t.Error("text became an element")
			}
		}
	}
	if !strings.Contains(text, "outcome </text><script>&\"]]>") {
		t.Errorf("the text was lost: %s", text)
	}
}

func TestSVGOfALongFilmLeadsUpToTheMistake(t *testing.T) {
	svg := string(SVG(reelOf(80000, 500, "x")))
	if strings.Count(svg, "</g>") != mostScenes || !strings.Contains(svg, "scene 500.") || strings.Contains(svg, "scene 501.") {
		t.Errorf("%d scenes, ending in %s", strings.Count(svg, "</g>"), svg[len(svg)-900:])
	}
}
