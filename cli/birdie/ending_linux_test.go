package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

const echoing = "read x;echo $x"

// A desk is a kata with a recorded best, and a temporary folder of its own.
type desk struct {
	*testing.T
	dir, temporary string
}

func newDesk(t *testing.T) desk {
	needs(t, "bash", "setsid")
	d := desk{t, t.TempDir(), t.TempDir()}
	save(t, d.dir, "1.in", "1\n", "1.out", "1\n", "2.in", "2\n", "2.out", "2\n", "echo.sh", echoing)
	if output, err := d.birdie("test", "echo.sh").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return d
}

func (d desk) birdie(args ...string) *exec.Cmd {
	cmd := birdie(d.dir, args...)
	cmd.Env = append(cmd.Env, "TMPDIR="+d.temporary)
	return cmd
}

func (d desk) leftovers() []string {
	names, _ := filepath.Glob(filepath.Join(d.temporary, "birdie-*"))
	return names
}

func (d desk) wantNothingLost() {
	d.Helper()
	if best, err := d.birdie("best", "echo.sh").Output(); err != nil || strings.TrimSpace(string(best)) != echoing {
		d.Errorf("the best is now %q: %v", best, err)
	}
}

func (d desk) until(what string, holds func() bool) {
	d.Helper()
	for deadline := time.Now().Add(patience / 4); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Fatal("gave up waiting until", what)
		}
	}
}

// sleepers counts the processes that run `sleep SPAN`.
func sleepers(span string) (count int) {
	files, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, file := range files {
		if words, _ := os.ReadFile(file); string(words) == "sleep\x00"+span+"\x00" {
			count++
		}
	}
	return count
}

func TestASignalLeavesNothingBehindAndLosesNothing(t *testing.T) {
	t.Parallel()
	statuses := map[syscall.Signal]int{syscall.SIGINT: 130, syscall.SIGTERM: 130, syscall.SIGHUP: 130, syscall.SIGKILL: -1}
	for _, command := range []string{"test", "watch"} {
		for signal, status := range statuses {
			t.Run(command+" "+signal.String(), func(t *testing.T) {
				t.Parallel()
				d := newDesk(t)
				span := fmt.Sprintf("60.%d", rand.Uint64()) // tells this test's processes from all others
				save(t, d.dir, "echo.sh", fmt.Sprintf("trap '' INT TERM HUP; : >litter; setsid sleep %s & sleep %[1]s", span))
				cmd := d.birdie(command, "echo.sh", "--jobs", "2", "--time-limit", "1m")
				cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
				check(t, cmd.Start())
				defer func() { _ = cmd.Process.Kill() }()
				d.until("both cases run", func() bool { return sleepers(span) == 4 })

				check(t, syscall.Kill(-cmd.Process.Pid, signal)) // the whole group, as a terminal does
				_ = cmd.Wait()
				gone := func() bool { return sleepers(span) == 0 && len(d.leftovers()) == 0 }
				if signal == syscall.SIGKILL {
					d.until("the keepers have cleared up", gone)
				}
				if got := cmd.ProcessState.ExitCode(); got != status || !gone() {
					t.Errorf("exit status %d, leaving %d processes and %q", got, sleepers(span), d.leftovers())
				}
				d.wantNothingLost()
			})
		}
	}
}

func TestOutputThatCannotBeWrittenEndsTheCommand(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{{"test", "short.sh"}, {"test", "short.sh", "--json"}, {"watch", "short.sh"}} {
		t.Run(strings.Join(args, " "), func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			save(t, d.dir, "short.sh", "cat")
			unread, closed, err := os.Pipe()
			check(t, err)
			check(t, unread.Close())
			full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
			check(t, err)
			for output, complaint := range map[*os.File]string{closed: "", full: "no space left"} {
				var stderr bytes.Buffer
				cmd := d.birdie(args...)
				cmd.Stdout, cmd.Stderr = output, &stderr
				_ = cmd.Run()
				check(t, output.Close())
				told := strings.Contains(stderr.String(), "error")
				if cmd.ProcessState.ExitCode() != 2 || told != (complaint != "") || !strings.Contains(stderr.String(), complaint) || len(d.leftovers()) > 0 {
					t.Errorf("into %s: %v, leaving %q\n%s", output.Name(), cmd.ProcessState, d.leftovers(), &stderr)
				}
			}
			if args[0] != "test" {
				return // a watch may end on its first line, before it has judged anything
			}
			if best, err := d.birdie("best", "short.sh").Output(); err != nil || !bytes.HasPrefix(best, []byte("cat")) {
				t.Errorf("the new best was lost: %q, %v", best, err)
			}
		})
	}
}
