// Package harness calls a solution's functions. docs/languages.md has the protocol.
package harness

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"sort"
	"strings"
	"unicode/utf8"
)

const maxNesting = 500

// Names are a solution's top-level functions and variables.
type Names map[string]any

// Serve answers calls until there are no more, and exits.
func Serve(names Names) {
	debug.SetMaxStack(256 << 20) // so that endless recursion is told as such, not as a lack of memory
	requests, replies := bufio.NewReader(os.NewFile(3, "requests")), os.NewFile(4, "replies")
	defined := []string{}
	for name, value := range names {
		if reflect.ValueOf(value).Kind() == reflect.Func {
			defined = append(defined, name)
		}
	}
	sort.Strings(defined)
	for reply := tagged('=', defined); ; {
		if _, err := replies.Write(append(reply, '\n')); err != nil {
			os.Exit(1)
		}
		line, err := requests.ReadString('\n')
		if err != nil {
			os.Exit(0)
		}
		parts := strings.SplitN(line, " ", 3)
		reply = call(parts[0], reflect.ValueOf(names[parts[0]]), parts[2])
	}
}

func tagged(tag byte, value any) []byte {
	text, _ := json.Marshal(value) // only strings come here
	return append([]byte{tag}, text...)
}

func call(name string, function reflect.Value, list string) (reply []byte) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = tagged('!', fmt.Sprintf("%spanic: %v", panicPlace(), cause))
		}
	}()
	args, err := arguments(function.Type(), list)
	if err != nil {
		return tagged('!', fmt.Sprintf("%scannot call %s: %v", definitionPlace(function), name, err))
	}
	results := function.Call(args)
	if last := len(results) - 1; last >= 0 && function.Type().Out(last) == reflect.TypeOf((*error)(nil)).Elem() {
		if !results[last].IsNil() {
			return tagged('!', fmt.Sprint(definitionPlace(function), "returned the error: ", results[last]))
		}
		results = results[:last]
	}
	return answer(results)
}

func arguments(signature reflect.Type, list string) ([]reflect.Value, error) {
	var given []json.RawMessage
	if err := json.Unmarshal([]byte(list), &given); err != nil {
		return nil, err
	}
	fixed := signature.NumIn()
	if signature.IsVariadic() {
		fixed--
	}
	if len(given) < fixed || len(given) > fixed && !signature.IsVariadic() {
		return nil, fmt.Errorf("the kata passes %d arguments, and it takes %d", len(given), fixed)
	}
	args := make([]reflect.Value, len(given))
	for i, text := range given {
		var err error
		if i < fixed {
			args[i], err = decode(text, signature.In(i))
		} else {
			args[i], err = decode(text, signature.In(fixed).Elem())
		}
		if err != nil {
			return nil, fmt.Errorf("argument %d: %w", i+1, err)
		}
	}
	return args, nil
}

func decode(text []byte, into reflect.Type) (reflect.Value, error) {
	value := reflect.New(into)
	var word string
	// Text may be taken as bytes or runes, and one character as a rune.
	if kind := into.Kind(); (kind == reflect.Slice || kind == reflect.Int32) && text[0] == '"' && json.Unmarshal(text, &word) == nil {
		if reflect.TypeOf(word).ConvertibleTo(into) {
			return reflect.ValueOf(word).Convert(into), nil
		}
		if r, size := utf8.DecodeRuneInString(word); size == len(word) && size > 0 && kind == reflect.Int32 {
			return reflect.ValueOf(r).Convert(into), nil
		}
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if decoder.Decode(value.Interface()) != nil {
		return value, fmt.Errorf("%.60s does not fit in %v", text, into)
	}
	unbox(value.Elem())
	return value.Elem(), nil
}

// unbox makes each number in an `any` an int or a float64, if one can hold it.
func unbox(value reflect.Value) {
	switch value.Kind() {
	case reflect.Interface:
		number, ok := value.Interface().(json.Number)
		if !ok {
			unbox(value.Elem())
		} else if whole, err := number.Int64(); err == nil {
			value.Set(reflect.ValueOf(int(whole)))
		} else if real, err := number.Float64(); err == nil && strings.ContainsAny(number.String(), ".eE") {
			value.Set(reflect.ValueOf(real))
		}
	case reflect.Slice:
		for i := 0; i < value.Len(); i++ {
			unbox(value.Index(i))
		}
	case reflect.Map:
		for _, key := range value.MapKeys() {
			item := reflect.New(value.Type().Elem()).Elem()
			item.Set(value.MapIndex(key))
			unbox(item)
			value.SetMapIndex(key, item)
		}
	}
}

// answer gives several results as a list.
func answer(results []reflect.Value) []byte {
	if len(results) == 0 {
		return tagged('?', "nothing")
	}
	values := make([]any, len(results))
	for i, result := range results {
		values[i] = result.Interface()
	}
	var value any = values
	if len(values) == 1 {
		value = values[0]
	}
	tidied, err := tidy(reflect.ValueOf(value), 0)
	if err != nil {
		return tagged('?', err.Error())
	}
	text, err := json.Marshal(tidied)
	if err != nil {
		return tagged('?', fmt.Sprintf("a %T (%v)", value, err))
	}
	return append([]byte{'='}, text...)
}

var errTooDeep = errors.New("a value that holds itself, or is nested too deeply")

// tidy makes nil slices and maps empty ones, as Go programs mean them, and keeps
// bytes from turning into Base64.
func tidy(value reflect.Value, depth int) (_ any, err error) {
	if depth > maxNesting {
		return nil, errTooDeep
	}
	switch value.Kind() {
	case reflect.Invalid:
		return nil, nil
	case reflect.Interface:
		return tidy(value.Elem(), depth)
	case reflect.Slice, reflect.Array:
		items := make([]any, value.Len())
		for i := 0; i < len(items) && err == nil; i++ {
			items[i], err = tidy(value.Index(i), depth+1)
		}
		return items, err
	case reflect.Map:
		items := map[string]any{}
		for entries := value.MapRange(); entries.Next() && err == nil; {
			items[fmt.Sprint(entries.Key())], err = tidy(entries.Value(), depth+1)
		}
		return items, err
	default:
		return value.Interface(), nil
	}
}

func panicPlace() string {
	callers := make([]uintptr, 100)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if strings.HasSuffix(frame.File, "solution.go") {
			return fmt.Sprintf("solution.go:%d: ", frame.Line)
		}
	}
	return ""
}

func definitionPlace(function reflect.Value) string {
	if file, line := runtime.FuncForPC(function.Pointer()).FileLine(function.Pointer()); strings.HasSuffix(file, "solution.go") {
		return fmt.Sprintf("solution.go:%d: ", line)
	}
	return ""
}
