package rewrite

import (
	"slices"
	"strings"

	"birdie/golf/internal/scan"
)

// procedure is a function whose body is statements.
type procedure struct {
	lambda
	name  int
	whole span
}

func (c *code) procedures() (all []procedure) {
	for _, d := range c.definitions() {
		if l, ok := c.lambdaAt(d.value); ok && c.isBlock(l.body.from) {
			l.body = span{l.body.from + 1, l.body.to - 1}
			all = append(all, procedure{l, d.name, d.whole})
		}
	}
	for i, t := range c.tokens {
		if t.word != "def" || c.lines != linesEndStatements || c.suiteColon(i) == none || c.roleOf(i+1) != variable || c.isKept(c.word(i+1)) {
			continue
		}
		body := span{c.suiteColon(i) + 1, c.suiteEnd(i)}
		if c.word(body.from) == lineEnd {
			body.from++
		}
		if parameters, ok := c.plainNames(c.split(i + 2)); ok && c.word(c.lineStart(i-1)) != "@" {
			all = append(all, procedure{lambda{parameters, body}, i + 1, span{i, body.to}})
		}
	}
	return all
}

// calledOnce moves the body of a function with one call to just before the
// statement that calls it, and puts what it returns in the call's place.
func calledOnce(c *code) (steps []Step) {
	for _, p := range c.procedures() {
		uses, _ := c.usesOf(c.word(p.name), c.all())
		uses = slices.DeleteFunc(uses, func(use int) bool { return use == p.name })
		if len(uses) != 1 || p.whole.holds(uses[0]) || c.word(uses[0]+1) != "(" {
			continue
		}
		call, arguments := span{uses[0], c.next(uses[0] + 1)}, c.split(uses[0]+1)
		body, result := c.splitReturn(p.body)
		if slices.Equal(p.parameters, []string{"_"}) && len(arguments) == 0 {
			p.parameters = nil
		}
		if len(arguments) != len(p.parameters) || c.contains(body, "return yield nonlocal") {
			continue
		}
		var prelude []string
		for n, name := range p.parameters {
			if argument := c.text(arguments[n]); argument != name {
				prelude = append(prelude, name+"="+argument)
			}
		}
		steps = append(steps, Step{c.remove(p.whole), c.hoisted(prelude, body, call, result)})
	}
	return steps
}

// splitReturn parts a body from the value of the return that ends it, if one does.
func (c *code) splitReturn(body span) (rest, result span) {
	last := body.from
	for i := body.from; i < body.to; i++ {
		if !c.endsStatement(i) {
			last, i = i, max(i, c.statementEnd(i)-1)
		}
	}
	if c.word(last) != "return" {
		return body, span{}
	}
	if rest = (span{body.from, last}); last > body.from && c.endsStatement(last-1) {
		rest.to--
	}
	return rest, span{last + 1, c.find(last, ";")}
}

// hoisted rewrites the statement that holds a call.
func (c *code) hoisted(prelude []string, body, call, result span) Edit {
	start := c.statementAround(call.from)
	value := "0"
	if result.to > result.from {
		value = c.fitted(result, c.needs(call))
	}
	rest := c.join(c.text(span{start, call.from}), value)
	if start == call.from && c.endsStatement(call.to) && result.to == result.from {
		rest = ""
	}
	if c.cLike {
		return c.replace(span{start, call.to}, strings.Join(append(prelude, c.text(body), rest), ";"))
	}
	return c.hoistedLines(prelude, body, span{start, call.to}, rest)
}

// hoistedLines starts a line for the statement, and indents the body to suit.
func (c *code) hoistedLines(prelude []string, body, old span, rest string) Edit {
	indent := c.at(old.from).indent
	if c.suiteColon(c.lineStart(old.from)) != none && c.lineStart(old.from) < old.from {
		indent++
	}
	lines := prelude
	for i := body.from; i < body.to; i = c.find(i, "") + 1 {
		deeper := strings.Repeat(" ", max(0, c.at(i).indent-c.at(body.from).indent))
		lines = append(lines, deeper+c.text(span{i, min(body.to, c.find(i, ""))}))
	}
	if rest != "" {
		lines = append(lines, rest)
	}
	newline := "\n" + strings.Repeat(" ", indent)
	edit := c.replace(old, strings.Join(lines, newline))
	if before := c.at(old.from - 1); before.Kind == scan.Operator {
		if edit.Text = newline + edit.Text; before.word == ";" {
			edit.Start = before.Start
		}
	}
	return edit
}
