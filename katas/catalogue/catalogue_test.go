package catalogue

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"birdie/katas"
)

func load(t *testing.T, id string) *katas.Kata {
	t.Helper()
	kata, err := Load(id)
	if err != nil {
		t.Fatal(err)
	}
	return kata
}

func TestEveryKataIsPresentable(t *testing.T) {
	for _, id := range IDs() {
		kata := load(t, id)
		if kata.Difficulty == "" || len(kata.Tags) == 0 || !strings.HasPrefix(kata.Statement, "# "+kata.Title+"\n") {
			t.Errorf("%s lacks a difficulty, tags, or a statement headed %q", id, kata.Title)
		}
		for line := range strings.SplitSeq(kata.Statement, "\n") {
			if strings.HasPrefix(line, "    ") && utf8.RuneCountInString(line) > 78 {
				t.Errorf("%s: this line cannot be wrapped, and is too wide for a terminal: %s", id, line)
			}
		}
	}
}

// Making a case's input also holds it to the kata's validator.
func TestGeneratorsMakeLegalInputsOnEverySeed(t *testing.T) {
	for _, id := range IDs() {
		kata := load(t, id)
		if slices.Contains(kata.Tags, "game") {
			continue // these need their reference, and are tested beside it
		}
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			judge := kata.Judge(katas.Env{})
			for seed := range uint64(25) {
				for _, c := range judge.Cases(seed) {
					if _, err := c.Input(t.Context()); err != nil {
						t.Fatalf("seed %d, %s: %v", seed, c.Name, err)
					}
				}
			}
		})
	}
}
