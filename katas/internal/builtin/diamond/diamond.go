// Package diamond is the kata of drawing a diamond of letters.
package diamond

import (
	"bytes"
	"embed"
	"fmt"
	"math/rand/v2"

	"birdie/katas/internal/builtin"
)

//go:embed kata.toml README.md tests wrong
var folder embed.FS

func init() {
	builtin.Add("diamond", folder, builtin.Program[int]{Read: read, Generate: generate, Solve: solve})
}

var letters = builtin.Range{Min: 'A', Max: 'Z'}

// read returns the diamond's radius.
func read(line string) (int, error) {
	if len(line) != 1 || letters.Check(int(line[0])) != nil {
		return 0, fmt.Errorf("%q is not a capital letter", line)
	}
	return int(line[0] - 'A'), nil
}

func generate(dice *rand.Rand, size int) string { return string(rune(letters.Grow(dice, size))) }

func solve(radius int) []string {
	lines := make([]string, 2*radius+1)
	for i := range radius + 1 {
		line := bytes.Repeat([]byte{' '}, radius+i+1)
		line[radius-i], line[radius+i] = byte('A'+i), byte('A'+i)
		lines[i], lines[2*radius-i] = string(line), string(line)
	}
	return lines
}
