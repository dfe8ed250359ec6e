package command

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/shlex"
)

func TestEveryHelpHasAnExample(t *testing.T) {
	for _, command := range newApp(newConsole(func() {})).VisibleCommands() {
		var help strings.Builder
		app := newApp(newConsole(func() {}))
		app.Writer = &help
		if err := app.Run([]string{"birdie", command.Name, "--help"}); err != nil {
			t.Fatal(err)
		}
		_, examples, _ := strings.Cut(help.String(), "Example:")
		if !strings.Contains(examples, "birdie "+command.Name) {
			t.Errorf("the help of %s has no example:\n%s", command.Name, &help)
		}
	}
}

func TestExamplesUseRealFlags(t *testing.T) {
	app := newApp(newConsole(func() {}))
	for _, command := range app.VisibleCommands() {
		_, examples, _ := strings.Cut(command.Description, "Example:")
		for example := range strings.Lines(examples) {
			words, err := shlex.Split(example)
			if err != nil {
				t.Errorf("%s: %v", example, err)
			}
			at := slices.Index(words, "birdie") + 1
			if at == 0 || app.Command(words[at]) == nil {
				continue
			}
			for _, word := range words[at+1:] {
				if word == "|" {
					break
				}
				if strings.HasPrefix(word, "--") && word != "--" && findFlag(app.Command(words[at]), word) == nil {
					t.Errorf("%s has no flag %s: %s", words[at], word, example)
				}
			}
		}
	}
}
