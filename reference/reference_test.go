package reference

import (
	"encoding/json"
	"slices"
	"testing"

	"birdie/katas"
	"birdie/katas/catalogue"
)

func load(t testing.TB, id string) (*katas.Kata, katas.Judge) {
	t.Helper()
	kata, err := catalogue.Load(id)
	if err != nil {
		t.Fatal(err)
	}
	return kata, kata.Judge(katas.Env{Reference: For(id)})
}

func inputOf(t testing.TB, c katas.Case) katas.Input {
	t.Helper()
	input, err := c.Input(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return input
}

func argsOf(args ...any) json.RawMessage {
	text, _ := json.Marshal(args)
	return text
}

func solution(f function) katas.Solution { return katas.Solution{Functions: f} }

func always(answer any) katas.Solution {
	return solution(func(json.RawMessage) (any, error) { return answer, nil })
}

// checkFilm draws every scene, and holds the boards to what a narrow terminal needs.
func checkFilm(t *testing.T, result katas.Result) {
	t.Helper()
	if result.Film.Mistake >= result.Film.Length || (result.Film.Mistake < 0) != (result.Verdict == katas.Passed) {
		t.Errorf("%s, with the mistake in scene %d of %d", result.Verdict, result.Film.Mistake, result.Film.Length)
	}
	scenes := result.Scenes
	for i := range min(result.Film.Length, 500) {
		scenes = append(scenes, result.Film.Scene(i))
	}
	for _, scene := range scenes {
		for _, line := range slices.Concat(scene.Yours.Rows, scene.Reference.Rows, []string{scene.Yours.Title, scene.Reference.Title}) {
			if len(line) > 23 || len(line) != len([]rune(line)) {
				t.Fatalf("%q is too wide, or not ASCII", line)
			}
		}
	}
}

func TestEveryKataHasAGolfedSample(t *testing.T) {
	for _, id := range catalogue.IDs() {
		if !slices.ContainsFunc(Samples(id), func(s Sample) bool { return s.Role == Golfed }) {
			t.Errorf("%s has no golfed sample, and so no par", id)
		}
	}
}

func TestSamplesKnowTheirPurpose(t *testing.T) {
	for _, want := range []Sample{
		{katas.File{Path: "flappy-bird/readable.go"}, Readable, katas.Passed},
		{katas.File{Path: "flappy-bird/golfed.js"}, Golfed, katas.Passed},
		{katas.File{Path: "flappy-bird/wrong/steady-fall.py"}, Wrong, katas.WrongAnswer},
		{katas.File{Path: "flappy-bird/wrong/low-score/first-safe-flight.js"}, Wrong, katas.LowScore},
	} {
		if !slices.ContainsFunc(Samples("flappy-bird"), func(s Sample) bool {
			return s.Path == want.Path && s.Role == want.Role && s.Verdict == want.Verdict && len(s.Text) > 0
		}) {
			t.Errorf("there is no sample like %v", want)
		}
	}
	for _, id := range []string{"", "*", "..", "flappy"} {
		if samples := Samples(id); samples != nil {
			t.Errorf("Samples(%q) has %s", id, samples[0].Path)
		}
	}
}
