//go:build unix

package sandbox

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"birdie/katas"
)

// atLevels runs a test in a new box at each level that the kernel has.
func atLevels(t *testing.T, levels []Level, test func(*testing.T, *Box)) {
	t.Parallel()
	for _, level := range levels {
		t.Run(string(level), func(t *testing.T) {
			t.Parallel()
			test(t, newBox(t, Options{level: level}))
		})
	}
}

func newBox(t testing.TB, options Options) *Box {
	box, err := New(options)
	if err != nil && strings.Contains(err.Error(), "is not available") {
		t.Skip(err)
	}
	must(t, err)
	t.Cleanup(func() { must(t, box.Close()) })
	return box
}

// needs skips a test unless the programs are installed. Under CI they must be.
func needs(t *testing.T, programs ...string) {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(program, "is not installed")
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(t testing.TB, box *Box, spec Spec) katas.Run {
	t.Helper()
	run, err := box.Run(t.Context(), spec, nil)
	must(t, err)
	return run
}

func wantEnding(t *testing.T, got katas.Run, cause katas.Cause, message string) {
	t.Helper()
	if got.Ending.Cause != cause || !strings.Contains(got.Ending.Message, message) || message == "" && !got.Ending.Clean() {
		t.Errorf("ended as %+v, want cause %d and %q; standard error: %.500s", got.Ending, cause, message, got.Stderr)
	}
}

// start starts a program with a pipe as its output.
func start(t *testing.T, box *Box, spec Spec) (*Process, *bufio.Reader) {
	t.Helper()
	r, w, err := os.Pipe()
	must(t, err)
	t.Cleanup(func() { _ = r.Close() })
	must(t, r.SetReadDeadline(time.Now().Add(lifetime/2)))
	spec.Files = []*os.File{nil, w}
	process, err := box.Start(spec)
	must(t, errors.Join(err, w.Close()))
	return process, bufio.NewReader(r)
}

// wantAllGone relies on a pipe ending only when its last writer has.
func wantAllGone(t *testing.T, output io.Reader) {
	t.Helper()
	if _, err := io.ReadAll(output); err != nil {
		t.Errorf("a process survived: %v", err)
	}
}

func TestInputAndArgumentsArriveUnchanged(t *testing.T) {
	atLevels(t, levels, func(t *testing.T, box *Box) {
		input := bytes.Repeat([]byte("\x00\xff\r\n"), 1<<19)
		copied, err := box.Run(t.Context(), act("copy"), input)
		if err != nil || !bytes.Equal(copied.Stdout, input) {
			t.Errorf("copied %d of %d bytes: %v", len(copied.Stdout), len(input), err)
		}
		long := strings.Repeat("x", 100_000)
		words := []string{"$(x)", "", "résumé\xff", long, long, long, long}
		if got := run(t, box, act(append([]string{"say"}, words...)...)); string(got.Stdout) != strings.Join(words, " ") {
			t.Errorf("arguments came out as %.40q", got.Stdout)
		}
	})
}

func TestStandardStreamsCanBeOpenedByName(t *testing.T) {
	atLevels(t, levels, func(t *testing.T, box *Box) {
		got, err := box.Run(t.Context(), act("read", "/dev/stdin"), []byte("question"))
		if err != nil || string(got.Stdout) != "question" {
			t.Errorf("read %q, %v: %s", got.Stdout, err, got.Stderr)
		}
		if got := run(t, box, act("write", "/dev/stdout")); string(got.Stdout) != "changed" {
			t.Errorf("wrote %q: %s", got.Stdout, got.Stderr)
		}
		wantEnding(t, run(t, box, act("write", os.DevNull)), katas.Exited, "")
	})
}

func TestAProgramGetsItsDescriptorsAndNoOthers(t *testing.T) {
	needs(t, "sh")
	atLevels(t, levels, func(t *testing.T, box *Box) {
		r, w, err := os.Pipe()
		must(t, err)
		defer closeAll([]*os.File{r})
		const script = `for fd in 3 4 5 6 7; do (echo $fd >&$fd); done`
		_, err = box.Start(Spec{Argv: []string{"sh", "-c", script}, Files: []*os.File{3: w, 4: nil, 5: w, 6: w}})
		must(t, errors.Join(err, w.Close()))
		if got, _ := io.ReadAll(r); string(got) != "3\n5\n6\n" {
			t.Errorf("got %q", got)
		}
	})
}

func TestEndings(t *testing.T) {
	atLevels(t, levels, func(t *testing.T, box *Box) {
		wantEnding(t, run(t, box, act("exit", "0")), katas.Exited, "")
		wantEnding(t, run(t, box, act("exit", "42")), katas.Exited, "status 42")
		// Process 1 of a namespace would not die of this.
		wantEnding(t, run(t, box, act("raise")), katas.Crashed, "signal 15")
	})
}

func TestAProgramThatCannotStartIsAnErrorAndSpoilsNothing(t *testing.T) {
	atLevels(t, levels, func(t *testing.T, box *Box) {
		for program, want := range map[string]error{"./missing": fs.ErrNotExist, "/a\x00b": syscall.EINVAL} {
			if _, err := box.Run(t.Context(), Spec{Argv: []string{program}}, nil); !errors.Is(err, want) {
				t.Errorf("%q: got %v, want %v", program, err, want)
			}
		}
		wantEnding(t, run(t, box, act("exit", "0")), katas.Exited, "")
	})
}

func TestEndlessOutputIsCutOff(t *testing.T) {
	atLevels(t, levels, func(t *testing.T, box *Box) {
		for _, spec := range []Spec{act("flood", "50"), act("flood", "1000000"), act("whine", "1000000")} {
			spec.Limits.Output = 1 << 20
			got := run(t, box, spec)
			wantEnding(t, got, katas.Flooded, "output limit is 1 MiB")
			if kept := len(got.Stdout) + len(got.Stderr); kept != 1<<20 {
				t.Errorf("kept %d bytes", kept)
			}
		}
	})
}

func TestTheOutputLimitIsExact(t *testing.T) {
	atLevels(t, levels, func(t *testing.T, box *Box) {
		spec := act("say", "12345")
		spec.Limits.Output = 5
		wantEnding(t, run(t, box, spec), katas.Exited, "")
		spec.Limits.Output = 4
		wantEnding(t, run(t, box, spec), katas.Flooded, "4 B")
	})
}

func TestWritingMuchAndReadingNothingDoesNotDeadlock(t *testing.T) {
	atLevels(t, levels, func(t *testing.T, box *Box) {
		got, err := box.Run(t.Context(), act("flood", "4"), make([]byte, 4<<20))
		if err != nil || !got.Ending.Clean() || len(got.Stdout) != 4<<20 {
			t.Errorf("%d bytes, %+v, %v", len(got.Stdout), got.Ending, err)
		}
	})
}

func TestNothingSurvivesTheTimeLimit(t *testing.T) {
	atLevels(t, levels, func(t *testing.T, box *Box) {
		process, output := start(t, box, act("stubborn", "2"))
		_, err := output.ReadString('\n')
		must(t, err)
		process.Arm(time.Millisecond)
		outcome, err := process.Wait()
		if err != nil || outcome.Limit != TimeLimit {
			t.Errorf("%+v, %v", outcome, err)
		}
		wantAllGone(t, output)
	})
}

func TestATimeOutShowsProcessorTime(t *testing.T) {
	atLevels(t, levels, func(t *testing.T, box *Box) {
		spec := act("spin")
		spec.Limits.Time = 100 * time.Millisecond
		got := run(t, box, spec)
		wantEnding(t, got, katas.OutOfTime, "of processor time")
		if got.Usage.CPU == 0 || got.Usage.Wall < spec.Limits.Time {
			t.Errorf("usage %+v", got.Usage)
		}
	})
}

func TestOnlyAnArmedClockRuns(t *testing.T) {
	atLevels(t, levels, func(t *testing.T, box *Box) {
		spec := act("stubborn", "0")
		spec.Limits.Time = time.Nanosecond
		process, output := start(t, box, spec)
		_, err := output.ReadString('\n')
		must(t, err)
		process.Stop()
		if outcome, err := process.Wait(); err != nil || outcome.Ending(nil).Cause != katas.Stopped {
			t.Errorf("%+v, %v", outcome, err)
		}
	})
}

func TestCancellingStopsARun(t *testing.T) {
	atLevels(t, levels, func(t *testing.T, box *Box) {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		if got, err := box.Run(ctx, act("sleep"), nil); !errors.Is(err, context.DeadlineExceeded) || got.Ending.Fatal() {
			t.Errorf("%+v, %v", got.Ending, err)
		}
		wantEnding(t, run(t, box, act("exit", "0")), katas.Exited, "")
	})
}

func TestAProgramCanHaveATerminal(t *testing.T) {
	atLevels(t, levels, func(t *testing.T, box *Box) {
		master, slave, err := pty.Open()
		must(t, err)
		defer closeAll([]*os.File{master, slave})
		spec := act("write", "/dev/tty")
		spec.Files, spec.Terminal = []*os.File{slave, slave, slave}, true
		_, err = box.Start(spec)
		must(t, err)
		shown := make([]byte, len("changed"))
		if _, err := io.ReadFull(master, shown); err != nil || string(shown) != "changed" {
			t.Errorf("the terminal shows %q: %v", shown, err)
		}
	})
}

func TestResetAndCloseRemoveEvenLockedFolders(t *testing.T) {
	atLevels(t, levels, func(t *testing.T, box *Box) {
		for range 2 {
			must(t, box.Reset())
			if left, _ := filepath.Glob(filepath.Join(box.Dir(), "*")); len(left) > 0 {
				t.Errorf("left %q", left)
			}
			wantEnding(t, run(t, box, act("litter")), katas.Exited, "")
		}
		must(t, box.Close())
		if _, err := os.Stat(box.Dir()); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("the scratch folder remains: %v", err)
		}
	})
}

func TestTheEnvironmentIsSmallUnlessTheSandboxIsOff(t *testing.T) {
	t.Setenv("SECRET_TOKEN", "hunter2")
	for _, off := range []bool{false, true} {
		spec := act("environ")
		spec.Env = append(spec.Env, "LANG=POSIX")
		seen := string(run(t, newBox(t, Options{NoSandbox: off}), spec).Stdout)
		if strings.Contains(seen, "hunter2") != off || !strings.Contains(seen, "PATH=") || strings.Contains(seen, "LANG=C.UTF-8") {
			t.Errorf("with NoSandbox %v, a program sees %d bytes of environment", off, len(seen))
		}
	}
}

func TestAnUnknownLevelIsRefused(t *testing.T) {
	t.Setenv(levelVariable, "docker")
	_, err := New(Options{})
	if mistake, ok := errors.AsType[*katas.Error](err); !ok || !strings.Contains(mistake.Fix, string(ProcessGroup)) {
		t.Errorf("got %v", err)
	}
}
