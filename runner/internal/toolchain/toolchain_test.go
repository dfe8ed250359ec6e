package toolchain

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"birdie/runner/internal/cache"
)

func TestAShimIsAskedAgainOnlyWhenItsAnswerMayDiffer(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the shim is a shell script")
	}
	dir := t.TempDir()
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	write("shim", fmt.Sprintf("#!/bin/sh\ncd '%s'; printf x >>asked; read pin <.pin; real=$PWD/${CHOICE:-$pin}\n"+
		"test -x \"$real\" || { echo no such version >&2; exit 1; }; echo \"$real\"", dir))
	write("old", "#!/bin/sh\necho Tool 1.0")
	write("new", "#!/bin/sh\necho Tool 2.0 >&2")
	write(".pin", "old\n")
	if err := os.Mkdir(filepath.Join(dir, "below"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Chdir(filepath.Join(dir, "below"))
	t.Setenv("PATH", dir)
	tool := Tool{Commands: []string{"absent", "shim"}, Locate: []string{"where"}, Version: []string{"-v"}, Pins: []string{".pin"}, Selectors: []string{"CHOICE"}}
	root := t.TempDir()
	for _, step := range []struct {
		change func()
		want   string
		asked  int
	}{
		{func() {}, "old 1.0", 1},
		{func() {}, "old 1.0", 1},
		{func() { write(".pin", "new\n") }, "new 2.0", 2},
		{func() { write("new", "#!/bin/sh\necho Tool 2.0.1") }, "new 2.0.1", 3},
		{func() { t.Setenv("CHOICE", "old") }, "old 1.0", 4},
		{func() { t.Setenv("CHOICE", "gone") }, "does not work: no such version", 5},
	} {
		step.change()
		store := cache.New(root, nil)
		found, err := Find(t.Context(), tool, store)
		got := fmt.Sprintln(filepath.Base(found.Path), found.Version, err, store.Close())
		if asked, _ := os.ReadFile(filepath.Join(dir, "asked")); !strings.Contains(got, step.want) || len(asked) != step.asked {
			t.Fatalf("want %s after %d asks, got %s after %d", step.want, step.asked, got, len(asked))
		}
	}
}
