package rewrite

import (
	"regexp"
	"strconv"

	"birdie/golf/internal/scan"
)

// respelling is another way to write a literal.
type respelling struct{ from, to string }

func respellings(table []respelling) func(*code) []Step {
	return func(c *code) (steps []Step) {
		for _, r := range table {
			pattern := regexp.MustCompile("^(?:" + r.from + ")$")
			for i, t := range c.tokens {
				if (t.Kind == scan.Number || t.Kind == scan.String) && t.Part == scan.Whole && pattern.MatchString(t.Text) {
					steps = append(steps, Step{c.replace(span{i, i + 1}, pattern.ReplaceAllString(t.Text, r.to))})
				}
			}
		}
		return steps
	}
}

// foldedArithmetic works out sums and products of small whole numbers, on which
// all languages agree.
func foldedArithmetic(c *code) (steps []Step) {
	small := func(i int) (int, bool) {
		n, err := strconv.Atoi(c.word(i))
		return n, err == nil && n < 1<<15 && strconv.Itoa(n) == c.word(i)
	}
	for i, t := range c.tokens {
		a, leftOK := small(i - 1)
		b, rightOK := small(i + 1)
		if whole := (span{i - 1, i + 2}); leftOK && rightOK && c.isExpression(whole) {
			if result, known := map[string]int{"+": a + b, "-": a - b, "*": a * b}[t.word]; known && result >= 0 {
				steps = append(steps, Step{c.replace(whole, strconv.Itoa(result))})
			}
		}
	}
	return steps
}
