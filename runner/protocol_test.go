package runner

import (
	"bytes"
	"encoding/json"
	"testing"

	"birdie/katas"
	"birdie/runner/internal/language"
)

func depthOf(value any) (depth int) {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			depth = max(depth, depthOf(item))
		}
		return depth + 1
	case map[string]any:
		for _, item := range v {
			depth = max(depth, depthOf(item))
		}
		return depth + 1
	default:
		return 0
	}
}

func FuzzProtocol(f *testing.F) {
	f.Add(byte(tagValue), []byte("[[\"]\\\"[[[\",\n{\"a\":[]}]]"))
	f.Add(byte(tagThrown), []byte(`"solution.js:99999999999999999999:1: x"`))
	f.Add(byte(tagUnfit), []byte(`""`))
	places := language.Places{Origins: map[string]language.Origin{"solution.js": {Path: "a.js", Header: 2, Lines: 1}}}
	f.Fuzz(func(t *testing.T, tag byte, body []byte) {
		if r, ok := parseReturn(tag, body, places); ok && r.Value == nil && (r.Thrown == "") == (r.Unfit == "") {
			t.Errorf("not exactly one field is set: %+v", r)
		}
		line, err := appendCall(nil, map[string]string{"f": "f any "}, katas.Call{Function: "f", Args: body})
		if err == nil && bytes.IndexByte(line, '\n') != len(line)-1 {
			t.Errorf("the call is not one line: %q", line)
		}
		var value any
		if json.Unmarshal(body, &value) == nil && depthOf(value) > 2 && !tooDeep(body, 2) {
			t.Errorf("%s passed for no deeper than 2", body)
		}
	})
}
