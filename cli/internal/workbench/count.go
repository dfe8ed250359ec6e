package workbench

import (
	"cmp"
	"errors"
	"io"

	"birdie/golf"
	"birdie/katas"
	"birdie/runner"
)

// Measure is a source with its size.
type Measure struct {
	File     string
	Language string // its id, or "" if nothing tells
	Text     golf.Text
	Size     golf.Size
}

// Measure counts a request's file. It needs neither a kata nor a toolchain,
// and a language only to find print code.
func (b *Bench) Measure(request Request, stdin io.Reader) (Measure, error) {
	t := &Task{Request: request, bench: b, Kata: &katas.Kata{}}
	raw, err := readOrStandard(request.File, stdin)
	if err != nil {
		return Measure{}, err
	}
	if err := t.findLanguage(); err != nil && request.Lang != "" {
		return Measure{}, err
	} else if err != nil && request.ExcludePrint && request.ExcludeLines == "" {
		return Measure{}, &katas.Error{
			File:    request.File,
			Message: "cannot find print code without knowing the language",
			Fix:     "name it with --lang, or declare the print code with --exclude-lines",
		}
	}
	t.Language = cmp.Or(t.Language, &runner.Language{})
	if err := t.findRules(); err != nil {
		return Measure{}, err
	}
	m := Measure{File: request.File, Language: t.Language.ID, Text: t.Normalize(raw)}
	m.Size, err = t.Count(m.Text.Source)
	if problem, ok := errors.AsType[*golf.Error](err); ok {
		err = &katas.Error{File: request.File, Message: problem.Message, Fix: problem.Fix}
	}
	return m, err
}

func readOrStandard(file string, stdin io.Reader) ([]byte, error) {
	if file == "-" {
		return readSource("standard input", stdin)
	}
	return ReadFile(file)
}

// Measure returns the source that was judged, with its size.
func (r *Report) Measure() Measure {
	return Measure{File: r.Task.Request.File, Language: r.Task.Rules.Language, Text: r.Text, Size: r.Size}
}

// Breakdown says where the score goes.
func (m Measure) Breakdown() golf.Breakdown { return golf.BreakDown(m.Text.Source, m.Language, m.Size) }
