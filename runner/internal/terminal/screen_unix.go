//go:build unix

package terminal

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"birdie/katas"
	"birdie/runner/internal/sandbox"
)

// screen is one launch of a program.
type screen struct {
	ctx     context.Context
	program *Program
	process *sandbox.Process
	stage   Stage
	wires   *wires
	display *display

	buffer     [4096]byte
	printed    int64  // bytes, on both outlets
	opening    []byte // the first text that it showed
	stderr     []byte
	stderrSeen int
	pressed    bool
	replied    int          // bytes on the screen since the last key
	runaway    katas.Ending // the allowance for one key that it overran
}

// Launch starts the program on a pty of its own.
func (p *Program) Launch(ctx context.Context) (katas.Screen, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	stage, err := p.Prepare(ctx)
	if err != nil {
		return nil, err
	}
	s := &screen{ctx: ctx, program: p, stage: stage}
	if err := s.start(); err != nil {
		stage.Finish(&katas.Run{})
		return nil, err
	}
	return s, nil
}

func (s *screen) start() (err error) {
	if s.wires, err = connect(); err != nil {
		return err
	}
	spec := s.stage.Spec
	spec.Env = append(slices.Clip(spec.Env), "TERM=xterm") // Mono and curses need one that they know
	spec.Files = []*os.File{s.wires.slave, s.wires.slave, s.wires.errSend}
	spec.Terminal = true
	if s.process, err = s.stage.Box.Start(spec); err != nil {
		s.wires.close()
		return err
	}
	_ = s.wires.errSend.Close()
	s.display = newDisplay(s.wires.send)
	return nil
}

func (s *screen) Read() (katas.View, error) {
	ended, err := s.await()
	view := katas.View{Text: s.display.look(), Stderr: ansi.Strip(string(s.stderr[s.stderrSeen:])), Ended: ended}
	s.stderrSeen = len(s.stderr)
	if len(s.opening) == 0 {
		s.opening = []byte(view.Text[:min(len(view.Text), len(s.buffer))])
	}
	return view, err
}

func (s *screen) Press(keys string) error {
	if strings.Contains(keys, "\n") && !s.wires.takenOver() {
		s.display.echoEnter()
	}
	s.pressed, s.replied = true, 0
	s.wires.send(s.display.encode(keys))
	return s.ctx.Err()
}

func (s *screen) Close() (katas.Run, error) {
	defer s.wires.close()
	defer s.display.close()
	s.process.Stop()
	for !s.ended() { // macOS holds a dying process until its output is read
		s.receive()
		s.wires.nap(shortestNap)
	}
	outcome, err := s.process.Wait()
	run := katas.Run{Ending: outcome.Ending(s.stderr), Stdout: s.opening, Stderr: s.stderr, Usage: outcome.Usage}
	if s.runaway.Fatal() && s.runaway.Cause == run.Ending.Cause {
		run.Ending = s.runaway
	}
	s.stage.Finish(&run)
	return run, cmp.Or(s.ctx.Err(), err)
}

// receive takes in some output, and reports whether there was any.
func (s *screen) receive() bool {
	if s.flooded() {
		s.wires.screen.read(s.buffer[:])
		return false
	}
	before := s.printed
	text := s.wires.screen.read(s.buffer[:])
	s.printed += int64(len(text))
	s.replied += len(text)
	s.display.write(text)
	text = s.wires.errors.read(s.buffer[:])
	s.printed += int64(len(text))
	s.stderr = append(s.stderr, text...)
	return s.printed > before
}

func (s *screen) drain() {
	for s.receive() {
	}
}

func (s *screen) ended() bool {
	select {
	case <-s.process.Done():
		return true
	default:
		return false
	}
}
