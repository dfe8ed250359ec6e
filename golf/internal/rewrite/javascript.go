package rewrite

import (
	"strings"

	"github.com/tdewolff/minify/v2/js"

	"birdie/golf/internal/scan"
)

func javascript() *dialect {
	return &dialect{
		id: "javascript", lines: linesEndValues, cLike: true, semicolonsSeparate: true,
		continuers: ". ?. ? : , = => + - * / % ** && || ?? & | ^ < > <= >= == != === !== << >> ( [ { else catch finally",
		fusing:     "?. <!",
		levels: []level{
			{right, assignments + " ? : =>"}, {prefix, "... yield"}, {left, "|| ??"}, {left, "&&"}, {left, "|"}, {left, "^"}, {left, "&"},
			{left, "== != === !=="}, {left, "< > <= >= in instanceof"}, {left, "<< >> >>>"}, {left, "+ -"}, {left, "* / %"},
			{prefix, "! ~ + - ++ -- typeof void delete await"}, {right, "**"},
		},
		members: ". ?. #", binders: "let const var class", declarators: "let const var", arrows: "=>",
		reserved:        "exports module require console process",
		reservedMembers: "constructor prototype length toString valueOf toJSON next done value exports exitCode",
		memberRole:      javascriptRole,
		minify:          minifyJavaScript,
		keepsParentheses: func(c *code, inner span) bool { // an object would become a block
			return c.word(inner.from) == "{" && (c.word(inner.from-2) == "=>" || c.startsStatement(inner.from-1))
		},
		own: []rule{
			{"inlining constants", Safe, constants},
			{"making arrows", Safe, arrowFunctions},
			{"dropping declarations", Safe, declarations(true)},
			{"dropping declarations", Likely, declarations(false)},
		},
		compounds: "+ - * / % ** & | ^ << >>",
		safe:      javascriptSafe, likely: javascriptLikely, longShot: javascriptLongShots,
		literals: []respelling{{`"([^"\\$\x60]*)\\n([^"\\$\x60]*)"`, "`$1\n$2`"}, {`"node:(\w+)"`, `"$1"`}},
		packs:    []func(string) string{packJavaScript},
	}
}

// minifyJavaScript keeps the names: the minifier would give one letter to many
// variables, and then none could lose its declaration.
func minifyJavaScript(source string) (string, bool) {
	if strings.HasPrefix(source, "#!") {
		return source, true // the minifier would lose that line's end
	}
	var out strings.Builder
	err := (&js.Minifier{KeepVarNames: true}).Minify(nil, &out, strings.NewReader(source), nil)
	return out.String(), err == nil
}

func javascriptRole(c *code, i int) role {
	parent := c.at(i).parent
	inClass := c.word(parent-1) == "class" || c.word(parent-2) == "class" || c.word(parent-2) == "extends"
	switch {
	case c.word(parent) != "{":
		return variable
	case inClass && (words("{ } ; static get set async *").has(c.word(i-1)) || c.word(i-1) == lineEnd):
		return member
	case c.isBlock(parent) || c.word(i-1) != "{" && c.word(i-1) != ",":
		return variable
	case c.word(i+1) == ":" || c.word(i+1) == "(":
		return member
	}
	return shorthand
}

// declarations makes variables global. Outside any function or loop that changes
// nothing; elsewhere it matters to recursion, closures and shared names.
func declarations(outermost bool) func(*code) []Step {
	return func(c *code) (steps []Step) {
		for i, t := range c.tokens {
			if t.Kind != scan.Keyword || !c.declarators.has(t.word) || (t.parent == none) != outermost {
				continue
			}
			step := Step{c.replace(span{i, i + 1})}
			if c.word(i+1) == "{" && c.startsStatement(i) {
				whole := span{i, c.find(i, ";")}
				step = Step{c.replace(whole, "(", c.text(span{i + 1, whole.to}), ")")}
			}
			steps = append(steps, step)
		}
		return steps
	}
}

// arrowFunctions tries a declaration where it stands, and else at the top of its
// block, where it took effect.
func arrowFunctions(c *code) (steps []Step) {
	for i, t := range c.tokens {
		parameters := i + 1
		if c.at(parameters).Kind == scan.Name {
			parameters++
		}
		whole := span{i, c.next(c.next(parameters))}
		if t.word != "function" || c.word(parameters) != "(" || c.word(i-1) == "async" || c.contains(whole, "this arguments") {
			continue
		}
		arrow := c.text(span{parameters, c.next(parameters)}) + "=>" + c.text(span{c.next(parameters), whole.to})
		switch {
		case parameters == i+1:
			steps = append(steps, Step{c.replace(whole, parenthesized(arrow, c.needs(whole) > loose))})
		case c.startsStatement(i):
			if arrow = c.word(i+1) + "=" + arrow + ";"; t.parent != none {
				arrow = "let " + arrow
			}
			top := c.at(t.parent + 1).Start
			if !c.mayBeCalledBefore(i) {
				steps = append(steps, Step{c.replace(whole, arrow)})
			}
			steps = append(steps, Step{{top, top, arrow}, c.replace(whole)})
		}
	}
	return steps
}

// mayBeCalledBefore reports whether the code that runs ahead of a declaration, in
// its block, names any declared function: that one may call this.
func (c *code) mayBeCalledBefore(declaration int) bool {
	declared := map[string]bool{}
	for i, t := range c.tokens {
		if t.Kind == scan.Name && c.word(i-1) == "function" {
			declared[t.word] = true
		}
	}
	for i := c.at(declaration).parent + 1; i < declaration; i++ {
		if c.word(i) == "function" && c.at(i+1).Kind == scan.Name && c.startsStatement(i) {
			i = c.next(c.next(i+2)) - 1
		} else if declared[c.word(i)] {
			return true
		}
	}
	return false
}
