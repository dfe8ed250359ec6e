package builtin

import (
	"encoding/json"
	"fmt"

	"birdie/katas"
	"birdie/katas/internal/value"
)

// Args makes the input of a function case.
func Args(args ...any) katas.Input { return katas.Input{Text: value.FormatCall("", args)} }

// Unpack reads a function case's arguments into pointers.
func Unpack(input katas.Input, into ...any) error {
	call, bad := value.ParseCall(input.Text)
	if bad != nil {
		return bad
	}
	if len(call.Args) != len(into) {
		return fmt.Errorf("there are %d arguments, not %d", len(call.Args), len(into))
	}
	return json.Unmarshal([]byte(call.JSON), &into)
}

// Func1 makes a [katas.Rules.Solve] of a function. A nil slice comes out as null.
func Func1[A, R any](f func(A) R) func(katas.Input) (string, error) {
	return func(input katas.Input) (string, error) {
		var a A
		return answer(Unpack(input, &a), func() R { return f(a) })
	}
}

// Func2 is [Func1] for two arguments.
func Func2[A, B, R any](f func(A, B) R) func(katas.Input) (string, error) {
	return func(input katas.Input) (string, error) {
		var a A
		var b B
		return answer(Unpack(input, &a, &b), func() R { return f(a, b) })
	}
}

// Func3 is [Func1] for three arguments.
func Func3[A, B, C, R any](f func(A, B, C) R) func(katas.Input) (string, error) {
	return func(input katas.Input) (string, error) {
		var a A
		var b B
		var c C
		return answer(Unpack(input, &a, &b, &c), func() R { return f(a, b, c) })
	}
}

func answer[R any](unpacked error, call func() R) (string, error) {
	if unpacked != nil {
		return "", unpacked
	}
	return value.Format(call()), nil
}
