package render

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

var controlNames = map[rune]string{0: "NUL", '\t': "TAB", '\n': "LF", '\r': "CR", 0x1b: "ESC", 0xa0: "NBSP"}

// Text makes prose or code safe for a terminal. Line ends stay, tabs become
// spaces, and whatever a terminal would obey or hide is spelled out.
func Text(text string) string {
	text = strings.NewReplacer("\r\n", "\n", "\t", "    ").Replace(text)
	return eachLine(text, Line)
}

// Line is like [Text], but spells out line ends and tabs too.
func Line(text string) string {
	var out strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch name := controlNames[r]; {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&out, "<0x%02X>", text[0])
		case name != "":
			out.WriteString("<" + name + ">")
		case invisible(r):
			fmt.Fprintf(&out, "<U+%04X>", r)
		default:
			out.WriteRune(r)
		}
		text = text[size:]
	}
	return out.String()
}

// Visible is like [Line], and also shows the spaces at the line's end.
func Visible(line string) string {
	trimmed := strings.TrimRight(line, " ")
	return Line(trimmed) + strings.Repeat("·", len(line)-len(trimmed))
}

func invisible(r rune) bool {
	return r > '~' && unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) || !unicode.IsPrint(r)
}
