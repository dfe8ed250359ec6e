// Package primes is the kata of listing the primes up to a limit.
package primes

import (
	"embed"
	"math/rand/v2"
	"strconv"

	"birdie/katas/internal/builtin"
)

//go:embed kata.toml README.md tests wrong
var folder embed.FS

func init() {
	builtin.Add("primes", folder, builtin.Program[int]{Read: limits.Parse, Generate: generate, Solve: solve})
}

var limits = builtin.Range{Min: 2, Max: 2000}

// generate often stops on a prime or just short of one, where a loop's end matters.
func generate(dice *rand.Rand, size int) string {
	limit := limits.Grow(dice, size)
	primes := sieve(limit)
	last := primes[len(primes)-1]
	return strconv.Itoa([]int{limit, last, max(last-1, limits.Min)}[dice.IntN(3)])
}

func solve(limit int) (lines []string) {
	for _, prime := range sieve(limit) {
		lines = append(lines, strconv.Itoa(prime))
	}
	return lines
}

func sieve(limit int) (primes []int) {
	composite := make([]bool, limit+1)
	for n := 2; n <= limit; n++ {
		if composite[n] {
			continue
		}
		primes = append(primes, n)
		for multiple := n * n; multiple <= limit; multiple += n {
			composite[multiple] = true
		}
	}
	return primes
}
