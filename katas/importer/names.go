package importer

import (
	"fmt"
	"path"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"birdie/katas/internal/lazy"
)

// maxSlug leaves room for a number and an extension on any file system.
const maxSlug = 100

var windowsDevice = lazy.Regexp(`^(con|prn|aux|nul|com\d|lpt\d)$`)

// slug makes a name that is safe as a file's and easy to type, out of the
// letters and digits of a title in any script.
func slug(title, fallback string) string {
	title = strings.NewReplacer("'", "", "’", "").Replace(norm.NFC.String(strings.ToLower(title)))
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) })
	name := strings.Join(words, "-")
	if len(name) > maxSlug {
		name = strings.TrimRight(strings.ToValidUTF8(name[:maxSlug], ""), "-")
	}
	switch {
	case !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsMark(r) }):
		return fallback
	case windowsDevice().MatchString(name):
		return name + "-" + fallback
	}
	return name
}

// names counts how often each name was asked for.
type names map[string]int

func (n names) unique(name string) string {
	for {
		if n[name]++; n[name] == 1 {
			return name
		}
		if numbered := fmt.Sprintf("%s-%d", name, n[name]); n[numbered] == 0 {
			n[numbered]++
			return numbered
		}
	}
}

// ordinal pads a number so that a list of the given length sorts in order.
func ordinal(index, length int) string {
	return fmt.Sprintf("%0*d", len(fmt.Sprint(length)), index+1)
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), func(r rune) bool { return r == ' ' || unicode.IsControl(r) }), " ")
}

// some lists the first few of many names.
func some(names []string) string {
	const shown = 5
	if len(names) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
	}
	return strings.Join(names, ", ")
}
