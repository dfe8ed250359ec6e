package runner

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"birdie/katas"
	"birdie/runner/internal/cache"
	"birdie/runner/internal/language"
	"birdie/runner/internal/sandbox"
)

// Source is a solution's file, with its text as it is to run.
type Source struct {
	katas.File
	// Header and Footer run with the text, each on lines of its own.
	Header, Footer []byte
	// Language may be nil, to go by the file's extension.
	Language *Language
}

// CompileError is a source that its compiler refused.
type CompileError struct {
	Message string // the first error, as path:line:column: text
	Output  string // all that the compiler said
	Fix     string
}

func (e *CompileError) Error() string { return e.Message }

// Hint says what to do, if there is more to say than the message does.
func (e *CompileError) Hint() string { return e.Fix }

// Build is a solution that is ready to play. It holds no process or descriptor,
// and needs no closing.
type Build struct {
	workshop  *workshop
	kind      katas.Kind
	functions []katas.Function
	limits    katas.Limits
	source    []byte
	file      string            // the name that it runs under
	files     map[string][]byte // that file, header and footer included, and any beside it
	origin    language.Origin
	key       string

	checking sync.Mutex
	checked  *katas.Ending // by the syntax check, once that has run
}

// Build compiles a source for a kata, or finds it compiled. The solution's own
// fault is a [*CompileError]. An interpreter finds a syntax error only when the
// solution is played.
func (r *Runner) Build(ctx context.Context, source Source, kata *katas.Kata) (*Build, error) {
	return r.build(ctx, source, nil, kata)
}

func (r *Runner) build(ctx context.Context, source Source, beside []katas.File, kata *katas.Kata) (_ *Build, err error) {
	if source.Language == nil {
		if source.Language, err = r.LanguageOf(source.Path); err != nil {
			return nil, err
		}
	}
	if err := source.Language.fits(kata); err != nil {
		return nil, err
	}
	w, err := r.workshop(ctx, source.Language)
	if err != nil {
		return nil, err
	}
	b := &Build{workshop: w, kind: kata.Kind, functions: kata.Functions, limits: limitsOf(kata), source: source.Text}
	b.file, b.files = w.FileName(source.Path), map[string][]byte{}
	if b.sent() {
		b.file = w.FileName("")
	}
	parts := [][]byte{[]byte(w.key), fmt.Append(nil, b.steps())}
	for _, file := range beside {
		b.files[file.Path] = file.Text
		parts = append(parts, []byte(file.Path), file.Text)
	}
	b.files[b.file], b.origin = source.whole()
	b.key = cache.Key(append(parts, []byte(b.file), b.files[b.file])...)
	if _, err := b.launch(ctx); err != nil {
		return nil, err
	}
	return b, nil
}

func limitsOf(kata *katas.Kata) katas.Limits {
	own, usual := kata.Limits, katas.DefaultLimits()
	return katas.Limits{Time: cmp.Or(own.Time, usual.Time), Memory: cmp.Or(own.Memory, usual.Memory), Output: cmp.Or(own.Output, usual.Output)}
}

// whole returns the text that runs, and where the user's own lies in it.
func (s Source) whole() ([]byte, language.Origin) {
	newline := []byte("\n")
	endLine := func(text []byte) []byte { return slices.Concat(bytes.TrimSuffix(text, newline), newline) }
	text, origin := s.Text, language.Origin{Path: s.Path}
	if len(s.Footer) > 0 {
		origin.Lines = bytes.Count(endLine(text), newline)
		text = append(endLine(text), s.Footer...)
	}
	if len(s.Header) > 0 {
		origin.Header = bytes.Count(endLine(s.Header), newline)
		text = append(endLine(s.Header), text...)
	}
	return text, origin
}

// sent reports that the source goes to a harness through a pipe, never to disk.
func (b *Build) sent() bool { return b.workshop.HarnessFor(b.kind).Harness != "" }

func (b *Build) beside() map[string][]byte {
	files := maps.Clone(b.files)
	delete(files, b.file)
	return files
}

func (b *Build) steps() []language.Command {
	if b.kind == katas.FunctionKind {
		return b.workshop.Function.Build
	}
	return b.workshop.Program.Build
}

// folders returns where the build and its language's kit are. It is asked for
// every run, which keeps both from being pruned, or else makes them again.
func (b *Build) folders(ctx context.Context) (dir, kit string, err error) {
	if kit, err = b.workshop.kit(ctx); err != nil {
		return "", "", err
	}
	if dir, ok := b.workshop.runner.cache.Find(buildArea, b.key); ok {
		return dir, kit, nil
	}
	lay := func(dir string) error { return writeFiles(dir, b.files) }
	dir, failure, err := b.workshop.make(ctx, job{area: buildArea, key: b.key, lay: lay, steps: b.steps(), kit: kit, file: b.file})
	if failure != nil {
		return "", "", b.compileError(*failure, kit)
	}
	return dir, kit, err
}

func (b *Build) compileError(run katas.Run, kit string) error {
	places := b.places("", kit)
	output := strings.TrimSpace(string(places.Rewrite(run.Stderr)))
	message := places.Headline(run.Stderr)
	if run.Ending.Cause != katas.Exited || output == "" {
		message = b.origin.Path + ": the compiler " + run.Ending.Message
	}
	if message == "" {
		message, _, _ = strings.Cut(output, "\n")
	}
	if !strings.HasPrefix(message, b.origin.Path) {
		message = b.origin.Path + ": " + message
	}
	failure := &CompileError{Message: message, Output: output}
	if run.Ending.Cause == katas.Exited {
		failure.Fix = run.Ending.Hint
	}
	return failure
}

func (b *Build) places(dir, kit string) language.Places {
	return language.Places{Errors: b.workshop.Errors, Origins: map[string]language.Origin{b.file: b.origin}, Dir: dir, Kit: kit}
}

// A launch is how to start a build, and how to read what it prints.
type launch struct {
	sandbox.Spec
	places language.Places
	check  sandbox.Spec
}

// launch starts the solution itself, or for a source that is sent, its harness.
func (b *Build) launch(ctx context.Context, args ...string) (launch, error) {
	w := b.workshop
	if b.sent() {
		spec, kit, err := w.harnessLaunch(ctx, b.kind, b.limits)
		return launch{Spec: spec, places: b.places("", kit)}, err
	}
	dir, kit, err := b.folders(ctx)
	values := w.values(dir, b.file, kit, b.limits)
	l := launch{Spec: w.spec(w.Program.Run, values, b.limits), places: b.places(dir, kit)}
	l.Argv, l.check = append(l.Argv, args...), w.spec(w.Program.Check, values, b.limits)
	return l, err
}

// explain makes a finished run speak of the user's own file, and tells a syntax
// error from a failure at run time.
func (b *Build) explain(ctx context.Context, l launch, run *katas.Run) {
	if !run.Ending.Clean() && !run.Ending.Fatal() && len(run.Stderr) > 0 {
		if headline := l.places.Headline(run.Stderr); headline != "" {
			run.Ending.Message = fmt.Sprintf("%s (%s)", headline, run.Ending.Message)
		}
		if len(run.Stdout) == 0 && len(l.check.Argv) > 0 {
			run.Ending = cmp.Or(b.checkSyntax(ctx, l), run.Ending)
		}
	}
	run.Stderr = l.places.Rewrite(run.Stderr)
}

// checkSyntax returns the zero ending unless it finds a syntax error.
func (b *Build) checkSyntax(ctx context.Context, l launch) katas.Ending {
	b.checking.Lock()
	defer b.checking.Unlock()
	if b.checked != nil {
		return *b.checked
	}
	box, err := b.workshop.runner.boxes.take()
	if err != nil {
		return katas.Ending{}
	}
	defer b.workshop.runner.boxes.release(box)
	l.check.Limits.Time = max(b.limits.Time, katas.DefaultLimits().Time)
	run, err := box.Run(ctx, l.check, nil)
	if err != nil {
		return katas.Ending{}
	}
	b.checked = &katas.Ending{}
	// A check that names no place has failed for reasons of its own.
	if headline := l.places.Headline(run.Stderr); run.Ending.Status != 0 && headline != "" {
		*b.checked = katas.Ending{Cause: katas.Unloadable, Message: headline}
	}
	return *b.checked
}
