package printing

import (
	"strconv"
	"strings"
)

// words is a list with white space between its entries. It is searched where
// it stands, so that a table needs no setting up.
type words string

func (w words) has(word string) bool {
	_, found := w.find(word, " \t\n")
	return found
}

// position returns N if the list has the entry "word=N".
func (w words) position(word string) (int, bool) {
	rest, found := w.find(word, "=")
	if !found {
		return 0, false
	}
	end := strings.IndexAny(rest+" ", " \t\n")
	n, err := strconv.Atoi(rest[1:end])
	return n, err == nil
}

// points reports whether the list has an entry "word=N".
func (w words) points(word string) bool {
	_, found := w.position(word)
	return found
}

// find returns what follows the entry that is word and then one of enders.
func (w words) find(word, enders string) (rest string, found bool) {
	list := string(w)
	for from := 0; word != ""; {
		i := strings.Index(list[from:], word)
		if i < 0 {
			break
		}
		start := from + i
		rest = list[start+len(word):]
		next := " "
		if rest != "" {
			next = rest[:1]
		}
		if (start == 0 || list[start-1] <= ' ') && strings.Contains(enders, next) {
			return rest, true
		}
		from = start + 1
	}
	return "", false
}
