package proctree

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"
)

func statLine(pid int, name string, parent int) []byte {
	return fmt.Appendf(nil, "%d (%s) S %d 7 7 0 -1 4194304 90 0 0 0 1 2 3 4 20 0 5 0 100 2560000 6 0\n", pid, name, parent)
}

func TestAProgramCannotHideBehindItsName(t *testing.T) {
	want := Stat{Parent: 9, Threads: 5, Resident: 6 * int64(os.Getpagesize()), CPU: 100 * time.Millisecond}
	for _, name := range []string{"a.out", "a b", "x) S 1 (", "\n)"} {
		if got, ok := parseStat(statLine(7, name, 9)); !ok || got != want {
			t.Errorf("%q: got %+v", name, got)
		}
	}
}

func TestPidsAreTheRootsDescendants(t *testing.T) {
	proc := t.TempDir()
	// Ids wrap round, so a child's may be lower than its parent's.
	for pid, parent := range map[int]int{1: 0, 50: 1, 60: 50, 3: 60, 70: 1, 71: 70, 80: 79} {
		dir := filepath.Join(proc, strconv.Itoa(pid))
		if os.Mkdir(dir, 0o700) != nil || os.WriteFile(filepath.Join(dir, "stat"), statLine(pid, "a", parent), 0o600) != nil {
			t.Fatal("cannot write", dir)
		}
	}
	tree := Below(proc, 50)
	if got := tree.Pids(); !slices.Equal(got, []int{3, 60}) {
		t.Errorf("got %v", got)
	}
	if err := os.WriteFile(filepath.Join(proc, "80", "stat"), statLine(80, "a", 50), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := tree.Pids(); !slices.Equal(got, []int{3, 60, 80}) {
		t.Errorf("once the orphan is adopted, got %v", got)
	}
}

func FuzzParseStat(f *testing.F) {
	f.Add("x) S 1 (")
	f.Fuzz(func(t *testing.T, name string) {
		parseStat([]byte(name))
		if got, ok := parseStat(statLine(7, name, 9)); !ok || got.Parent != 9 {
			t.Errorf("got %+v", got)
		}
	})
}
