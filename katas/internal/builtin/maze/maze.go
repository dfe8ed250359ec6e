// Package maze is the kata of finding any way through a maze.
package maze

import (
	"embed"
	"errors"
	"fmt"
	"strings"

	"birdie/katas/internal/builtin"
)

//go:embed kata.toml README.md tests wrong
var folder embed.FS

func init() {
	builtin.Add("maze", folder, builtin.Program[maze]{Read: read, Generate: generate, Solve: solve, Check: check})
}

const (
	wall, floor, start, exit = '#', '.', 'S', 'E'

	squares builtin.Alphabet = "#.SE"
	moves   builtin.Alphabet = "UDLR"
)

var (
	widths  = builtin.Range{Min: 3, Max: 31}
	heights = builtin.Range{Min: 3, Max: 21}
)

// maze is its text, and a place in it is an index.
type maze struct {
	text      string
	rowLength int // with the line end
}

func (m maze) stride(move rune) int {
	return [...]int{-m.rowLength, m.rowLength, -1, 1}[strings.IndexRune(string(moves), move)]
}

func (m maze) name(place int) string {
	return fmt.Sprintf("line %d, column %d", place/m.rowLength+1, place%m.rowLength+1)
}

func read(text string) (maze, error) {
	rows, err := squares.Grid(text, widths, heights)
	if err != nil {
		return maze{}, err
	}
	border := rows[0] + rows[len(rows)-1]
	for _, row := range rows {
		border += row[:1] + row[len(row)-1:]
	}
	m := maze{text, len(rows[0]) + 1}
	switch {
	case strings.Trim(border, string(wall)) != "":
		return m, errors.New("walls must surround the maze")
	case strings.Count(text, string(start)) != 1 || strings.Count(text, string(exit)) != 1:
		return m, errors.New("the maze needs one S and one E")
	case solve(m) == nil:
		return m, errors.New("there is no way from S to E")
	}
	return m, nil
}

func solve(m maze) []string {
	first := strings.IndexByte(m.text, start)
	ways := map[int]string{first: ""}
	for queue := []int{first}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if m.text[here] == exit {
			return []string{ways[here]}
		}
		for _, move := range moves {
			next := here + m.stride(move)
			if _, seen := ways[next]; !seen && m.text[next] != wall {
				ways[next] = ways[here] + string(move)
				queue = append(queue, next)
			}
		}
	}
	return nil
}

func check(m maze, way string) error {
	if err := moves.Check(way); err != nil {
		return err
	}
	here := strings.IndexByte(m.text, start)
	been := map[int]bool{}
	for i, move := range way {
		been[here] = true
		switch here += m.stride(move); {
		case m.text[here] == wall:
			return fmt.Errorf("move %d, %c, hits the wall at %s", i+1, move, m.name(here))
		case been[here]:
			return fmt.Errorf("move %d, %c, comes back to %s", i+1, move, m.name(here))
		}
	}
	if m.text[here] != exit {
		return fmt.Errorf("the way ends at %s, not on E", m.name(here))
	}
	return nil
}
