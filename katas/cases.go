package katas

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/google/shlex"

	"birdie/katas/internal/folder"
)

const (
	maxCaseSize = folder.MaxFileSize
	maxSize     = 100 // of a generated input
)

// FixedCases lists the cases among a kata's files, for a judge of the kata's own.
func FixedCases(files fs.FS) ([]Case, error) {
	p := &plan{place: place{files: files}}
	var err error
	if p.fixed, _, err = folder.Cases(files); err != nil {
		return nil, p.place.fault(".", err)
	}
	return (&general{plan: p}).fixedCases(), nil
}

func (j *general) Cases(seed uint64) []Case {
	if j.kind == SuiteKind {
		return []Case{{Name: "tests", Input: func(context.Context) (Input, error) { return Input{}, nil }}}
	}
	cases := j.fixedCases()
	taken := map[string]bool{}
	for _, c := range cases {
		taken[c.Name] = true
	}
	count := j.randomCases
	for i := range count {
		name, size := "random-"+strconv.Itoa(i+1), maxSize
		for taken[name] {
			name += "+"
		}
		if count > 1 {
			size = 1 + i*(maxSize-1)/(count-1)
		}
		cases = append(cases, Case{Name: name, Random: true, Input: func(ctx context.Context) (Input, error) {
			// 31 bits suit atoi, and the seeding of any language's generator.
			return j.randomInput(ctx, uint64(Dice(seed, name).Int32()), size)
		}})
	}
	return cases
}

func (j *general) fixedCases() []Case {
	takesInput := slices.ContainsFunc(j.plan.fixed, func(c folder.Case) bool { return c.Input != "" })
	cases := make([]Case, len(j.plan.fixed))
	for i, files := range j.plan.fixed {
		cases[i] = Case{Name: files.Name, Input: func(context.Context) (Input, error) {
			if takesInput && files.Input == "" && files.Args == "" {
				return Input{}, j.caseFault(files.Answer, "this answer has no input", "add "+files.Name+".in, which may be empty")
			}
			return j.readCase(files)
		}}
	}
	return cases
}

func (j *general) caseFault(name, message, fix string) *Error {
	return &Error{File: j.plan.place.path(name), Message: message, Fix: fix}
}

func (j *general) readCase(files folder.Case) (input Input, err error) {
	read := func(name string) (text string) {
		if name == "" || err != nil {
			return ""
		}
		if text, err = j.plan.place.raw(name); j.plan.Verbatim {
			return text
		}
		return folder.Clean(text)
	}
	text, args, answer := read(files.Input), read(files.Args), read(files.Answer)
	if err != nil {
		return input, err
	}
	if input.Text = text; !j.plan.Verbatim {
		input.Text = folder.EndLine(text)
	}
	if input.Args, err = splitArgs(args); err != nil {
		return input, j.caseFault(files.Args, err.Error(), "quote arguments as in a shell")
	}
	if input.Group = j.plan.GroupOf(files.Name).Name; files.Answer != "" {
		input.Answer = &answer
	}
	return input, j.checkCase(files, input)
}

// checkCase finds the mistakes that are best told with the name of a case's file.
func (j *general) checkCase(files folder.Case, input Input) error {
	name := cmp.Or(files.Input, files.Args, files.Answer)
	if input.Answer == nil && (j.kind == ProgramKind || j.kind == FunctionKind) && !j.solves() && !j.checks() {
		return j.caseFault(name, "this input has no answer", "add "+files.Name+".out, or a reference.EXT that gives it")
	}
	if j.kind != FunctionKind {
		return nil
	}
	_, err := j.parseCall(input.Text)
	if err == nil && input.Answer != nil {
		name = files.Answer
		_, err = parseAnswer(*input.Answer)
	}
	var mistake *Error
	if errors.As(err, &mistake) {
		mistake.File = j.plan.place.path(name)
	}
	return err
}

func splitArgs(text string) ([]string, error) {
	args, err := shlex.Split(text)
	if len(args) == 0 {
		return nil, err
	}
	return args, err
}

// randomInput generates an input, and holds the generator to the validator.
func (j *general) randomInput(ctx context.Context, seed uint64, size int) (Input, error) {
	input, err := j.generate(ctx, seed, size)
	if err != nil {
		return input, err
	}
	var illegal string
	if illegal, err = j.validate(ctx, input); err != nil || illegal == "" {
		return input, err
	}
	return input, &Error{
		File: j.generator.file(), Message: fmt.Sprintf("the input for seed %d and size %d is not legal: %s", seed, size, illegal),
		Fix: "mend the generator, or the validator if the input is fine",
	}
}

func (j *general) generate(ctx context.Context, seed uint64, size int) (input Input, err error) {
	if j.generator == nil {
		err = guard("the generator", func() { input = j.plan.rules.Generate(Dice(seed, ""), size) })
	} else {
		input, err = j.runGenerator(ctx, seed, size)
	}
	input.Seed, input.Size = seed, size
	return input, err
}

func (j *general) runGenerator(ctx context.Context, seed uint64, size int) (input Input, err error) {
	args := append([]string{strconv.FormatUint(seed, 10), strconv.Itoa(size)}, j.generator.settings.Flags...)
	run, err := j.generator.run(ctx, Invocation{Args: args})
	if err != nil {
		return input, err
	}
	if !run.Ending.Clean() {
		return input, j.generator.broke(run, fmt.Sprintf("it was called with the seed %d and the size %d, and should print one input", seed, size))
	}
	if input.Text = string(run.Stdout); !j.plan.Verbatim {
		input.Text = folder.EndLine(strings.ReplaceAll(input.Text, "\r\n", "\n"))
	}
	if j.plan.Arguments {
		var line string
		line, input.Text, _ = strings.Cut(input.Text, "\n")
		if input.Args, err = splitArgs(line); err != nil {
			return input, &Error{File: j.generator.path(), Message: "the line of arguments is malformed: " + err.Error(), Fix: "quote arguments as in a shell"}
		}
	}
	return input, nil
}
