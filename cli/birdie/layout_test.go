package main

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const moduleRoot = "../.."

// mayImport has the five top-level folders, each with the others it may import.
var mayImport = map[string][]string{
	"cli":       {"runner", "reference", "katas", "golf"},
	"runner":    {"katas"},
	"reference": {"katas"},
	"katas":     nil,
	"golf":      nil,
}

// Rules and scoring start no processes and draw no screens.
var mayNotImport = map[string][]string{
	"katas":     {"os/exec", "charm.land/", "github.com/creack/pty"},
	"reference": {"os/exec", "charm.land/"},
	"golf":      {"os/exec", "charm.land/"},
}

func TestImportsRunOneWay(t *testing.T) {
	for _, system := range []string{"linux", "darwin", "windows"} {
		for pkg, imports := range listImports(t, system) {
			for _, imported := range imports {
				if !allowed(pkg, imported) {
					t.Errorf("on %s, %s imports %s", system, pkg, imported)
				}
			}
		}
	}
}

func TestImportRule(t *testing.T) {
	for _, c := range []struct {
		pkg, imported string
		want          bool
	}{
		{"birdie/cli/birdie", "birdie/golf/record", true},
		{"birdie/katas/importer", "birdie/katas", true},
		{"birdie/runner", "os/exec", true},
		{"birdie/katas/importer", "birdie/runner", false},
		{"birdie/runner", "birdie/reference", false},
		{"birdie/golf", "birdie/katas", false},
		{"birdie/katas", "os/exec", false},
	} {
		if got := allowed(c.pkg, c.imported); got != c.want {
			t.Errorf("allowed(%s, %s) = %v", c.pkg, c.imported, got)
		}
	}
}

func TestGoCodeLivesInFiveFolders(t *testing.T) {
	err := fs.WalkDir(os.DirFS(moduleRoot), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		top, _, _ := strings.Cut(name, "/")
		_, known := mayImport[top]
		// The go command ignores these too; _practice holds a user's solutions.
		ignored := name != "." && strings.ContainsAny(top[:1], "._")
		switch {
		case entry.IsDir() && (known || ignored):
			return fs.SkipDir
		case filepath.Ext(name) == ".go":
			t.Errorf("%s is outside %v", name, slices.Sorted(maps.Keys(mayImport)))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func allowed(pkg, imported string) bool {
	from := topFolder(pkg)
	if to := topFolder(imported); to != "" {
		return to == from || slices.Contains(mayImport[from], to)
	}
	return !slices.ContainsFunc(mayNotImport[from], func(prefix string) bool { return strings.HasPrefix(imported, prefix) })
}

// topFolder returns "" for a package of another module.
func topFolder(pkg string) string {
	inside, ours := strings.CutPrefix(pkg, "birdie/")
	if !ours {
		return ""
	}
	top, _, _ := strings.Cut(inside, "/")
	return top
}

// listImports leaves tests out: a kata's test may well play its reference.
func listImports(t *testing.T, system string) map[string][]string {
	t.Helper()
	list := exec.CommandContext(t.Context(), "go", "list", "-e", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
	list.Dir = moduleRoot
	list.Env = append(os.Environ(), "GOOS="+system)
	out, err := list.Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	imports := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		imports[fields[0]] = fields[1:]
	}
	if len(imports["birdie/katas"]) == 0 {
		t.Fatalf("go list did not find this module's packages:\n%s", out)
	}
	return imports
}
