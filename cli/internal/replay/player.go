// Package replay shows games: a film of one that was judged, on a terminal, as
// text or as SVG, and one that is being played by hand.
package replay

import (
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"birdie/cli/internal/render"
	"birdie/katas"
)

// speeds are in scenes a second.
var speeds = [...]int{1, 2, 4, 8, 15, 30, 60}

const usualSpeed = 2

// Player is a Bubble Tea component that plays a film. Its host passes it every
// message, window sizes included, and drops it at [Closed].
type Player struct {
	reel   Reel
	style  render.Style
	height int

	at, speed int
	clock     *tick // the one that may advance the film; nil while paused
}

// Reel is a film with what to say of it.
type Reel struct {
	*katas.Film
	Title   string
	Outcome string // shown at the first mistake, or else at the end
}

// ReelOf returns the reel of a judged case, if it has a film.
func ReelOf(kata *katas.Kata, result katas.Result) (Reel, bool) {
	reel := Reel{Film: result.Film, Title: kata.Title + ", " + result.Name, Outcome: string(result.Verdict)}
	if result.Message != "" {
		reel.Outcome += ": " + result.Message
	}
	return reel, result.Film != nil && result.Film.Length > 0
}

// Closed is the message that the viewer has seen enough.
type Closed struct{}

// A tick is known by its address, so that one from before a pause is ignored.
type tick struct{ after time.Duration }

// NewPlayer returns a player and the command that sets it going. A long film
// starts shortly before its first mistake.
func NewPlayer(reel Reel, style render.Style, height int) (*Player, tea.Cmd) {
	const leadIn = 40
	p := &Player{reel: reel, style: style, height: height, speed: usualSpeed, at: max(0, reel.Mistake-leadIn)}
	return p, p.resume()
}

// Update takes keys, window sizes and the player's own ticks.
func (p *Player) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		p.style.Width, p.height = msg.Width, msg.Height
	case tea.KeyPressMsg:
		return p.press(msg.String())
	case *tick:
		if msg == p.clock {
			if p.seek(p.at + 1); p.at != p.reel.Mistake {
				return p.resume()
			}
		}
	}
	return nil
}

func (p *Player) press(key string) tea.Cmd {
	switch key {
	case "space", "p":
		return p.toggle()
	case "right", "l":
		p.seek(p.at + 1)
	case "left", "h":
		p.seek(p.at - 1)
	case "pgdown":
		p.seek(p.at + max(p.reel.Length/10, 1))
	case "pgup":
		p.seek(p.at - max(p.reel.Length/10, 1))
	case "home", "g":
		p.seek(0)
	case "end", "G":
		p.seek(p.reel.Length)
	case "m":
		if p.reel.Mistake >= 0 {
			p.seek(p.reel.Mistake)
		}
	case "+", "=", "up":
		p.speed = min(p.speed+1, len(speeds)-1)
	case "-", "down":
		p.speed = max(p.speed-1, 0)
	case "q", "esc":
		return func() tea.Msg { return Closed{} }
	}
	return nil
}

// seek goes to a scene and pauses.
func (p *Player) seek(scene int) {
	p.at, p.clock = max(0, min(scene, p.reel.Length-1)), nil
}

func (p *Player) toggle() tea.Cmd {
	if p.clock != nil {
		p.clock = nil
		return nil
	}
	if p.atEnd() {
		p.at = 0
	}
	return p.resume()
}

func (p *Player) resume() tea.Cmd {
	if p.atEnd() {
		return nil
	}
	clock := &tick{time.Second / time.Duration(speeds[p.speed])}
	p.clock = clock
	return tea.Tick(clock.after, func(time.Time) tea.Msg { return clock })
}

func (p *Player) atEnd() bool { return p.at >= p.reel.Length-1 }

// View draws the player, no larger than its window.
func (p *Player) View() string {
	s, scene := p.style, p.reel.Scene(p.at)
	caption := p.caption(render.Line(scene.Caption))
	scene.Caption = ""
	body := s.Clip(s.Bold(render.Line(p.reel.Title))) + "\n" + caption + "\n" + s.Scene(scene)
	if outcome := p.reel.outcomeAt(p.at); outcome != "" {
		paint := s.Bad
		if p.reel.Mistake < 0 {
			paint = s.Good
		}
		for line := range strings.SplitSeq(s.Wrap(render.Line(outcome)), "\n") {
			body += paint(line) + "\n"
		}
	}
	return fit(body, p.status()+"\n"+legend(s, p.keys()), p.height)
}

// caption always takes as many lines, which keeps the boards from jumping.
func (p *Player) caption(text string) string {
	if p.style.Width >= usualWidth {
		return p.style.Clip(text)
	}
	first, rest, _ := strings.Cut(p.style.Wrap(text), "\n")
	return first + "\n" + p.style.Clip(strings.ReplaceAll(rest, "\n", " "))
}

func (r Reel) outcomeAt(scene int) string {
	if scene == r.Mistake || r.Mistake < 0 && scene == r.Length-1 {
		return r.Outcome
	}
	return ""
}

func (p *Player) status() string {
	state := "playing"
	switch {
	case p.clock != nil:
	case p.at == p.reel.Mistake:
		state = "mistake"
	case p.atEnd():
		state = "the end"
	default:
		state = "paused "
	}
	last := fmt.Sprint(p.reel.Length - 1)
	counts := fmt.Sprintf(" %*d/%s %2d/s", len(last), p.at, last, speeds[p.speed])
	return p.style.Clip(state + " " + p.bar(min(p.style.Width, usualWidth)-len(state)-len(counts)-1) + counts)
}

// bar is ASCII, since terminals disagree on the width of box-drawing characters.
func (p *Player) bar(width int) string {
	width = max(width, 1)
	place := func(scene int) int { return scene * (width - 1) / max(p.reel.Length-1, 1) }
	var bar strings.Builder
	for i := range width {
		switch {
		case p.reel.Mistake >= 0 && i == place(p.reel.Mistake):
			bar.WriteString(p.style.Bad("!"))
		case i <= place(p.at):
			bar.WriteString(p.style.Accent("="))
		default:
			bar.WriteString(p.style.Faint("-"))
		}
	}
	return bar.String()
}

func (p *Player) keys() []binding {
	keys := []binding{{"space", "pause"}, {"left/right", "step"}, {"+/-", "speed"}, {"g/G", "ends"}}
	if p.clock == nil {
		keys[0].does = "play "
	}
	if p.reel.Mistake >= 0 {
		keys = append(keys, binding{"m", "mistake"})
	}
	return append(keys, binding{"q", "close"})
}
