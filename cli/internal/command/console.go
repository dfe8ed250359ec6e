package command

import (
	"encoding/json"
	"fmt"
	"os"
	"sync"

	"birdie/cli/internal/render"
)

// console is where commands write: results to standard output, all else to
// standard error. A failed write ends the command, so callers need not check.
type console struct {
	out      *output
	style    render.Style // for standard output
	errStyle render.Style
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

func (c *console) note(note string) { fmt.Fprint(os.Stderr, c.errStyle.Note(note)) }

func (c *console) problem(err error) { fmt.Fprint(os.Stderr, c.errStyle.Problem(err)) }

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
