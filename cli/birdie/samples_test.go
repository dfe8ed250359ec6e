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
			t.Run(sample.Path, func(t *testing.T) {
				t.Parallel()
				needs(t, toolchainOf[path.Ext(sample.Path)])
				dir := t.TempDir()
				save(t, dir, sample.Path, string(sample.Text))
				output, _ := birdie(dir, append([]string{"test", sample.Path, "--kata", id, "--json"}, sampleFlags(id, sample)...)...).Output()
				var report struct{ Verdict katas.Verdict }
				if err := json.Unmarshal(output, &report); err != nil || report.Verdict != sample.Verdict {
					t.Errorf("the verdict is %q, want %s\n%.3000s", report.Verdict, sample.Verdict, output)
				}
			})
		}
	}
}

func sampleFlags(id string, sample reference.Sample) []string {
	switch {
	case sample.Verdict == katas.TimeLimit:
		return []string{"--time-limit", "1s"}
	case id == "three-dots" && sample.Role != reference.Wrong && os.Getenv("CI") == "":
		// Plain searches of all the maps take a minute between them.
		return []string{"--case", "jam-2"}
	default:
		return []string{"--seed", "1"}
	}
}
