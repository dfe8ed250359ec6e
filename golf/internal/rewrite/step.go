// Package rewrite proposes ways to shorten a source. It runs nothing, so any
// proposal may be wrong; its [Grade] says how far to trust it.
package rewrite

import (
	"slices"
	"strings"
)

// Grade is how likely a pass's steps are to leave a program right.
type Grade int

// The grades, from the most trusted.
const (
	// Sure steps keep the meaning and hardly ever fail.
	Sure Grade = iota
	// Safe steps keep the meaning, or break the program so that any run shows it.
	Safe
	// Likely steps change the meaning in ways that most programs never notice.
	Likely
	// LongShot steps are nearly all wrong.
	LongShot
)

// Pass finds all the steps of one kind in a source.
type Pass struct {
	Name  string
	Grade Grade
	Steps func(source string) []Step
}

// Edit replaces source[Start:End].
type Edit struct {
	Start, End int
	Text       string
}

// Step is some edits that are made together or not at all.
type Step []Edit

// Claims are the places in one source that steps have taken.
type Claims []bool

// NewClaims returns claims on none of a source.
func NewClaims(source string) Claims { return make(Claims, len(source)+1) }

// Take claims a step's places, unless it overlaps or touches an earlier one:
// each step was spaced for the neighbours that it had.
func (c Claims) Take(step Step) bool {
	for _, edit := range step {
		if slices.Contains(c[edit.Start:edit.End+1], true) {
			return false
		}
	}
	for _, edit := range step {
		for i := edit.Start; i <= edit.End; i++ {
			c[i] = true
		}
	}
	return true
}

// Apply makes each step that keeps clear of those before it.
func Apply(source string, steps ...Step) string {
	var edits []Edit
	claims := NewClaims(source)
	for _, step := range steps {
		if claims.Take(step) {
			edits = append(edits, step...)
		}
	}
	slices.SortStableFunc(edits, func(a, b Edit) int { return a.Start - b.Start })
	var out strings.Builder
	at := 0
	for _, edit := range edits {
		out.WriteString(source[at:max(at, edit.Start)])
		out.WriteString(edit.Text)
		at = max(at, edit.End)
	}
	return out.String() + source[at:]
}
