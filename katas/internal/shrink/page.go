// Package shrink proposes smaller inputs, the boldest first. It runs nothing.
//
// Deleting blindly from "3\n5 8 13" gives inputs that lie about their length, on
// which a right solution may fail. So the layout that a kata's inputs share is
// learned from samples, and cuts follow it.
package shrink

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// span is a range of bytes in a page.
type span struct{ start, end int }

// line is a line of a page, with its newline.
type line struct {
	span
	words []word
}

type word struct {
	span
	text string
}

func splitLines(page string) (lines []line) {
	at := 0
	for text := range strings.Lines(page) {
		l := line{span: span{at, at + len(text)}}
		for piece := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" \t\r\n,", r) }) {
			at += strings.Index(page[at:], piece)
			l.words = append(l.words, word{span{at, at + len(piece)}, piece})
			at += len(piece)
		}
		lines, at = append(lines, l), l.end
	}
	return lines
}

// count returns the length that a word could state, or -1.
func (w word) count() int {
	n, err := strconv.ParseUint(w.text, 10, 30)
	if err != nil {
		return -1
	}
	return int(n)
}

// letters returns the length of a line that is one ASCII word, or -1.
func (l line) letters() int {
	if len(l.words) != 1 || strings.ContainsFunc(l.words[0].text, func(r rune) bool { return r > '~' }) {
		return -1
	}
	return len(l.words[0].text)
}

// edit replaces a span of a page.
type edit struct {
	span
	with string
}

// apply makes edits. Where they overlap, the one that starts first wins.
func apply(page string, edits []edit) string {
	slices.SortFunc(edits, func(a, b edit) int { return cmp.Or(a.start-b.start, b.end-a.end) })
	var b strings.Builder
	at := 0
	for _, e := range edits {
		if e.start >= at {
			b.WriteString(page[at:e.start])
			b.WriteString(e.with)
		}
		at = max(at, e.end)
	}
	return b.String() + page[at:]
}
