package workbench

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"birdie/katas"
)

const (
	memoryFormat = 1
	// maxRemembered bounds each list in a memory; the oldest entries go first.
	maxRemembered = 16
	// maxStoredInput is the size past which a case is made again from its seed.
	maxStoredInput = 256 << 10
)

// memory is the failures that one solution file has yet to answer for.
type memory struct {
	Format   int               `json:"format"`
	Stuck    []stuckCase       `json:"cases,omitempty"`
	Standing []standingFailure `json:"standing,omitempty"`

	path string
}

// stuckCase is a random case that is played first until it passes.
type stuckCase struct {
	Name string `json:"name"`
	Seed uint64 `json:"seed"`
	// Input is kept because a user's generator may ignore its seed.
	Input       *katas.Input `json:"input,omitempty"`
	KataVersion string       `json:"kata_version"`
}

// recall treats a damaged file as an empty one: it holds nothing that a later
// failure does not bring back.
func (t *Task) recall() *memory {
	m := &memory{path: filepath.Join(t.bench.home, "failures", digest(t.Key.Kata, absolute(t.Request.File))+".json")}
	data, err := os.ReadFile(m.path)
	if err != nil || json.Unmarshal(data, m) != nil || m.Format != memoryFormat {
		m.Stuck, m.Standing = nil, nil
	}
	return m
}

func digest(texts ...string) string {
	return fmt.Sprintf("%.12x", sha256.Sum256(fmt.Appendf(nil, "%q", texts)))
}

func (s stuckCase) revive(judge katas.Judge, kata *katas.Kata) (katas.Case, bool) {
	again, err := findCase(judge.Cases(s.Seed), s.Name)
	if s.Input != nil && s.KataVersion == kata.Version {
		again.Input = func(context.Context) (katas.Input, error) { return *s.Input, nil }
	}
	return again, err == nil
}

// learn forgets the cases that now pass and remembers a new failure.
func (m *memory) learn(report *Report) error {
	before, _ := json.Marshal(m)
	anyPassed := false
	for _, result := range report.Cases {
		if result.Verdict == katas.Passed && !report.Task.Loosened {
			anyPassed = true
			m.Stuck = slices.DeleteFunc(m.Stuck, isCase(result, report))
		}
	}
	if failures := report.Failures(); len(failures) > 0 && report.Verdict() != katas.CompileError && report.Verdict() != katas.JudgeError {
		// A solution that passes nothing is best shown the examples first.
		random := slices.IndexFunc(failures, func(r katas.Result) bool { return r.Random })
		switch {
		case report.Task.Kata.Chancy:
			m.stand(report, failures[0])
		case random == 0 || random > 0 && anyPassed:
			m.stick(report, failures[random])
		}
	}
	if after, _ := json.Marshal(m); slices.Equal(before, after) {
		return nil
	}
	return m.save()
}

func isCase(result katas.Result, report *Report) func(stuckCase) bool {
	name, seed := splitCaseName(result.Name, report.Seed)
	return func(s stuckCase) bool { return s.Name == name && s.Seed == seed }
}

func (m *memory) stick(report *Report, failure katas.Result) {
	if slices.ContainsFunc(m.Stuck, isCase(failure, report)) {
		return
	}
	stuck := stuckCase{KataVersion: report.Task.Kata.Version}
	stuck.Name, stuck.Seed = splitCaseName(failure.Name, report.Seed)
	if text := failure.Input.Text; len(text) <= maxStoredInput && utf8.ValidString(text+strings.Join(failure.Input.Args, "")) {
		stuck.Input = &failure.Input
	}
	m.Stuck = newest(append(m.Stuck, stuck))
}

func newest[T any](list []T) []T { return list[max(0, len(list)-maxRemembered):] }

func (m *memory) save() error {
	if m.Format > memoryFormat {
		return &katas.Error{File: m.path, Message: "a newer birdie wrote this list of failures, so it was left as it is", Fix: "upgrade birdie"}
	}
	if len(m.Stuck)+len(m.Standing) == 0 {
		return os.Remove(m.path)
	}
	m.Format = memoryFormat
	data, err := json.Marshal(m)
	if err == nil {
		err = replaceFile(m.path, data)
	}
	if err != nil {
		return fmt.Errorf("the failing case was not stored: %w", err)
	}
	return nil
}

func replaceFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), "*.tmp")
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name())
	}
	return err
}

// joinCaseName names a case that comes from another seed than its run's.
func joinCaseName(name string, seed uint64) string { return fmt.Sprintf("%s@%d", name, seed) }

func splitCaseName(name string, runSeed uint64) (string, uint64) {
	if at := strings.LastIndexByte(name, '@'); at > 0 {
		if seed, err := strconv.ParseUint(name[at+1:], 10, 53); err == nil {
			return name[:at], seed
		}
	}
	return name, runSeed
}
