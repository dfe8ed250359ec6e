//go:build unix

package main

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// terminal is birdie on a real pty, with an emulator to read its screen.
type terminal struct {
	tb      testing.TB
	cmd     *exec.Cmd
	master  *os.File
	before  *term.State
	changed chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	written  strings.Builder
}

func onTerminal(tb testing.TB, cmd *exec.Cmd, width, height int) *terminal {
	master, slave, err := pty.Open()
	check(tb, err)
	t := &terminal{tb: tb, cmd: cmd, master: master, emulator: vt.NewEmulator(width, height), changed: make(chan struct{}, 1)}
	t.resize(width, height)
	t.before, err = term.GetState(int(slave.Fd()))
	check(tb, err)
	cmd.Env = append(cmd.Env, "TERM=xterm-256color")
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = slave, slave, slave, &syscall.SysProcAttr{Setsid: true, Setctty: true}
	check(tb, cmd.Start())
	go func() { _, _ = io.Copy(t, master) }()
	go func() { _, _ = io.Copy(io.Discard, t.emulator) }()
	tb.Cleanup(func() {
		_ = cmd.Process.Signal(os.Interrupt)
		_ = cmd.Wait()
		_ = errors.Join(slave.Close(), master.Close())
	})
	return t
}

func (t *terminal) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.written.Write(p)
	select {
	case t.changed <- struct{}{}:
	default:
	}
	return t.emulator.Write(p)
}

func (t *terminal) resize(width, height int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.emulator.Resize(width, height)
	check(t.tb, pty.Setsize(t.master, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
}

func (t *terminal) press(keys string) {
	_, err := t.master.WriteString(keys)
	check(t.tb, err)
}

// until waits for a condition on the screen.
func (t *terminal) until(what string, holds func(screen string) bool) {
	t.tb.Helper()
	for timeout := time.After(patience); ; {
		t.mu.Lock()
		screen := t.emulator.String()
		held := holds(screen)
		t.mu.Unlock()
		if held {
			return
		}
		select {
		case <-t.changed:
		case <-timeout:
			t.tb.Fatalf("the screen never showed %s:\n%s", what, screen)
		}
	}
}

// shows waits until the screen holds all the texts at once.
func (t *terminal) shows(texts ...string) {
	t.tb.Helper()
	t.until(strings.Join(texts, " and "), func(screen string) bool {
		return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(screen, text) })
	})
}

// output returns every byte written so far.
func (t *terminal) output() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.written.String()
}

// ends checks the exit status, and that the terminal is left as it was found.
func (t *terminal) ends(status int) {
	t.tb.Helper()
	_ = t.cmd.Wait()
	if got := t.cmd.ProcessState.ExitCode(); got != status {
		t.tb.Errorf("exit status %d, want %d", got, status)
	}
	t.until("the main screen with its cursor", func(string) bool {
		written := t.written.String()
		return !t.emulator.IsAltScreen() && strings.LastIndex(written, "\x1b[?25h") >= strings.LastIndex(written, "\x1b[?25l")
	})
	after, err := term.GetState(int(t.cmd.Stdin.(*os.File).Fd()))
	if check(t.tb, err); *after != *t.before {
		t.tb.Error("the terminal's modes were not restored")
	}
}
