package render

import (
	"fmt"
	"strings"

	"birdie/katas"
)

// Statement shows a kata as its solver reads it.
func (s Style) Statement(kata *katas.Kata) string {
	text := kata.Statement
	if !strings.HasPrefix(text, "#") {
		text = "# " + kata.Title + "\n\n" + text
	}
	facts := fmt.Sprintf("A %s kata. Each case gets %v and %s.", kata.Kind, kata.Limits.Time, bytesOrDash(kata.Limits.Memory))
	return s.Markdown(text) + "\n" + eachLine(s.Wrap(strings.TrimSpace(facts+" "+Text(kata.Credit))), s.Faint) + "\n"
}
