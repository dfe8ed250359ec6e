package watcher

import (
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	// coarseClock is the longest time in which two saves can get one timestamp.
	coarseClock = 3 * time.Second
	// maxSummed is the size of the largest file that is read to tell such saves apart.
	maxSummed = 256 << 10
)

// tree is what the watched paths held at one moment.
type tree struct {
	files   map[string]stamp
	folders map[string]fs.FileInfo // nil for one that is missing
	links   map[string]string      // from a link's target to the link
}

// stamp tells one version of a file from the next.
type stamp struct {
	size     int64
	modified time.Time
	fresh    bool // so lately modified that the timestamp proves nothing
	sum      uint32
}

func scan(roots []string, before tree) tree {
	now := tree{files: map[string]stamp{}, folders: map[string]fs.FileInfo{}, links: map[string]string{}}
	for _, root := range roots {
		if info, err := os.Stat(root); err == nil && info.IsDir() {
			now.addTree(root, before)
			continue
		}
		now.addFolder(filepath.Dir(root))
		now.addFile(root, before.files[root])
		now.addLink(root)
	}
	return now
}

func (t tree) addTree(folder string, before tree) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return
	}
	t.addFolder(folder)
	for _, entry := range entries {
		switch path := filepath.Join(folder, entry.Name()); {
		case Ignored(entry.Name()):
		case entry.IsDir():
			t.addTree(path, before)
		default:
			t.addFile(path, before.files[path])
			if entry.Type() == fs.ModeSymlink {
				t.addLink(path)
			}
		}
	}
}

func (t tree) addFolder(folder string) {
	t.folders[folder], _ = os.Stat(folder)
}

// addLink watches a link's target, since that is where saves land.
func (t tree) addLink(path string) {
	target, err := os.Readlink(path)
	if err != nil {
		return
	}
	if !filepath.IsAbs(target) {
		target = filepath.Join(filepath.Dir(path), target)
	}
	t.links[target] = path
	t.addFolder(filepath.Dir(target))
}

func (t tree) addFile(path string, before stamp) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return
	}
	now := stamp{size: info.Size(), modified: info.ModTime(), fresh: time.Since(info.ModTime()) < coarseClock}
	if (now.fresh || before.fresh) && now.size <= maxSummed {
		content, _ := os.ReadFile(path) // an unreadable file is reported by whoever needs it
		now.sum = crc32.ChecksumIEEE(content)
	}
	t.files[path] = now
}

func (t tree) refresh(path string) {
	delete(t.files, path)
	t.addFile(path, stamp{})
}

func (t tree) changedSince(before tree) (paths []string) {
	for path, now := range t.files {
		was, existed := before.files[path]
		if !existed || now.size != was.size || !now.modified.Equal(was.modified) || was.fresh && now.sum != was.sum {
			paths = append(paths, path)
		}
	}
	for path := range before.files {
		if _, exists := t.files[path]; !exists {
			paths = append(paths, path)
		}
	}
	return paths
}

// covers reports whether path is one of the roots, or lies below one.
func covers(roots []string, path string) bool {
	return slices.ContainsFunc(roots, func(root string) bool {
		below, err := filepath.Rel(root, path)
		return path == root || err == nil && !slices.ContainsFunc(strings.Split(below, string(filepath.Separator)), Ignored)
	})
}

// Ignored reports a name that editors and tools make, and nobody saves by hand.
func Ignored(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~") ||
		name == "node_modules" || name == "__pycache__"
}
