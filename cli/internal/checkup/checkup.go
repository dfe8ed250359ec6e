// Package checkup examines the machine for `birdie doctor`.
package checkup

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"

	"github.com/fsnotify/fsnotify"

	"birdie/cli/internal/config"
	"birdie/katas"
	"birdie/runner"
)

// Report is what `doctor --json` prints.
type Report struct {
	Format      int         `json:"format"`
	System      string      `json:"system"`
	Toolchains  []Toolchain `json:"toolchains"`
	Containment Containment `json:"containment"`
	Watching    Watching    `json:"watching"`
	Records     Folder      `json:"records"`
	Cache       Cache       `json:"cache"`
	Scratch     Folder      `json:"scratch"`
	Settings    string      `json:"settings,omitempty"`
}

// Toolchain is what a language runs on, or why it cannot run.
type Toolchain struct {
	Language string `json:"language"`
	Found    bool   `json:"found"`
	Version  string `json:"version,omitempty"`
	Path     string `json:"path,omitempty"`
	Problem  string `json:"problem,omitempty"`
	Hint     string `json:"hint,omitempty"`
}

// Containment is [runner.Containment], or why there is none to tell of.
type Containment struct {
	Level       string   `json:"level,omitempty"`
	Weakness    string   `json:"weakness,omitempty"`
	Stops       []string `json:"stops,omitempty"`
	Allows      []string `json:"allows,omitempty"`
	Unavailable []string `json:"unavailable,omitempty"`
	Problem     string   `json:"problem,omitempty"`
}

// Watching is whether the system tells of saves.
type Watching struct {
	Events  bool     `json:"events"`
	Problem string   `json:"problem,omitempty"`
	Limits  *Inotify `json:"inotify,omitempty"`
}

// Inotify is what Linux allows each user.
type Inotify struct {
	Watches   int `json:"watches"`
	Instances int `json:"instances"`
}

// Folder is a place that birdie writes in.
type Folder struct {
	Path     string `json:"path"`
	Writable bool   `json:"writable"`
	Problem  string `json:"problem,omitempty"`
}

// Cache is the cache's folder, with its size and the bound on that.
type Cache struct {
	Folder
	Bytes int64 `json:"bytes"`
	Bound int64 `json:"bound"`
}

// Examine always returns a full report. The error is what keeps any code from running.
func Examine(ctx context.Context, r *runner.Runner, settings config.Config) (Report, error) {
	cache := r.Cache()
	c, err := runner.SystemContainment()
	report := Report{
		Format:      1,
		System:      runtime.GOOS + "/" + runtime.GOARCH,
		Toolchains:  toolchains(ctx, r),
		Containment: Containment{c.Level, c.Weakness, c.Stops, c.Allows, c.Unavailable, problem(err)},
		Watching:    watching(),
		Records:     folder(config.Home()),
		Cache:       Cache{folder(cache.Dir), cache.Bytes, cache.Bound},
		Scratch:     folder(os.TempDir()),
		Settings:    settings.Path,
	}
	return report, err
}

func toolchains(ctx context.Context, r *runner.Runner) []Toolchain {
	languages := r.Languages()
	all := make([]Toolchain, len(languages))
	var probes sync.WaitGroup
	for i, language := range languages {
		probes.Go(func() {
			found, err := r.Toolchain(ctx, language)
			all[i] = Toolchain{Language: language.ID, Found: err == nil, Version: found.Version, Path: found.Path, Problem: problem(err)}
			if mendable, ok := errors.AsType[*katas.Error](err); ok {
				all[i].Hint = mendable.Fix
			}
		})
	}
	probes.Wait()
	return all
}

func watching() Watching {
	watcher, err := fsnotify.NewWatcher()
	if err == nil {
		err = errors.Join(watcher.Add("."), watcher.Close())
	}
	w := Watching{Events: err == nil, Problem: problem(err)}
	if limits := (Inotify{inotifyLimit("watches"), inotifyLimit("instances")}); limits != (Inotify{}) {
		w.Limits = &limits
	}
	return w
}

func inotifyLimit(name string) int {
	text, _ := os.ReadFile("/proc/sys/fs/inotify/max_user_" + name)
	limit, _ := strconv.Atoi(strings.TrimSpace(string(text)))
	return limit
}

// folder tries a real write, since permissions say nothing of a full disk. A
// folder that is yet to be made is tried at the nearest one above it.
func folder(path string) Folder {
	for dir := path; ; dir = filepath.Dir(dir) {
		err := tryWriting(dir)
		if errors.Is(err, fs.ErrNotExist) && dir != filepath.Dir(dir) {
			continue
		}
		if refusal, ok := errors.AsType[*fs.PathError](err); ok {
			err = refusal.Err
		}
		return Folder{Path: path, Writable: err == nil, Problem: problem(err)}
	}
}

func tryWriting(dir string) error {
	file, err := os.CreateTemp(dir, ".birdie-doctor-")
	if err != nil {
		return err
	}
	_, err = file.WriteString("birdie")
	return errors.Join(err, file.Close(), os.Remove(file.Name()))
}

func problem(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
