package katas

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"birdie/katas/internal/folder"
	"birdie/katas/internal/manifest"
)

const defaultRandomCases = 20

// plan is all that the general judges go by.
type plan struct {
	manifest.Manifest
	place place
	rules Rules
	fixed []folder.Case
	home  string // the folder of the fixed cases

	generator, reference, validator, checker, interactor *source
	tests, preloaded                                     *source
}

// Load reads the kata in a folder. Its cases are read only when they are played.
func Load(dir string) (*Kata, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, &Error{File: dir, Message: "there is no such folder", Fix: "`birdie new DIR` writes a kata"}
	}
	kata, err := load(filepath.Base(absolute), place{os.DirFS(absolute), dir}, Rules{})
	if err != nil {
		return nil, err
	}
	kata.Dir = dir
	return kata, nil
}

// LoadFS reads a built-in kata, whose rules may stand in for its programs.
func LoadFS(id string, files fs.FS, rules Rules) (*Kata, error) {
	return load(id, place{files, id}, rules)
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

func load(id string, at place, rules Rules) (*Kata, error) {
	entries, err := fs.ReadDir(at.files, ".")
	if err != nil {
		return nil, at.fault(".", err)
	}
	p := &plan{place: at, rules: rules}
	if err := p.readManifest(folder.Named(entries, manifest.Name)); err != nil {
		return nil, err
	}
	if p.fixed, p.home, err = folder.Cases(at.files); err != nil {
		return nil, at.fault(".", err)
	}
	if err := p.findPrograms(entries); err != nil {
		return nil, err
	}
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

func (p *plan) kind() Kind {
	switch {
	case p.Kind != "":
		return Kind(p.Kind)
	case len(p.Functions) > 0:
		return FunctionKind
	case p.interactor != nil || p.rules.Interact != nil:
		return DialogueKind
	default:
		return ProgramKind
	}
}

func (p *plan) kata(id string) (*Kata, error) {
	if err := p.checkPlayable(); err != nil {
		return nil, err
	}
	comparison, err := ParseComparison(p.Compare)
	if err != nil {
		return nil, err
	}
	usual := DefaultLimits()
	kata := &Kata{
		ID: id, Title: cmp.Or(p.Title, id), Kind: p.kind(), Credit: p.Credit, Difficulty: p.Difficulty, Tags: p.Tags,
		Functions: p.functions(), Language: cmp.Or(p.Language, p.suiteLanguage()),
		Limits: Limits{
			Time:   cmp.Or(manifest.Duration(p.Limits.Time), usual.Time),
			Memory: cmp.Or(manifest.Bytes(p.Limits.Memory), usual.Memory),
			Output: cmp.Or(manifest.Bytes(p.Limits.Output), usual.Output),
		},
		Scoring: Scoring(p.Scoring), Comparison: comparison,
		OneProcess: p.OneProcess, Chancy: p.Chancy, Version: p.version(), NewGame: p.rules.NewGame,
	}
	kata.Judge = func(env Env) Judge {
		if p.rules.Judge != nil {
			return p.rules.Judge(kata, env)
		}
		return newJudge(p, kata, env)
	}
	return kata, nil
}

// checkPlayable refuses a kata that would pass any solution for want of cases.
func (p *plan) checkPlayable() error {
	fault := func(message, fix string) error { return &Error{File: p.place.name, Message: message, Fix: fix} }
	switch kind := p.kind(); {
	case p.rules.Judge != nil:
		return nil
	case kind == TerminalKind:
		return fault("only a built-in kata can be of the terminal kind", `for lines sent back and forth, write kind = "dialogue"`)
	case kind == SuiteKind && p.tests == nil:
		return fault("the kata has no test file", "add tests.js or tests.py")
	case kind == SuiteKind:
		return nil
	case len(p.fixed)+p.randomCases() == 0:
		return fault("the kata has no cases", "add tests/1.in with tests/1.out, or generate.EXT with reference.EXT")
	}
	return nil
}

func (p *plan) randomCases() int {
	switch {
	case p.generator == nil && p.rules.Generate == nil:
		return 0
	case p.RandomCases != nil:
		return *p.RandomCases
	default:
		return defaultRandomCases
	}
}

func (p *plan) functions() (functions []Function) {
	for _, declared := range p.Functions {
		camel, _, _ := Spellings(declared.Name)
		function := Function{Name: cmp.Or(camel, declared.Name), Returns: declared.Returns}
		for _, param := range declared.Params {
			name, typ := manifest.SplitParam(param)
			function.Params = append(function.Params, Param{name, typ})
		}
		functions = append(functions, function)
	}
	return functions
}

func (p *plan) suiteLanguage() string {
	if p.tests == nil {
		return ""
	}
	return map[string]string{".js": "javascript", ".mjs": "javascript", ".cjs": "javascript", ".py": "python"}[strings.ToLower(path.Ext(p.tests.name))]
}

func (p *plan) version() string {
	hash := sha256.New()
	settings, _ := p.Encode()
	hash.Write(settings)
	for _, program := range []*source{p.generator, p.reference, p.validator, p.checker, p.interactor, p.tests, p.preloaded} {
		if program != nil {
			program.stamp(hash)
		}
	}
	for _, c := range p.fixed {
		p.place.stamp(hash, c.Input, c.Args, c.Answer)
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}
