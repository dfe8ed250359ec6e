package replay

import (
	"context"
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"birdie/cli/internal/render"
	"birdie/katas"
)

// Table is a game to play by hand, with the means to deal more.
type Table struct {
	Title   string
	Seed    uint64
	Deal    func(seed uint64) (katas.Game, error)
	NewSeed func() uint64

	game   katas.Game
	style  render.Style
	height int
	err    error
}

// Play gives the terminal to the game until the player leaves, and returns the
// last game's status. The table's seed is then that game's.
func (t *Table) Play(ctx context.Context, style render.Style) (status string, err error) {
	t.style, t.height = style, usualHeight
	if t.deal(t.Seed); t.err != nil {
		return "", t.err
	}
	if err := (window{component: tableScreen{t}}).open(ctx); err != nil {
		return "", err
	}
	return t.game.Status(), t.err
}

func (t *Table) deal(seed uint64) {
	var game katas.Game
	if game, t.err = t.Deal(seed); t.err == nil {
		t.game, t.Seed = game, seed
	}
}

// tableScreen keeps a table's part as a component out of its exported methods.
type tableScreen struct{ *Table }

func (t tableScreen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		t.style.Width, t.height = msg.Width, msg.Height
	case tea.KeyPressMsg:
		if t.press(msg.String()) || t.err != nil {
			return func() tea.Msg { return Closed{} }
		}
	}
	return nil
}

func (t tableScreen) press(key string) (leave bool) {
	switch {
	case key == "q" || key == "esc":
		return true
	case key == "n":
		t.deal(t.NewSeed())
	case key == "r":
		t.deal(t.Seed)
	case !t.game.Over():
		t.game.Press(key)
	}
	return false
}

func (t tableScreen) View() string {
	s := t.style
	status := s.Wrap(render.Text(t.game.Status()))
	help := s.Wrap(render.Text(t.game.Help()))
	if t.game.Over() {
		help = "The game is over."
	}
	title := s.Clip(s.Bold(render.Line(t.Title)) + s.Faint(fmt.Sprint("  seed ", t.Seed)))
	body := strings.Join([]string{title, s.Board(t.game.Board()), status}, "\n")
	return fit(body, help+"\n"+legend(s, []binding{{"r", "restart"}, {"n", "new game"}, {"q", "quit"}}), t.height)
}
