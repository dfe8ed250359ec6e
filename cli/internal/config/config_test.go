//go:build unix

package config

import (
	"os"
	"path/filepath"
	"testing"
)

func TestCommandsOfAnotherUserAreLeftOutWithAWarning(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, fileName)
	if err := os.WriteFile(path, []byte("language = 'go'\n[languages.python]\nrun = 'pypy {file}'\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	var warnings []string
	warn := func(warning string) { warnings = append(warnings, warning) }
	if own, err := Load(warn); err != nil || own.Languages["python"].Run == "" || warnings != nil {
		t.Fatalf("the user's own file gave %+v, %v, %q", own, err, warnings)
	}
	if err := os.Chown(path, 12345, 12345); err != nil {
		t.Skip("only root can give a file away")
	}
	if other, err := Load(warn); err != nil || other.Languages != nil || other.Language != "go" || len(warnings) != 1 {
		t.Errorf("another user's file gave %+v, %v, %q", other, err, warnings)
	}
}
