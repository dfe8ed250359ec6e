package runner

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"birdie/katas"
	"birdie/runner/internal/language"
	"birdie/runner/internal/sandbox"
)

// suite is a build of the suite kind.
type suite struct{ *Build }

func (s suite) RunTests(ctx context.Context, tests, preloaded katas.File) ([]katas.Assertion, katas.Run, error) {
	l, err := s.launch(ctx)
	if err != nil {
		return nil, katas.Run{}, err
	}
	l.places.Origins["tests"+path.Ext(s.file)] = language.Origin{Path: tests.Path}
	l.places.Origins["preloaded"+path.Ext(s.file)] = language.Origin{Path: preloaded.Path}
	h, err := s.workshop.runner.freshHarness(l.Spec)
	if err != nil {
		return nil, katas.Run{}, err
	}
	defer s.workshop.runner.retire(h)
	defer h.begin(ctx)()
	h.sendBlocks(s.files[s.file], tests.Text, preloaded.Text)

	log := suiteLog{build: s.Build, harness: h, places: l.places}
	failure, broken := log.follow()
	run, _, lost := h.settle(failure)
	s.explain(ctx, l, &run)
	if failure.died != "" && len(log.running) > 0 {
		run.Ending.Message += fmt.Sprintf(", in %q", strings.Join(log.running, " / "))
	}
	return log.assertions, run, cmp.Or(ctx.Err(), broken, lost)
}

// A suiteLog is what a test file has reported so far.
type suiteLog struct {
	build   *Build
	harness *harness
	places  language.Places

	assertions []katas.Assertion
	running    []string // the titles of the last test begun
	passes     int      // within one test
	bytes      int64
}

// passesKept bounds the report on a test that makes many thousands of assertions.
const passesKept = 100

// follow reads to the end of the tests. An error is the fault of the kata's files.
func (l *suiteLog) follow() (lapse, error) {
	for {
		tag, body, ok := l.harness.reply()
		var names []string
		switch {
		case !ok:
			return lapse{died: "before the tests were over"}, nil
		case l.bytes > l.build.limits.Output:
			l.harness.process.Kill(sandbox.OutputLimit)
			return lapse{died: "before the tests were over"}, nil
		case tag == tagEnd:
			return lapse{}, nil
		case tag == tagValue && l.add(body):
		case tag == tagBegun && json.Unmarshal(body, &l.running) == nil:
		case tag == tagMissing && json.Unmarshal(body, &names) == nil && len(names) > 0:
			return lapse{ending: missingFunction(names[0], names[1:], l.build.origin.Path)}, nil
		default:
			ending := loadFailure(tag, body, l.places)
			if bytes.HasPrefix(body, []byte(`"tests.`)) || bytes.HasPrefix(body, []byte(`"preloaded.`)) {
				return lapse{ending: ending}, &katas.Error{Message: ending.Message, Fix: "mend the kata's file: the solution is not at fault"}
			}
			return lapse{ending: ending}, nil
		}
	}
}

func (l *suiteLog) add(body []byte) bool {
	var a katas.Assertion
	if json.Unmarshal(body, &a) != nil {
		return false
	}
	if last := len(l.assertions) - 1; last < 0 || !slices.Equal(a.Path, l.assertions[last].Path) {
		l.passes = 0
	}
	if a.Passed {
		if l.passes++; l.passes > passesKept {
			return true
		}
	}
	l.bytes += int64(len(body))
	a.Message = string(l.places.Rewrite([]byte(a.Message)))
	if a.Crashed {
		a.Message = l.harness.withDenial(a.Message)
	}
	l.assertions = append(l.assertions, a)
	return true
}
