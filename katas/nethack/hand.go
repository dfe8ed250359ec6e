package nethack

import (
	"fmt"
	"slices"

	"birdie/katas"
)

// handGame is the game played by hand. Par is a shortest path.
type handGame struct {
	dungeon
	moves, par int
}

func newGame(seed uint64, _ katas.Solution) (katas.Game, error) {
	places := katas.Dice(seed, "play").Perm(height * width)
	g := dungeon{square{places[0] / width, places[0] % width}, square{places[1] / width, places[1] % width}}
	return &handGame{dungeon: g, par: len(g.pathToAmulet())}, nil
}

var handKeys = [...][]string{up: {"up", "w", "k"}, left: {"left", "a", "h"}, down: {"down", "s", "j"}, right: {"right", "d", "l"}}

func (h *handGame) Press(key string) {
	for _, d := range directions {
		if slices.Contains(handKeys[d], key) && !h.won() {
			h.dungeon, h.moves = h.step(d), h.moves+1
		}
	}
}

func (h *handGame) Board() katas.Board { return board("", h.draw()) }

func (h *handGame) Status() string {
	status := fmt.Sprintf("%s, par %d", count(h.moves, "move"), h.par)
	if h.won() {
		return "You have the amulet: " + status
	}
	return status
}

func (h *handGame) Help() string { return "arrows, wasd or hjkl move" }

func (h *handGame) Over() bool { return h.won() }
