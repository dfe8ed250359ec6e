package katas

import (
	"context"
	"crypto/sha256"
	"fmt"
)

// Shrink looks for the smallest input that fails as a failure did, and returns
// its result: the smallest so far, if ctx ends. It returns the failure itself if
// the judge is no [Shrinker].
func Shrink(ctx context.Context, judge Judge, failure Result, play func(context.Context, Input) Result) Result {
	shrinker, ok := judge.(Shrinker)
	if !ok || failure.Verdict == Passed || failure.Verdict == JudgeError || failure.Verdict == CompileError {
		return failure
	}
	tried := map[[sha256.Size]byte]bool{}
	for shrunk := true; shrunk && ctx.Err() == nil; {
		shrunk = false
		for input := range shrinker.Smaller(ctx, failure) {
			key := sha256.Sum256(fmt.Appendf(nil, "%q %d %d %s", input.Args, input.Seed, input.Size, input.Text))
			if tried[key] {
				continue
			}
			tried[key] = true
			result := play(ctx, input)
			if ctx.Err() != nil {
				break
			}
			if result.Verdict == failure.Verdict && result.Rule == failure.Rule {
				result.Name, result.Random, result.Input = failure.Name, failure.Random, input
				failure, shrunk = result, true
				break
			}
		}
	}
	return failure
}
