// Package flappybird is the kata FlappyBird: its rules, stages and judge. It
// exports what a solver needs.
package flappybird

import (
	"embed"

	"birdie/katas/internal/builtin"
)

//go:embed kata.toml README.md
var folder embed.FS

func init() { builtin.Add("flappy-bird", folder, builtin.Plain{Judge: newJudge, NewGame: newGame}) }
