package katas

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"birdie/katas/internal/folder"
	"birdie/katas/internal/manifest"
)

// Load reads the kata in a folder. Its cases are read only when they are played.
func Load(dir string) (*Kata, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, &Error{File: dir, Message: "there is no such folder", Fix: "`birdie new DIR` writes a kata"}
	}
	kata, err := (&plan{place: place{os.DirFS(absolute), dir}}).load(filepath.Base(absolute))
	if err != nil {
		return nil, err
	}
	kata.Dir = dir
	return kata, nil
}

// LoadFS reads a built-in kata, whose rules may stand in for its programs.
func LoadFS(id string, files fs.FS, rules Rules) (*Kata, error) {
	return (&plan{place: place{files, id}, rules: rules, builtIn: true}).load(id)
}

// IsKata reports a folder that is meant as a kata, even a broken one.
func IsKata(dir string) bool {
	files := os.DirFS(cmp.Or(dir, "."))
	entries, _ := fs.ReadDir(files, ".")
	has := func(stem string) bool { return len(folder.Programs(files, entries, stem)) > 0 }
	if folder.Named(entries, manifest.Name) != "" || has("generate") && (has("reference") || has("check") || has("interact")) {
		return true
	}
	cases, _, err := folder.Cases(files)
	return len(cases) > 0 || errors.Is(err, folder.ErrTooMany)
}

func (p *plan) load(id string) (*Kata, error) {
	at := p.place
	entries, err := fs.ReadDir(at.files, ".")
	if err != nil {
		return nil, at.fault(".", err)
	}
	if err := p.readManifest(folder.Named(entries, manifest.Name)); err != nil {
		return nil, err
	}
	if p.fixed, p.home, err = folder.Cases(at.files); err != nil {
		return nil, at.fault(".", err)
	}
	if err := p.findPrograms(entries); err != nil {
		return nil, err
	}
	p.setAsideGenerator()
	p.noteUnused(entries)
	kata, err := p.kata(id)
	if name := folder.Named(entries, "README.md"); name != "" && err == nil {
		kata.Statement, err = at.text(name)
	}
	return kata, err
}

func (p *plan) readManifest(name string) error {
	if name == "" {
		return nil
	}
	text, err := p.place.text(name)
	if err != nil {
		return err
	}
	var m *manifest.Mistake
	if p.Manifest, m = manifest.Parse(text); m != nil {
		return &Error{File: p.place.path(name), Line: m.Line, Column: m.Column, Message: m.Message, Fix: suggest(m.Fix, m.Word, m.Choices)}
	}
	return nil
}

func (p *plan) findPrograms(entries []fs.DirEntry) (err error) {
	find := func(stem, table string, settings manifest.Program) (found *source) {
		if err == nil {
			found, err = p.place.program(entries, stem, table, settings)
		}
		return found
	}
	p.generator = find("generate", "generator", p.Generator)
	p.reference = find("reference", "reference", p.Reference)
	p.validator = find("validate", "validator", p.Validator)
	p.checker = find("check", "checker", p.Checker)
	p.interactor = find("interact", "interactor", p.Interactor)
	if p.Kind == string(SuiteKind) {
		p.tests = find("tests", "", manifest.Program{})
		p.preloaded = find("preloaded", "", manifest.Program{})
	}
	return err
}
