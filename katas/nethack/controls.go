package nethack

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"birdie/katas"
)

// usualKeys are the sets that are tried, each as up, left, down, right.
var usualKeys = []string{"wasd", "khjl", "WASD", "ijkl", "8426", "0123", "uldr", "nwse", katas.Arrows}

const usualNames = "wasd, hjkl, WASD, ijkl, 8426, 0123, udlr, nsew and the arrows"

// controls are a way to play a program.
type controls struct {
	keys  [4]rune // by direction
	enter bool
}

// candidates lists the controls to try, given the user's keys if any.
func candidates(given string) ([]controls, error) {
	sets := usualKeys
	if given == "arrows" {
		given = katas.Arrows
	}
	if given != "" {
		keys := []rune(given)
		if len(keys) != 4 || len(slices.Compact(slices.Sorted(slices.Values(keys)))) != 4 || strings.ContainsFunc(given, unicode.IsControl) {
			return nil, &katas.Error{
				Message: fmt.Sprintf("--keys %q is not four different keys", given),
				Fix:     "name the keys for up, left, down and right, as in --keys wasd, or say --keys arrows",
			}
		}
		sets = []string{given}
	}
	var all []controls
	for _, set := range sets {
		keys := [4]rune([]rune(set))
		all = append(all, controls{keys, false}, controls{keys, true})
	}
	return all, nil
}

func (c controls) keystroke(d direction) string {
	if c.enter {
		return string(c.keys[d]) + "\n"
	}
	return string(c.keys[d])
}

func (c controls) String() string {
	if c.enter {
		return string(c.keys[:]) + " and Enter"
	}
	return string(c.keys[:])
}

// orders returns every way to give the keys their directions, the present one first.
func (c controls) orders() []controls {
	orders := []controls{c}
	for i := 1; i < len(c.keys); i++ {
		for _, order := range orders {
			for j := range i {
				swapped := order
				swapped.keys[i], swapped.keys[j] = order.keys[j], order.keys[i]
				orders = append(orders, swapped)
			}
		}
	}
	return orders
}
