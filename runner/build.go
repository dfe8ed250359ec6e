package runner

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"birdie/katas"
	"birdie/runner/internal/cache"
	"birdie/runner/internal/language"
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
	parts := [][]byte{[]byte(w.key), fmt.Append(nil, b.kind == katas.FunctionKind)}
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

func (b *Build) job(kit string) job {
	j := job{area: buildArea, key: b.key, kit: kit, file: b.file, lay: func(dir string) error { return writeFiles(dir, b.files) }}
	if b.kind == katas.FunctionKind {
		j.steps = b.workshop.Function.Build
		return j
	}
	j.steps, j.rebuilds = b.workshop.Program.Build, b.workshop.Program.Rebuilds
	for _, name := range slices.Sorted(maps.Keys(b.beside())) {
		if slices.Contains(b.workshop.Extensions, strings.ToLower(path.Ext(name))) {
			j.sources = append(j.sources, "./"+name) // never an option, whatever its name
		}
	}
	return j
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
	dir, failure, err := b.workshop.make(ctx, b.job(kit))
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
	if !strings.Contains(output, b.origin.Path) {
		output = strings.TrimSpace(message + "\n" + output)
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
