package render

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"
)

func plainDiff(expected, yours string) string {
	return Style{Width: 50}.Diff(Side{"expected", expected}, Side{"yours", yours}, 12)
}

func numbered(format string, count int) string {
	var out strings.Builder
	for i := range count {
		fmt.Fprintf(&out, format+"\n", i+1)
	}
	return out.String()
}

func TestDiffShowsTheDifference(t *testing.T) {
	long := strings.Repeat("x", 500)
	for name, c := range map[string]struct{ expected, yours, shows string }{
		"within a line":     {"Fizz\n", "Fuzz\n", "- 1 │ Fizz\n+ 1 │ Fuzz\n       ^\n"},
		"a missing line":    {"a\nb\nc\n", "a\nc\n", "  1 │ a\n- 2 │ b\n  2 │ c\n"},
		"a carriage return": {"a\nb", "a\rb", "a<CR>b"},
		"a tab":             {"a b", "a\tb", "a<TAB>b"},
		"a no-break space":  {"a b", "a\u00a0b", "a<NBSP>b"},
		"a zero-width one":  {"ab", "a\u200bb", "a<U+200B>b"},
		"a stray byte":      {"é", "\xe9", "<0xE9>"},
		"a trailing space":  {"1 2\n", "1 2 \n", "1 2·"},
		"the final newline": {"1\n", "1", "no newline at the end of yours"},
		"an escape":         {"a", "\x1b[2Ja", "<ESC>[2Ja"},
		"far along a line":  {long + "ab" + long, long + "aB" + long, "xxaBxx"},
		"far down":          {numbered("%d", 5000) + "a", numbered("%d", 5000) + "b", "4998 lines agree"},
		"everywhere":        {numbered("a%d", 5000), numbered("b%d", 5000), "more differences follow"},
	} {
		got := plainDiff(c.expected, c.yours)
		if !strings.Contains(got, c.shows) || strings.Count(got, "\n") > 24 {
			t.Errorf("%s: want a short diff with %q, got\n%s", name, c.shows, got)
		}
	}
}

func TestAnyDiffIsSafeAndFits(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"a", "bb", "\n", " ", "\r", "\x1b[31m", "\xff", "\xe2\x96", "□", "漢", "\u009b", "\u202e", "0123456789"})
	text := rapid.Map(rapid.SliceOf(pieces), func(parts []string) string { return strings.Join(parts, "") })
	rapid.Check(t, func(t *rapid.T) {
		expected, yours := text.Draw(t, "expected"), text.Draw(t, "yours")
		diff := plainDiff(expected, yours)
		for line := range strings.SplitSeq(diff, "\n") {
			unsafe := strings.ContainsFunc(line, func(r rune) bool { return !unicode.IsPrint(r) })
			if unsafe || !utf8.ValidString(line) || ansi.StringWidth(line) > 50 {
				t.Fatalf("bad line %q", line)
			}
		}
		marked := strings.Contains(diff, "\n-") || strings.Contains(diff, "\n+") || strings.Contains(diff, "\n\\")
		if marked != (expected != yours) {
			t.Fatalf("marks a difference: %v\n%s", marked, diff)
		}
	})
}

// BenchmarkDiff compares wholly different outputs. Growth is the time for 1 MB
// over that for 100 kB: 10 is linear.
func BenchmarkDiff(b *testing.B) {
	for name, format := range map[string]string{"lines": "%08d\n", "one-line": "%08d "} {
		b.Run(name, func(b *testing.B) {
			sides := func(bytes int) (string, string) {
				var x, y strings.Builder
				for i := 0; x.Len() < bytes; i++ {
					fmt.Fprintf(&x, "a"+format, i)
					fmt.Fprintf(&y, "b"+format, i*7919%1000003)
				}
				return x.String(), y.String()
			}
			smallX, smallY := sides(100_000)
			largeX, largeY := sides(1_000_000)
			var small, large time.Duration
			for b.Loop() {
				start := time.Now()
				plainDiff(smallX, smallY)
				middle := time.Now()
				plainDiff(largeX, largeY)
				small, large = small+middle.Sub(start), large+time.Since(middle)
			}
			b.ReportMetric(large.Seconds()*1000/float64(b.N), "ms/MB")
			b.ReportMetric(float64(large)/float64(small), "growth")
		})
	}
}
