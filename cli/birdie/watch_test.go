package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	rightDouble = "double=lambda n:n+n"
	wrongDouble = "double=lambda n:n+1+0"
)

// watchDoubling starts on a right solution in a.py, whose first run it takes.
func watchDoubling(t *testing.T, args ...string) (dir string, w *watching) {
	t.Parallel()
	needs(t, "python3")
	dir = doublingKata(t)
	save(t, dir, "a.py", rightDouble)
	w = watchJSON(t, dir, args...)
	w.expect(rightDouble, "passed")
	return dir, w
}

func TestWatchRunsOnEverySave(t *testing.T) {
	for name, args := range map[string][]string{"events": {"a.py"}, "polling": {"a.py", "--poll"}, "folder": {"."}} {
		t.Run(name, func(t *testing.T) {
			dir, w := watchDoubling(t, args...)
			for _, source := range []string{wrongDouble, wrongDouble + " ", wrongDouble + "  "} {
				save(t, dir, "a.py", source)
				if report := w.expect(source, "wrong-answer"); len(report.Cases) != 2 {
					t.Errorf("ran %d cases, want to stop at the second", len(report.Cases))
				}
			}
		})
	}
}

func TestWatchAllGoesOnPastAFailure(t *testing.T) {
	dir, w := watchDoubling(t, "a.py", "--all")
	save(t, dir, "a.py", wrongDouble)
	if report := w.expect(wrongDouble, "wrong-answer"); len(report.Cases) != 3 {
		t.Errorf("ran %d cases, want 3", len(report.Cases))
	}
}

func TestWatchGivesNoVerdictOnAFileInMidSave(t *testing.T) {
	dir, w := watchDoubling(t, "a.py")
	for i, begin := range []func(string) error{
		func(path string) error { return os.Rename(path, path+".bak") },
		func(path string) error { return os.Truncate(path, 0) },
	} {
		check(t, begin(filepath.Join(dir, "a.py")))
		w.await(w.stderr, "error: a.py ")
		source := rightDouble + strings.Repeat(" ", i+1)
		save(t, dir, "a.py", source)
		w.expect(source, "passed")
	}
}

func TestABurstOfSavesEndsOnTheLast(t *testing.T) {
	dir, w := watchDoubling(t, "a.py")
	for i := range 99 {
		check(t, os.WriteFile(filepath.Join(dir, "a.py"), []byte(wrongDouble+strings.Repeat(" ", i)), 0o644))
	}
	last := rightDouble + strings.Repeat(" ", 200)
	save(t, dir, "a.py", last)
	for report := w.next(); !report.Passed || report.Size.Bytes != len(last); {
		report = w.next()
	}
	// Were any stale run still to come, it would come before this one.
	save(t, dir, "a.py", rightDouble)
	w.expect(rightDouble, "passed")
}

func TestWatchHoldsItsSeedOnlyWhileFailing(t *testing.T) {
	dir, w := watchDoubling(t, "a.py")
	var seeds []uint64
	for _, source := range []string{wrongDouble, wrongDouble + " ", rightDouble, rightDouble + " "} {
		save(t, dir, "a.py", source)
		seeds = append(seeds, w.next().Seed)
	}
	if seeds[0] != seeds[1] || seeds[1] != seeds[2] || seeds[2] == seeds[3] {
		t.Errorf("seeds %v: want the first three alike, and a new one after the pass", seeds)
	}
}

func TestWatchFollowsTheLastSavedFileAndTheKata(t *testing.T) {
	dir, w := watchDoubling(t, ".")
	save(t, dir, "notes.txt", "no solution", "b.py", wrongDouble)
	if report := w.expect(wrongDouble, "wrong-answer"); report.File != "b.py" {
		t.Errorf("followed %s, want b.py", report.File)
	}
	save(t, dir, "a.py", rightDouble)
	w.expect(rightDouble, "passed")

	save(t, dir, "tests/ten.out", "21")
	w.expect(rightDouble, "wrong-answer")
	save(t, dir, "kata.toml", "titel = 'x'")
	w.await(w.stderr, "kata.toml:1:")
	save(t, dir, "kata.toml", "compare = 'absolute=2'\n[[functions]]\nname = 'double'\nparams = ['n']\n")
	w.expect(rightDouble, "passed")
}

func TestSoakingFindsARareBugAndItSticks(t *testing.T) {
	t.Parallel()
	needs(t, "python3")
	dir, rare := doublingKata(t), "double=lambda n:n+n+(n==33)"
	save(t, dir, "a.py", rare, "reference.py", rightDouble,
		"kata.toml", "random_cases = 2\n[[functions]]\nname = 'double'\nparams = ['n']\n",
		"generate.py", "import sys\nprint([30+int(sys.argv[1])%10])")
	w := watchJSON(t, dir, "a.py", "--soak")
	for w.next().Passed {
	}
	w.stop()

	w = watchJSON(t, dir, "a.py")
	if first := w.expect(rare, "wrong-answer").Cases[0]; !strings.Contains(first.Input, "33") {
		t.Errorf("after a restart the first case is %+v, want the one that failed", first)
	}
}

// The limit is lowered in a user namespace of the test's own.
func TestWatchPollsAtTheLimitOnWatches(t *testing.T) {
	t.Parallel()
	needs(t, "python3")
	for _, limit := range []string{"max_inotify_watches", "max_inotify_instances"} {
		lower := "echo 0 >/proc/sys/user/" + limit
		if err := exec.Command("unshare", "-Ur", "sh", "-c", lower).Run(); err != nil {
			t.Skip("this system has no user namespaces:", err)
		}
		dir := doublingKata(t)
		save(t, dir, "a.py", rightDouble)
		cmd := exec.Command("unshare", "-Ur", "sh", "-c", lower+" && exec birdie watch a.py --json")
		cmd.Dir, cmd.Env = dir, birdie(dir).Env
		w := follow(t, cmd)
		w.await(w.stderr, "limit on file watches is reached")
		w.expect(rightDouble, "passed")
		save(t, dir, "a.py", wrongDouble)
		w.expect(wrongDouble, "wrong-answer")
	}
}
