package render

import "errors"

// Problem shows an error, and its hint if it has one.
func (s Style) Problem(err error) string {
	text := s.Bad("error:") + " " + Text(err.Error()) + "\n"
	var hinted interface{ Hint() string }
	if errors.As(err, &hinted) {
		text += s.Hint(hinted.Hint())
	}
	return text
}

// Hint shows what to do next, if there is something to say.
func (s Style) Hint(hint string) string {
	if hint == "" {
		return ""
	}
	return s.labelled(s.Accent("hint:"), hint)
}

// Note shows something that the reader should know but need not act on.
func (s Style) Note(note string) string {
	return s.labelled(s.Warn("note:"), note)
}

func (s Style) labelled(label, text string) string {
	if s.Fixed {
		return s.Hang(label+" ", Text(text))
	}
	return label + " " + Text(text) + "\n"
}
