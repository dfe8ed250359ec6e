package main

import (
	"context"
	"errors"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// TestManual runs the commands of each page in an empty folder of its own. See
// [page] for how a page says what to run and what to expect.
func TestManual(t *testing.T) {
	t.Parallel()
	needs(t, "sh")
	for _, name := range manualPages(t) {
		t.Run(strings.TrimSuffix(filepath.Base(name), ".md"), func(t *testing.T) {
			t.Parallel()
			user := newReader(t)
			for _, step := range readPage(t, name).steps {
				user.follow(t, name, step)
			}
		})
	}
}

func TestManualLinks(t *testing.T) {
	for _, name := range manualPages(t) {
		for _, link := range readPage(t, name).links {
			target, err := url.Parse(link)
			if err != nil {
				t.Errorf("%s: %v", name, err)
				continue
			}
			if target.IsAbs() {
				continue
			}
			file := name
			if target.Path != "" {
				file = filepath.Join(filepath.Dir(name), target.Path)
			}
			if _, err := os.Stat(file); err != nil {
				t.Errorf("%s links to %s, which does not exist", name, link)
			} else if target.Fragment != "" && !slices.Contains(readPage(t, file).anchors, target.Fragment) {
				t.Errorf("%s links to %s, which has no such heading", name, link)
			}
		}
	}
}

func manualPages(t *testing.T) []string {
	t.Helper()
	readme, _ := filepath.Glob(filepath.Join(moduleRoot, "README.md"))
	docs, _ := filepath.Glob(filepath.Join(moduleRoot, "docs", "*.md"))
	if len(readme)+len(docs) == 0 {
		t.Fatal("found no manual")
	}
	return append(readme, docs...)
}

func readPage(t *testing.T, name string) page {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return parsePage(string(text))
}

// reader is someone who types what a page says. TestMain puts birdie on PATH.
type reader struct {
	dir string
	env []string
}

func newReader(t *testing.T) *reader {
	t.Helper()
	return &reader{
		dir: t.TempDir(),
		env: slices.Concat(os.Environ(), isolation(t.TempDir())),
	}
}

func (r *reader) follow(t *testing.T, name string, s step) {
	t.Helper()
	if s.file != "" {
		r.write(t, s)
		return
	}
	if dir, ok := strings.CutPrefix(s.command, "cd "); ok && !strings.ContainsAny(dir, " ;&") {
		r.dir = filepath.Join(r.dir, dir)
		return
	}
	output, status := r.run(t, s.command)
	missing, found := s.shownIn(output)
	switch {
	case status == s.status && found:
	case missingToolchain.MatchString(output) && os.Getenv("CI") == "":
		t.Skip(output)
	case status != s.status:
		t.Fatalf("%s:%d:1: %s\nexited %d, not %d:\n%s", name, s.line, s.command, status, s.status, output)
	default:
		t.Errorf("%s:%d:1: %s\ndid not print %q, but:\n%s", name, s.line, s.command, missing, output)
	}
}

var missingToolchain = regexp.MustCompile(`(is|are) not installed`)

func (r *reader) write(t *testing.T, s step) {
	t.Helper()
	file := filepath.Join(r.dir, s.file)
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(strings.Join(s.lines, "\n")+"\n"), 0o666); err != nil {
		t.Fatal(err)
	}
}

func (r *reader) run(t *testing.T, command string) (output string, status int) {
	t.Helper()
	// A command that never ends, such as watch, belongs in an sh block.
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	shell := exec.CommandContext(ctx, "sh", "-c", command)
	shell.Dir, shell.Env, shell.WaitDelay = r.dir, r.env, time.Second
	out, err := shell.CombinedOutput()
	if exit := new(exec.ExitError); err != nil && !errors.As(err, &exit) {
		t.Fatalf("%s: %v", command, err)
	}
	return string(out), shell.ProcessState.ExitCode()
}
