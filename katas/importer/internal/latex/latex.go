// Package latex turns the LaTeX of a problem statement into Markdown. It knows
// the commands that statements commonly use, and leaves the others, and all
// mathematics, as they are written.
package latex

import (
	"regexp"
	"strings"

	"birdie/katas/internal/lazy"
)

// wrappers are the commands whose one argument stays, between two marks.
var wrappers = map[string][2]string{
	"section": {"\n\n## ", "\n\n"}, "subsection": {"\n\n### ", "\n\n"}, "subsubsection": {"\n\n#### ", "\n\n"},
	"paragraph": {"\n\n**", "** "}, "caption": {"\n\n*", "*\n\n"}, "footnote": {" (", ")"},
	"textbf": {"**", "**"}, "emph": {"*", "*"}, "textit": {"*", "*"}, "texttt": {"`", "`"}, "url": {"<", ">"},
	"underline": {}, "text": {}, "textrm": {}, "textsc": {}, "mbox": {},
	"includegraphics": {"(picture: ", ")"},
}

// dropped are the commands that leave nothing, with their number of arguments.
var dropped = map[string]int{
	"problemname": 1, "label": 1, "vspace": 1, "hspace": 1, "illustration": 3,
	"noindent": 0, "centering": 0, "newpage": 0, "medskip": 0, "bigskip": 0, "smallskip": 0, "hline": 0,
	"nextsample": 0, "remainingsamples": 0,
}

var words = map[string]string{"item": "\n- ", "ldots": "…", "dots": "…", "par": "\n\n", "textbackslash": `\`, "LaTeX": "LaTeX"}

// headings are the environments that stand for a section.
var headings = map[string]string{"Input": "Input", "Output": "Output", "Interaction": "Interaction"}

var (
	token = lazy.Regexp(`(?s)\\begin\{verbatim\}.*?(?:\\end\{verbatim\}|$)|\$\$.*?(?:\$\$|$)|\$(?:\\.|[^$])*\$?|` +
		`\\(?:begin|end)\{[^{}]*\}(?:\[[^\[\]]*\])?|\\[a-zA-Z]+\*?(?:\[[^\[\]]*\])?\{?|\\.|%[^\n]*\n?|` + "``|''|---?|[{}~]|[^\\\\$%{}~`'-]+|.")
	commandName = lazy.Regexp(`^\\([a-zA-Z]+)`)
	blankLines  = lazy.Regexp(`\n(?:[ \t]*\n)+`)
	indentation = lazy.Regexp(`\n[ \t]+`)
	titles      = []func() *regexp.Regexp{
		lazy.Regexp(`%%\s*plainproblemname:\s*(.*\S)`),
		lazy.Regexp(`(?m)^[^%\n]*\\problemname\{(.*)\}`),
	}
	punctuation = map[string]string{"``": "“", "''": "”", "--": "–", "---": "—", "~": " ", `\\`: "\n", `\,`: " ", `\-`: ""}
)

// Title returns the name that a statement gives its problem, or "".
func Title(source string) string {
	for _, pattern := range titles {
		if match := pattern().FindStringSubmatch(source); match != nil {
			return strings.TrimSpace(Markdown(match[1]))
		}
	}
	return ""
}

// group is an open brace.
type group struct {
	closing string
	hidden  int // how many arguments to drop, this one included
}

type converter struct {
	out     strings.Builder
	open    []group
	hiding  int // how many of the open groups are hidden
	pending int // arguments of a dropped command that are still to come
}

// Markdown converts a statement.
func Markdown(source string) string {
	var c converter
	for _, t := range token().FindAllString(source, -1) {
		c.take(t)
	}
	text := strings.ReplaceAll(c.out.String(), "\n-  ", "\n- ")
	return strings.TrimSpace(blankLines().ReplaceAllString(text, "\n\n")) + "\n"
}

func (c *converter) take(t string) {
	switch mark, isPunctuation := punctuation[t]; {
	case isPunctuation:
		c.write(mark)
	case t == "{" && c.pending > 0:
		c.push("", group{hidden: c.pending})
	case t == "{":
		c.push("", group{})
	case t == "}":
		c.pop()
	case t[0] == '%':
	case strings.HasPrefix(t, `\begin{verbatim}`):
		code := strings.TrimSuffix(strings.TrimPrefix(t, `\begin{verbatim}`), `\end{verbatim}`)
		c.write("\n\n```\n" + strings.Trim(code, "\n") + "\n```\n\n")
	case strings.HasPrefix(t, `\begin{`) || strings.HasPrefix(t, `\end{`):
		c.environment(t)
	case commandName().MatchString(t):
		c.command(t)
	case t[0] == '\\':
		c.write(t[1:])
	default:
		c.write(indentation().ReplaceAllString(t, "\n"))
	}
}

func (c *converter) environment(t string) {
	name, _, _ := strings.Cut(strings.TrimPrefix(t, `\begin{`), "}")
	if heading, ok := headings[name]; ok {
		c.write("\n\n## " + heading)
	}
	c.write("\n\n")
}

func (c *converter) command(t string) {
	name, braced := commandName().FindStringSubmatch(t)[1], strings.HasSuffix(t, "{")
	arguments, isDropped := dropped[name]
	marks, isWrapper := wrappers[name]
	word, isWord := words[name]
	opening, opened := t, group{closing: "}"}
	switch {
	case isDropped:
		opening, opened = "", group{hidden: arguments}
	case isWrapper && braced:
		opening, opened = marks[0], group{closing: marks[1]}
	case isWord:
		_, label, _ := strings.Cut(strings.TrimRight(t, "]{"), "[")
		opening, opened = word+label, group{}
	}
	if braced {
		c.push(opening, opened)
	} else {
		c.write(opening)
	}
}

func (c *converter) push(opening string, g group) {
	c.write(opening)
	c.open, c.pending = append(c.open, g), 0
	if g.hidden > 0 {
		c.hiding++
	}
}

func (c *converter) pop() {
	if len(c.open) == 0 {
		return
	}
	g := c.open[len(c.open)-1]
	c.open = c.open[:len(c.open)-1]
	if g.hidden > 0 {
		c.hiding--
		c.pending = g.hidden - 1
	}
	c.write(g.closing)
}

func (c *converter) write(text string) {
	if c.hiding == 0 {
		c.out.WriteString(text)
	}
}
