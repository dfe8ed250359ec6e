package importer

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"birdie/katas"
)

// files maps names to contents. A content of "-> target" is a symbolic link.
type files map[string]string

var (
	smallPackage = files{"problem.yaml": "name: Small\n", "data/secret/1.in": "1\n", "data/secret/1.ans": "2\n"}
	smallProblem = `{"name": "Ünï 語", "tests": [{"input": "1\n", "output": "2\n"}]}`
)

func (f files) with(more files) files {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

func (f files) folder(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range f {
		file := filepath.Join(dir, name)
		check(t, os.MkdirAll(filepath.Dir(file), 0o777))
		if target, isLink := strings.CutPrefix(text, "-> "); !isLink {
			check(t, os.WriteFile(file, []byte(text), 0o666))
		} else if err := os.Symlink(target, file); err != nil {
			t.Skip(err)
		}
	}
	return dir
}

func (f files) zipped(t testing.TB) []byte {
	t.Helper()
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := &zip.FileHeader{Name: name}
		text, isLink := strings.CutPrefix(f[name], "-> ")
		if isLink {
			header.SetMode(fs.ModeSymlink | 0o777)
		}
		out, err := w.CreateHeader(header)
		check(t, err)
		_, err = out.Write([]byte(text))
		check(t, err)
	}
	check(t, w.Close())
	return archive.Bytes()
}

func (f files) zip(t testing.TB) string { return saved(t, "small.zip", string(f.zipped(t))) }

func saved(t testing.TB, name, text string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(file, []byte(text), 0o666))
	return file
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// contents reads a folder back, with each folder in it as an empty file.
func contents(t testing.TB, dir string) files {
	t.Helper()
	found := files{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if text, _ := os.ReadFile(filepath.Join(dir, name)); name != "." {
			found[name] = string(text)
		}
		return err
	}))
	return found
}

// attempt imports to deep/kata, and checks what holds for any source: each kata
// loads, each failure has a hint, and nothing else is left.
func attempt(t testing.TB, source string) (written files, failure error) {
	t.Helper()
	parent := t.TempDir()
	to := filepath.Join(parent, "deep", "kata")
	outcomes, failure := Import(t.Context(), source, Options{To: to})
	imported := 0
	for _, outcome := range outcomes {
		if failure = errors.Join(failure, outcome.Err); outcome.Err == nil {
			_, err := katas.Load(outcome.Dir)
			check(t, err)
			imported++
		}
	}
	if hinted, ok := errors.AsType[*katas.Error](failure); failure != nil && (!ok || hinted.Fix == "") {
		t.Errorf("no hint comes with: %v", failure)
	}
	for name := range contents(t, parent) {
		if imported == 0 || name != "deep" && !strings.HasPrefix(name+"/", "deep/kata/") || strings.Contains(name, ".birdie-import") {
			t.Errorf("%s was left behind", name)
		}
	}
	if imported == 0 {
		return nil, failure
	}
	return contents(t, to), failure
}

func mustImport(t testing.TB, source string) files {
	t.Helper()
	written, err := attempt(t, source)
	check(t, err)
	return written
}

func mustRefuse(t testing.TB, source, want string) {
	t.Helper()
	if _, err := attempt(t, source); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

func (f files) mustHold(t testing.TB, name string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(f[name], want) {
			t.Errorf("%s lacks %q:\n%s", name, want, f[name])
		}
	}
}

func TestSavedAnyWay(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(smallProblem)
	check(t, err)
	want := mustImport(t, saved(t, "p.json", smallProblem))
	for name, text := range map[string]string{"bom.json": "\ufeff" + smallProblem + "\r\n", "UTF16.JSON": utf16, "download": smallProblem} {
		if got := mustImport(t, saved(t, name, text)); !maps.Equal(got, want) {
			t.Errorf("%s gives %v, want %v", name, got, want)
		}
	}
}

func TestUnknownSources(t *testing.T) {
	for text, want := range map[string]string{
		"": "is empty", "hello": "no format", "[]": "no format", `{"a": 1}`: "no format", "PK broken": "not a valid zip",
		"{\n \"tests\": [,]}": "x.json:2:12: not JSON", `{"tests": [`: "not JSON", "{\"tests\": [], \"name\": \"\xe9\"}": "neither UTF-8",
	} {
		mustRefuse(t, saved(t, "x.json", text), want)
	}
	mustRefuse(t, filepath.Join(t.TempDir(), "absent"), "no such file")
	mustRefuse(t, files{"a.txt": ""}.folder(t), "holds no problem.yaml")
	mustRefuse(t, files{"kata.toml": ""}.folder(t), "is a kata already")
}

func TestTargetIsNeverOverwritten(t *testing.T) {
	source := smallPackage.folder(t)
	dir := files{"full/mine.py": "mine", "file": "mine", "dangling": "-> nowhere"}.folder(t)
	before := contents(t, dir)
	for _, target := range []string{"full", "file", "file/below", "dangling"} {
		outcomes, err := Import(t.Context(), source, Options{To: filepath.Join(dir, target)})
		check(t, err)
		if after := contents(t, dir); outcomes[0].Err == nil || !maps.Equal(before, after) {
			t.Errorf("importing to %s gave %v, and left %v", target, outcomes[0].Err, after)
		}
	}
}

func TestEmptyTargetIsFilledInPlace(t *testing.T) {
	source, dir := smallPackage.folder(t), t.TempDir()
	before, err := os.Stat(dir)
	check(t, err)
	_, err = Import(t.Context(), source, Options{To: dir})
	check(t, err)
	if after, _ := os.Stat(dir); !os.SameFile(before, after) || !maps.Equal(contents(t, dir), mustImport(t, source)) {
		t.Errorf("the folder was replaced, or holds %v", contents(t, dir))
	}
}

func TestInterruptedImportLeavesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	dir := t.TempDir()
	err := install(ctx, []entry{{name: "tests/1.in"}}, filepath.Join(dir, "a", "b"))
	if left := contents(t, dir); !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Errorf("got %v, and %v is left", err, left)
	}
}

func TestSlug(t *testing.T) {
	for title, want := range map[string]string{
		"A. Bob's Sum": "a-bobs-sum", "../../x": "x", "বাংলা সমস্যা": "বাংলা-সমস্যা", "E\u0301te\u0301": "été", "-rf": "rf",
		"???": "problem", "NUL": "nul-problem", strings.Repeat("語", 200): strings.Repeat("語", 33),
	} {
		if got := slug(title, "problem"); got != want {
			t.Errorf("slug(%q) = %q, want %q", title, got, want)
		}
	}
}
