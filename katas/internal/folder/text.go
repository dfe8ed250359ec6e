package folder

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// MaxFileSize bounds each file of a kata, and so each case.
const MaxFileSize = 64 << 20

// ErrTooLarge is the error for a file past [MaxFileSize].
var ErrTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB on a case", MaxFileSize>>20)

// Read returns a file as it is.
func Read(files fs.FS, name string) (string, error) {
	info, err := fs.Stat(files, name)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", errors.New("not a regular file")
	case info.Size() > MaxFileSize:
		return "", ErrTooLarge
	}
	file, err := files.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	var text strings.Builder
	text.Grow(int(info.Size()))
	_, err = io.CopyBuffer(&text, io.LimitReader(file, MaxFileSize), make([]byte, min(info.Size()+1, 32<<10)))
	return text.String(), err
}

// Clean undoes what Windows and its editors do to text: UTF-16, a byte-order
// mark and CRLF.
func Clean(text string) string {
	if order, ok := utf16Order(text); ok {
		if decoded, err := unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().String(text); err == nil {
			text = decoded
		}
	}
	return strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")
}

// utf16Order knows UTF-16 by its mark, or else by a start in plain Latin letters.
func utf16Order(text string) (unicode.Endianness, bool) {
	if len(text) < 2 || len(text)%2 != 0 {
		return false, false
	}
	var even, odd []byte
	for i := 0; i < min(len(text), 64); i += 2 {
		even, odd = append(even, text[i]), append(odd, text[i+1])
	}
	zeros := func(b []byte) int { return bytes.Count(b, []byte{0}) }
	switch {
	case text[:2] == "\xff\xfe", zeros(even) == 0 && 2*zeros(odd) > len(odd):
		return unicode.LittleEndian, true
	case text[:2] == "\xfe\xff", zeros(odd) == 0 && 2*zeros(even) > len(even):
		return unicode.BigEndian, true
	}
	return false, false
}

// EndLine gives a text its final newline, unless it is empty.
func EndLine(text string) string {
	if text == "" || strings.HasSuffix(text, "\n") {
		return text
	}
	return text + "\n"
}
