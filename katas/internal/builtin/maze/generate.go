package maze

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// generate digs a tree of passages, then opens more walls, which makes loops
// that trap a search with no memory and one that follows a wall.
func generate(dice *rand.Rand, size int) string {
	width, height := max(widths.Grow(dice, size)|1, 5), heights.Grow(dice, size)|1
	m := maze{rowLength: width + 1}
	grid := []byte(strings.Repeat(strings.Repeat(string(wall), width)+"\n", height))
	var rooms []int
	for y := 1; y < height; y += 2 {
		for x := 1; x < width; x += 2 {
			rooms = append(rooms, y*m.rowLength+x)
		}
	}
	var dig func(room int)
	dig = func(room int) {
		grid[room] = floor
		for _, i := range dice.Perm(len(moves)) {
			stride := m.stride(rune(moves[i]))
			if next := room + 2*stride; slices.Contains(rooms, next) && grid[next] == wall {
				grid[room+stride] = floor
				dig(next)
			}
		}
	}
	dig(rooms[0])
	for range dice.IntN(1 + len(rooms)/8) {
		grid[(1+dice.IntN(height-2))*m.rowLength+1+dice.IntN(width-2)] = floor
	}
	ends := dice.Perm(len(rooms))
	grid[rooms[ends[0]]], grid[rooms[ends[1]]] = start, exit
	return strings.TrimSuffix(string(grid), "\n")
}
