package loop

import (
	"os"
	"path/filepath"
	"slices"
	"time"
)

// lastSaved returns the newest solution in the folder that has a kata, or "".
func (l *Loop) lastSaved() string {
	files, err := l.bench.Solutions(l.options.Request)
	if err != nil {
		l.notice(err.Error())
	}
	modified := map[string]time.Time{}
	for _, file := range files {
		if info, err := os.Stat(file); err == nil {
			modified[file] = info.ModTime()
		}
	}
	slices.SortFunc(files, func(a, b string) int { return modified[b].Compare(modified[a]) })
	request := l.options.Request
	for _, request.File = range files {
		if _, err := l.bench.Task(request); err == nil {
			return request.File
		}
	}
	if len(files) > 0 {
		return files[0] // so that the user learns what is wrong with it
	}
	return ""
}

// savedSolution picks the last solution among changed files, named as the user
// would name it.
func (l *Loop) savedSolution(paths []string) (file string, ok bool) {
	root, _ := filepath.Abs(l.folder)
	for _, path := range slices.Backward(paths) {
		below, relErr := filepath.Rel(root, path)
		_, statErr := os.Stat(path)
		if relErr == nil && (statErr == nil || l.isFollowed(path)) && l.bench.IsSolution(path, l.options.Request) {
			return filepath.Join(l.folder, below), true
		}
	}
	return "", false
}
