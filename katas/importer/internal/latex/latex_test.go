package latex

import (
	"strings"
	"testing"
	"unicode/utf8"
)

var conversions = map[string]string{
	`\problemname{Sum} Add \emph{two \textbf{big}} numbers.`:  "Add *two **big*** numbers.",
	"One.\n\\section*{Input}\n  A line.":                      "One.\n\n## Input\n\nA line.",
	"\\begin{Output}\nA number.\n\\end{Output}":               "## Output\n\nA number.",
	"\\begin{itemize}\n\\item a\n\\item b\n\\end{itemize}":    "- a\n\n- b",
	"Print ``\\texttt{no\\_way}'' 50\\% --- % secret\noften.": "Print “`no_way`” 50% — often.",
	`$1 \le n \le 10^{5}$ and $$a -- b$$`:                     `$1 \le n \le 10^{5}$ and $$a -- b$$`,
	"\\illustration{0.3}{a.jpg}\n{By \\emph{me}} Story {x}.":  "Story x.",
	"\\begin{verbatim}\n  a % {b}\n\\end{verbatim}":           "```\n  a % {b}\n```",
	`\unknown{kept} \ldots{} }`:                               `\unknown{kept} …`,
}

func TestMarkdown(t *testing.T) {
	for source, want := range conversions {
		if got := Markdown(source); got != want+"\n" {
			t.Errorf("Markdown(%q) = %q, want %q", source, got, want)
		}
	}
}

func TestTitle(t *testing.T) {
	for source, want := range map[string]string{
		"% \\problemname{Old}\n\\problemname{Cats \\& Dogs}": "Cats & Dogs",
		"\\problemname{$x^2$}\n%% plainproblemname: x^2\n":   "x^2",
		"No name.": "",
	} {
		if got := Title(source); got != want {
			t.Errorf("Title(%q) = %q, want %q", source, got, want)
		}
	}
}

func FuzzMarkdown(f *testing.F) {
	for source := range conversions {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		got := Markdown(source)
		if utf8.ValidString(source) && !utf8.ValidString(got) || len(got) > 4*len(source)+1 || !strings.HasSuffix(got, "\n") {
			t.Errorf("Markdown(%q) = %q", source, got)
		}
	})
}
