package threedots

import (
	"fmt"
	"strings"
)

type path []Direction

var letters = map[rune]Direction{
	'↑': up, '↓': down, '←': left, '→': right,
	'U': up, 'D': down, 'L': left, 'R': right,
}

// parsePath also returns the moves before a bad letter, so that they can be shown.
func parsePath(text string) (path, error) {
	var moves path
	for _, letter := range text {
		d, known := letters[letter]
		if !known {
			return moves, fmt.Errorf("%q at position %d is not a move", letter, len(moves)+1)
		}
		moves = append(moves, d)
	}
	return moves, nil
}

func (p path) String() string {
	var text strings.Builder
	for _, d := range p {
		text.WriteString(d.String())
	}
	return text.String()
}

// walk is the dots' places along a path, from the start: one more than its moves.
type walk []Dots

func (p path) walk(start Dots, step func(Dots, Direction) Dots) walk {
	places := append(make(walk, 0, len(p)+1), start)
	for _, d := range p {
		places = append(places, step(places.end(), d))
	}
	return places
}

func (w walk) end() Dots { return w[len(w)-1] }

func (w walk) moves() int { return len(w) - 1 }

// upTo returns the walk's first moves, or all if it has no more.
func (w walk) upTo(moves int) walk { return w[:min(moves+1, len(w))] }

func countMoves(n int) string {
	if n == 1 {
		return "1 move"
	}
	return fmt.Sprintf("%d moves", n)
}
