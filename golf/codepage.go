package golf

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/runenames"
)

// Codepage is the characters of a single-byte character set.
type Codepage struct {
	name  string
	chars map[rune]bool
}

const codepageHint = "give a UTF-8 file of 256 characters, or a name such as cp437, windows-1252, iso-8859-1, koi8-r or macintosh"

// LoadCodepage finds a standard character map by name, such as "cp437", or
// else reads a file of 256 characters, which may be laid out in rows.
func LoadCodepage(nameOrFile string) (*Codepage, error) {
	if standard := findCharmap(nameOrFile); standard != nil {
		page := &Codepage{name: standard.String(), chars: map[rune]bool{}}
		for code := range codepageSize {
			if char := standard.DecodeByte(byte(code)); char != utf8.RuneError {
				page.chars[char] = true
			}
		}
		return page, nil
	}
	raw, err := readHead(nameOrFile, 16*codepageSize)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, &Error{Message: fmt.Sprintf("no code page or file is named %q", nameOrFile), Fix: codepageHint}
	case err != nil:
		return nil, &Error{Message: "cannot read the code page: " + err.Error(), Fix: codepageHint}
	}
	return parseCodepage(nameOrFile, raw)
}

func readHead(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	head, err := io.ReadAll(io.LimitReader(file, limit))
	return head, errors.Join(err, file.Close())
}

func parseCodepage(name string, raw []byte) (*Codepage, error) {
	text := Normalize(raw).Source
	unbroken := bytes.ReplaceAll(text, lf, nil)
	// A line end may be a member, the last member, or only layout.
	for _, members := range [][]byte{text, raw, unbroken} {
		if !utf8.Valid(members) || utf8.RuneCount(members) != codepageSize {
			continue
		}
		page := &Codepage{name: name, chars: map[rune]bool{}}
		for _, char := range string(members) {
			page.chars[char] = true
		}
		// Jelly and its kin print their line end as a pilcrow.
		page.chars['\n'] = page.chars['\n'] || page.chars['¶']
		return page, nil
	}
	return nil, &Error{
		Message: fmt.Sprintf("the code page %s is not %d characters of UTF-8: found %d", name, codepageSize, utf8.RuneCount(unbroken)),
		Fix:     codepageHint,
	}
}

func findCharmap(name string) *charmap.Charmap {
	wanted := charmapKey(name)
	for _, encoding := range charmap.All {
		if standard, ok := encoding.(*charmap.Charmap); ok && charmapKey(standard.String()) == wanted {
			return standard
		}
	}
	return nil
}

// charmapKey makes "IBM Code Page 437", "ibm437" and "CP-437" the same.
func charmapKey(name string) string {
	key := strings.NewReplacer(" ", "", "-", "", "_", "").Replace(strings.ToLower(name))
	for _, vendor := range []string{"ibm", "windows", "codepage", "cp"} {
		key = strings.TrimPrefix(key, vendor)
	}
	switch key {
	case "latin1":
		return "iso88591"
	case "latin2":
		return "iso88592"
	case "latin9":
		return "iso885915"
	case "macroman":
		return "macintosh"
	}
	return strings.TrimLeft(key, "0")
}

func (p *Codepage) check(source []byte) error {
	for offset, char := range string(source) {
		if !p.chars[char] {
			line, column := (&cursor{source: source}).place(offset)
			return &Error{
				Line: line, Column: column,
				Message: fmt.Sprintf("%s is not in the code page %s", charName(char), p.name),
				Fix:     "replace the character, or count with --unit bytes",
			}
		}
	}
	return nil
}

func charName(char rune) string {
	if unicode.IsPrint(char) {
		return fmt.Sprintf("%c (%U %s)", char, char, runenames.Name(char))
	}
	return fmt.Sprintf("%+q (%U)", char, char)
}
