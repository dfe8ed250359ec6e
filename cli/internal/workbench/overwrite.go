package workbench

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"birdie/katas"
)

// FileBytes returns a file that reads back as the source.
func (t *Task) FileBytes(source []byte) []byte {
	if ended := append(slices.Clip(source), '\n'); bytes.Equal(t.Normalize(ended).Source, source) {
		return ended
	}
	return source
}

// Overwrite puts a source in the solution's file, which should hold was, or be
// missing if was is nil. It first makes sure that the record has what it replaces.
func (t *Task) Overwrite(was, source []byte) error {
	if err := t.keepOnce(was); err != nil {
		return err
	}
	err := swapFile(followLinks(t.Request.File), was, t.FileBytes(source))
	if _, explained := errors.AsType[*katas.Error](err); err != nil && !explained {
		return &katas.Error{
			Message: fmt.Sprintf("%s was left as it is: %v", t.Request.File, err),
			Fix:     "free some space, or make the file and its folder writable",
		}
	}
	return err
}

// keepOnce skips a file that some version gives back byte for byte.
func (t *Task) keepOnce(raw []byte) error {
	history, err := t.bench.Records.History(t.Key)
	if err != nil || len(raw) == 0 {
		return err
	}
	for _, v := range history.Versions {
		if v.Judged() && bytes.Equal(t.FileBytes(v.Source), raw) || !v.Judged() && bytes.Equal(v.Source, raw) {
			return nil
		}
	}
	return t.Keep(raw)
}

// followLinks also follows a link whose target is missing.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(absolute(filepath.Dir(path)), target)
		}
		path = target
	}
	return path
}

// swapFile replaces a file in one step, unless it has changed from was.
func swapFile(path string, was, data []byte) error {
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode()
	}
	if !mode.IsRegular() || mode&0o200 == 0 {
		return errors.New("it is read-only")
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".birdie-*.tmp")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	_, err = file.Write(data)
	if err = errors.Join(err, file.Chmod(mode.Perm()), file.Sync(), file.Close()); err != nil {
		return err
	}
	if now, _ := os.ReadFile(path); !bytes.Equal(now, was) {
		return &katas.Error{
			Message: path + " was edited meanwhile, so it was left as it is",
			Fix:     "the new source is in `birdie history`; or run the command again",
		}
	}
	return os.Rename(file.Name(), path)
}
