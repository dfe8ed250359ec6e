package golf

import (
	"bytes"
	"encoding/binary"
	"slices"
	"unicode/utf16"
)

// Text is a file after undoing what editors add. It is both what is counted
// and what runs.
type Text struct {
	Source []byte
	// Changes says what, other than the final line end, altered the count.
	Changes []string
}

var (
	utf8Mark = []byte("\xef\xbb\xbf")
	crlf     = []byte("\r\n")
	lf       = []byte("\n")
)

// Normalize drops a byte-order mark, decodes UTF-16, turns CRLF into LF if
// every line ends so, and drops one final line end.
func Normalize(raw []byte) Text {
	var changes []string
	source, marked := bytes.CutPrefix(raw, utf8Mark)
	if marked {
		changes = append(changes, "dropped a byte-order mark")
	} else if decoded, ok := decodeUTF16(raw); ok {
		source = decoded
		changes = append(changes, "decoded UTF-16")
	}

	allCRLF := bytes.Count(source, crlf) == bytes.Count(source, lf)
	source, ended := bytes.CutSuffix(source, crlf)
	if !ended {
		source = bytes.TrimSuffix(source, lf)
	}
	if allCRLF && bytes.Contains(source, crlf) {
		source = bytes.ReplaceAll(source, crlf, lf)
		changes = append(changes, "turned CRLF into LF")
	}
	return Text{Source: slices.Clip(source), Changes: changes}
}

// decodeUTF16 accepts only marked, well-formed text: a program in a golfing
// language's own code page may begin with the same two bytes.
func decodeUTF16(raw []byte) ([]byte, bool) {
	var order binary.ByteOrder
	switch {
	case len(raw)%2 != 0:
		return nil, false
	case bytes.HasPrefix(raw, []byte{0xff, 0xfe}):
		order = binary.LittleEndian
	case bytes.HasPrefix(raw, []byte{0xfe, 0xff}):
		order = binary.BigEndian
	default:
		return nil, false
	}
	units := make([]uint16, 0, len(raw)/2)
	for pair := range slices.Chunk(raw[2:], 2) {
		units = append(units, order.Uint16(pair))
	}
	chars := utf16.Decode(units)
	return []byte(string(chars)), slices.Equal(utf16.Encode(chars), units)
}
