//go:build unix

package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// completions are what is typed before Tab, with what the line then holds.
var completions = [][2]string{
	{"compl", "completion"},
	{"completion zs", "completion|zsh"},
	{"start three-d", "start|three-dots"},
	{"test a.py --kata flappy", "test|a.py|--kata|flappy-bird"},
	{"test --time-l", "test|--time-limit"},
	{"start --lang pyt", "start|--lang|python"},
	{"start --lang=pyt", "start|--lang=python"},
	{"test --json my", "test|--json|my answer.py"},
	{"test --header=my", "test|--header=my answer.py"},
	{"show my", "show|my answer.py"},
	{"test --seed my", "test|--seed|my"},
}

// Each shell loads the script, and then has birdie print its arguments instead of running.
var completingShells = map[string]struct {
	args  []string
	setup string
}{
	"bash": {[]string{"--norc", "--noprofile", "-i"}, `eval "$(birdie completion bash)"` + posixEcho},
	"zsh":  {[]string{"-f", "-i"}, `autoload compinit; compinit -u -D; source <(birdie completion zsh)` + posixEcho},
	"fish": {[]string{"--no-config", "--private", "-i"}, `birdie completion fish | source
function birdie; if test $argv[1] = __complete; command birdie $argv; else; echo; echo ran:(string join '|' -- $argv); end; end`},
}

const posixEcho = `
birdie() { if [ "$1" = __complete ]; then command birdie "$@"; else (IFS='|'; echo; echo "ran:$*"); fi; }`

func TestCompletionInRealShells(t *testing.T) {
	t.Parallel()
	for name, shell := range completingShells {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			needs(t, name)
			dir := t.TempDir()
			for file, text := range map[string]string{"my answer.py": "", "setup": shell.setup + "\necho; echo ran:setup\n"} {
				if err := os.WriteFile(filepath.Join(dir, file), []byte(text), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			enter := openShell(t, dir, name, shell.args)
			enter("source ./setup")
			for _, c := range completions {
				if got := enter("birdie " + c[0] + "\t"); got != c[1] {
					t.Errorf("%q completes to %q, want %q", c[0], got, c[1])
				}
			}
		})
	}
}

// openShell returns a function that enters a line and waits for what it ran.
func openShell(t *testing.T, dir, name string, args []string) (enter func(line string) string) {
	t.Helper()
	shell := exec.Command(name, args...)
	shell.Dir, shell.Env = dir, append(birdie(dir).Env, "TERM=dumb", "HOME="+t.TempDir(), "HISTFILE=/dev/null", "INPUTRC=/dev/null")
	terminal, err := pty.StartWithSize(shell, &pty.Winsize{Rows: 24, Cols: 200})
	if err != nil {
		t.Fatal(err)
	}
	stuck := time.AfterFunc(2*time.Minute, func() { _ = shell.Process.Kill() })
	t.Cleanup(func() {
		stuck.Stop()
		_ = shell.Process.Kill()
		_ = terminal.Close()
		_ = shell.Wait()
	})
	lines := bufio.NewScanner(terminal)
	return func(line string) string {
		fmt.Fprint(terminal, line+"\n")
		for lines.Scan() {
			if ran, ok := strings.CutPrefix(strings.TrimSpace(lines.Text()), "ran:"); ok {
				return ran
			}
		}
		t.Fatalf("%s ended after %q", name, line)
		return ""
	}
}
