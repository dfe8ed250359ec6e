package rewrite

import (
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// packPython reads the source's UTF-8 as UTF-16, which the program undoes.
func packPython(source string) string {
	return "exec(bytes('" + pairs(source, func(a, b byte) rune { return rune(b)<<8 | rune(a) }) + "','u16')[2:])"
}

// packJavaScript relies on escape, which writes a pair as %uAABB.
func packJavaScript(source string) string {
	var ascii strings.Builder
	for _, unit := range utf16.Encode([]rune(source)) {
		if unit < utf8.RuneSelf {
			ascii.WriteByte(byte(unit))
		} else {
			fmt.Fprintf(&ascii, `\u%04x`, unit)
		}
	}
	packed := pairs(ascii.String(), func(a, b byte) rune { return rune(a)<<8 | rune(b) })
	return "eval(unescape(escape`" + packed + "`.replace(/u(..)/g,\"$1%\")))"
}

// pairs makes a character of each two bytes, padding with a space.
func pairs(text string, pair func(a, b byte) rune) string {
	var packed strings.Builder
	for text += strings.Repeat(" ", len(text)%2); text != ""; text = text[2:] {
		packed.WriteRune(pair(text[0], text[1]))
	}
	return packed.String()
}
