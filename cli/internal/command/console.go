package command

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"sync"

	"birdie/cli/internal/render"
)

// console is where commands write: results to standard output, all else to
// standard error. A failed write ends the command, so callers need not check.
type console struct {
	out      *output
	style    render.Style // for standard output
	errStyle render.Style

	mu       sync.Mutex
	notes    []string     // those given so far
	diverted func(string) // takes notes while a screen hides standard error
}

func newConsole(abort func()) *console {
	return &console{out: &output{abort: abort}, style: render.StyleOf(os.Stdout), errStyle: render.StyleOf(os.Stderr)}
}

func (c *console) print(text string) { fmt.Fprint(c.out, text) }

// printJSON writes a value on one line.
func (c *console) printJSON(value any) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// note tells the user something, once.
func (c *console) note(note string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.diverted != nil:
		c.diverted(note)
	case !slices.Contains(c.notes, note):
		c.notes = append(c.notes, note)
		c.tell(c.errStyle.Note(note))
	}
}

// divertNotes sends all notes, past ones too, elsewhere.
func (c *console) divertNotes(send func(string)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.diverted = send
	for _, note := range c.notes {
		send(note)
	}
}

// status says what birdie is doing.
func (c *console) status(line string) { c.tell(c.errStyle.Faint(render.Line(line)) + "\n") }

func (c *console) problem(err error) { c.tell(c.errStyle.Problem(err)) }

func (c *console) tell(text string) {
	c.progress("")
	fmt.Fprint(os.Stderr, text)
}

// progress shows a passing line on a terminal. An empty one clears it.
func (c *console) progress(line string) {
	if render.IsTerminal(os.Stderr) {
		fmt.Fprint(os.Stderr, "\r\x1b[K"+c.errStyle.Faint(c.errStyle.Narrower(1).Clip(render.Line(line))))
	}
}

// output is standard output, remembering its first failure.
type output struct {
	abort func()
	mu    sync.Mutex
	err   error
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	n, err := os.Stdout.Write(p)
	if err != nil && o.err == nil {
		o.err = err
		o.abort()
	}
	return n, err
}

func (o *output) failure() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.err
}
