// Package reference holds known-good solutions: an optimal Go player for each
// game, and sample solutions as source files.
package reference

import (
	"birdie/katas"
	"birdie/reference/internal/nethack"
)

// players has one line for each game.
var players = map[string]katas.Solution{
	"minimal-nethack": {Terminal: nethack.Game{}},
	"three-dots":      {Functions: function(threeDots)},
	"flappy-bird":     {Functions: function(gameframe)},
}

// For returns the Go reference of a game, which needs no toolchain and is safe
// for concurrent use. For any other kata it returns the zero Solution.
func For(kataID string) katas.Solution { return players[kataID] }
