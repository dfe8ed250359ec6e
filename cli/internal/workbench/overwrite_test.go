package workbench

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"birdie/golf/record"
	"birdie/katas"
)

func taskWithFile(t *testing.T, content string, mode os.FileMode) *Task {
	if runtime.GOOS == "windows" {
		t.Skip("no file modes or links to rely on")
	}
	dir := t.TempDir()
	link := filepath.Join(dir, "link.py")
	if err := os.WriteFile(filepath.Join(dir, "real.py"), []byte(content), mode); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("real.py", link); err != nil {
		t.Fatal(err)
	}
	return &Task{Request: Request{File: link}, Kata: &katas.Kata{}, bench: &Bench{Records: record.Open(t.TempDir())}}
}

func TestOverwriteKeepsLinkModeAndOriginal(t *testing.T) {
	const original = "\uFEFFold\r\n"
	task := taskWithFile(t, original, 0o700)
	if err := task.Overwrite([]byte(original), []byte("new")); err != nil {
		t.Fatal(err)
	}
	target := filepath.Join(filepath.Dir(task.Request.File), "real.py")
	now, _ := os.ReadFile(target)
	if info, _ := os.Stat(target); string(now) != "new\n" || info.Mode() != 0o700 {
		t.Errorf("the link's target holds %q with mode %v", now, info.Mode())
	}
	if history, _ := task.History(); len(history.Versions) != 1 || string(history.Versions[0].Source) != original {
		t.Errorf("the record holds %+v", history)
	}
}

func TestOverwriteRefuses(t *testing.T) {
	unrecordable := taskWithFile(t, "old", 0o600)
	unrecordable.bench.Records = record.Open(unrecordable.Request.File)
	for want, task := range map[string]*Task{
		"edited meanwhile": taskWithFile(t, "edited", 0o600),
		"read-only":        taskWithFile(t, "old", 0o400),
		"not a directory":  unrecordable,
	} {
		before, _ := os.ReadFile(task.Request.File)
		err := task.Overwrite([]byte("old"), []byte("new"))
		after, _ := os.ReadFile(task.Request.File)
		files, _ := os.ReadDir(filepath.Dir(task.Request.File))
		if err == nil || !strings.Contains(err.Error(), want) || string(after) != string(before) || len(files) != 2 {
			t.Errorf("%s: got %v, with %q in the file and %d files", want, err, after, len(files))
		}
	}
}
