package workbench

import (
	"bytes"
	"context"
	"errors"
	"slices"

	"birdie/golf"
	"birdie/golf/record"
)

// Run judges a source as one of the user's attempts: cases that it failed
// before come first, and the version goes into the record.
func (t *Task) Run(ctx context.Context, text golf.Text, round Round) (*Report, error) {
	report, err := t.Try(ctx, text, round)
	if err == nil {
		report.Record()
	}
	return report, err
}

// Try is [Task.Run] without [Report.Record].
func (t *Task) Try(ctx context.Context, text golf.Text, round Round) (*Report, error) {
	memory := t.recall()
	report, err := t.judge(ctx, text, round, memory.Stuck)
	if err == nil {
		memory.uphold(report, round.Case)
	}
	return report, err
}

// Record keeps the version and its failure. The verdict holds even if that
// cannot be done, so trouble becomes a note.
func (r *Report) Record() {
	change, err := r.Task.bench.Records.Add(r.Version())
	if err == nil {
		r.Change = &change
		err = r.Task.recall().learn(r)
	}
	if hinted, ok := errors.AsType[hintedError](err); ok {
		r.note(hinted.Error() + "; " + hinted.Hint())
	} else if err != nil {
		r.note(err.Error())
	}
}

type hintedError interface {
	error
	Hint() string
}

// Version returns the run as the record keeps it.
func (r *Report) Version() record.Version {
	version := r.Task.Version(r.Text.Source, r.Size)
	version.Verdict, version.Seed, version.Toolchain = string(r.Verdict()), r.Seed, r.toolchain
	version.Full, version.Excused = r.Whole && !r.Task.Loosened, r.Task.Tightened
	if failures := r.Failures(); len(failures) > 0 {
		_, version.Seed = splitCaseName(failures[0].Name, r.Seed)
	}
	return version
}

// Version returns a source that has not been judged, as the record keeps it.
func (t *Task) Version(source []byte, size golf.Size) record.Version {
	return record.Version{
		Key: t.Key, File: t.Request.File, Source: source, Header: t.Header, Footer: t.Footer,
		Score: size.Score, Unit: size.Unit, Declared: size.Declared,
		ExcludePrint: t.Rules.ExcludePrint, ExcludeLines: t.Rules.ExcludeLines,
		KataVersion: t.Kata.Version, Chancy: t.Kata.Chancy,
	}
}

// Keep records a source that has no verdict, so that it is not lost.
func (t *Task) Keep(source []byte) error {
	size, _ := t.Count(source) // one that cannot be counted is worth keeping too
	_, err := t.bench.Records.Add(t.Version(source, size))
	return err
}

// KeepIfNew is [Task.Keep] for a source that the record may hold already.
func (t *Task) KeepIfNew(source []byte) error {
	history, err := t.History()
	if err != nil || slices.ContainsFunc(history.Versions, func(v record.Version) bool { return bytes.Equal(v.Source, source) }) {
		return err
	}
	return t.Keep(source)
}
