package cache

import (
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	// inUse is how long after its last use an entry may still be running.
	inUse = time.Minute
	// Pruning walks a whole area, so it waits for this long or this many writes.
	pruneAfter  = 5 * time.Minute
	pruneWrites = 250

	stamp       = ".pruned"
	draftPrefix = ".draft-"
)

func draftName() string { return draftPrefix + rand.Text() }

func (c *Cache) pruneIfDue(area Area, folder string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.added[area.Name]++
	last, err := os.Stat(filepath.Join(folder, stamp))
	recent := err == nil && time.Since(last.ModTime()).Abs() < pruneAfter
	if recent && c.added[area.Name] < max(pruneWrites, area.Entries/4) {
		return
	}
	c.added[area.Name] = 0
	if os.WriteFile(filepath.Join(folder, stamp), []byte("\n"), 0o600) == nil {
		c.pruning.Go(func() { prune(area, folder) })
	}
}

type entry struct {
	path  string
	bytes int64
	used  time.Time
}

// prune removes the entries used longest ago until the area is within bounds,
// and the drafts of birdies that were killed.
func prune(area Area, folder string) {
	entries := list(area, folder)
	slices.SortFunc(entries, func(a, b entry) int { return b.used.Compare(a.used) })
	var total int64
	for i, e := range entries {
		total += e.bytes
		draft := strings.HasPrefix(filepath.Base(e.path), draftPrefix)
		if (draft || total > area.Bytes || i >= area.Entries) && time.Since(e.used) > inUse {
			remove(e.path)
		}
	}
}

// remove renames first, which keeps a half-removed entry from being found.
func remove(path string) {
	doomed := filepath.Join(filepath.Dir(path), draftName())
	if os.Rename(path, doomed) == nil {
		_ = os.RemoveAll(doomed) // the next pruning tries again
	}
}

// list leaves out what cannot be read: another birdie may be pruning too.
func list(area Area, folder string) (entries []entry) {
	_ = filepath.WalkDir(folder, func(path string, file fs.DirEntry, _ error) error {
		if path == folder || file.Name() == stamp {
			return nil
		}
		if info, err := file.Info(); err == nil {
			if area.Loose && !file.IsDir() || !area.Loose && filepath.Dir(path) == folder {
				entries = append(entries, entry{path: path, used: info.ModTime()})
			}
			if len(entries) > 0 && !file.IsDir() {
				entries[len(entries)-1].bytes += info.Size()
			}
		}
		return nil
	})
	return entries
}

// Size returns the bytes that an area holds.
func (c *Cache) Size(area Area) (bytes int64) {
	for _, e := range list(area, filepath.Join(c.root, area.Name)) {
		bytes += e.bytes
	}
	return bytes
}
