package importer

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"birdie/katas/importer/internal/latex"
	"birdie/katas/importer/internal/tree"
	"birdie/katas/internal/folder"
)

// readStatement puts one language in the README, and keeps all the original files.
func (p *kattisPackage) readStatement() error {
	files := p.tree.Sub("statement")
	if len(files) == 0 {
		files = p.tree.Sub("problem_statement")
	}
	p.keep("statement", files)
	p.keep("attachments", p.tree.Sub("attachments"))
	p.manifest.Title = cmp.Or(p.problem.title(), p.manifest.Title)

	file, ok := bestStatement(files)
	if !ok {
		p.note("there is no statement in Markdown or LaTeX; any other is kept in statement/")
		return nil
	}
	text, err := p.readFilled(file)
	if extensionOf(file) == ".tex" {
		p.manifest.Title = cmp.Or(p.problem.title(), latex.Title(text), p.manifest.Title)
		text = latex.Markdown(text)
	}
	p.say(strings.NewReplacer("{{nextsample}}", "", "{{remainingsamples}}", "").Replace(text))
	return err
}

func bestStatement(files tree.Tree) (tree.File, bool) {
	if file, ok := files.Find("problem.en.md", "problem.md", "problem.en.tex", "problem.tex"); ok {
		return file, true
	}
	for _, file := range files {
		if strings.HasPrefix(file.Name, "problem.") && slices.Contains([]string{".md", ".tex"}, extensionOf(file)) {
			return file, true
		}
	}
	return tree.File{}, false
}

// keep copies files that no verdict depends on, so a broken one is only named.
func (p *kattisPackage) keep(dir string, files tree.Tree) {
	for _, file := range files {
		if name := path.Join(dir, file.Name); file.Err != nil {
			p.note("left out %s: %v", name, file.Err)
		} else if file.Size > folder.MaxFileSize {
			p.note("left out %s, as it is over %s", name, sizeText(folder.MaxFileSize))
		} else {
			p.copy(name, file)
		}
	}
}

func (p *kattisPackage) addSamples(cases []pair) error {
	if !p.problem.is("interactive") {
		return p.addExamples(slices.DeleteFunc(cases, func(c pair) bool { return !strings.HasPrefix(c.name, "sample/") }))
	}
	talks := slices.DeleteFunc(p.tree.Sub("data/sample"), func(f tree.File) bool { return extensionOf(f) != ".interaction" })
	for i, file := range talks[:min(len(talks), mostExamples)] {
		text, err := readText(file)
		if err != nil {
			return err
		}
		p.say(fmt.Sprintf("## Example %d\n\nThe solution writes the lines marked `>`, and reads those marked `<`.\n\n%s", i+1, excerpt(text)))
	}
	return nil
}
