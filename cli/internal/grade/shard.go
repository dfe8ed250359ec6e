package grade

import (
	"strconv"
	"strings"
)

// Shard is one of several equal parts of a folder's solutions.
type Shard struct{ Index, Count int }

// Whole is the shard that has everything.
var Whole = Shard{1, 1}

// ParseShard reads "I/N", where I is from 1 to N.
func ParseShard(text string) (s Shard, ok bool) {
	index, count, _ := strings.Cut(text, "/")
	s.Index, _ = strconv.Atoi(index)
	s.Count, _ = strconv.Atoi(count)
	return s, 1 <= s.Index && s.Index <= s.Count
}

// Of deals the entries in turn, so that machines with the same files agree on
// the shares. Skipped ones cost nothing, and are dealt apart.
func (s Shard) Of(entries []Entry) (share []Entry) {
	dealt := map[bool]int{}
	for _, entry := range entries {
		skipped := entry.Skipped != ""
		if dealt[skipped]%s.Count == s.Index-1 {
			share = append(share, entry)
		}
		dealt[skipped]++
	}
	return share
}
