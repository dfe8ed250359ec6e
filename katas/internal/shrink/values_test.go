package shrink

import (
	"slices"
	"strings"
	"testing"

	"birdie/katas/internal/value"
)

func TestValues(t *testing.T) {
	for _, c := range []struct {
		args      string
		validated bool
		fails     string // what a failing input contains
		want      string
	}{
		{`[[5,9,700,3,8,2]]`, false, "700", `[[700]]`},
		{`[6,[5,9,700,3,8,2]]`, false, "700", `[1,[700]]`},
		{`[[4,700,6],["a","b","c"]]`, false, "700", `[[700],["b"]]`},
		{`[[[1,2],[700,4],[5,6]]]`, false, "700", `[[[700,1]]]`},
		{`[[[1,2],[4,700],[5,6]]]`, true, "700", `[[[700]]]`},
		{`["hello wörld",-40]`, false, "ö", `["ö",-1]`},
		{`["hello wörld",-40,2.5]`, true, "ö", `["ö",0,0]`},
		{`[{"a":9,"b":[3,700]}]`, true, "700", `[{"b":[700]}]`},
		{`[{"a":9,"b":700}]`, false, "700", `[{"a":1,"b":700}]`},
		{`[123456789012345678901234567890]`, true, "", `[123456789012345678901234567890]`},
	} {
		call, _ := value.ParseCall(c.args)
		for before := ""; value.Format(call.Args) != before; {
			before = value.Format(call.Args)
			for smaller := range Values(call.Args, c.validated) {
				if strings.Contains(value.Format(smaller), c.fails) {
					call.Args = smaller
					break
				}
			}
		}
		if got := value.Format(call.Args); got != c.want {
			t.Errorf("%s, validated %v: shrank to %s, want %s", c.args, c.validated, got, c.want)
		}
	}
}

func TestValuesKeepAnArraySortedAndDistinct(t *testing.T) {
	call, _ := value.ParseCall(`[[10,20,30]]`)
	lowered := 0
	for smaller := range Values(call.Args, false) {
		if sorted, distinct := order(smaller[0].([]any)); !sorted || !distinct {
			t.Errorf("yielded %s", value.Format(smaller))
		}
		lowered += length(smaller[0]) / 3
	}
	if lowered == 0 {
		t.Error("no number was lowered")
	}
}

func TestWords(t *testing.T) {
	got := slices.Collect(Words([]string{"a", "b"}))
	if want := [][]string{{}, {"a"}, {"b"}}; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %q, want %q", got, want)
	}
}
