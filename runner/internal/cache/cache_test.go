package cache

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// plant writes a file of 10 bytes, whose entry was last used some hours ago.
func plant(t *testing.T, entry, file string, hours int) {
	path := filepath.Join(entry, file)
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, make([]byte, 10), 0o600))
	if file != "" {
		must(t, seal(entry))
	}
	must(t, os.Chtimes(entry, time.Time{}, time.Now().Add(-time.Duration(hours)*time.Hour)))
}

func TestWhatWasUsedLongestAgoGoesFirst(t *testing.T) {
	for _, c := range []struct {
		area Area
		want []string
	}{
		{Area{Name: "roomy", Bytes: 999, Entries: 99}, []string{"1", "2", "3", "4", "new"}},
		{Area{Name: "small", Bytes: 35, Entries: 99}, []string{"1", "4", "new"}},
		{Area{Name: "few", Bytes: 999, Entries: 2}, []string{"4", "new"}},
		{Area{Name: "all in use", Bytes: 1, Entries: 1}, []string{"4", "new"}},
	} {
		store := New(t.TempDir(), nil)
		folder := filepath.Join(store.Root(), c.area.Name)
		for hours := 1; hours <= 4; hours++ {
			plant(t, filepath.Join(folder, strconv.Itoa(hours)), "deep/file", hours)
		}
		plant(t, filepath.Join(folder, draftName()), "file", 9)
		store.Find(c.area, "4")
		store.Write(c.area, "new", make([]byte, 10))
		must(t, store.Close())
		var left []string
		for _, e := range list(c.area, folder) {
			left = append(left, filepath.Base(e.path))
		}
		if !slices.Equal(left, c.want) || store.Size(c.area) != int64(10*len(left)) {
			t.Errorf("%s: left %q, of %d bytes", c.area.Name, left, store.Size(c.area))
		}
	}
}

func TestACompilersCacheIsPrunedFileByFile(t *testing.T) {
	store, area := New(t.TempDir(), nil), Area{Name: "loose", Bytes: 25, Entries: 99, Loose: true}
	for hours := 1; hours <= 4; hours++ {
		plant(t, filepath.Join(store.Root(), area.Name, "go", "00", strconv.Itoa(hours)), "", hours)
	}
	_, err := store.Folder(area)
	must(t, errors.Join(err, store.Close()))
	if _, kept := store.Find(area, "go/00/2"); !kept || store.Size(area) != 20 {
		t.Errorf("left %d bytes", store.Size(area))
	}
}

func TestAnEntryThatFailsHalfWayIsNeverFound(t *testing.T) {
	var notices []string
	store, area := New(t.TempDir(), func(notice string) { notices = append(notices, notice) }), Area{Name: "a", Bytes: 99, Entries: 9}
	tries := 0
	dir, err := store.Store(area, "key", func(dir string) error {
		must(t, os.WriteFile(filepath.Join(dir, "half"), []byte("x"), 0o600))
		if tries++; tries == 1 {
			return errors.New("no space left on device")
		}
		return nil
	})
	must(t, err)
	if found, _ := store.Find(area, "key"); found != dir || store.Size(area) != 0 || len(notices) != 1 {
		t.Errorf("found %s, with %d bytes in the cache and notices %q", found, store.Size(area), notices)
	}
	must(t, store.Close())
	if _, err := os.Stat(dir); err == nil {
		t.Error("the temporary folder outlived the cache")
	}
}

func TestKeysKeepTheirPartsApart(t *testing.T) {
	if Key("ab", "c") == Key("a", "bc") || Key("a") == Key("a", "") {
		t.Error("different parts have the same key")
	}
}

func TestADamagedFolderIsMadeAgain(t *testing.T) {
	area := Area{Name: "a", Bytes: 999, Entries: 9}
	fill := func(dir string) error { return os.WriteFile(filepath.Join(dir, "program"), []byte("code"), 0o600) }
	for _, damage := range []func(path string) error{os.Remove, func(path string) error { return os.Truncate(path, 0) }} {
		store := New(t.TempDir(), nil)
		dir, err := store.Store(area, "key", fill)
		must(t, errors.Join(err, store.Close(), damage(filepath.Join(dir, "program"))))
		store = New(store.Root(), nil)
		if _, found := store.Find(area, "key"); found {
			t.Error("the damaged entry was found")
		}
		_, err = store.Store(area, "key", fill)
		must(t, errors.Join(err, store.Close()))
		if _, found := store.Find(area, "key"); !found {
			t.Error("the entry was not made again")
		}
	}
}
