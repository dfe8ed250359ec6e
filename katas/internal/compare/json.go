package compare

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"birdie/katas/internal/value"
)

// Value says where a value from [value.Parse] first differs from the expected
// one, or returns "".
func (m Mode) Value(got, want any) string {
	path, difference := m.value(m.arranged(got), m.arranged(want))
	if path != "" {
		return "at " + Clip(path, 2*longestQuote) + ": " + difference
	}
	return difference
}

// arranged sorts an array if its order does not matter.
func (m Mode) arranged(v any) any {
	elements, ok := v.([]any)
	if !ok || !m.AnyOrder {
		return v
	}
	return slices.SortedFunc(slices.Values(elements), m.orderValues)
}

func (m Mode) orderValues(a, b any) int {
	if order := strings.Compare(value.Kind(a), value.Kind(b)); order != 0 {
		return order
	}
	switch a := a.(type) {
	case json.Number:
		if sameNumber(a, b.(json.Number)) {
			return 0
		}
		if order := (Mode{Floats: true}).order(string(a), string(b.(json.Number))); order != 0 {
			return order
		}
	case string:
		return m.order(a, b.(string))
	case []any:
		return slices.CompareFunc(a, b.([]any), m.orderValues)
	case map[string]any:
		return m.orderValues(entries(a), entries(b.(map[string]any)))
	}
	return strings.Compare(value.Format(a), value.Format(b))
}

func entries(object map[string]any) (flat []any) {
	for _, key := range slices.Sorted(maps.Keys(object)) {
		flat = append(flat, key, object[key])
	}
	return flat
}

func (m Mode) value(got, want any) (path, difference string) {
	if value.Kind(got) != value.Kind(want) {
		return "", fmt.Sprintf("got %s, expected %s", withKind(got), withKind(want))
	}
	switch want := want.(type) {
	case []any:
		return m.array(got.([]any), want)
	case map[string]any:
		return m.object(got.(map[string]any), want)
	case string:
		return "", m.string(got.(string), want)
	case json.Number:
		if got := got.(json.Number); sameNumber(got, want) || m.near(string(got), string(want)) {
			return "", ""
		}
	}
	if got == want {
		return "", ""
	}
	return "", fmt.Sprintf("got %s, expected %s", brief(got), brief(want))
}

// string compares strings in full, unless the mode asks for tokens: unlike
// printed text, a returned string has no stray line ends to forgive.
func (m Mode) string(got, want string) string {
	inside := Mode{Spacing: Exact, AnyCase: m.AnyCase}
	if m.Spacing == Tokens {
		inside.Spacing = Tokens
	}
	i, j, differ := inside.firstDifference(got, want)
	switch {
	case !differ:
		return ""
	case max(len(got), len(want)) <= longestQuote || got == "":
		return fmt.Sprintf("got %s, expected %s", quote(got), quote(want))
	default:
		return strings.ReplaceAll(inside.describe(got, want, i, j), "the output", "the string")
	}
}

func (m Mode) array(got, want []any) (path, difference string) {
	for i := range min(len(got), len(want)) {
		if path, difference = m.value(got[i], want[i]); difference != "" {
			return fmt.Sprintf("[%d]%s", i, path), difference
		}
	}
	if len(got) != len(want) {
		return "", fmt.Sprintf("got an array of length %d, expected length %d", len(got), len(want))
	}
	return "", ""
}

func (m Mode) object(got, want map[string]any) (path, difference string) {
	for _, key := range slices.Sorted(maps.Keys(want)) {
		member, ok := got[key]
		if !ok {
			return "", fmt.Sprintf("the key %s is missing", quote(key))
		}
		if path, difference = m.value(member, want[key]); difference != "" {
			return fmt.Sprintf("[%s]%s", quote(key), path), difference
		}
	}
	for _, key := range slices.Sorted(maps.Keys(got)) {
		if _, ok := want[key]; !ok {
			return "", fmt.Sprintf("the key %s is not expected", quote(key))
		}
	}
	return "", ""
}

func brief(v any) string { return Clip(value.Format(v), longestQuote) }

func withKind(v any) string {
	if v == nil {
		return "null"
	}
	return fmt.Sprintf("%s (%s)", brief(v), value.Kind(v))
}

// sameNumber compares whole numbers digit by digit, and others as the doubles
// that they stand for.
func sameNumber(a, b json.Number) bool {
	if a == b {
		return true
	}
	x, xPower := scientific(a)
	y, yPower := scientific(b)
	if xPower >= 0 || yPower >= 0 {
		return x == y && xPower == yPower || abbreviates(a, b) || abbreviates(b, a)
	}
	p, pErr := a.Float64()
	q, qErr := b.Float64()
	return pErr == nil && qErr == nil && p == q
}

// abbreviates reports a double, written with an exponent, whose value is exactly
// a whole number: 9.223372036854776e+18 is 2^63.
func abbreviates(double, whole json.Number) bool {
	if !strings.ContainsAny(string(double), "eE") {
		return false
	}
	x, err := double.Float64()
	return err == nil && math.Abs(x) >= 1<<53 && strconv.FormatFloat(x, 'f', 0, 64) == string(whole)
}

// scientific writes a number as signed digits, with no zero at either end,
// times a power of ten. Unlike big.Rat, it costs nothing for 1e999999999.
func scientific(n json.Number) (digits string, power int64) {
	text, negative := strings.CutPrefix(strings.ToLower(string(n)), "-")
	mantissa, exponent, _ := strings.Cut(text, "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	power, _ = strconv.ParseInt(exponent, 10, 62) // none is 0, and a huge one saturates
	padded := strings.TrimLeft(whole+fraction, "0")
	if digits = strings.TrimRight(padded, "0"); digits == "" {
		return "0", 0
	}
	power += int64(len(padded) - len(digits) - len(fraction))
	if negative {
		digits = "-" + digits
	}
	return digits, power
}
