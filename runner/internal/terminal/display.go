package terminal

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/ansi/parser"
	"github.com/charmbracelet/x/vt"
)

// backlogSize is more output than it takes to fill a screen.
const backlogSize = 32 << 10

// display turns output into plain text. Most programs only print on, and their
// text is exact however much of it there is. An emulator, which costs megabytes,
// is started for those that go back to draw over what they printed.
type display struct {
	answer func(string) // types the reply to a question
	parser *ansi.Parser
	digits int // in the number that the parser is reading

	text     []byte // printed since the last look
	wandered bool   // the cursor has moved by itself since the last look
	returned bool   // the last character was a carriage return
	asked    bool   // the cursor's position is wanted
	keypad   bool   // the arrows are in application mode

	redraws  bool
	backlog  []byte // output that no emulator has seen
	emulator *vt.Emulator
	parked   bool // at the last look, the cursor was within the text
}

func newDisplay(answer func(string)) *display {
	d := &display{answer: answer, parser: ansi.NewParser()}
	d.parser.SetDataSize(1) // the strings of titles and the like are of no use
	d.parser.SetHandler(ansi.Handler{Print: d.print, Execute: d.control, HandleEsc: d.escape, HandleCsi: d.command})
	return d
}

func (d *display) write(output []byte) {
	for _, b := range output {
		d.parser.Advance(b)
		if !d.oversized(b) {
			d.backlog = append(d.backlog, b)
		}
	}
	if excess := len(d.backlog) - backlogSize; excess > backlogSize && !d.redraws {
		d.backlog = append(d.backlog[:0], d.backlog[excess:]...)
	}
	if d.asked {
		d.asked = false
		d.tellPosition()
	}
}

// oversized reports a digit that takes a command's count past 999. The emulator
// would really scroll or repeat a billion times.
func (d *display) oversized(b byte) bool {
	if d.parser.State() != parser.CsiParamState || b < '0' || b > '9' {
		d.digits = 0
		return false
	}
	d.digits++
	return d.digits > 3 && ansi.Cmd(d.parser.Command()).Prefix() == 0
}

// echoEnter moves the cursor as Enter would with echo on. A program that steps
// back up to redraw counts on that line.
func (d *display) echoEnter() { d.backlog = append(d.backlog, "\r\n"...) }

func (d *display) shown() bool { return len(bytes.TrimSpace(d.text)) > 0 }

// look returns the text printed since the last look, or the whole screen if that
// was drawn over.
func (d *display) look() string {
	text := string(d.text)
	if d.redraws && len(d.backlog) > 0 {
		d.emulate()
		lines := strings.Split(strings.TrimRight(d.emulator.String(), " \r\n"), "\n")
		if text != "" && (d.wandered || d.parked) {
			text = strings.Join(lines, "\n")
		}
		cursor, last := d.emulator.CursorPosition(), len(lines)-1
		d.parked = cursor.Y < last || cursor.Y == last && cursor.X < ansi.StringWidth(lines[last])
	}
	d.text, d.wandered = d.text[:0], false
	return text
}

func (d *display) emulate() {
	if d.emulator == nil {
		d.emulator = vt.NewEmulator(columns, rows)
		d.emulator.SetScrollbackSize(1)
		// It blocks until its own answers are read, and they would come too late.
		go func() { _, _ = io.Copy(io.Discard, d.emulator) }()
	}
	_, _ = d.emulator.Write(d.backlog)
	d.backlog = d.backlog[:0]
}

// tellPosition answers Mono, which asks before it prints and waits for a second.
func (d *display) tellPosition() {
	row, column := min(bytes.Count(d.backlog, []byte("\n")), rows-1), 0
	if d.emulator != nil {
		row, column = d.emulator.CursorPosition().Y, d.emulator.CursorPosition().X
	}
	d.answer(ansi.CursorPositionReport(row+1, column+1))
}

// encode returns what a keyboard sends for some keys.
func (d *display) encode(keys string) string {
	if d.keypad {
		return keypadKeys.Replace(keys)
	}
	return plainKeys.Replace(keys)
}

var (
	plainKeys  = strings.NewReplacer("\n", "\r", "↑", "\x1b[A", "↓", "\x1b[B", "→", "\x1b[C", "←", "\x1b[D")
	keypadKeys = strings.NewReplacer("\n", "\r", "↑", "\x1bOA", "↓", "\x1bOB", "→", "\x1bOC", "←", "\x1bOD")
)

func (d *display) close() {
	if d.emulator != nil {
		_ = d.emulator.Close()
	}
}

func (d *display) print(r rune) {
	d.text = utf8.AppendRune(d.text, r)
	d.wandered, d.returned = d.wandered || d.returned, false
}

func (d *display) control(b byte) {
	switch b {
	case '\n', '\v', '\f':
		d.text, d.returned = append(d.text, '\n'), false
	case '\t':
		d.text = append(d.text, b)
	case '\r':
		d.returned = true
	case '\b':
		d.wandered = true
	}
}

func (d *display) escape(command ansi.Cmd) {
	// Reset, reverse line feed and restore cursor.
	if command.Intermediate() == 0 && strings.IndexByte("cM8", command.Final()) >= 0 {
		d.redraws, d.wandered = true, true
	}
}

func (d *display) command(command ansi.Cmd, params ansi.Params) {
	first, _, _ := params.Param(0, 0)
	switch final := command.Final(); final {
	case 'm': // colour
	case 'n':
		d.asked = d.asked || first == 6
	case 'h', 'l':
		if command.Prefix() == '?' && first == 1 {
			d.keypad = final == 'h'
		}
	case 'A', 'F', 'H', 'f', 'd', 'u': // to another row
		d.redraws, d.wandered = true, true
	case 'J': // a line editor clears what is below its prompt, which is nothing
		d.redraws, d.wandered = d.redraws || first != 0, true
	default:
		d.wandered = true
	}
}
