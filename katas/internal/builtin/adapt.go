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
