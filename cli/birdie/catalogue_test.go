package main

import (
	"encoding/json"
	"os"
	"path"
	"testing"

	"birdie/cli/internal/verify"
	"birdie/katas"
	"birdie/katas/catalogue"
	"birdie/reference"
)

// tastes has one case for each game. Their samples take minutes in full, so
// only CI verifies them.
var tastes = map[string]string{"three-dots": "jam-2", "flappy-bird": "stage-3", "minimal-nethack": "every-move"}

// Verifying a kata also holds each of its samples to its verdict.
func TestTheCatalogueVerifies(t *testing.T) {
	t.Parallel()
	thorough := os.Getenv("CI") != ""
	for _, id := range catalogue.IDs() {
		if !thorough && tastes[id] != "" {
			continue
		}
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			output, err := birdie(t.TempDir(), "verify", id, "--seed", "1", "--json").Output()
			var report struct{ Checks []verify.Check }
			if json.Unmarshal(output, &report) != nil || err != nil {
				t.Fatalf("%v\n%s", err, output)
			}
			for _, c := range report.Checks {
				if c.Status == verify.Skipped && thorough {
					t.Errorf("%s was skipped: %s", c.Subject, c.Message)
				}
			}
		})
	}
}

func TestTheGamesSamplesGetTheirVerdicts(t *testing.T) {
	t.Parallel()
	toolchains := map[string]string{".js": "node", ".py": "python3", ".go": "go", ".c": "gcc"}
	for id, taste := range tastes {
		for _, sample := range reference.Samples(id) {
			args := []string{"test", sample.Path, "--kata", id, "--seed", "1", "--json"}
			switch {
			case sample.Role != reference.Wrong:
				args = append(args, "--case", taste)
			case id == "minimal-nethack":
				continue // its own tests hold each to its rule
			case sample.Verdict == katas.TimeLimit:
				args = append(args, "--time-limit", "1s")
			}
			t.Run(sample.Path, func(t *testing.T) {
				t.Parallel()
				needs(t, toolchains[path.Ext(sample.Path)])
				dir := t.TempDir()
				save(t, dir, sample.Path, string(sample.Text))
				output, _ := birdie(dir, args...).Output() // a failure exits 1
				var report struct{ Verdict katas.Verdict }
				if err := json.Unmarshal(output, &report); err != nil || report.Verdict != sample.Verdict {
					t.Errorf("the verdict is %q, want %s\n%.3000s", report.Verdict, sample.Verdict, output)
				}
			})
		}
	}
}
