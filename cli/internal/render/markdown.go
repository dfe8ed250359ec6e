package render

import (
	"regexp"
	"strings"
)

var (
	listMarker = regexp.MustCompile(`^\s*([-*+]|\d+[.)])\s+`)
	heading    = regexp.MustCompile(`^#{1,6}\s+`)
	inlineMark = regexp.MustCompile("`[^`]+`|\\*\\*[^*]+\\*\\*")
)

// Markdown lays out a statement: prose is refilled to the width, and code and
// tables stay as they are.
func (s Style) Markdown(source string) string {
	s.Width = min(s.Width, 88)
	var out strings.Builder
	var paragraph []string
	flush := func() {
		if len(paragraph) > 0 {
			out.WriteString(s.paragraph(strings.Join(paragraph, " ")))
		}
		paragraph = nil
	}
	fenced := false
	for line := range strings.SplitSeq(strings.TrimRight(Text(source), "\n"), "\n") {
		switch trimmed := strings.TrimSpace(line); {
		case strings.HasPrefix(trimmed, "```"):
			flush()
			fenced = !fenced
		case fenced:
			out.WriteString(Indent("  ", s.Accent(line)+"\n"))
		case heading.MatchString(line):
			flush()
			out.WriteString(eachLine(s.Wrap(heading.ReplaceAllString(line, "")), s.Bold) + "\n")
		case trimmed == "" || trimmed[0] == '|' || len(paragraph) == 0 && strings.HasPrefix(line, "    "):
			flush()
			out.WriteString(line + "\n")
		case listMarker.MatchString(line):
			flush()
			paragraph = []string{line}
		default:
			paragraph = append(paragraph, trimmed)
		}
	}
	flush()
	return out.String()
}

func (s Style) paragraph(text string) string {
	marker := listMarker.FindString(text)
	body := inlineMark.ReplaceAllStringFunc(text[len(marker):], func(marked string) string {
		if marked[0] == '*' {
			return eachWord(strings.Trim(marked, "*"), s.Bold)
		} else if s.Colour {
			return eachWord(strings.Trim(marked, "`"), s.Accent)
		}
		return marked
	})
	return s.Hang(marker, body)
}

func eachWord(text string, paint func(string) string) string {
	words := strings.Split(text, " ")
	for i, word := range words {
		words[i] = paint(word)
	}
	return strings.Join(words, " ")
}
