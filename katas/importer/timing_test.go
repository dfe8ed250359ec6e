package importer

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestDerivedTimeLimit(t *testing.T) {
	// Each submission here is the time that it takes.
	timer := func(_ context.Context, _, file string) (time.Duration, error) {
		text, _ := os.ReadFile(file)
		return time.ParseDuration(string(text))
	}
	timed := smallPackage.with(files{
		"submissions/accepted/a.py": "700ms", "submissions/accepted/b.c": "1ms", "submissions/accepted/c.c": "fails",
		"submissions/time_limit_exceeded/d.c": "9s",
	})
	for problem, want := range map[string]string{
		"":                                "'4s'",
		"limits: {time_multiplier: 10}":   "'7s'",
		"problem_format_version: 2025-09": "'2s'",
		"problem_format_version: 2025-09\nlimits: {time_multipliers: {ac_to_time_limit: 1}}": "'1s'",
	} {
		to := t.TempDir()
		_, err := Import(t.Context(), timed.with(files{"problem.yaml": problem}).folder(t), Options{To: to, Timer: timer})
		check(t, err)
		contents(t, to).mustHold(t, "kata.toml", "time = "+want)
		contents(t, to).mustHold(t, "README.md", "c.c was not timed")
	}
	outcomes, err := Import(t.Context(), smallPackage.folder(t), Options{To: filepath.Join(t.TempDir(), "k"), Timer: timer})
	if err != nil || outcomes[0].Err == nil {
		t.Errorf("a limit was derived from no submission: %+v, %v", outcomes, err)
	}
}
