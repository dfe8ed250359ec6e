package manifest

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Mistake is something wrong in a manifest.
type Mistake struct {
	Line, Column int
	Message      string
	Fix          string
	// Word is a key or value that should have been one of Choices.
	Word    string
	Choices []string

	key []string // the key at fault; an array's table is named by its index
}

// Parse reads a manifest and checks its values.
func Parse(text string) (Manifest, *Mistake) {
	var m Manifest
	// A newer format may have keys of any name and type, so it is looked at first.
	var header struct{ Format int }
	if toml.Unmarshal([]byte(text), &header) == nil && header.Format > Format {
		return m, locate(text, &Mistake{
			key:     []string{"format"},
			Message: fmt.Sprintf("this kata is in format %d, and this birdie reads format %d", header.Format, Format),
			Fix:     "install a newer birdie",
		})
	}
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&m); err != nil {
		return m, explain(err)
	}
	if mistake := m.check(); mistake != nil {
		return m, locate(text, mistake)
	}
	return m, nil
}

func explain(err error) *Mistake {
	var unknown *toml.StrictMissingError
	if errors.As(err, &unknown) {
		return unknownKey(&unknown.Errors[0])
	}
	mistake := &Mistake{Line: 1, Message: strings.TrimPrefix(err.Error(), "toml: "), Fix: `a setting reads key = "text", key = 12 or key = true`}
	var malformed *toml.DecodeError
	if errors.As(err, &malformed) {
		mistake.Line, mistake.Column = malformed.Position()
		key := malformed.Key()
		if typ := typeAt(key); len(key) > 0 && typ != nil && strings.Contains(mistake.Message, "cannot") {
			mistake.Message, mistake.Fix = strings.Join(key, ".")+" has a value of the wrong type", "it takes "+describe(key, typ)
		}
	}
	return mistake
}

func unknownKey(at *toml.DecodeError) *Mistake {
	key := at.Key()
	for len(key) > 1 && typeAt(key[:len(key)-1]) == nil {
		key = key[:len(key)-1]
	}
	table, word := key[:len(key)-1], key[len(key)-1]
	mistake := &Mistake{Message: fmt.Sprintf("unknown key %q", word), Word: word, Choices: keysOf(typeAt(table))}
	mistake.Line, mistake.Column = at.Position()
	if len(table) > 0 && typeAt([]string{word}) != nil {
		mistake.Fix = fmt.Sprintf("move %s above the first [table]", word)
	}
	for _, other := range keysOf(typeAt(nil)) {
		if mistake.Fix != "" {
			break
		}
		for _, inner := range keysOf(typeAt([]string{other})) {
			if word == inner && len(table) == 0 || word == inner+"_limit" && other == "limits" {
				mistake.Fix = fmt.Sprintf("write %s under [%s]", inner, other)
			}
		}
	}
	return mistake
}

// typeAt returns the Go type of a key, or nil if there is no such key.
func typeAt(key []string) reflect.Type {
	typ := reflect.TypeFor[Manifest]()
	for _, word := range key {
		i := slices.Index(keysOf(typ), word)
		if i < 0 {
			return nil
		}
		typ = element(typ).Field(i).Type
	}
	return typ
}

func keysOf(typ reflect.Type) (keys []string) {
	if typ = element(typ); typ.Kind() != reflect.Struct {
		return nil
	}
	for field := range typ.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		keys = append(keys, name)
	}
	return keys
}

func element(typ reflect.Type) reflect.Type {
	if typ.Kind() == reflect.Slice || typ.Kind() == reflect.Pointer {
		return typ.Elem()
	}
	return typ
}

func describe(key []string, typ reflect.Type) string {
	switch inner := element(typ).Kind(); {
	case inner == reflect.Struct && typ.Kind() == reflect.Slice:
		return fmt.Sprintf("tables, each headed [[%s]]", key[0])
	case inner == reflect.Struct:
		return fmt.Sprintf("a table headed [%s], with %s", key[0], strings.Join(keysOf(typ), ", "))
	case typ.Kind() == reflect.Slice:
		return `a list of text, such as ["a", "b"]`
	case inner == reflect.Bool:
		return "true or false"
	case inner == reflect.Int:
		return "a whole number"
	case key[0] == "limits":
		return `text with a unit, such as "2s" or "256MiB"`
	default:
		return "text in quotes"
	}
}
