package builtin

import (
	"birdie/katas"
	"birdie/katas/internal/compare"
	"birdie/katas/internal/value"
)

// Shown returns what a function returned as the user should read it, whatever
// escapes its language's JSON encoder chose.
func Shown(returned katas.Return) string {
	if v, bad := value.Parse(string(returned.Value)); bad == nil {
		return value.Format(v)
	}
	return string(returned.Value) + returned.Unfit
}

// Brief shortens text to fit in a message.
func Brief(text string) string { return compare.Clip(text, 60) }
