// Package cache keeps what is slow to make and safe to lose. Entries are named
// by content and appear whole or not at all, so any number of birdies may share
// a cache without locks.
package cache

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"birdie/katas"
)

// Area is one folder of the cache, with its bounds.
type Area struct {
	Name    string
	Bytes   int64
	Entries int
	// Loose says that each file at any depth is an entry, as in a compiler's own
	// cache. Otherwise each name directly in the area is one.
	Loose bool
}

// Cache is a cache folder. When that cannot be written, new entries go to a
// temporary folder that lasts until [Cache.Close].
type Cache struct {
	root   string
	notify func(string)

	mu       sync.Mutex
	overflow string
	added    map[string]int  // by area
	checked  map[string]bool // folders found intact
	pruning  sync.WaitGroup
}

// New touches nothing on disk.
func New(root string, notify func(string)) *Cache {
	return &Cache{root: root, notify: notify, added: map[string]int{}, checked: map[string]bool{}}
}

// Root returns the cache's folder.
func (c *Cache) Root() string { return c.root }

// Close waits for pruning, and removes the temporary folder if there is one.
func (c *Cache) Close() error {
	c.pruning.Wait()
	c.mu.Lock()
	defer c.mu.Unlock()
	return os.RemoveAll(c.overflow)
}

// Key names an entry by all that it depends on.
func Key[T string | []byte](parts ...T) string {
	hash := sha256.New()
	for _, part := range parts {
		hash.Write(binary.AppendUvarint(nil, uint64(len(part))))
		hash.Write([]byte(part))
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

// Find returns an entry's path, and marks it as used.
func (c *Cache) Find(area Area, key string) (string, bool) {
	c.mu.Lock()
	roots := []string{c.root, c.overflow}
	c.mu.Unlock()
	for _, root := range roots {
		path := filepath.Join(root, area.Name, key)
		if info, err := os.Stat(path); root != "" && err == nil && (!info.IsDir() || c.intact(path)) {
			if time.Since(info.ModTime()) > inUse/4 {
				_ = os.Chtimes(path, time.Time{}, time.Now()) // a read-only cache is never pruned either
			}
			return path, true
		}
	}
	return "", false
}

// Read returns the content of an entry that is a file.
func (c *Cache) Read(area Area, key string) ([]byte, bool) {
	path, ok := c.Find(area, key)
	if !ok {
		return nil, false
	}
	content, err := os.ReadFile(path)
	return content, err == nil
}

// Write makes or replaces an entry that is a file. A failure only costs time
// later, so it is not told.
func (c *Cache) Write(area Area, key string, content []byte) {
	_, _ = c.put(area, key, func(path string) error { return os.WriteFile(path, content, 0o600) })
}

// Store makes an entry that is a folder, unless another birdie was first.
func (c *Cache) Store(area Area, key string, fill func(dir string) error) (string, error) {
	return c.put(area, key, func(dir string) error {
		if err := os.Mkdir(dir, 0o700); err != nil {
			return err
		}
		// A child forked while a binary is open for writing would keep it from running.
		syscall.ForkLock.RLock()
		defer syscall.ForkLock.RUnlock()
		if err := fill(dir); err != nil {
			return err
		}
		return seal(dir)
	})
}

func (c *Cache) put(area Area, key string, create func(path string) error) (string, error) {
	return c.wherever(area, func(folder string) (string, error) {
		path, draft := filepath.Join(folder, key), filepath.Join(folder, draftName())
		defer func() { _ = os.RemoveAll(draft) }()
		if err := create(draft); err != nil {
			return "", err
		}
		if err := os.Rename(draft, path); err != nil {
			if _, missing := os.Stat(path); missing != nil {
				return "", err
			}
		}
		return path, nil
	})
}

// Folder returns an area's own folder, for a tool to write in.
func (c *Cache) Folder(area Area) (string, error) {
	return c.wherever(area, func(folder string) (string, error) {
		probe := filepath.Join(folder, draftName())
		return folder, errors.Join(os.WriteFile(probe, []byte{0}, 0o600), os.Remove(probe))
	})
}

// wherever writes in the cache, or else in the temporary folder.
func (c *Cache) wherever(area Area, write func(folder string) (string, error)) (string, error) {
	attempt := func(root string) (string, error) {
		folder := filepath.Join(root, area.Name)
		if err := os.MkdirAll(folder, 0o700); err != nil {
			return "", err
		}
		path, err := write(folder)
		if err == nil {
			c.pruneIfDue(area, folder)
		}
		return path, err
	}
	path, err := attempt(c.root)
	if err == nil {
		return path, nil
	}
	root, err := c.temporary(err)
	if err == nil {
		path, err = attempt(root)
	}
	if err != nil {
		return "", &katas.Error{
			Message: fmt.Sprintf("cannot write in %s, nor in a temporary folder: %v", c.root, err),
			Fix:     "free some space, or set BIRDIE_CACHE to a writable folder",
		}
	}
	return path, nil
}

func (c *Cache) temporary(cause error) (string, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.overflow != "" {
		return c.overflow, nil
	}
	dir, err := os.MkdirTemp("", "birdie-cache-")
	if err != nil {
		return "", err
	}
	c.overflow = dir
	c.notify(fmt.Sprintf("builds will not be kept, as the cache cannot be written (%v); set BIRDIE_CACHE to a writable folder", cause))
	return dir, nil
}
