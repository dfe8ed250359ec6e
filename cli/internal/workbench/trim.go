package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"regexp"
	"runtime"
	"slices"
	"sync"
	"time"

	"birdie/golf"
	"birdie/katas"
	"birdie/runner"
)

const (
	// cheapCases is about how long the cases of a quick check should take.
	cheapCases = 300 * time.Millisecond
	// A result is tried on more seeds until either of these is reached.
	finalSeeds, finalTime = 20, 3 * time.Second
)

// Trim golfs a source that passed. It returns the report of the shortest version
// that passed in full, also beside an error: at worst, the one that it was given.
func (r *Report) Trim(ctx context.Context, options golf.TrimOptions) (*Report, error) {
	t := r.Task
	e := &examiner{original: r, seeds: rand.New(rand.NewPCG(r.Seed, 0)), passed: map[string]*Report{string(r.Text.Source): r}}
	if err := e.chooseCases(ctx); err != nil {
		return r, err
	}
	options.Keep = t.calledNames()
	options.Header, options.Footer, options.KeepMeaning = t.Header, t.Footer, options.KeepMeaning || t.Kata.Chancy
	options.Jobs = cmp.Or(t.Request.Jobs, runtime.GOMAXPROCS(0))
	source, err := golf.Trim(ctx, r.Text.Source, t.Rules, e.passes, options)
	return e.passed[string(source)], err
}

var calledName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([\pL\pN_$]+)\s*\(`) })

// calledNames returns the names that the kata, or its test file, calls.
func (t *Task) calledNames() (names []string) {
	for _, function := range t.Kata.Functions {
		camel, snake, pascal := katas.Spellings(function.Name)
		names = append(names, function.Name, camel, snake, pascal)
	}
	tests, _ := os.ReadFile(t.Request.Parts.Tests) // most katas have none
	if t.Kata.Kind == katas.SuiteKind && t.Kata.Folder != nil {
		files, _ := fs.Glob(t.Kata.Folder, "tests.*")
		for _, file := range files {
			text, _ := fs.ReadFile(t.Kata.Folder, file)
			tests = append(tests, text...)
		}
	}
	for _, call := range calledName().FindAllSubmatch(golf.Normalize(tests).Source, -1) {
		names = append(names, string(call[1]))
	}
	return names
}

// DrewCases reports whether another seed would have brought other cases.
func (r *Report) DrewCases() bool {
	return slices.ContainsFunc(r.Cases, func(c katas.Result) bool { return c.Random })
}

// examiner judges the trimmer's candidates. Only quick checks run at once, and
// they change nothing in it.
type examiner struct {
	original *Report
	seeds    *rand.Rand
	passed   map[string]*Report // in full, by source
	cases    []katas.Case       // of a quick check
	hurried  Task               // with a time limit that suits those cases
}

func (e *examiner) passes(ctx context.Context, source []byte, depth golf.Depth) (bool, error) {
	switch depth {
	case golf.Quick:
		return e.quick(ctx, &e.hurried, source)
	case golf.Full:
		return e.full(ctx, source)
	default:
		return e.final(ctx, source)
	}
}

// chooseCases takes the cases that the original was quickest on.
func (e *examiner) chooseCases(ctx context.Context) error {
	cost := map[string]time.Duration{}
	for _, result := range e.original.Cases {
		cost[result.Name] = result.Usage.Wall
	}
	cases := e.original.judge.Cases(e.original.Seed)
	if kata := e.original.Task.Kata; !kata.OneProcess && !kata.Chancy {
		slices.SortStableFunc(cases, func(a, b katas.Case) int { return cmp.Compare(cost[a.Name], cost[b.Name]) })
	}
	var total time.Duration
	for i, c := range cases {
		if total += cost[c.Name]; i > 1 && total > cheapCases || i == 1 && total > 5*cheapCases {
			break
		}
		input, err := c.Input(ctx)
		if err != nil {
			return err
		}
		e.cases = append(e.cases, fixedCase(c.Name, input))
	}
	return e.pace(ctx, e.original.Seed)
}

func fixedCase(name string, input katas.Input) katas.Case {
	return katas.Case{Name: name, Input: func(context.Context) (katas.Input, error) { return input, nil }}
}

// pace times the original on the quick cases. Many candidates loop for ever, and
// one that is far slower is no gain either.
func (e *examiner) pace(ctx context.Context, seed uint64) error {
	task, start := e.original.Task, time.Now()
	passed, err := e.quick(ctx, task, e.original.Text.Source)
	if err == nil && !passed {
		err = &katas.Error{
			Message: task.Request.File + " itself does not pass every time, so no trimming of it can be trusted",
			Fix:     "to see it fail, run " + e.original.Command("test", "--seed", fmt.Sprint(seed)),
		}
	}
	kata := *task.Kata
	kata.Limits.Time = min(kata.Limits.Time, 2*time.Since(start)+cheapCases)
	e.hurried, e.hurried.Kata = *task, &kata
	return err
}

func (e *examiner) quick(ctx context.Context, task *Task, source []byte) (bool, error) {
	build, err := task.Build(ctx, source)
	if _, broken := errors.AsType[*runner.CompileError](err); broken {
		return false, ctx.Err()
	} else if err != nil {
		return false, cmp.Or(ctx.Err(), err)
	}
	results := runner.Play(ctx, build, task.NewJudge(), e.cases, runner.Options{Jobs: 1, OneProcess: task.Kata.OneProcess, StopAtFailure: true})
	failed := slices.ContainsFunc(results, func(r katas.Result) bool { return r.Verdict != katas.Passed })
	return !failed && ctx.Err() == nil, ctx.Err()
}

// full learns from a failure: later quick checks play its case too.
func (e *examiner) full(ctx context.Context, source []byte) (bool, error) {
	task := e.original.Task
	report, err := task.Judge(ctx, golf.Text{Source: source}, Round{Seed: e.seeds.Uint64N(1e9), StopAtFailure: true})
	if err != nil {
		return false, err
	}
	if report.Passed() {
		e.passed[string(source)] = report
		return true, nil
	}
	failure := report.Failures()[0]
	if task.Kata.Chancy || task.Kata.Kind == katas.SuiteKind || failure.Verdict == katas.CompileError {
		return false, nil
	}
	e.cases = append(e.cases, fixedCase(failure.Name, failure.Input))
	return false, e.pace(ctx, report.Seed)
}

func (e *examiner) final(ctx context.Context, source []byte) (bool, error) {
	seeds := 1
	if e.original.DrewCases() && !e.original.Task.Kata.Chancy {
		seeds = finalSeeds
	} else if e.passed[string(source)] != nil {
		seeds = 0
	}
	for start := time.Now(); seeds > 0 && time.Since(start) < finalTime; seeds-- {
		if passed, err := e.full(ctx, source); !passed {
			return false, err
		}
	}
	return true, nil
}
