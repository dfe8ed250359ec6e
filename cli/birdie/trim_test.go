package main

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// collatzFolder returns a kata with a readable solution in every language.
func collatzFolder(t *testing.T) string {
	archive, err := txtar.ParseFile(filepath.Join("testdata", "trim.txtar"))
	dir := t.TempDir()
	if err == nil {
		err = txtar.Write(archive, dir)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// trimAndTest trims a file in place, sees that it still passes, and returns it.
func trimAndTest(t *testing.T, dir, file string, flags ...string) []byte {
	for _, args := range [][]string{append([]string{"trim", file, "--write"}, flags...), {"test", file}} {
		if output, err := birdie(dir, args...).CombinedOutput(); err != nil {
			t.Fatalf("birdie %v: %v\n%s", args, err, output)
		}
	}
	trimmed, _ := os.ReadFile(filepath.Join(dir, file))
	return trimmed
}

// With next to no budget only the sure steps are made, all at once, so a single
// wrong one leaves the file as it was.
func TestSureStepsWorkInEveryLanguage(t *testing.T) {
	t.Parallel()
	for extension, tool := range map[string]string{
		"js": "node", "py": "python3", "go": "go", "c": "gcc", "cpp": "g++", "cs": "mcs", "java": "javac",
		"rs": "rustc", "rb": "ruby", "pl": "perl", "php": "php", "lua": "lua", "sh": "bash",
	} {
		t.Run(extension, func(t *testing.T) {
			t.Parallel()
			needs(t, tool)
			dir, file := collatzFolder(t), "collatz."+extension
			readable, _ := os.ReadFile(filepath.Join(dir, file))
			if trimmed := trimAndTest(t, dir, file, "--budget", "1ns", "--no-pack"); len(trimmed) > len(readable)*6/10 {
				t.Errorf("%d of %d bytes are left:\n%s", len(trimmed), len(readable), trimmed)
			}
		})
	}
}

func TestPackedSourceRuns(t *testing.T) {
	t.Parallel()
	for file, tool := range map[string]string{"collatz.js": "node", "collatz.py": "python3"} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			needs(t, tool)
			if trimmed := trimAndTest(t, collatzFolder(t), file, "--budget", "1ns"); len(bytes.Runes(trimmed)) > len(trimmed)/2 {
				t.Errorf("this is not packed:\n%s", trimmed)
			}
		})
	}
}

func TestInterruptedTrimGivesItsBestSoFar(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no signals")
	}
	t.Parallel()
	needs(t, "python3")
	dir := collatzFolder(t)
	var trimmed bytes.Buffer
	cmd := birdie(dir, "trim", "collatz.py", "--budget", "1h")
	cmd.Stdout = &trimmed
	progress, _ := cmd.StderrPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	// By the second full check, the first has passed.
	for lines, checks := bufio.NewScanner(progress), 0; checks < 2 && lines.Scan(); {
		checks += strings.Count(lines.Text(), "checking in full")
	}
	_ = cmd.Process.Signal(os.Interrupt)
	_, _ = io.Copy(io.Discard, progress)
	if exit, ok := errors.AsType[*exec.ExitError](cmd.Wait()); !ok || exit.ExitCode() != 130 {
		t.Fatalf("ended with %v", cmd.ProcessState)
	}
	best, _ := birdie(dir, "best", "collatz.py").Output()
	if trimmed.Len() == 0 || bytes.Contains(trimmed.Bytes(), []byte("longest =")) || !bytes.Equal(best, trimmed.Bytes()) {
		t.Errorf("printed\n%s\nand the best is\n%s", &trimmed, best)
	}
}
