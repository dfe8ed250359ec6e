package watcher

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func write(path, text string) error { return os.WriteFile(path, []byte(text), 0o644) }

// await waits for a report of the file while it holds the text.
func await(t *testing.T, changes <-chan []string, path, text string) {
	t.Helper()
	for timeout := time.After(30 * time.Second); ; {
		select {
		case paths := <-changes:
			if content, _ := os.ReadFile(path); slices.Contains(paths, path) && string(content) == text {
				return
			}
		case <-timeout:
			t.Fatalf("the save of %q was never reported", text)
		}
	}
}

var waysOfSaving = map[string]func(t *testing.T, path, text string){
	"in place": func(t *testing.T, path, text string) { must(t, write(path, text)) },
	"by rename": func(t *testing.T, path, text string) {
		must(t, write(path+".tmp", text), os.Rename(path+".tmp", path))
	},
	"after a backup": func(t *testing.T, path, text string) { must(t, os.Rename(path, path+"~"), write(path, text)) },
	"after removal":  func(t *testing.T, path, text string) { must(t, os.Remove(path), write(path, text)) },
	"in a new folder": func(t *testing.T, path, text string) {
		must(t, os.RemoveAll(filepath.Dir(path)), os.Mkdir(filepath.Dir(path), 0o755), write(path, text))
	},
	"within one tick of the clock": func(t *testing.T, path, text string) {
		info, err := os.Stat(path)
		must(t, err, write(path, text))
		must(t, os.Chtimes(path, info.ModTime(), info.ModTime()))
	},
}

func TestEveryWayOfSavingIsSeenEveryTime(t *testing.T) {
	for way, save := range waysOfSaving {
		for _, poll := range []bool{false, true} {
			t.Run(way+" poll="+strconv.FormatBool(poll), func(t *testing.T) {
				t.Parallel()
				path := filepath.Join(t.TempDir(), "a.py")
				must(t, write(path, "0"))
				changes := Watch(t.Context(), Options{Paths: []string{path}, Poll: poll, Warn: func(string) {}})
				for _, text := range []string{"1", "2", "3"} {
					save(t, path, text)
					await(t, changes, path, text)
				}
			})
		}
	}
}

func TestAFolderIsWatchedWithAllThatAppearsBelowIt(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	changes := Watch(t.Context(), Options{Paths: []string{root}, Warn: func(string) {}})
	path := filepath.Join(root, "new", "deep", "a.py")
	must(t, os.MkdirAll(filepath.Dir(path), 0o755), write(path, "1"))
	await(t, changes, path, "1")
	must(t, write(filepath.Join(root, ".a.py.swp"), ""), write(path, "2"))
	if paths := <-changes; !slices.Equal(paths, []string{path}) {
		t.Errorf("reported %q, want only %q", paths, path)
	}
}

func TestSavesThroughALinkAreSeen(t *testing.T) {
	t.Parallel()
	target, link := filepath.Join(t.TempDir(), "real.py"), filepath.Join(t.TempDir(), "a.py")
	must(t, write(target, "0"), os.Symlink(target, link))
	changes := Watch(t.Context(), Options{Paths: []string{link}, Warn: func(string) {}})
	must(t, write(target, "1"))
	await(t, changes, link, "1")
}

// A write through a hard link in another folder sends the watched one no event.
func TestPollingTakesOverWhenNoEventsCome(t *testing.T) {
	t.Parallel()
	path, elsewhere := filepath.Join(t.TempDir(), "a.py"), filepath.Join(t.TempDir(), "b.py")
	must(t, write(path, "0"), os.Link(path, elsewhere))
	warnings := make(chan string, 1)
	changes := Watch(t.Context(), Options{Paths: []string{path}, Warn: func(w string) { warnings <- w }})
	must(t, write(elsewhere, "1"))
	await(t, changes, path, "1")
	for timeout := time.After(30 * time.Second); len(warnings) == 0 && runtime.GOOS == "linux"; {
		select {
		case <-changes:
		case warning := <-warnings:
			warnings <- warning
		case <-timeout:
			t.Fatal("no warning came")
		}
	}
	must(t, write(elsewhere, "2"))
	await(t, changes, path, "2")
}
