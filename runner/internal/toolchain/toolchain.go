// Package toolchain finds compilers and interpreters, and sees through the shims
// of version managers, which are slow and may not work in a sandbox.
package toolchain

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"birdie/runner/internal/cache"
)

// Answers is where probes' answers are kept.
var Answers = cache.Area{Name: "toolchains", Bytes: 1 << 20, Entries: 500}

// Tool says how to find one program.
type Tool struct {
	Name     string   // its placeholder
	Commands []string // tried in order
	Version  []string // arguments that print its version
	// Locate are arguments that print its real path. Pattern, if set, picks that
	// out of the output, and Suffix is added to it.
	Locate  []string
	Pattern string
	Suffix  string
	// Pins and Selectors are the files and environment variables by which
	// version managers choose. A bare file name is looked for upwards from here.
	Pins      []string
	Selectors []string
	Custom    bool `toml:"-"` // named by the user
}

// Found is a tool on this machine.
type Found struct {
	Path    string
	Version string
	Stamp   string // changes when the program does
}

// Find returns the first of a tool's commands that is installed and works.
func Find(ctx context.Context, tool Tool, store *cache.Cache) (Found, error) {
	failure := fmt.Errorf("%s is not installed", tool.Commands[0])
	for _, command := range tool.Commands {
		entry, err := exec.LookPath(command)
		if err != nil {
			continue
		}
		found, err := remembered(ctx, tool, entry, store)
		if err == nil || ctx.Err() != nil {
			return found, ctx.Err()
		}
		failure = err
	}
	return Found{}, failure
}

func remembered(ctx context.Context, tool Tool, entry string, store *cache.Cache) (found Found, err error) {
	key := cache.Key(append(tool.choices(), fmt.Sprint(tool.Version, tool.Locate), stamp(entry))...)
	if text, ok := store.Read(Answers, key); ok && json.Unmarshal(text, &found) == nil && found.Stamp == stamp(found.Path) {
		return found, nil
	}
	if found, err = probe(ctx, tool, entry); err != nil {
		return Found{}, err
	}
	text, err := json.Marshal(found)
	if err == nil && ctx.Err() == nil {
		store.Write(Answers, key, text)
	}
	return found, err
}

var versionNumber = regexp.MustCompile(`\d+(\.\d+)+`)

func probe(ctx context.Context, tool Tool, path string) (Found, error) {
	if tool.Locate != nil {
		said, err := ask(ctx, path, tool.Locate, tool.Pattern != "")
		if err != nil {
			return Found{}, fmt.Errorf("%s does not work: %w", path, err)
		}
		if match := regexp.MustCompile(tool.Pattern).FindStringSubmatch(said); len(match) > 1 {
			said = match[1]
		}
		if real, err := exec.LookPath(strings.TrimSpace(said) + filepath.FromSlash(tool.Suffix)); err == nil {
			path = real
		}
	}
	found := Found{Path: path, Stamp: stamp(path)}
	if tool.Version != nil {
		said, _ := ask(ctx, path, tool.Version, true) // some have no way to tell, and still work
		found.Version = versionNumber.FindString(said)
	}
	return found, nil
}

// ask runs outside the sandbox, as the user would: a shim needs their settings.
func ask(ctx context.Context, path string, args []string, withStderr bool) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	var stdout, stderr strings.Builder
	command := exec.CommandContext(ctx, path, args...)
	command.Stdout, command.Stderr, command.WaitDelay = &stdout, &stderr, time.Second
	if err := command.Run(); err != nil {
		complaint, _, _ := strings.Cut(strings.TrimSpace(stderr.String()), "\n")
		return "", fmt.Errorf("%s (%w)", complaint, err)
	}
	if withStderr {
		return stdout.String() + stderr.String(), nil
	}
	return stdout.String(), nil
}

// What asdf and mise go by, for every tool.
var (
	commonPins     = []string{".tool-versions", "mise.toml", ".mise.toml", "~/.tool-versions", "~/.config/mise/config.toml"}
	commonPrefixes = []string{"ASDF_", "MISE_"}
)

// choices returns all that could make a shim choose another version.
func (t Tool) choices() (choices []string) {
	if t.Locate == nil {
		return nil
	}
	for _, pair := range slices.Sorted(slices.Values(os.Environ())) {
		name, _, _ := strings.Cut(pair, "=")
		prefixed := slices.ContainsFunc(commonPrefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
		if prefixed || slices.Contains(t.Selectors, name) {
			choices = append(choices, pair)
		}
	}
	for _, pin := range slices.Concat(t.Pins, commonPins) {
		for _, path := range placesOf(pin) {
			if content, err := os.ReadFile(path); err == nil {
				choices = append(choices, path, string(content))
			}
		}
	}
	return choices
}

func placesOf(pin string) (paths []string) {
	if rest, ok := strings.CutPrefix(pin, "~/"); ok {
		home, _ := os.UserHomeDir() // without one, there is no such file
		return []string{filepath.Join(home, rest)}
	}
	if strings.HasPrefix(pin, "$") {
		return []string{os.ExpandEnv(pin)}
	}
	dir, _ := os.Getwd() // likewise
	for above := ""; dir != above; dir, above = filepath.Dir(dir), dir {
		paths = append(paths, filepath.Join(dir, pin))
	}
	return paths
}

func stamp(path string) string {
	target, _ := filepath.EvalSymlinks(path) // Stat fails too
	info, err := os.Stat(path)
	if err != nil {
		return "missing"
	}
	return fmt.Sprintln(path, target, info.Size(), info.ModTime().UnixNano())
}
