package main

import (
	"encoding/json"
	"os"
	"path"
	"testing"

	"birdie/katas"
	"birdie/katas/catalogue"
	"birdie/reference"
)

var toolchainOf = map[string]string{
	".js": "node", ".py": "python3", ".go": "go", ".c": "gcc", ".cs": "mcs",
	".rb": "ruby", ".pl": "perl", ".sh": "bash", ".awk": "awk",
}

func TestSamplesGetTheirVerdicts(t *testing.T) {
	t.Parallel()
	for _, id := range catalogue.IDs() {
		for _, sample := range reference.Samples(id) {
			if id == "minimal-nethack" && sample.Role == reference.Wrong {
				continue // NetHack's own tests hold each to its rule
			}
			t.Run(sample.Path, func(t *testing.T) {
				t.Parallel()
				needs(t, toolchainOf[path.Ext(sample.Path)])
				dir := t.TempDir()
				save(t, dir, sample.Path, string(sample.Text))
				args := []string{"test", sample.Path, "--kata", id, "--seed", "1", "--json"}
				output, _ := birdie(dir, append(args, sampleFlags(id, sample)...)...).Output() // a failure exits 1
				var report struct{ Verdict katas.Verdict }
				if err := json.Unmarshal(output, &report); err != nil || report.Verdict != sample.Verdict {
					t.Errorf("the verdict is %q, want %s\n%.3000s", report.Verdict, sample.Verdict, output)
				}
			})
		}
	}
}

// tastes has one case for each kata whose right samples take a minute between
// them. They are judged in full only under CI.
var tastes = map[string]string{"three-dots": "jam-2", "flappy-bird": "stage-3", "minimal-nethack": "every-move"}

func sampleFlags(id string, sample reference.Sample) []string {
	switch {
	case sample.Verdict == katas.TimeLimit:
		return []string{"--time-limit", "1s"}
	case sample.Role != reference.Wrong && tastes[id] != "" && os.Getenv("CI") == "":
		return []string{"--case", tastes[id]}
	default: // a busy machine must not change a verdict
		return []string{"--time-limit", "5m"}
	}
}
