package replay

import (
	"context"
	"errors"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"birdie/cli/internal/render"
)

// The usual size of a terminal.
const usualWidth, usualHeight = 80, 24

// A component is a screen that ends by sending [Closed].
type component interface {
	Update(tea.Msg) tea.Cmd
	View() string
}

// window gives a component the whole terminal.
type window struct {
	component
	start tea.Cmd
}

func (w window) Init() tea.Cmd { return w.start }

func (w window) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case Closed:
		return w, tea.Quit
	case tea.KeyPressMsg:
		if msg.String() == "ctrl+c" {
			return w, tea.Interrupt
		}
	}
	return w, w.component.Update(msg)
}

func (w window) View() tea.View {
	view := tea.NewView(w.component.View())
	view.AltScreen = true
	return view
}

// ErrInterrupted is Ctrl-C, which a full screen takes as a key and not a signal.
var ErrInterrupted = errors.New("interrupted")

func (w window) open(ctx context.Context) error {
	_, err := tea.NewProgram(w, tea.WithContext(ctx), tea.WithoutSignalHandler()).Run()
	if errors.Is(err, tea.ErrInterrupted) {
		return ErrInterrupted
	}
	return err
}

// Show plays a film on the whole terminal until the viewer closes it.
func Show(ctx context.Context, reel Reel, style render.Style) error {
	player, start := NewPlayer(reel, style, usualHeight)
	return window{player, start}.open(ctx)
}

type binding struct{ key, does string }

// legend lists keys on as few lines as they fit.
func legend(style render.Style, keys []binding) string {
	lines := []string{""}
	for _, b := range keys {
		entry, last := style.Accent(b.key)+" "+style.Faint(b.does), &lines[len(lines)-1]
		switch {
		case *last == "":
			*last = style.Clip(entry)
		case ansi.StringWidth(*last+"  "+entry) <= style.Width:
			*last += "  " + entry
		default:
			lines = append(lines, style.Clip(entry))
		}
	}
	return strings.Join(lines, "\n")
}

// fit puts a footer at the bottom of a window, and cuts the body if it must.
func fit(body, footer string, height int) string {
	foot := strings.Split(footer, "\n")
	lines := make([]string, max(height-len(foot), 0))
	copy(lines, strings.Split(body, "\n"))
	lines = append(lines, foot...)
	return strings.Join(lines[:min(len(lines), max(height, 1))], "\n")
}
