// Package threedots is the kata Three Dots: its rules, maps and judge. It
// exports what a solver needs.
package threedots

import (
	"embed"

	"birdie/katas/internal/builtin"
)

// A fixed case's answer is a shortest path, so that it needs no search.
//
//go:embed kata.toml README.md tests
var folder embed.FS

func init() { builtin.Add("three-dots", folder, builtin.Plain{Judge: newJudge, NewGame: newGame}) }
