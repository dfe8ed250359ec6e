package katas

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"birdie/katas/internal/compare"
)

// tool is one of a kata's own programs, built when it is first needed.
type tool struct {
	*source
	role     string // such as "the generator"
	spec     Tool
	launcher Launcher

	mu       sync.Mutex
	loaded   bool
	solution Solution
	err      error
}

func (t *tool) load(ctx context.Context) (Solution, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.loaded {
		t.solution, t.err = t.build(ctx)
		t.loaded = t.err == nil || ctx.Err() == nil // a cancelled build says nothing of the source
	}
	return t.solution, t.err
}

func (t *tool) build(ctx context.Context) (_ Solution, err error) {
	if t.launcher == nil {
		return Solution{}, &Error{File: t.path(), Message: "there is no launcher to run " + t.role}
	}
	spec := t.spec
	if spec.File, spec.Beside, err = t.read(); err != nil {
		return Solution{}, err
	}
	return t.launcher.Load(ctx, spec)
}

func (t *tool) run(ctx context.Context, with Invocation) (Run, error) {
	solution, err := t.load(ctx)
	if err != nil {
		return Run{}, err
	}
	return solution.Program.Run(ctx, with)
}

// file returns the tool's path, or "" if Go rules stand in for it.
func (t *tool) file() string {
	if t == nil {
		return ""
	}
	return t.path()
}

// broke is the error for a run of the tool that should not have ended as it did.
func (t *tool) broke(run Run, fix string) error {
	return broke(t.path(), t.role, run, fix)
}

func broke(file, role string, run Run, fix string) error {
	ending := cmp.Or(run.Ending.Message, fmt.Sprintf("exited with status %d", run.Ending.Status))
	fault := &Error{File: file, Fix: cmp.Or(run.Ending.Hint, fix)}
	if at := placed.FindStringSubmatch(ending); at != nil && at[1] == file {
		fault.Line, _ = strconv.Atoi(at[2])
		fault.Column, _ = strconv.Atoi(at[3])
		ending = ending[len(at[0]):]
	}
	fault.Message = fmt.Sprintf("%s failed: %s", role, ending)
	if said := lastLines(string(run.Stderr)); said != "" && !strings.Contains(ending, said) {
		fault.Message += "\n" + said
	}
	return fault
}

var placed = regexp.MustCompile(`^(.+?):(\d+):(\d+): `)

// exited reports a run that ended by itself with a status.
func exited(run Run, status int) bool {
	return run.Ending.Cause == Exited && run.Ending.Status == status
}

// traced reports a stack trace on standard error. Many languages exit with 1
// when they crash, just as a checker does to reject.
func (t *tool) traced(run Run) bool {
	place := regexp.QuoteMeta(path.Base(t.name)) + `(:|", line | line | on line |\()\d+`
	return regexp.MustCompile(place + `|Traceback \(most recent|Unhandled Exception|Exception in thread`).Match(run.Stderr)
}

// lastLines returns the end of what a program said, where its reason usually is.
func lastLines(text string) string {
	const mostLines, mostCharacters = 12, 200
	text = strings.TrimSpace(text[max(0, len(text)-mostLines*mostCharacters*4):])
	lines := strings.Split(text, "\n")
	lines = lines[max(0, len(lines)-mostLines):]
	for i, line := range lines {
		lines[i] = compare.Clip(strings.TrimSuffix(line, "\r"), mostCharacters)
	}
	return strings.Join(lines, "\n")
}

// guard turns a panic in a kata's Go rules into its error.
func guard(role string, rule func()) (err error) {
	defer func() {
		if reason := recover(); reason != nil {
			err = fmt.Errorf("%s failed: %v", role, reason)
		}
	}()
	rule()
	return nil
}
