package flappybird

import (
	"slices"
	"strings"
	"testing"

	"birdie/katas"
)

func TestDrawsTheTrailAndTheCrash(t *testing.T) {
	f := Frame{height: 8, gap: 9, bonus: star, prize: square{1, 10}}
	board := f.draw("yours", []Action{climb3, fall, fall, hold})
	want := strings.Join([]string{
		"=================",
		"12    .  .  . ###",
		"11    >  v  . ###",
		"10   (*) >  v ###",
		" 9    ^  .  v    ",
		" 8 >  ^  .  >  X ",
		" 7    .  .  . ###",
	}, "\n")
	if got := strings.Join(board.Rows, "\n"); !strings.HasPrefix(got, want) || board.Title != "yours: crash" {
		t.Errorf("%s\n%s\nshould start\n%s", board.Title, got, want)
	}
}

func TestPlayingByHand(t *testing.T) {
	started, err := newGame(7, katas.Solution{})
	if err != nil {
		t.Fatal(err)
	}
	g := started.(*game)
	for _, f := range g.frames {
		best := slices.MaxFunc(slices.Collect(Plans()), func(a, b Plan) int { return f.Score(a) - f.Score(b) })
		for _, action := range best {
			g.Press("x")
			g.Press(string('0' + rune(action)))
		}
	}
	if !g.Over() || g.points != g.par || !strings.HasPrefix(g.Status(), "finished") {
		t.Errorf("after the best flights: %s", g.Status())
	}

	crashing, _ := newGame(7, katas.Solution{})
	for range 9 {
		crashing.Press("4")
	}
	if !crashing.Over() || !strings.HasPrefix(crashing.Status(), "crashed with 0 points") {
		t.Errorf("after climbing for ever: %s", crashing.Status())
	}
}
