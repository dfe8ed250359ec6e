package workbench

import (
	"fmt"
	"slices"
	"strings"

	"birdie/golf"
	"birdie/golf/record"
	"birdie/katas"
)

// History returns the versions recorded for the task's kata and language.
func (t *Task) History() (record.History, error) { return t.bench.Records.History(t.Key) }

// Reigns returns each best in turn under the task's rules, the current one last.
// It is an error if there is none.
func (t *Task) Reigns(history record.History) ([]record.Version, error) {
	size, err := golf.Count(nil, golf.Rules{Unit: t.Rules.Unit, Codepage: t.Rules.Codepage})
	if err != nil {
		return nil, err
	}
	size.Declared = t.Rules.ExcludeLines != ""
	rules := t.Version(nil, size).Rules()
	if reigns := history.Reigns(rules); reigns != nil {
		return reigns, nil
	}
	missing := &katas.Error{
		Message: fmt.Sprintf("%s has no best in %s yet", t.Kata.ID, t.Language.Name),
		Fix:     "a full pass makes one: run " + ShellLine(slices.Concat([]string{"birdie", "test", ShellPath(t.Request.File)}, t.Request.Flags)...),
	}
	for _, v := range slices.Backward(history.Versions) {
		if v.Passed() && v.Full && v.Rules() != rules {
			missing.Fix = fmt.Sprintf("version %d passed, but was counted by other rules: give %s", v.Number, flagsFor(v))
			break
		}
	}
	return nil, missing
}

// flagsFor describes the flags that count as a version was counted.
func flagsFor(v record.Version) string {
	flags := []string{"--unit " + v.Unit}
	if v.ExcludePrint {
		flags = append(flags, "--exclude-print")
	}
	if v.Declared {
		flags = append(flags, "--exclude-lines "+v.ExcludeLines)
	}
	if v.Rules().Frame != "" {
		flags = append(flags, "and the same --header and --footer")
	}
	return strings.Join(flags, " ")
}
