package main

import (
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// needsSuccessCmd is the script command `needs-success PROGRAM ARG...`. It skips
// the script if the command fails, for want of something in the kernel.
func needsSuccessCmd(ts *testscript.TestScript, _ bool, args []string) {
	if ts.Exec(args[0], args[1:]...) != nil {
		ts.Value("t").(testscript.T).Skip("this system refuses", strings.Join(args, " "), ts.ReadFile("stderr"))
	}
}
