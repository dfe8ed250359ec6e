package threedots

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"
)

const (
	dotLetters    = "RGY"
	targetLetters = "rgy"
	obstacle      = '*'
)

// Cell numbers a square that a dot can stand on, from 0 to [Map.Cells].
type Cell uint8

// Dots holds the cells of R, G and Y.
type Dots [3]Cell

// Direction is where a move goes.
type Direction uint8

// Directions is the number of directions: up, down, left and right, from 0.
const Directions = 4

const (
	up Direction = iota
	down
	left
	right
)

// String returns the direction's arrow.
func (d Direction) String() string { return [...]string{"↑", "↓", "←", "→"}[d] }

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return [...]Direction{down, up, right, left}[d] }

// point counts from 0 at the top left corner inside the border.
type point struct{ row, column int }

func (p point) toward(d Direction) point {
	return point{p.row + [...]int{-1, 1, 0, 0}[d], p.column + [...]int{0, 0, -1, 1}[d]}
}

func (p point) String() string { return fmt.Sprintf("row %d, column %d", p.row+1, p.column+1) }

// Map is a puzzle: where the dots start, where they belong and what is in the way.
type Map struct {
	Start, Targets Dots

	rows   []string // inside the border
	points []point
	ahead  [][Directions]Cell
}

// ParseArgs reads a JSON array of threeDots's arguments.
func ParseArgs(args []byte) (*Map, error) {
	var texts []string
	if err := json.Unmarshal(args, &texts); err != nil || len(texts) != 1 {
		return nil, errors.New("the only argument must be a map")
	}
	return parseMap(texts[0])
}

func parseMap(text string) (*Map, error) {
	lines := strings.Split(text, "\n")
	if len(lines) < 3 {
		return nil, errors.New("a map needs a border")
	}
	var rows []string
	for _, line := range lines[1 : len(lines)-1] {
		row := strings.Trim(line, "|")
		if len(line) != len(lines[0]) || strings.Trim(row, " *"+dotLetters+targetLetters) != "" {
			return nil, fmt.Errorf("%q is not a row of the map", line)
		}
		rows = append(rows, row)
	}
	if strings.Join(bordered(rows), "\n") != text {
		return nil, errors.New("the map's border is broken")
	}
	for _, letter := range dotLetters + targetLetters {
		if strings.Count(text, string(letter)) != 1 {
			return nil, fmt.Errorf("a map needs exactly one %c", letter)
		}
	}
	if len(rows)*len(rows[0]) > math.MaxUint8 {
		return nil, fmt.Errorf("a map has at most %d squares", math.MaxUint8)
	}
	return newMap(rows), nil
}

// newMap takes the rows inside the border, which hold each letter once.
func newMap(rows []string) *Map {
	m := &Map{rows: rows}
	cells := map[point]Cell{}
	for row, text := range rows {
		for column, letter := range text {
			if letter == obstacle {
				continue
			}
			cell := Cell(len(m.points))
			cells[point{row, column}] = cell
			m.points = append(m.points, point{row, column})
			if i := strings.IndexRune(dotLetters, letter); i >= 0 {
				m.Start[i] = cell
			} else if i := strings.IndexRune(targetLetters, letter); i >= 0 {
				m.Targets[i] = cell
			}
		}
	}
	m.ahead = make([][Directions]Cell, len(m.points))
	for cell, at := range m.points {
		for d := range Direction(Directions) {
			next, open := cells[at.toward(d)]
			if !open {
				next = Cell(cell)
			}
			m.ahead[cell][d] = next
		}
	}
	return m
}

func bordered(rows []string) []string {
	edge := "+" + strings.Repeat("-", len(rows[0])) + "+"
	lines := []string{edge}
	for _, row := range rows {
		lines = append(lines, "|"+row+"|")
	}
	return append(lines, edge)
}

// String returns the map as a solution is given it.
func (m *Map) String() string { return strings.Join(bordered(m.rows), "\n") }

// Cells returns the number of squares that a dot can stand on.
func (m *Map) Cells() int { return len(m.points) }

// Ahead returns where a lone dot goes: the next cell, or its own if blocked.
func (m *Map) Ahead(cell Cell, d Direction) Cell { return m.ahead[cell][d] }

// Step makes one move.
func (m *Map) Step(dots Dots, d Direction) Dots {
	next := m.slide(dots, d)
	// Two dots meet only when one runs into one that stays, so both stay.
	for {
		switch {
		case next[0] == next[1]:
			next[0], next[1] = dots[0], dots[1]
		case next[0] == next[2]:
			next[0], next[2] = dots[0], dots[2]
		case next[1] == next[2]:
			next[1], next[2] = dots[1], dots[2]
		default:
			return next
		}
	}
}

// slide moves each dot as if the others were not there.
func (m *Map) slide(dots Dots, d Direction) Dots {
	return Dots{m.ahead[dots[0]][d], m.ahead[dots[1]][d], m.ahead[dots[2]][d]}
}
