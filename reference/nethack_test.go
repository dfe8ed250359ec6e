package reference

import (
	"testing"

	"birdie/katas"
	"birdie/katas/catalogue"
)

func TestNetHackReferencePassesEveryRule(t *testing.T) {
	kata, err := catalogue.Load("minimal-nethack")
	if err != nil {
		t.Fatal(err)
	}
	judge := kata.Judge(katas.Env{})
	for _, c := range judge.Cases(1) {
		input, _ := c.Input(t.Context())
		if result := judge.Play(t.Context(), For(kata.ID), input); result.Verdict != katas.Passed || len(result.Notes) > 0 {
			t.Errorf("%s: %s %v", c.Name, result.Message, result.Notes)
		}
	}
}
