package render

import (
	"fmt"
	"strings"

	"birdie/cli/internal/verify"
	"birdie/katas"
)

// Checks lists what was verified of a kata, a line each, with the failures in
// full. If brief, checks that passed are only counted.
func (s Style) Checks(kata string, checks []verify.Check, seed uint64, brief bool) string {
	var out strings.Builder
	counts := map[verify.Status]int{}
	for _, check := range checks {
		if counts[check.Status]++; !brief || check.Status != verify.Passed {
			out.WriteString(s.check(check))
		}
	}
	mark, facts := s.Good("✓ verified"), fmt.Sprintf(" · %d/%d checks", counts[verify.Passed], len(checks))
	if counts[verify.Failed] > 0 {
		mark = s.Bad("✗ broken")
	}
	if skipped := counts[verify.Skipped]; skipped > 0 {
		facts += fmt.Sprintf(", %d skipped", skipped)
	}
	summary := mark + "  " + Line(kata) + s.Faint(fmt.Sprintf("%s · seed %d", facts, seed)) + "\n"
	if brief {
		return summary + Indent("  ", out.String())
	}
	return Sections(out.String(), summary)
}

func (s Style) check(check verify.Check) string {
	subject := s.Bold(Line(check.Subject)) + ": "
	switch check.Status {
	case verify.Passed:
		return s.Good("✓ ") + subject + Line(check.Message) + "\n"
	case verify.Skipped:
		return s.Warn("- ") + subject + "skipped, as " + Line(check.Message) + "\n"
	}
	details := ""
	if shown := check.Evidence; shown != nil && shown.Verdict != katas.JudgeError {
		details = s.Narrower(2).texts(*shown, Brief)
	}
	return s.Bad("✗ ") + subject + Text(check.Message) + "\n" + Indent("  ", details+s.Hint(check.Hint))
}
