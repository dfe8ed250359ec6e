// Package nethack is the kata Minimal NetHack. A program picks its own position,
// so the judge reads it from the first frame and plays along by the rules.
package nethack

import (
	"embed"

	"birdie/katas"
	"birdie/katas/internal/builtin"
)

const id = "minimal-nethack"

//go:embed kata.toml README.md
var folder embed.FS

func init() { builtin.Register(id, load) }

func load() (*katas.Kata, error) {
	return katas.LoadFS(id, folder, katas.Rules{Judge: newJudge, NewGame: newGame})
}
