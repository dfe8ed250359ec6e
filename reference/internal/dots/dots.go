// Package dots finds shortest paths in Three Dots.
package dots

import (
	"slices"
	"strings"

	"birdie/katas/threedots"
)

// searches bounds the searches under way: each takes a megabyte or two, and is
// over too soon for more at once to be worth that on a machine with many cores.
var searches = make(chan struct{}, 2)

// Shortest returns a shortest path as arrows, or false if there is none.
//
// It is an A* search. No dot gets home faster than it would alone, so the
// longest of the three lone distances never overestimates.
func Shortest(m *threedots.Map) (string, bool) {
	searches <- struct{}{}
	defer func() { <-searches }()

	s := search{Map: m, arrivals: make([]arrival, m.Cells()*m.Cells()*m.Cells())}
	for i, target := range m.Targets {
		if s.distances[i] = distancesTo(m, target); s.distances[i][m.Start[i]] < 0 {
			return "", false
		}
	}
	if !s.run() {
		return "", false
	}
	return s.path(), true
}

func distancesTo(m *threedots.Map, target threedots.Cell) []int {
	distances := slices.Repeat([]int{-1}, m.Cells())
	distances[target] = 0
	for queue := []threedots.Cell{target}; len(queue) > 0; queue = queue[1:] {
		for d := range threedots.Direction(threedots.Directions) {
			if next := m.Ahead(queue[0], d); distances[next] < 0 {
				distances[next] = distances[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

// arrival is enough to undo a move: its direction in the two low bits, and above
// them a bit for each dot that moved. Zero is a position not reached yet.
type arrival uint8

const (
	firstDot arrival = 1 << 2
	atStart  arrival = 1 << 7
)

type visit struct {
	dots threedots.Dots
	by   arrival
}

type search struct {
	*threedots.Map
	distances [3][]int
	arrivals  []arrival
}

func (s *search) arrivalAt(dots threedots.Dots) *arrival {
	return &s.arrivals[(int(dots[0])*s.Cells()+int(dots[1]))*s.Cells()+int(dots[2])]
}

func (s *search) estimate(dots threedots.Dots) int {
	return max(s.distances[0][dots[0]], s.distances[1][dots[1]], s.distances[2][dots[2]])
}

// run needs no heap: a move raises a position's estimated total by 0, 1 or 2, so
// three stacks hold all that is open.
func (s *search) run() bool {
	open := [3][]visit{{{s.Start, atStart}}}
	for len(open[0])+len(open[1])+len(open[2]) > 0 {
		if len(open[0]) == 0 {
			open[0], open[1], open[2] = open[1], open[2], open[0]
			continue
		}
		here := open[0][len(open[0])-1]
		open[0] = open[0][:len(open[0])-1]
		if *s.arrivalAt(here.dots) != 0 {
			continue
		}
		*s.arrivalAt(here.dots) = here.by
		if here.dots == s.Targets {
			return true
		}
		estimate := s.estimate(here.dots)
		for d := range threedots.Direction(threedots.Directions) {
			if next := s.Step(here.dots, d); *s.arrivalAt(next) == 0 {
				rise := 1 + s.estimate(next) - estimate
				open[rise] = append(open[rise], visit{next, arrive(here.dots, next, d)})
			}
		}
	}
	return false
}

func arrive(from, to threedots.Dots, d threedots.Direction) arrival {
	by := arrival(d)
	for i := range from {
		if from[i] != to[i] {
			by |= firstDot << i
		}
	}
	return by
}

func (s *search) path() string {
	var arrows []string
	for dots := s.Targets; dots != s.Start; {
		by := *s.arrivalAt(dots)
		d := threedots.Direction(by % firstDot)
		for i, cell := range dots {
			if by&(firstDot<<i) != 0 {
				dots[i] = s.Ahead(cell, d.Opposite())
			}
		}
		arrows = append(arrows, d.String())
	}
	slices.Reverse(arrows)
	return strings.Join(arrows, "")
}
