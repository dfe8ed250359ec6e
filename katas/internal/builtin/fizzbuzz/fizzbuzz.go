// Package fizzbuzz is the kata of counting to 100 with Fizz and Buzz.
package fizzbuzz

import (
	"cmp"
	"embed"
	"fmt"
	"strconv"
	"strings"

	"birdie/katas"
	"birdie/katas/internal/builtin"
)

//go:embed kata.toml README.md tests wrong
var folder embed.FS

func init() { builtin.Add("fizz-buzz", folder, builtin.Plain{Solve: solve}) }

func solve(katas.Input) (string, error) {
	var output strings.Builder
	for n := 1; n <= 100; n++ {
		word := ""
		if n%3 == 0 {
			word += "Fizz"
		}
		if n%5 == 0 {
			word += "Buzz"
		}
		fmt.Fprintln(&output, cmp.Or(word, strconv.Itoa(n)))
	}
	return output.String(), nil
}
