package render

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"birdie/golf/record"
)

// History draws the scores that passed as a sparkline, over a table of the
// latest versions. It has at most rows of them, or all if rows is 0.
func (s Style) History(history record.History, rows int) string {
	if len(history.Versions) == 0 {
		return "No version is recorded yet.\n"
	}
	var table [][]string
	lastScore, bests := map[record.Rules]int{}, history.Bests()
	for _, v := range history.Versions {
		rules, change := v.Rules(), ""
		if v.Judged() {
			if last, known := lastScore[rules]; known && last != v.Score {
				change = fmt.Sprintf("%+d", v.Score-last)
			}
			lastScore[rules] = v.Score
		}
		table = append(table, []string{
			strconv.Itoa(v.Number), versionScore(v), change, s.versionVerdict(v, slices.Contains(bests, v.Number)), s.Faint(humanize.Time(v.Time)),
		})
	}
	text := s.trend(history)
	if hidden := len(table) - rows; rows > 0 && hidden > 0 {
		text, table = text+s.Faint(fmt.Sprintf("%d earlier not shown", hidden))+"\n", table[hidden:]
	}
	return text + s.Table([]string{">#", ">score", ">change", "verdict", "when"}, table)
}

// VersionDiff shows how one version's source became another's, in about as many
// lines as given. A golfed source is one long line, so changed lines are shown whole.
func (s Style) VersionDiff(from, to record.Version, rows int) string {
	if bytes.Equal(from.Source, to.Source) {
		return fmt.Sprintf("Versions %d and %d have the same source.\n", from.Number, to.Number)
	}
	side := func(v record.Version) Side {
		label := fmt.Sprintf("version %d", v.Number)
		if v.Judged() {
			label += fmt.Sprintf(" (%s, %s)", versionScore(v), Line(v.Verdict))
		}
		return Side{Label: label, Text: string(v.Source)}
	}
	return s.diff(side(from), side(to), rows, s.wrappedRow)
}

func versionScore(v record.Version) string {
	switch {
	case !v.Judged():
		return ""
	case v.Declared:
		return fmt.Sprintf("%d declared %s", v.Score, Line(v.Unit))
	}
	return fmt.Sprintf("%d %s", v.Score, Line(v.Unit))
}

func (s Style) versionVerdict(v record.Version, best bool) string {
	switch {
	case best:
		return s.Good("passed") + ", " + s.Bold("best")
	case !v.Judged():
		return s.Faint("kept unjudged")
	case !v.Passed():
		return s.Bad(Line(v.Verdict))
	case !v.Full:
		return "passed in part"
	}
	return s.Good("passed")
}

// trend keeps to the rules of the latest full pass: other scores do not compare.
func (s Style) trend(history record.History) string {
	passes := slices.DeleteFunc(slices.Clone(history.Versions), func(v record.Version) bool { return !v.Passed() || !v.Full })
	if len(passes) == 0 {
		return ""
	}
	latest := passes[len(passes)-1]
	var scores []int
	for _, v := range passes {
		if v.Rules() == latest.Rules() {
			scores = append(scores, v.Score)
		}
	}
	label := fmt.Sprintf("  %d → %s", scores[0], versionScore(latest))
	width := 60
	if s.Width > 0 {
		width = max(8, min(width, s.Width-len(label)))
	}
	return s.Accent(sparkline(scores, width)) + label + "\n"
}

// sparkline draws at most width bars. Past that, each is the least of several.
func sparkline(values []int, width int) string {
	bars := []rune("▁▂▃▄▅▆▇█")
	low, high := slices.Min(values), slices.Max(values)
	var line strings.Builder
	for group := range slices.Chunk(values, (len(values)+width-1)/width) {
		line.WriteRune(bars[(slices.Min(group)-low)*(len(bars)-1)/max(1, high-low)])
	}
	return line.String()
}
