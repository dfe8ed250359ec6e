package grade

import (
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"birdie/cli/internal/workbench"
)

func TestShardsAreCompleteDisjointAndEven(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var entries []Entry
		for i, why := range rapid.SliceOf(rapid.SampledFrom([]string{"", "", "unmatched"})).Draw(t, "skipped") {
			entries = append(entries, Entry{workbench.Request{File: strconv.Itoa(i)}, why})
		}
		loads, seen := make([]int, rapid.IntRange(1, 9).Draw(t, "count")), map[string]int{}
		for i := range loads {
			for _, entry := range (Shard{i + 1, len(loads)}).Of(entries) {
				if seen[entry.Request.File]++; entry.Skipped == "" {
					loads[i]++
				}
			}
		}
		for _, entry := range entries {
			if n := seen[entry.Request.File]; n != 1 {
				t.Fatalf("file %s is in %d shards", entry.Request.File, n)
			}
		}
		if slices.Max(loads)-slices.Min(loads) > 1 {
			t.Fatalf("uneven loads %v", loads)
		}
	})
}

func TestParseShard(t *testing.T) {
	for text, want := range map[string]bool{"1/1": true, "3/4": true, "0/4": false, "5/4": false, "1": false, "1/2/3": false, "a/b": false, "-1/-1": false} {
		if _, ok := ParseShard(text); ok != want {
			t.Errorf("ParseShard(%q): %v, want %v", text, ok, want)
		}
	}
}
