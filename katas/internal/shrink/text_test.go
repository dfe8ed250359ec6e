package shrink

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// format is a kind of input, written by make and read strictly by legal.
type format struct {
	make  func(w *writer, n int)
	legal func(r *scanner)
	most  int // words in a shrunk input
}

// writer writes random numbers, and in the failing input the two that matter.
type writer struct {
	strings.Builder
	dice    *rand.Rand
	planted map[int]string
	written int
}

func (w *writer) say(words ...any) { fmt.Fprintln(w, words...) }

func (w *writer) numbers(n int) string {
	words := make([]string, n)
	for i := range words {
		if words[i] = w.planted[w.written]; words[i] == "" {
			words[i] = strconv.Itoa(w.dice.IntN(5000))
		}
		w.written++
	}
	return strings.Join(words, " ")
}

func (w *writer) rows(height, width int) {
	for range height {
		w.say(w.numbers(width))
	}
}

// scanner notes any departure from a format.
type scanner struct {
	lines []string
	bad   bool
}

func (r *scanner) need(holds bool) { r.bad = r.bad || !holds }

// row reads a line of n numbers, or of any number if n is negative.
func (r *scanner) row(n int) []int {
	numbers := make([]int, max(n, 1))
	if r.need(len(r.lines) > 0 && n != 0); r.bad {
		return numbers
	}
	words := strings.Split(r.lines[0], " ")
	r.lines = r.lines[1:]
	if r.need(n < 0 || len(words) == n); r.bad {
		return numbers
	}
	numbers = numbers[:0]
	for _, word := range words {
		number, err := strconv.Atoi(word)
		r.need(err == nil)
		numbers = append(numbers, number)
	}
	return numbers
}

func (r *scanner) rows(height, width int) {
	for r.need(height > 0); height > 0 && !r.bad; height-- {
		r.row(width)
	}
}

var formats = map[string]format{
	"a line":                 {func(w *writer, n int) { w.rows(1, n) }, func(r *scanner) { r.row(-1) }, 2},
	"a line, always of 1000": {func(w *writer, _ int) { w.rows(1, 1000) }, func(r *scanner) { r.row(-1) }, 2},
	"a counted line": {
		func(w *writer, n int) { w.say(n); w.rows(1, n) },
		func(r *scanner) { r.row(r.row(1)[0]) }, 3,
	},
	"a counted line, always of 1000": {
		func(w *writer, _ int) { w.say(1000); w.rows(1, 1000) },
		func(r *scanner) { r.row(r.row(1)[0]) }, 3,
	},
	"a line that counts itself": {
		func(w *writer, n int) { w.say(n, w.numbers(n)) },
		func(r *scanner) { row := r.row(-1); r.need(row[0] == len(row)-1) }, 3,
	},
	"a target and a line": {
		func(w *writer, n int) { w.say(5000 + w.dice.IntN(99)); w.rows(1, n) },
		func(r *scanner) { r.row(1); r.row(-1) }, 3,
	},
	"k within n": {
		func(w *writer, n int) { w.say(n, 1+w.dice.IntN(n)); w.rows(1, n) },
		func(r *scanner) { h := r.row(2); r.need(h[1] >= 1 && h[1] <= h[0]); r.row(h[0]) }, 4,
	},
	"two arrays": {
		func(w *writer, n int) { w.say(n); w.rows(2, n) },
		func(r *scanner) { r.rows(2, r.row(1)[0]) }, 5,
	},
	"arrays of two lengths": {
		func(w *writer, n int) { w.say(n, n/2+1); w.rows(1, n); w.rows(1, n/2+1) },
		func(r *scanner) { h := r.row(2); r.row(h[0]); r.row(h[1]) }, 6,
	},
	"a column": {func(w *writer, n int) { w.rows(n, 1) }, func(r *scanner) { r.rows(len(r.lines), 1) }, 2},
	"pairs":    {func(w *writer, n int) { w.rows(n, 2) }, func(r *scanner) { r.rows(len(r.lines), 2) }, 4},
	"a counted column": {
		func(w *writer, n int) { w.say(n); w.rows(n, 1) },
		func(r *scanner) { r.rows(r.row(1)[0], 1) }, 3,
	},
	"counted pairs": {
		func(w *writer, n int) { w.say(n); w.rows(n, 2) },
		func(r *scanner) { r.rows(r.row(1)[0], 2) }, 5,
	},
	"a matrix": {
		func(w *writer, n int) { w.say(n/20+1, n/30+2); w.rows(n/20+1, n/30+2) },
		func(r *scanner) { h := r.row(2); r.rows(h[0], h[1]) }, 6,
	},
	"a square": {
		func(w *writer, n int) { w.say(n/30 + 1); w.rows(n/30+1, n/30+1) },
		func(r *scanner) { n := r.row(1)[0]; r.rows(n, n) }, 17,
	},
	"ranges": {
		func(w *writer, n int) {
			w.say(n, n/4+1)
			w.rows(1, n)
			for range n/4 + 1 {
				from := 1 + w.dice.IntN(n)
				w.say(from, from+w.dice.IntN(n-from+1))
			}
		},
		func(r *scanner) {
			h := r.row(2)
			for r.row(h[0]); h[1] > 0; h[1]-- {
				ends := r.row(2)
				r.need(1 <= ends[0] && ends[0] <= ends[1] && ends[1] <= h[0])
			}
		}, 8,
	},
	"a graph with more edges than nodes": {
		func(w *writer, n int) {
			w.say(n/3, n)
			for range n {
				w.say(1+w.dice.IntN(n/3), 1+w.dice.IntN(n/3), w.numbers(1))
			}
		},
		func(r *scanner) {
			for h := r.row(2); h[1] > 0; h[1]-- {
				edge := r.row(3)
				r.need(edge[0] <= h[0] && edge[1] <= h[0])
			}
		}, 8,
	},
	"several tests": {
		func(w *writer, n int) {
			w.say(n/100 + 1)
			for i := range n/100 + 1 {
				w.say(n/10 + i + 1)
				w.rows(1, n/10+i+1)
			}
		},
		func(r *scanner) {
			for tests := r.row(1)[0]; tests > 0; tests-- {
				r.row(r.row(1)[0])
			}
		}, 7,
	},
	"a tree, which is left alone": {
		func(w *writer, n int) { w.say(n + 1); w.rows(n, 2) },
		func(r *scanner) { r.rows(r.row(1)[0]-1, 2) }, 2001,
	},
}

func (f format) accepts(page string) bool {
	r := scanner{lines: strings.Split(strings.TrimSuffix(page, "\n"), "\n")}
	f.legal(&r)
	return !r.bad && len(r.lines) == 0 && strings.HasSuffix(page, "\n")
}

func failing(page string) bool {
	words := strings.Fields(page)
	return slices.Contains(words, "7001") && slices.Contains(words, "7002")
}

func TestTextShrinksToTheTwoNumbersAndStaysLegal(t *testing.T) {
	for name, f := range formats {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(5) {
				dice := rand.New(rand.NewPCG(seed, 0))
				write := func(n int, planted map[int]string) string {
					w := writer{dice: dice, planted: planted}
					f.make(&w, n)
					return w.String()
				}
				page := write(1000, map[int]string{dice.IntN(500): "7001", 500 + dice.IntN(500): "7002"})
				samples := []string{write(10, nil), write(70, nil), write(300, nil)}
				page = shrinkText(t, page, samples, f.accepts)
				if words := len(strings.Fields(page)); words > f.most {
					t.Fatalf("seed %d: %d words are left, want at most %d:\n%.200s", seed, words, f.most, page)
				}
			}
		})
	}
}

func TestTextNeedsNoSamplesForPlainCounts(t *testing.T) {
	for _, name := range []string{"a line", "a counted line", "a column", "a counted column", "k within n"} {
		w := writer{dice: rand.New(rand.NewPCG(1, 0)), planted: map[int]string{123: "7001", 876: "7002"}}
		formats[name].make(&w, 1000)
		if page := shrinkText(t, w.String(), nil, formats[name].accepts); len(strings.Fields(page)) > 10 {
			t.Errorf("%s: left %.200q", name, page)
		}
	}
}

func shrinkText(t *testing.T, page string, samples []string, legal func(string) bool) string {
	t.Helper()
	for before := ""; page != before; {
		before = page
		for smaller := range Text(page, samples, false) {
			if !legal(smaller) {
				t.Fatalf("malformed:\n%.200s\nfrom:\n%.200s", smaller, page)
			}
			if failing(smaller) {
				page = smaller
				break
			}
		}
	}
	return page
}

func TestTextCutsLetters(t *testing.T) {
	for _, c := range []struct{ page, sample, want string }{
		{"6\nabcdef\n", "2\nxy\n", "3\nabc\n"},
		{"abcdef\n", "xy\n", "abc\n"},
		{"2 6\n#....#\n.####.\n", "3 1\n#\n#\n.\n", "2 3\n#..\n.##\n"},
		{"1,2,3,4,5,6\n", "7,8\n", "1,2,3\n"},
		{"[1, 2, 3, 4, 5, 6]\n", "[7, 8]\n", "[4, 5, 6]\n"},
		{"бегемоты\n", "ёж\n", "беге\n"},
		{"#........#........\n.########.########\n", "#\n#\n.\n", "#........\n.########\n"},
		{"2\nabcdefghijklmnopqr\nxyz\n", "1\nuv\n", "2\nabcdefghi\nxyz\n"},
	} {
		if got := slices.Collect(Text(c.page, []string{c.sample}, false)); !slices.Contains(got, c.want) {
			t.Errorf("Text(%q) = %q, without %q", c.page, got, c.want)
		}
	}
}

func TestTextKeepsNamesWhole(t *testing.T) {
	for smaller := range Text("3\nnorth\neast\nsouthwest\n", []string{"1\nwest\n"}, false) {
		for _, name := range strings.Fields(smaller)[1:] {
			if !slices.Contains([]string{"north", "east", "southwest"}, name) {
				t.Errorf("%q has a broken name", smaller)
			}
		}
	}
}

func TestTextCutsAnywhereOnlyForAValidator(t *testing.T) {
	page, samples := "push 5\npop\n", []string{"pop\n", "push 1\npush 2\npop\n"}
	for _, validated := range []bool{false, true} {
		if got := slices.Collect(Text(page, samples, validated)); slices.Contains(got, "push\npop\n") != validated || !slices.Contains(got, "pop\n") {
			t.Errorf("validated %v: %q", validated, got)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add("3 2\n1 2 3\n1 2\n2 3\n", "1 1\n5\n1 1\n")
	f.Add("2\n1\n5\n2\n6 7\n", "1\n3\n1 2 3\n")
	f.Add("0\n\n", "")
	f.Fuzz(func(t *testing.T, page, sample string) {
		for _, samples := range [][]string{nil, {sample}} {
			for smaller := range Text(page, samples, true) {
				if len(smaller) >= len(page) {
					t.Fatalf("%q is no smaller than %q", smaller, page)
				}
			}
		}
	})
}
