package nethack

import (
	"fmt"
	"slices"
	"strings"
)

// The size of the dungeon, and its symbols.
const (
	height = 5
	width  = 16

	floor  = '.'
	player = '@'
	amulet = '"'
)

type direction int

// The directions, in the order in which keys are named.
const (
	up direction = iota
	left
	down
	right
)

var directions = []direction{up, left, down, right}

// letters spells directions in a case's input.
const letters = "ULDR"

func (d direction) String() string { return [...]string{"up", "left", "down", "right"}[d] }

func (d direction) edge() string { return [...]string{"top", "left", "bottom", "right"}[d] }

func (d direction) opposite() direction { return (d + 2) % 4 }

type square struct{ row, column int }

func (s square) String() string { return fmt.Sprintf("row %d, column %d", s.row+1, s.column+1) }

func (s square) toward(d direction) square {
	by := [...]square{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}[d]
	return square{s.row + by.row, s.column + by.column}
}

func (s square) inside() bool {
	return 0 <= s.row && s.row < height && 0 <= s.column && s.column < width
}

func (s square) blocked(d direction) bool { return !s.toward(d).inside() }

// dungeon is the whole state of a game.
type dungeon struct{ player, amulet square }

func (g dungeon) step(d direction) dungeon {
	if !g.player.blocked(d) {
		g.player = g.player.toward(d)
	}
	return g
}

func (g dungeon) won() bool { return g.player == g.amulet }

func (g dungeon) draw() frame {
	cells := []byte(strings.Repeat(string(floor), height*width))
	cells[g.amulet.row*width+g.amulet.column] = amulet
	cells[g.player.row*width+g.player.column] = player
	var rows frame
	for row := range slices.Chunk(cells, width) {
		rows = append(rows, string(row))
	}
	return rows
}

// pathTo returns the shortest path that ends with a wanted move and before that
// goes around the amulet, or nil.
func (g dungeon) pathTo(wanted func(from square, d direction) bool) []direction {
	paths := map[square][]direction{g.player: nil}
	for queue := []square{g.player}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, d := range directions {
			path, to := append(slices.Clip(paths[from]), d), from.toward(d)
			if wanted(from, d) {
				return path
			}
			if _, seen := paths[to]; !seen && to.inside() && to != g.amulet {
				paths[to], queue = path, append(queue, to)
			}
		}
	}
	return nil
}

func (g dungeon) pathToAmulet() []direction {
	return g.pathTo(func(from square, d direction) bool { return from.toward(d) == g.amulet })
}
