package importer

import (
	"path"
	"slices"
	"strings"

	"birdie/katas"
	"birdie/katas/importer/internal/tree"
	"birdie/katas/internal/manifest"
)

// mostExamples is how many cases a statement shows.
const mostExamples = 3

func extensionOf(file tree.File) string { return strings.ToLower(path.Ext(file.Name)) }

func isInput(file tree.File) bool { return extensionOf(file) == ".in" }

func hasCases(files tree.Tree) bool { return slices.ContainsFunc(files, isInput) }

// casesIn returns the files of the folder that holds cases, if any does. One with
// answers comes before one with inputs alone.
func casesIn(files tree.Tree) (found tree.Tree) {
	for _, dir := range []string{".", "test", "tests"} {
		cases := files.Sub(dir)
		own := slices.DeleteFunc(slices.Clone(cases), func(f tree.File) bool { return dir == "." && path.Dir(f.Name) != "." })
		if answered(own) {
			return cases
		} else if found == nil && hasCases(own) {
			found = cases
		}
	}
	return found
}

func answered(files tree.Tree) bool {
	cases, _ := pairs(files)
	return slices.ContainsFunc(cases, func(c pair) bool { return c.answer.Name != "" })
}

// pair is a case's files. One with no answer has the zero File.
type pair struct {
	name          string
	input, answer tree.File
}

// pairs matches inputs with answers, and returns the other files too.
func pairs(files tree.Tree) (cases []pair, others []tree.File) {
	answers := map[string]tree.File{}
	for _, file := range files {
		// Beside a .ans, a .out is just what some solution printed.
		if ext, name := extensionOf(file), stem(file.Name); ext == ".ans" || ext == ".out" && answers[name].Name == "" {
			answers[name] = file
		}
	}
	used := map[string]bool{}
	for _, file := range files {
		if isInput(file) {
			c := pair{name: stem(file.Name), input: file, answer: answers[stem(file.Name)]}
			cases, used[c.input.Name], used[c.answer.Name] = append(cases, c), true, true
		}
	}
	return cases, slices.DeleteFunc(slices.Clone(files), func(f tree.File) bool { return used[f.Name] })
}

func (d *draft) addCase(c pair) {
	d.copy("tests/"+c.name+".in", c.input)
	if c.answer.Name != "" {
		d.copy("tests/"+c.name+extensionOf(c.answer), c.answer)
	}
	d.cases++
}

func (d *draft) addExamples(cases []pair) error {
	for i, c := range cases[:min(len(cases), mostExamples)] {
		input, err := readText(c.input)
		if err != nil {
			return err
		}
		answer, err := readText(c.answer)
		if err != nil {
			return err
		}
		d.example(i+1, input, answer)
	}
	return nil
}

// leaveOut names the files that the kata does without.
func (d *draft) leaveOut(why string, files []tree.File) {
	if len(files) == 0 {
		return
	}
	var left []string
	for _, file := range files {
		left = append(left, file.Name)
	}
	d.note("left out, %s: %s", why, some(left))
}

// readCases reads a plain folder of cases, as online-judge-tools downloads.
func readCases(title string, files tree.Tree) (*draft, error) {
	d := &draft{
		id: slug(title, "problem"), source: title, format: "a folder of cases",
		manifest: manifest.Manifest{Title: title, Kind: string(katas.ProgramKind)},
	}
	cases, others := pairs(files)
	var whole []pair
	var unanswered []tree.File
	for _, c := range cases {
		if c.answer.Name == "" {
			unanswered = append(unanswered, c.input)
		} else {
			whole = append(whole, c)
			d.addCase(c)
		}
	}
	if len(whole) == 0 {
		return nil, &katas.Error{File: unanswered[0].Path, Message: "no input has an answer", Fix: "each NAME.in needs a NAME.out or NAME.ans beside it"}
	}
	d.leaveOut("for want of an answer", unanswered)
	d.leaveOut("as part of no case", others)
	return d, d.addExamples(whole)
}
