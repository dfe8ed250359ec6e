// Three Dots by breadth-first search over the places of all three dots.
package kata

import (
	"slices"
	"strings"
)

// places holds an index into the map's text for each dot.
type places [3]int

// ThreeDots returns a shortest path.
func ThreeDots(gameMap string) string {
	rowLength := strings.Index(gameMap, "\n") + 1
	strides := []int{-rowLength, rowLength, -1, 1}
	arrows := []string{"↑", "↓", "←", "→"}
	start, targets := find(gameMap, "RGY"), find(gameMap, "rgy")

	paths := map[places]string{start: ""}
	queue := []places{start}
	for ; queue[0] != targets; queue = queue[1:] {
		for i, stride := range strides {
			after := step(gameMap, queue[0], stride)
			if _, seen := paths[after]; !seen {
				paths[after] = paths[queue[0]] + arrows[i]
				queue = append(queue, after)
			}
		}
	}
	return paths[targets]
}

func find(gameMap, letters string) (found places) {
	for i, letter := range letters {
		found[i] = strings.IndexRune(gameMap, letter)
	}
	return found
}

// step moves every dot that is not in a queue ending at a wall.
func step(gameMap string, dots places, stride int) places {
	after := dots
	for i, dot := range dots {
		ahead := dot + stride
		for slices.Contains(dots[:], ahead) {
			ahead += stride
		}
		if strings.IndexByte("+-|*", gameMap[ahead]) < 0 {
			after[i] += stride
		}
	}
	return after
}
