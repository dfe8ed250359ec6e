package terminal

import (
	"slices"
	"testing"
)

func TestLooks(t *testing.T) {
	for name, c := range map[string]struct{ outputs, want []string }{
		"printing on":      {[]string{"a\r\nb", "c\r\n", ""}, []string{"a\nb", "c\n", ""}},
		"colour and title": {[]string{"\x1b]0;title\a\x1b[31mé\x1b[m"}, []string{"é"}},
		"a line editor":    {[]string{"a\r\n\x1b[1G\x1b[0J> \x1b[3G", "w\r\r\nb"}, []string{"a\n> ", "w\nb"}},
		"clearing":         {[]string{"\x1b[H\x1b[2Ja\r\nb", "\x1b[H\x1b[2Jc"}, []string{"a\nb", "c"}},
		"clearing once":    {[]string{"\x1b[H\x1b[2Ja\r\n", "b\r\n", "c\r\n"}, []string{"a", "b\n", "c\n"}},
		"one cell":         {[]string{"\x1b[Hab\r\ncd", "\x1b[1;2Hx", "\x1b[H"}, []string{"ab\ncd", "ax\ncd", ""}},
		"a parked cursor":  {[]string{"ab\r\ncd\x1b[H", "x", "y"}, []string{"ab\ncd", "xb\ncd", "xy\ncd"}},
		"backspace":        {[]string{"\x1b[Hab\r\ncd", "\bx", "\ry"}, []string{"ab\ncd", "ab\ncx", "ab\nyx"}},
		"a huge count":     {[]string{"\x1b[Hx\x1b[2000000000b\x1b[2000000000S\x1b[2000000000I\x1b[Hy"}, []string{"y"}},
		"second screen":    {[]string{"\x1b[Ha\x1b[?1049h\x1b[2Hb", "\x1b[?1049lc\x1b[1m\x1b[H"}, []string{"\nb", "ac"}},
		"stepping back":    {[]string{"a\r\nb\r\n", "\x1b[1Ac\r\n"}, []string{"a\nb\n", "a\nc"}},
	} {
		d := newDisplay(nil)
		var got []string
		for _, output := range c.outputs {
			for i := range len(output) { // a sequence may be split anywhere
				d.write([]byte{output[i]})
			}
			got = append(got, d.look())
		}
		if d.close(); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestKeysAndAnswers(t *testing.T) {
	var answer string
	d := newDisplay(func(text string) { answer += text })
	plain := d.encode("↑w\n")
	d.write([]byte("\x1b[?1h\r\n\x1b[6n"))
	if keypad := d.encode("←"); plain != "\x1b[Aw\r" || keypad != "\x1bOD" || answer != "\x1b[2;1R" {
		t.Errorf("plain %q, keypad %q, answer %q", plain, keypad, answer)
	}
}

func FuzzDisplay(f *testing.F) {
	f.Add([]byte("\x1b[2J\x1b[5;5Hab\x1b[6n\x1b[c"), []byte("\x1b[3b\x1b[2;9r\x1bM\x1b[4@é\x1b[2P\x1b[9L"))
	f.Fuzz(func(t *testing.T, first, second []byte) {
		d := newDisplay(func(string) {})
		defer d.close()
		for _, output := range [][]byte{first, second} {
			d.write(output)
			if text := d.look(); slices.Contains([]byte(text), 0x1b) {
				t.Errorf("an escape got through: %q", text)
			}
		}
	})
}
