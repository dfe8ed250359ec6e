package runner

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"birdie/katas"
	"birdie/runner/internal/cache"
	"birdie/runner/internal/language"
	"birdie/runner/internal/sandbox"
	"birdie/runner/internal/toolchain"
)

// Toolchain is the compiler or interpreter that a language runs on.
type Toolchain struct {
	Path    string // the real program, behind any version manager's shim
	Version string // such as "3.11.7"; empty if it does not tell
}

// A workshop is a language with its tools found on this machine.
type workshop struct {
	*language.Definition
	runner    *Runner
	toolchain Toolchain
	tools     map[string]string // paths, by placeholder
	key       string            // changes with the definition, its kit and its tools
	settingUp chan struct{}     // a lock that a context can give up on
}

// buildLimits are generous: a cold cache on a slow machine must fit.
var buildLimits = katas.Limits{Time: 5 * time.Minute, Memory: 4 << 30, Output: 4 << 20}

// Toolchain finds a language's tools. If one is missing, the error's hint says
// how to install it.
func (r *Runner) Toolchain(ctx context.Context, l *Language) (Toolchain, error) {
	w, err := r.workshop(ctx, l)
	if err != nil {
		return Toolchain{}, err
	}
	return w.toolchain, nil
}

func (r *Runner) workshop(ctx context.Context, l *Language) (*workshop, error) {
	d := l.definition
	identity := fmt.Sprintf("%q %#v %q %q %q %#v %q", d.ID, d.Tools, d.Env, d.Setup, d.Program, d.Function, namedFiles(d.Program))
	r.mu.Lock()
	w := r.workshops[identity]
	r.mu.Unlock()
	if w != nil {
		return w, nil
	}
	w, err := r.equip(ctx, d, identity)
	if err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.workshops[identity] = cmp.Or(r.workshops[identity], w)
	return r.workshops[identity], nil
}

// namedFiles stamps the files that a user's commands name, such as a compiler
// written as a script, so that what an older one made is not taken from the cache.
func namedFiles(recipe language.Recipe) (stamps []string) {
	for _, word := range append(slices.Concat(recipe.Build...), recipe.Run...) {
		if !filepath.IsAbs(word) {
			continue
		}
		if info, err := os.Stat(word); err == nil && info.Mode().IsRegular() {
			stamps = append(stamps, fmt.Sprint(info.Size(), info.ModTime().UnixNano()))
		}
	}
	return stamps
}

func (r *Runner) equip(ctx context.Context, d *language.Definition, identity string) (*workshop, error) {
	w := &workshop{Definition: d, runner: r, tools: map[string]string{}, settingUp: make(chan struct{}, 1)}
	parts, err := contents(d.Kit())
	if err != nil {
		return nil, err
	}
	for i, tool := range d.Tools {
		found, err := toolchain.Find(ctx, tool, r.cache)
		if err != nil {
			return nil, cmp.Or(ctx.Err(), missingTool(d, tool, err))
		}
		if i == 0 {
			w.toolchain = Toolchain{Path: found.Path, Version: found.Version}
		}
		w.tools[tool.Name] = found.Path
		parts = append(parts, found.Stamp, found.Version)
	}
	w.key = cache.Key(append(parts, identity)...)
	return w, nil
}

func missingTool(d *language.Definition, tool toolchain.Tool, cause error) error {
	fix := d.Install
	if tool.Custom {
		fix = "install it, or correct the command given by --command or in birdie.toml"
	}
	return &katas.Error{Message: fmt.Sprintf("cannot run %s: %v", d.Name, cause), Fix: fix}
}

// contents returns the name and text of each file, in turn.
func contents(folder fs.FS) (parts []string, err error) {
	if folder == nil {
		return nil, nil
	}
	err = fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(folder, path)
		parts = append(parts, path, string(text))
		return err
	})
	return parts, err
}

// kit returns the folder of the language's kit, setting it up if need be.
func (w *workshop) kit(ctx context.Context) (string, error) {
	select {
	case w.settingUp <- struct{}{}:
		defer func() { <-w.settingUp }()
	case <-ctx.Done():
		return "", ctx.Err()
	}
	files := w.Kit()
	if files == nil {
		return "", nil
	}
	if dir, ok := w.runner.cache.Find(kitArea, w.key); ok {
		return dir, nil
	}
	if w.Setup.Notice != "" {
		w.runner.notify(w.Setup.Notice)
	}
	unpack := func(dir string) error { return os.CopyFS(dir, files) }
	dir, failure, err := w.make(ctx, job{area: kitArea, key: w.key, lay: unpack, steps: w.Setup.Steps, kit: "."})
	if failure != nil {
		message := fmt.Sprintf("cannot set up %s: %s\n%s", w.Name, failure.Ending.Message, failure.Stderr)
		return "", &katas.Error{Message: strings.TrimSpace(message), Fix: w.Install}
	}
	return dir, err
}

// A job makes one folder of the cache: files are laid out, and steps run on them.
type job struct {
	area      cache.Area
	key       string
	lay       func(dir string) error
	steps     []language.Command
	rebuilds  []language.Rebuild
	sources   []string // compiled with the file
	kit, file string
}

// carryOut returns the run of the job's last step, or of the one that failed.
func (j job) carryOut(run func(language.Command) (katas.Run, error)) (last katas.Run, err error) {
	for _, attempt := range slices.Concat([]language.Rebuild{{Build: j.steps}}, j.rebuilds) {
		if err != nil || !bytes.Contains(last.Stderr, []byte(attempt.Said)) {
			continue
		}
		for _, step := range attempt.Build {
			if last, err = run(step.Spread("sources", j.sources)); err != nil || !last.Ending.Clean() {
				break
			}
		}
	}
	return last, err
}

// make returns the job's folder, or the run of the step that failed.
func (w *workshop) make(ctx context.Context, j job) (dir string, failure *katas.Run, err error) {
	store := w.runner.cache
	if len(j.steps) == 0 {
		dir, err = store.Store(j.area, j.key, j.lay)
		return dir, nil, err
	}
	compilers, err := store.Folder(compilerArea)
	if err != nil {
		return "", nil, err
	}
	box, err := w.runner.boxes.open(compilers)
	if err != nil {
		return "", nil, err
	}
	defer w.runner.boxes.discard(box)
	// Compilers keep temporary files in the scratch folder, so the work lies deeper.
	bench := filepath.Join(box.Dir(), "build")
	if err := cmp.Or(os.Mkdir(bench, 0o700), j.lay(bench)); err != nil {
		return "", nil, err
	}
	values := w.values(".", j.file, j.kit, buildLimits)
	values["cache"] = compilers
	last, err := j.carryOut(func(step language.Command) (katas.Run, error) {
		spec := sandbox.Spec{Argv: step.Expand(values), Env: w.env(values), Dir: bench, Limits: sandbox.Limits{Limits: buildLimits}}
		return box.Run(ctx, spec, nil)
	})
	if err != nil {
		return "", nil, err
	}
	if !last.Ending.Clean() {
		last.Stderr = slices.Concat(last.Stderr, last.Stdout)
		return "", &last, nil
	}
	dir, err = store.Store(j.area, j.key, func(dir string) error { return os.CopyFS(dir, os.DirFS(bench)) })
	return dir, nil, err
}

// values returns what each placeholder stands for, for a build in dir.
func (w *workshop) values(dir, file, kit string, limits katas.Limits) map[string]string {
	values := maps.Clone(w.tools)
	if runtime.GOOS == "windows" {
		values["exe"] = ".exe"
	} else {
		values["exe"] = ""
	}
	values["dir"], values["kit"] = dir, kit
	values["file"] = filepath.Join(dir, file)
	values["binary"] = filepath.Join(dir, "program"+values["exe"])
	values["memory-mib"] = fmt.Sprint(max(cmp.Or(limits.Memory, katas.DefaultLimits().Memory)>>20, 16))
	return values
}

// env leaves out what names the compilers' cache, except in a build.
func (w *workshop) env(values map[string]string) []string {
	return slices.DeleteFunc(w.Env.Expand(values), func(pair string) bool { return strings.Contains(pair, "{cache}") })
}

func (w *workshop) spec(command language.Command, values map[string]string, limits katas.Limits) sandbox.Spec {
	return sandbox.Spec{
		Argv:   command.Expand(values),
		Env:    w.env(values),
		Limits: sandbox.Limits{Limits: limits, Stack: w.StackMiB << 20},
	}
}

// harnessLaunch starts an interpreter on one of the kit's harnesses.
func (w *workshop) harnessLaunch(ctx context.Context, kind katas.Kind, limits katas.Limits) (spec sandbox.Spec, kit string, err error) {
	harness := w.HarnessFor(kind)
	if kit, err = w.kit(ctx); err != nil {
		return spec, "", err
	}
	values := w.values(kit, harness.Harness, kit, limits)
	if values["packages"], err = w.runner.packages(w.Name, harness); err != nil {
		return spec, "", err
	}
	spec = w.spec(w.Program.Run, values, limits)
	spec.Env = append(spec.Env, harness.Env.Expand(values)...)
	return spec, kit, nil
}
