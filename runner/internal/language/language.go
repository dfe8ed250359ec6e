// Package language holds what birdie knows of each language. All of it is data:
// a folder under _languages with a language.toml, a starter.tmpl, and a kit of
// files that its commands need.
package language

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"birdie/katas"
	"birdie/runner/internal/toolchain"
)

//go:embed all:_languages
var folders embed.FS

// Definition is a language.toml.
type Definition struct {
	ID         string `toml:"-"`
	Name       string
	Aliases    []string
	Extensions []string
	Install    string           // how to get the tools
	Tools      []toolchain.Tool `toml:"tool"`
	Env        Command          // NAME=value pairs for every command
	StackMiB   int64            `toml:"stack-mib"`

	Setup    Setup
	Program  Recipe
	Function Harness
	Suite    Harness
	Errors   Errors
	Starter  Starter

	folder fs.FS // nil for a user's language
}

// Setup is done once for each toolchain, in a copy of the kit.
type Setup struct {
	Steps  []Command
	Notice string // tells the user why they wait
}

// Recipe says how to build and run a source file.
type Recipe struct {
	Build []Command
	// Rebuilds are looked at in turn, after Build.
	Rebuilds []Rebuild `toml:"rebuild"`
	Run      Command
	// Check fails on a syntax error. It is run only after the program has failed.
	Check Command
}

// Rebuild replaces a build during which the compiler said something.
type Rebuild struct {
	Said  string
	Build []Command
}

// Harness says how a solution's functions are reached. An interpreter runs the
// kit's Harness file as a program, and is sent the source. A compiler links its
// harness in, by Build.
type Harness struct {
	Harness string
	Build   []Command
	Env     Command
	// Install fetches packages into the working folder, which then is {packages}.
	Install Command
}

// Command is a program with its arguments. Each may hold {placeholders}.
type Command []string

// Expand fills in the placeholders. No shell is involved, so any value stays
// within its own argument.
func (c Command) Expand(values map[string]string) []string {
	var pairs []string
	for name, value := range values {
		pairs = append(pairs, "{"+name+"}", value)
	}
	replacer := strings.NewReplacer(pairs...)
	argv := make([]string, len(c))
	for i, word := range c {
		argv[i] = replacer.Replace(word)
	}
	return argv
}

// Spread puts any number of arguments in place of the placeholder of a name.
func (c Command) Spread(name string, args []string) Command {
	if at := slices.Index(c, "{"+name+"}"); at >= 0 {
		return slices.Concat(c[:at], args, c[at+1:])
	}
	return c
}

// Uses reports whether the command has a placeholder of one of these names.
func (c Command) Uses(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		return strings.Contains(strings.Join(c, " "), "{"+name+"}")
	})
}

// Builtin returns the embedded languages, in order of ID.
var Builtin = sync.OnceValues(func() ([]*Definition, error) {
	manifests, err := fs.Glob(folders, "_languages/*/language.toml")
	if err != nil {
		return nil, err
	}
	definitions := make([]*Definition, len(manifests))
	for i, manifest := range manifests {
		if definitions[i], err = load(manifest); err != nil {
			return nil, fmt.Errorf("%s: %w", manifest, err)
		}
	}
	return definitions, nil
})

func load(manifest string) (*Definition, error) {
	text, err := folders.ReadFile(manifest)
	if err != nil {
		return nil, err
	}
	d := &Definition{ID: path.Base(path.Dir(manifest))}
	if d.folder, err = fs.Sub(folders, path.Dir(manifest)); err != nil {
		return nil, err
	}
	return d, toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(d)
}

// Kit returns the files that the language's commands need, or nil.
func (d *Definition) Kit() fs.FS {
	if d.folder == nil {
		return nil
	}
	if _, err := fs.Stat(d.folder, "kit"); err != nil {
		return nil
	}
	kit, _ := fs.Sub(d.folder, "kit") // fails only on an invalid name
	return kit
}

// HarnessFor returns the harness of a kind, which is zero if it has none.
func (d *Definition) HarnessFor(kind katas.Kind) Harness {
	switch kind {
	case katas.FunctionKind:
		return d.Function
	case katas.SuiteKind:
		return d.Suite
	default:
		return Harness{}
	}
}

// Supports reports whether katas of a kind can be solved in the language.
func (d *Definition) Supports(kind katas.Kind) bool {
	switch kind {
	case katas.ProgramKind, katas.DialogueKind, katas.TerminalKind:
		return len(d.Program.Run) > 0
	default:
		harness := d.HarnessFor(kind)
		return harness.Harness != "" || len(harness.Build) > 0
	}
}

// FileName returns the name that a user's file runs under. Only an extension of
// the language's own is kept from it, so that no tool can misread the name.
func (d *Definition) FileName(userPath string) string {
	extension := strings.ToLower(path.Ext(userPath))
	switch {
	case slices.Contains(d.Extensions, extension):
		return "solution" + extension
	case len(d.Extensions) > 0:
		return "solution" + d.Extensions[0]
	case plainExtension(extension):
		return "solution" + extension
	default:
		return "solution.txt"
	}
}
