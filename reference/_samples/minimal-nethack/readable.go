// Minimal NetHack. Type w, a, s or d, then Enter.
package main

import (
	"fmt"
	"math/rand"
)

const height, width = 5, 16

// Squares are numbered row by row, from 0.
func show(player, amulet int) {
	picture := ""
	for square := 0; square < height*width; square++ {
		switch square {
		case player:
			picture += "@"
		case amulet:
			picture += `"`
		default:
			picture += "."
		}
		if square%width == width-1 {
			picture += "\n"
		}
	}
	fmt.Println(picture)
}

// step returns where a key leads. The edges stop the player.
func step(square int, key string) int {
	row, column := square/width, square%width
	switch {
	case key == "w" && row > 0:
		return square - width
	case key == "a" && column > 0:
		return square - 1
	case key == "s" && row < height-1:
		return square + width
	case key == "d" && column < width-1:
		return square + 1
	}
	return square
}

func main() {
	squares := rand.Perm(height * width)
	player, amulet := squares[0], squares[1]
	show(player, amulet)
	for player != amulet {
		var key string
		if _, err := fmt.Scan(&key); err != nil {
			return
		}
		player = step(player, key)
		show(player, amulet)
	}
}
