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

func TestCroppingKeepsBothFlightsTheBonusAndTheGap(t *testing.T) {
	level, dip := []Action{hold, hold, hold, hold}, []Action{fall, fall, climb3, hold}
	for _, c := range []struct {
		frame       Frame
		first, last string
	}{
		{Frame{height: 6, gap: 6}, " 7", " 2"},
		{Frame{height: 6, gap: 9}, "10", " 2"},
		{Frame{height: 4, gap: 4, bonus: star, prize: square{1, 12}}, "==", "=="},
	} {
		f := c.frame
		scene := f.crop(katas.Scene{Yours: f.draw("yours", level), Reference: f.draw("reference", dip)})
		for _, board := range []katas.Board{scene.Yours, scene.Reference} {
			if board.Rows[0][:margin] != c.first || board.Rows[len(board.Rows)-1][:margin] != c.last || len(board.Tones) != len(board.Rows) {
				t.Errorf("want rows %q to %q:\n%s", c.first, c.last, strings.Join(board.Rows, "\n"))
			}
		}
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
