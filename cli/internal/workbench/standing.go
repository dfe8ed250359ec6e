package workbench

import (
	"slices"

	"birdie/katas"
)

// standingFailure is the transcript of a failure that no seed can repeat. It
// stands for that exact source, however later runs happen to go.
type standingFailure struct {
	Attempt  string        `json:"attempt"`
	Name     string        `json:"name"`
	Verdict  katas.Verdict `json:"verdict"`
	Message  string        `json:"message"`
	Question string        `json:"question,omitempty"`
	Output   string        `json:"output,omitempty"`
	Expected string        `json:"expected,omitempty"`
	Scenes   []katas.Scene `json:"scenes,omitempty"`
}

// attempt tells apart the runs that ought to end alike.
func (r *Report) attempt() string {
	t := r.Task
	return digest(string(t.Header), string(r.Text.Source), string(t.Footer),
		t.Language.ID, r.toolchain, t.Request.Command, t.Request.Keys, t.Request.Compare, t.Kata.Version)
}

func (m *memory) standingFor(report *Report) int {
	attempt := report.attempt()
	return slices.IndexFunc(m.Standing, func(s standingFailure) bool { return s.Attempt == attempt })
}

// stand keeps only a broken rule: a broken limit may be the machine's doing.
func (m *memory) stand(report *Report, failure katas.Result) {
	if failure.Verdict != katas.WrongAnswer || m.standingFor(report) >= 0 {
		return
	}
	m.Standing = newest(append(m.Standing, standingFailure{
		Attempt: report.attempt(), Name: failure.Name, Verdict: failure.Verdict, Message: failure.Message,
		Question: failure.Question, Output: failure.Output, Expected: failure.Expected, Scenes: failure.Scenes,
	}))
}

// uphold turns a lucky pass back into the failure that stands against its source.
func (m *memory) uphold(report *Report, onlyCase string) {
	if len(m.Standing) == 0 || !report.Passed() {
		return
	}
	i := m.standingFor(report)
	if i < 0 || onlyCase != "" && onlyCase != m.Standing[i].Name {
		return
	}
	s := m.Standing[i]
	failure := katas.Result{
		Name: s.Name, Verdict: s.Verdict, Message: s.Message,
		Question: s.Question, Output: s.Output, Expected: s.Expected, Scenes: s.Scenes,
		Hint: "this is the transcript of an earlier run; it stands until the source changes",
	}
	if len(s.Scenes) > 0 {
		failure.Film = &katas.Film{Length: len(s.Scenes), Mistake: len(s.Scenes) - 1, Scene: func(i int) katas.Scene { return s.Scenes[i] }}
	}
	at := slices.IndexFunc(report.Cases, func(c katas.Result) bool { return c.Name == s.Name })
	report.Cases[max(at, 0)] = failure
}
