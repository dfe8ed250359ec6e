package importer

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"birdie/katas"
	"birdie/katas/importer/internal/tree"
	"birdie/katas/internal/lazy"
	"birdie/katas/internal/manifest"
)

// sourceExtensions has, for each of the format's file endings that birdie runs,
// the one that birdie knows the language by.
var sourceExtensions = map[string]string{
	".c": ".c", ".cc": ".cc", ".cpp": ".cpp", ".cxx": ".cpp", ".c++": ".cpp", ".C": ".cpp", ".cs": ".cs", ".go": ".go",
	".java": ".java", ".js": ".js", ".lua": ".lua", ".php": ".php", ".pl": ".pl", ".py": ".py", ".py3": ".py",
	".rb": ".rb", ".rs": ".rs", ".sh": ".sh",
}

var (
	python2 = lazy.Regexp(`^#!.*python2`)
	prolog  = lazy.Regexp(`(?m)^[\w(), ]*:-`) // shares .pl with Perl
)

// program is a validator or submission, with its main source first.
type program struct {
	name  string
	files tree.Tree
}

func programsIn(dir tree.Tree) (programs []program) {
	for _, top := range dir.Tops() {
		if file, ok := dir.Find(top); ok {
			programs = append(programs, program{top, tree.Tree{file}})
		} else {
			programs = append(programs, program{top, dir.Sub(top)})
		}
	}
	return programs
}

func runnableExtension(file tree.File) string {
	return cmp.Or(sourceExtensions[path.Ext(file.Name)], sourceExtensions[extensionOf(file)])
}

// mainOf returns a program's main source, named as birdie would, or why it cannot be run.
func (p *kattisPackage) mainOf(prog program) (main entry, original tree.File, err error) {
	if _, scripted := prog.files.Find("build", "run"); scripted {
		return main, original, errors.New("it has a build or run script")
	}
	sources := slices.DeleteFunc(slices.Clone(prog.files), func(f tree.File) bool { return runnableExtension(f) == "" })
	if len(sources) == 0 {
		return main, original, errors.New("it is in a language that birdie does not run")
	}
	if len(sources) > 1 {
		sources = slices.DeleteFunc(sources, func(f tree.File) bool { return !strings.EqualFold(strings.Trim(stem(f.Name), "_"), "main") })
	}
	if len(sources) != 1 {
		return main, original, errors.New("it has several sources, and none is called main")
	}
	original = sources[0]
	main.name = stem(original.Name) + runnableExtension(original)
	main.text, err = p.readFilled(original)
	switch {
	case python2().MatchString(main.text):
		err = errors.New("it is in Python 2")
	case extensionOf(original) == ".pl" && prolog().MatchString(main.text):
		err = errors.New("it is in Prolog")
	}
	return main, original, err
}

func (p *kattisPackage) setValidator(groups []manifest.Group) error {
	validators := p.validators()
	custom := p.problem.is("custom") || p.problem.is("interactive") || !p.problem.legacy() && len(validators) > 0
	switch {
	case !custom:
		if len(validators) > 0 {
			p.note("left out the output validator, as problem.yaml does not say validation: custom")
		}
		return p.setComparisons(groups)
	case len(validators) == 0:
		return &katas.Error{File: p.source, Message: "the problem needs an output validator, and the package has none", Fix: "fetch the whole package"}
	case len(validators) > 1:
		return unsupported(p.source, "more than one output validator", "keep one of them")
	}
	dir, role := "check", &p.manifest.Checker
	if p.problem.is("interactive") {
		dir, role = "interact", &p.manifest.Interactor
	}
	main, err := p.addValidator(dir, validators[0])
	*role = manifest.Program{File: main, Protocol: manifest.Kattis}
	if len(groups) == 1 {
		role.Flags = groups[0].Flags
	} else {
		p.manifest.Groups = groups
	}
	return err
}

// validators finds the legacy format's folder of programs, or the later one's single program.
func (p *kattisPackage) validators() []program {
	files := p.tree.Sub("output_validator")
	if len(files) == 0 {
		files = p.tree.Sub("output_validators")
	} else if len(files.Tops()) > 1 {
		return []program{{"output_validator", files}}
	}
	programs := programsIn(files)
	// Loose headers are no programs, but belong to the one beside them.
	if loose := slices.DeleteFunc(slices.Clone(programs), func(prog program) bool { return accessory().MatchString(prog.name) }); len(loose) == 1 {
		if _, isFile := files.Find(loose[0].name); isFile {
			loose[0].files = files
		}
		return loose
	}
	return programs
}

var accessory = lazy.Regexp(`(?i)\.(h|hh|hpp|md|txt)$|^(readme|makefile)$`)

func (p *kattisPackage) addValidator(dir string, validator program) (mainPath string, err error) {
	main, original, err := p.mainOf(validator)
	if placed := new(katas.Error); errors.As(err, &placed) {
		return "", err
	} else if err != nil {
		return "", unsupported(p.source, fmt.Sprintf("the output validator %s: %v", validator.name, err),
			"make it one source, with any headers, in a language that `birdie doctor` lists")
	}
	p.add(path.Join(dir, main.name), main.text)
	for _, file := range validator.files {
		switch name := path.Join(dir, file.Name); {
		case file.Name == original.Name:
		case len(p.problem.Constants) == 0:
			p.copy(name, file)
		default:
			text, err := p.readFilled(file)
			if err != nil {
				return "", err
			}
			p.add(name, text)
		}
	}
	return path.Join(dir, main.name), nil
}

var verdictFolders = []string{"accepted", "partially_accepted", "wrong_answer", "time_limit_exceeded", "run_time_error", "rejected", "brute_force"}

func (p *kattisPackage) readSubmissions() error {
	submissions := p.tree.Sub("submissions")
	var reasons []string
	left, taken := map[string][]string{}, names{}
	leaveOut := func(why, name string) {
		if left[why] == nil {
			reasons = append(reasons, why)
		}
		left[why] = append(left[why], name)
	}
	for _, verdict := range submissions.Tops() {
		if !slices.Contains(verdictFolders, verdict) {
			leaveOut("`birdie verify` knows only the standard verdict folders", verdict)
			continue
		}
		for _, submission := range programsIn(submissions.Sub(verdict)) {
			if err := p.addSubmission(verdict, submission, taken); err != nil {
				leaveOut(err.Error(), path.Join(verdict, submission.name))
			}
		}
	}
	for _, why := range reasons {
		p.note("left out of submissions/ (%s): %s", why, strings.Join(left[why], ", "))
	}
	return nil
}

func (p *kattisPackage) addSubmission(verdict string, submission program, taken names) error {
	main, original, err := p.mainOf(submission)
	switch {
	case err != nil:
		return err
	case len(submission.files) > 1:
		return errors.New("it is several files")
	case original.Name != submission.name:
		main.name = submission.name + "-" + path.Base(main.name)
	}
	name := path.Join("submissions", verdict, main.name)
	if taken[strings.ToLower(name)]++; taken[strings.ToLower(name)] > 1 { // as a.py and a.py3 are
		name = taken.unique(stem(name)+"-again") + path.Ext(name)
	}
	p.add(name, main.text)
	if verdict == "accepted" {
		p.accepted = append(p.accepted, name)
	}
	return nil
}
