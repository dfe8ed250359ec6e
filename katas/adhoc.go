package katas

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"birdie/katas/internal/folder"
	"birdie/katas/internal/manifest"
)

// Parts are the paths from which [Adhoc] makes a kata. Any may be empty.
type Parts struct {
	Reference, Generator, Validator, Checker string
	// Inputs is a folder of fixed cases, laid out as in a kata or as .txt files.
	// With a generator it defaults to GENERATOR.cases, if that exists.
	Inputs string
	// Tests is a test file in the solution's language, and Preloaded what it needs.
	Tests, Preloaded string
	// Cases is the number of random cases; 0 leaves the usual number.
	Cases int
}

// Adhoc makes a kata without a folder: a suite if there are tests, and else a
// program kata.
func Adhoc(parts Parts) (*Kata, error) {
	p := &plan{}
	var err error
	find := func(path string) *source {
		if path == "" {
			return nil
		}
		dir := filepath.Dir(path)
		s := &source{place: place{os.DirFS(dir), dir}, name: filepath.Base(path)}
		_, unreadable := s.place.raw(s.name)
		err = cmp.Or(err, unreadable)
		return s
	}
	p.reference, p.generator, p.validator = find(parts.Reference), find(parts.Generator), find(parts.Validator)
	p.checker, p.tests, p.preloaded = find(parts.Checker), find(parts.Tests), find(parts.Preloaded)
	if err := cmp.Or(err, p.findInputs(parts), p.checkParts(parts)); err != nil {
		return nil, err
	}
	if parts.Cases > 0 {
		p.RandomCases = &parts.Cases
	}
	if p.tests != nil {
		p.Kind = string(SuiteKind)
	}
	name := filepath.Base(cmp.Or(parts.Tests, parts.Reference, parts.Checker, parts.Inputs))
	return p.kata(strings.TrimSuffix(name, filepath.Ext(name)))
}

func (p *plan) findInputs(parts Parts) (err error) {
	dir := parts.Inputs
	if dir == "" && parts.Generator != "" {
		// Cases that were kept belong with the generator, since they share its format.
		dir = strings.TrimSuffix(parts.Generator, filepath.Ext(parts.Generator)) + ".cases"
	}
	if dir == "" {
		return nil
	}
	p.place, p.home = place{os.DirFS(dir), dir}, "."
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		if parts.Inputs == "" {
			return nil
		}
		return &Error{File: dir, Message: "there is no such folder", Fix: "name a folder of .in files"}
	}
	if p.fixed, p.home, err = folder.Cases(p.place.files); err != nil {
		return p.place.fault(".", err)
	}
	if len(p.fixed) == 0 {
		p.home = "."
	}
	p.fixed = append(p.fixed, folder.Texts(p.place.files)...)
	return nil
}

func (p *plan) checkParts(parts Parts) error {
	switch {
	case parts.Cases < 0 || parts.Cases > manifest.MaxCases:
		return &Error{Message: fmt.Sprintf("the number of cases must be from 1 to the limit of %d", manifest.MaxCases), Fix: "run again with another seed for more"}
	case p.tests != nil:
		return nil
	case p.preloaded != nil:
		return &Error{Message: "preloaded code needs tests", Fix: "add --tests FILE"}
	case p.generator != nil && p.reference == nil && p.checker == nil:
		return &Error{Message: "nothing gives the answers to the generator's inputs", Fix: "add --reference FILE, or --checker FILE"}
	case p.generator == nil && len(p.fixed) == 0:
		return &Error{Message: fmt.Sprintf("there are no inputs to try in the folder %q", parts.Inputs), Fix: "add --generator FILE, or --inputs DIR with .in files; an empty one suits a program that reads nothing"}
	}
	return nil
}
