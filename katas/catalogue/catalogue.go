// Package catalogue holds the katas that ship in the binary.
package catalogue

import (
	"fmt"

	"birdie/katas"
	"birdie/katas/internal/builtin"
)

// IDs returns the ids of the built-in katas in alphabetical order.
func IDs() []string { return builtin.IDs() }

// Load returns a built-in kata, which the caller may change.
func Load(id string) (*katas.Kata, error) {
	if load := builtin.Loader(id); load != nil {
		return load()
	}
	fix := "`birdie list` shows the katas"
	if nearest := katas.Nearest(id, IDs()); nearest != "" {
		fix = fmt.Sprintf("did you mean %s? %s", nearest, fix)
	}
	return nil, &katas.Error{Message: fmt.Sprintf("no kata is called %q", id), Fix: fix}
}
