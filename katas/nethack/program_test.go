package nethack

import (
	"context"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"birdie/katas"
)

// program is a game written in Go, with a hook for each way to differ.
type program struct {
	keys  string // up, left, down, right
	lines bool
	deal  func(dice *rand.Rand) dungeon
	step  func(g dungeon, d direction) dungeon
	over  func(g dungeon) bool
	print func(g dungeon) string
	// stray handles any other key, and reports false to crash.
	stray func(g dungeon) (dungeon, bool)

	mu       sync.Mutex
	dice     *rand.Rand
	launches int
}

func rightProgram(seed uint64) *program {
	return &program{
		keys: "wasd", step: dungeon.step, over: dungeon.won, dice: rand.New(rand.NewPCG(seed, 0)),
		deal: func(dice *rand.Rand) dungeon {
			places := dice.Perm(height * width)
			return dungeon{squareAt(places[0]), squareAt(places[1])}
		},
		print: picture,
		stray: func(g dungeon) (dungeon, bool) { return g, true },
	}
}

func squareAt(place int) square { return square{place / width, place % width} }

func fromClock(*rand.Rand) dungeon {
	return dungeon{amulet: squareAt(1 + int(time.Now().Unix()%79))}
}

// picture leaves out whatever is off the board.
func picture(g dungeon) string {
	var text strings.Builder
	for place := range height * width {
		switch squareAt(place) {
		case g.player:
			text.WriteRune(player)
		case g.amulet:
			text.WriteRune(amulet)
		default:
			text.WriteRune(floor)
		}
		if place%width == width-1 {
			text.WriteString("\n")
		}
	}
	return text.String()
}

func (p *program) Launch(ctx context.Context) (katas.Screen, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.launches++
	g := p.deal(p.dice)
	return &running{program: p, game: g, view: katas.View{Text: p.print(g), Ended: p.over(g)}}, ctx.Err()
}

type running struct {
	*program
	game dungeon
	line []rune
	view katas.View
	run  katas.Run
}

func (r *running) Read() (katas.View, error) {
	view := r.view
	r.view.Text = ""
	return view, nil
}

func (r *running) Press(keys string) error {
	for _, key := range keys {
		switch {
		case r.view.Ended:
		case !r.lines:
			r.take(key)
		case key == '\n':
			r.take(r.line[0])
			r.line = nil
		default:
			r.line = append(r.line, key)
		}
	}
	return nil
}

func (r *running) take(key rune) {
	var alive bool
	if before, _, ok := strings.Cut(r.keys, string(key)); ok {
		r.game = r.step(r.game, direction(len([]rune(before))))
	} else if r.game, alive = r.stray(r.game); !alive {
		r.view.Ended, r.run.Ending = true, katas.Ending{Status: 1, Message: "exited with status 1"}
		return
	}
	r.view.Text += r.print(r.game)
	r.view.Ended = r.over(r.game)
}

func (r *running) Close() (katas.Run, error) { return r.run, nil }

// newTestJudge makes one launch at a time, so that a seed fixes what each deals.
func newTestJudge(keys string) katas.Judge {
	return newJudge(nil, katas.Env{Keys: keys, Jobs: 1})
}

func (p *program) play(j katas.Judge, input katas.Input) katas.Result {
	result := j.Play(context.Background(), katas.Solution{Terminal: p}, input)
	result.Input = input
	return result
}

// judged returns the first failure, or else the last result.
func (p *program) judged(j katas.Judge, seed uint64) (result katas.Result) {
	for _, c := range j.Cases(seed) {
		input, _ := c.Input(context.Background())
		if result = p.play(j, input); result.Verdict != katas.Passed {
			break
		}
	}
	return result
}
