package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
	"unicode/utf8"
)

// format is the version of the files that this package reads and writes.
const format = 1

// versionFile is a [Version] as it is stored.
type versionFile struct {
	Format       int       `json:"format"`
	Kata         text      `json:"kata"`
	Language     text      `json:"language"`
	Time         time.Time `json:"time"`
	File         text      `json:"file,omitempty"`
	Verdict      string    `json:"verdict,omitempty"`
	Full         bool      `json:"full,omitempty"`
	Excused      bool      `json:"excused,omitempty"`
	Chancy       bool      `json:"chancy,omitempty"`
	Seed         uint64    `json:"seed"`
	Toolchain    string    `json:"toolchain,omitempty"`
	KataVersion  string    `json:"kata_version,omitempty"`
	Score        int       `json:"score"`
	Unit         string    `json:"unit"`
	ExcludePrint bool      `json:"exclude_print,omitempty"`
	Declared     bool      `json:"declared,omitempty"`
	ExcludeLines string    `json:"exclude_lines,omitempty"`
	Header       text      `json:"header,omitempty"`
	Footer       text      `json:"footer,omitempty"`
	Source       text      `json:"source"`
}

func encode(v Version) ([]byte, error) {
	return marshal(versionFile{
		Format: format, Kata: text(v.Kata), Language: text(v.Language), Time: v.Time.UTC(), File: text(v.File),
		Verdict: v.Verdict, Full: v.Full, Excused: v.Excused, Chancy: v.Chancy,
		Seed: v.Seed, Toolchain: v.Toolchain, KataVersion: v.KataVersion,
		Score: v.Score, Unit: v.Unit, ExcludePrint: v.ExcludePrint, Declared: v.Declared, ExcludeLines: v.ExcludeLines,
		Header: v.Header, Footer: v.Footer, Source: v.Source,
	})
}

func (f versionFile) version(number int) Version {
	return Version{
		Key: Key{string(f.Kata), string(f.Language)}, Number: number, Time: f.Time, File: string(f.File),
		Verdict: f.Verdict, Full: f.Full, Excused: f.Excused, Chancy: f.Chancy,
		Seed: f.Seed, Toolchain: f.Toolchain, KataVersion: f.KataVersion,
		Score: f.Score, Unit: f.Unit, ExcludePrint: f.ExcludePrint, Declared: f.Declared, ExcludeLines: f.ExcludeLines,
		Header: f.Header, Footer: f.Footer, Source: f.Source,
	}
}

// text is stored as a JSON string, or as {"base64": ...} if it is not UTF-8.
type text []byte

type binaryText struct {
	Base64 []byte `json:"base64"`
}

func (t text) MarshalJSON() ([]byte, error) {
	if utf8.Valid(t) {
		return marshal(string(t))
	}
	return marshal(binaryText{t})
}

func (t *text) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte("{")) {
		var binary binaryText
		err := json.Unmarshal(data, &binary)
		*t = binary.Base64
		return err
	}
	var plain string
	err := json.Unmarshal(data, &plain)
	*t = text(plain)
	return err
}

// marshal leaves < > and & as they are, so that a source stays readable.
func marshal(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return out.Bytes(), err
}

var errDamaged = errors.New("damaged record")

// load reads one of the store's files. The error is errDamaged, or a
// *newerError, whatever shape the rest of a newer file has.
func load(path string, into any) error {
	data, err := os.ReadFile(path)
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	var head struct{ Format int }
	if err != nil || json.Unmarshal(data, &head) != nil {
		return errDamaged
	}
	if head.Format > format {
		return &newerError{path, head.Format}
	}
	if head.Format < format || json.Unmarshal(data, into) != nil {
		return errDamaged
	}
	return nil
}

type newerError struct {
	path   string
	format int
}

func (e *newerError) Error() string {
	return fmt.Sprintf("%s: this record has format %d, and this birdie knows only format %d", e.path, e.format, format)
}

func (e *newerError) Hint() string {
	return "upgrade birdie, or set BIRDIE_HOME to another folder; the records were left as they are"
}

// put writes a file whole or not at all. The caller holds the folder's lock, so
// one temporary name does, and the next write clears what a kill left there.
func put(path string, data []byte, durable bool) error {
	dir := filepath.Dir(path)
	temporary := filepath.Join(dir, "incoming.tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err == nil && durable {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary)
		return err
	}
	if durable {
		syncDir(dir)
	}
	return nil
}

// syncDir makes new names durable, on the systems that can sync a folder.
func syncDir(path string) {
	if dir, err := os.Open(path); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
}
