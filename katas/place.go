package katas

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"birdie/katas/internal/folder"
	"birdie/katas/internal/manifest"
)

// place is a folder of files, and the name that messages give it.
type place struct {
	files fs.FS
	name  string
}

func (p place) path(name string) string { return filepath.Join(p.name, filepath.FromSlash(name)) }

// fault names the file behind an error, as the user would.
func (p place) fault(name string, err error) error {
	fix := "check that the file exists and can be read"
	var failed *fs.PathError
	switch {
	case errors.As(err, &failed):
		name, err = failed.Path, failed.Err
	case errors.Is(err, folder.ErrTooLarge):
		fix = "split it into smaller cases"
	case errors.Is(err, folder.ErrTooMany):
		fix = "split them over several katas, or let a generator make them"
	}
	return &Error{File: p.path(name), Message: err.Error(), Fix: fix}
}

func (p place) raw(name string) (string, error) {
	text, err := folder.Read(p.files, name)
	if err != nil {
		return "", p.fault(name, err)
	}
	return text, nil
}

func (p place) text(name string) (string, error) {
	text, err := p.raw(name)
	return folder.Clean(text), err
}

func (p place) file(name string) (File, error) {
	text, err := p.text(name)
	return File{Path: p.path(name), Text: []byte(text)}, err
}

// stamp writes what changes when the files do. It reads only those that have no
// time, as embedded ones do not.
func (p place) stamp(w io.Writer, names ...string) {
	for _, name := range names {
		if name == "" {
			continue
		}
		switch info, err := fs.Stat(p.files, name); {
		case err != nil:
		case info.ModTime().IsZero():
			text, _ := folder.Read(p.files, name)
			fmt.Fprintln(w, name, len(text), text)
		default:
			fmt.Fprintln(w, name, info.Size(), info.ModTime().UnixNano())
		}
	}
}

// source is where one of a kata's own programs is, and how it is called.
type source struct {
	place    place
	name     string
	settings manifest.Program
}

// program finds the program with a stem such as "check", if there is one.
func (p place) program(entries []fs.DirEntry, stem, table string, settings manifest.Program) (*source, error) {
	if settings.File != "" {
		if _, err := fs.Stat(p.files, settings.File); err != nil {
			return nil, p.fault(settings.File, err)
		}
		return &source{p, settings.File, settings}, nil
	}
	switch names := folder.Programs(p.files, entries, stem); len(names) {
	case 0:
		return nil, nil
	case 1:
		return &source{p, names[0], settings}, nil
	default:
		fix := "keep one of them"
		if table != "" {
			fix += fmt.Sprintf(", or write file = %q under [%s] in %s", names[0], table, manifest.Name)
		}
		return nil, &Error{File: p.name, Message: fmt.Sprintf("any of %s could be the program %q", strings.Join(names, ", "), stem), Fix: fix}
	}
}

func (s *source) path() string { return s.place.path(s.name) }

func (s *source) kattis() bool { return s.settings.Protocol == manifest.Kattis }

// read returns the main file, and those that it needs by their paths from it.
func (s *source) read() (main File, beside []File, err error) {
	if main, err = s.place.file(s.name); err != nil {
		return main, nil, err
	}
	names, err := folder.Beside(s.place.files, s.name)
	if err != nil {
		return main, nil, s.place.fault(s.name, err)
	}
	for _, name := range names {
		text, err := s.place.text(name)
		if err != nil {
			return main, nil, err
		}
		beside = append(beside, File{Path: strings.TrimPrefix(name, path.Dir(s.name)+"/"), Text: []byte(text)})
	}
	return main, beside, nil
}

func (s *source) stamp(w io.Writer) {
	main, beside, _ := s.read()
	for _, file := range append(beside, main) {
		fmt.Fprintln(w, len(file.Text), string(file.Text))
	}
}
