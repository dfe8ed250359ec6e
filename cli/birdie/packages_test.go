package main

import (
	"os"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// needsPackagesCmd is the script command `needs-packages SOLUTION`. It skips the
// script if judging that waits for `birdie setup codewars`. Under CI it must not.
func needsPackagesCmd(ts *testscript.TestScript, _ bool, args []string) {
	if ts.Exec("birdie", "test", args[0]) == nil || !strings.Contains(ts.ReadFile("stderr"), "birdie setup codewars") {
		return
	}
	t := ts.Value("t").(testscript.T)
	if os.Getenv("CI") != "" {
		t.Fatal(ts.ReadFile("stderr"))
	}
	t.Skip(ts.ReadFile("stderr"))
}
