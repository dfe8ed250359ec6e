// Package watcher tells when files have been saved, however an editor does it.
package watcher

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// settle is the quiet after which a save is taken to be whole.
	settle = 10 * time.Millisecond
	// patience bounds how long a stream of events can put a report off.
	patience = 200 * time.Millisecond
	// Even with events, a slow patrol finds lost watches and silent file systems.
	patrolEvery = time.Second
	pollEvery   = 200 * time.Millisecond
	// restFactor keeps the scanning of a large tree under 0.5% of a processor.
	restFactor = 200
)

// Options say what to watch.
type Options struct {
	// Paths are files, which need not exist, and folders, which are watched with
	// all below them.
	Paths []string
	Poll  bool
	// Warn is told when polling has to take over.
	Warn func(string)
}

type watcher struct {
	roots   []string
	warn    func(string)
	events  *fsnotify.Watcher // nil when polling
	watched map[string]fs.FileInfo
	known   tree
	pending map[string]bool
	// unheard says that a patrol found a change, and no event has come since.
	unheard bool
}

// Watch reports batches of changed files by absolute path, the last saved last,
// until ctx ends. It sees every change made after it returns.
func Watch(ctx context.Context, options Options) <-chan []string {
	w := &watcher{warn: options.Warn, watched: map[string]fs.FileInfo{}, pending: map[string]bool{}}
	for _, path := range options.Paths {
		if absolute, err := filepath.Abs(path); err == nil {
			w.roots = append(w.roots, absolute)
		}
	}
	if !options.Poll {
		var err error
		if w.events, err = fsnotify.NewWatcher(); err != nil {
			w.fallBack(err)
		}
	}
	w.known = scan(w.roots, tree{})
	w.renewWatches()
	changes := make(chan []string)
	go w.run(ctx, changes)
	return changes
}

func (w *watcher) run(ctx context.Context, changes chan<- []string) {
	defer close(changes)
	defer w.closeEvents()
	patrol := time.NewTimer(pollEvery)
	var settled <-chan time.Time
	var deadline time.Time
	for {
		var events <-chan fsnotify.Event
		var failures <-chan error
		if w.events != nil {
			events, failures = w.events.Events, w.events.Errors
		}
		select {
		case <-ctx.Done():
			return
		case event := <-events:
			if !w.hear(event, patrol) {
				continue
			}
		case <-failures: // events were dropped
			patrol.Reset(0)
			clear(w.watched)
			continue
		case <-patrol.C:
			patrol.Reset(w.patrol())
		case <-settled:
			settled = nil
			select {
			case changes <- w.takePending():
			case <-ctx.Done():
			}
		}
		if len(w.pending) > 0 {
			if settled == nil {
				deadline = time.Now().Add(patience)
			}
			settled = time.After(min(settle, time.Until(deadline)))
		}
	}
}

// hear takes in an event, and reports whether it was about a watched file.
func (w *watcher) hear(event fsnotify.Event, patrol *time.Timer) bool {
	path := filepath.Clean(event.Name)
	if link, ok := w.known.links[path]; ok {
		path = link
	}
	if _, ok := w.watched[path]; ok && event.Has(fsnotify.Remove|fsnotify.Rename) {
		delete(w.watched, path)
		patrol.Reset(pollEvery)
		// Its files went with it, and may be back before a patrol misses them.
		for file := range w.known.files {
			if covers([]string{path}, file) {
				w.pending[file] = true
			}
		}
		return true
	}
	if !covers(w.roots, path) {
		return false
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		patrol.Reset(settle)
		return false
	}
	w.unheard = false
	w.pending[path] = true
	return true
}

// patrol scans for changes that no event told of, and returns how long to rest.
func (w *watcher) patrol() time.Duration {
	if w.events != nil && w.unheard {
		w.fallBack(errors.New("this file system sends no events"))
	}
	start := time.Now()
	before := w.known
	w.known = scan(w.roots, before)
	renewed := w.renewWatches()
	for _, path := range w.known.changedSince(before) {
		if _, exists := w.known.files[path]; exists && !w.pending[path] && !renewed {
			w.unheard = true
		}
		w.pending[path] = true
	}
	rest := restFactor * time.Since(start)
	if w.events == nil || renewed {
		return min(max(pollEvery, rest), 2*patrolEvery)
	}
	return min(max(patrolEvery, rest), 10*patrolEvery)
}

// renewWatches watches each folder that is new, or was removed and made again.
// It reports whether there were any, or one is still missing.
func (w *watcher) renewWatches() (renewed bool) {
	maps.DeleteFunc(w.watched, func(folder string, _ fs.FileInfo) bool { return w.known.folders[folder] == nil })
	for folder, info := range w.known.folders {
		if w.events == nil || os.SameFile(info, w.watched[folder]) {
			continue
		}
		renewed = true
		if info == nil {
			continue
		}
		if err := w.events.Add(folder); err == nil {
			w.watched[folder] = info
		} else if !errors.Is(err, fs.ErrNotExist) {
			w.fallBack(err)
		}
	}
	return renewed
}

func (w *watcher) takePending() []string {
	paths := slices.Collect(maps.Keys(w.pending))
	clear(w.pending)
	for _, path := range paths {
		w.known.refresh(path)
	}
	slices.SortFunc(paths, func(a, b string) int {
		return cmp.Or(w.known.files[a].modified.Compare(w.known.files[b].modified), cmp.Compare(a, b))
	})
	return paths
}

func (w *watcher) fallBack(cause error) {
	w.closeEvents()
	w.warn(fmt.Sprintf("cannot be told of saves (%s), so polling for them instead", explain(cause)))
}

func (w *watcher) closeEvents() {
	if w.events != nil {
		_ = w.events.Close()
		w.events = nil
	}
}

// explain rewords the errors by which Linux says that a watch limit is reached.
func explain(err error) string {
	if errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EMFILE) {
		return "the system's limit on file watches is reached"
	}
	return err.Error()
}
