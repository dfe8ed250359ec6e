package rewrite

import (
	"slices"
	"strings"

	"birdie/golf/internal/scan"
)

func python() *dialect {
	return &dialect{
		id: "python", lines: linesEndStatements, semicolonsSeparate: true,
		levels: []level{
			{prefix, "lambda"}, {chain, "if else"}, {left, "or"}, {left, "and"}, {prefix, "not"},
			{chain, "< > <= >= == != in not is"}, {prefix, "* **"}, {left, "|"}, {left, "^"}, {left, "&"}, {left, "<< >>"},
			{left, "+ -"}, {left, "* / // % @"}, {prefix, "+ - ~"}, {right, "**"},
		},
		members: ".", binders: "for as class global nonlocal", memberRole: pythonRole, echoed: echoedFields,
		own: []rule{
			{"dropping docstrings", Sure, docstrings},
			{"dropping annotations", Sure, annotations},
			{"dropping imports", Sure, unusedImports},
			{"joining lines", Sure, indentation},
			{"inlining constants", Safe, constants},
			{"dropping spaces", Safe, spacesAfterNumbers},
			{"shortening imports", Likely, starImports},
			{"naming built-ins", Likely, aliases},
		},
		compounds: "+ - * / // % ** & | ^ << >>",
		safe:      pythonSafe, likely: pythonLikely, longShot: pythonLongShots,
		literals: []respelling{{`(\d+\.)0`, "$1"}},
		packs:    []func(string) string{packPython},
	}
}

// echoedFields finds the code of each field such as f"{a+b=}".
func echoedFields(c *code) (fields []Edit) {
	start := 0
	for i, t := range c.tokens {
		if t.Kind != scan.String || t.Part == scan.Whole {
			continue
		}
		if t.Part != scan.Head && (strings.HasPrefix(t.Text, "=") || c.word(i-1) == "=") {
			fields = append(fields, Edit{Start: start, End: t.Start})
		}
		start = t.End()
	}
	return fields
}

func pythonRole(c *code, i int) role {
	if first := c.word(c.statementAround(i)); (first == "import" || first == "from") && c.word(i-1) != "as" {
		if c.word(i+1) == "import" || c.word(i+1) == "as" {
			return member
		}
		return unclear
	}
	call := c.at(i).parent
	if c.word(i+1) == "=" && c.word(call) == "(" && c.isSuffix(call) && !c.isParameters(call) {
		if c.defines(c.word(call - 1)) {
			return unclear
		}
		return member
	}
	if c.word(i-1) != "def" && (!words("= :").has(c.word(i+1)) || !c.startsStatement(i)) {
		return variable
	}
	if c.word(c.suiteHead(i)) == "class" {
		return unclear
	}
	return variable
}

func (c *code) defines(name string) bool {
	for i, t := range c.tokens {
		if t.word == name && (words("def class").has(c.word(i-1)) || c.word(i+2) == "lambda") {
			return true
		}
	}
	return false
}

func docstrings(c *code) (steps []Step) {
	for i, t := range c.tokens {
		if t.Kind == scan.String && t.Part == scan.Whole && c.endsStatement(i+1) && c.startsStatement(i) {
			steps = append(steps, Step{c.remove(span{i, i + 1})})
		}
	}
	if c.contains(c.all(), "__doc__") {
		return nil
	}
	return steps
}

// annotations leaves a short one in a class, where it may be what makes a field.
func annotations(c *code) (steps []Step) {
	for i, t := range c.tokens {
		switch {
		case t.word == "->":
			steps = append(steps, Step{c.replace(span{i, c.find(i, ":")})})
		case t.word != ":" || t.partner != i || c.at(i-1).Kind != scan.Name:
		case c.word(t.parent-2) == "def":
			steps = append(steps, Step{c.replace(span{i, c.find(i, ", =")})})
		case t.parent == none && c.suiteColon(c.statementAround(i)) == none:
			start, end := c.statementAround(i), c.find(i, "= ;")
			edit := c.remove(span{start, end})
			if c.word(c.suiteHead(start)) == "class" {
				edit = c.replace(span{i + 1, end}, "int")
			} else if c.word(end) == "=" {
				edit = c.replace(span{i, end})
			}
			if len(edit.Text) < edit.End-edit.Start {
				steps = append(steps, Step{edit})
			}
		}
	}
	return steps
}

// imports yields the items of each import statement, as in "a" and "b as c".
func (c *code) imports(yield func(statement span, items []span) bool) {
	for i, t := range c.tokens {
		if t.word != "import" || t.Kind != scan.Keyword {
			continue
		}
		whole := span{c.statementAround(i), c.find(i, ";")}
		items := c.split(i + 1)
		for from := i + 1; c.word(i+1) != "(" && from < whole.to; from = c.find(from, ", ;") + 1 {
			items = append(items, span{from, c.find(from, ", ;")})
		}
		if !yield(whole, items) {
			return
		}
	}
}

func unusedImports(c *code) (steps []Step) {
	for whole, items := range c.imports {
		for _, item := range items {
			name := c.word(item.from)
			if c.word(item.to-2) == "as" {
				name = c.word(item.to - 1)
			}
			uses, _ := c.usesOf(name, c.all())
			if name == "*" || c.isKept(name) || len(slices.DeleteFunc(uses, whole.holds)) > 0 {
				continue
			}
			if len(items) == 1 {
				item = whole
			}
			steps = append(steps, Step{c.remove(item)})
		}
	}
	return steps
}

// starImports turns "import m" into "from m import*", and m.f into f.
func starImports(c *code) (steps []Step) {
	for whole, items := range c.imports {
		if c.word(whole.from) != "import" || len(items) != 1 {
			continue
		}
		module := c.word(items[0].from)
		step := Step{c.replace(whole, "from", module, "import*")}
		uses, _ := c.usesOf(module, c.all())
		for _, use := range uses {
			if c.word(use+1) == "." && !whole.holds(use) {
				step = append(step, c.replace(span{use, use + 3}, c.word(use+2)))
			}
		}
		steps = append(steps, step)
	}
	return steps
}

// aliases gives a letter to a built-in that is used often.
func aliases(c *code) (steps []Step) {
	names := c.newNamer(everywhere)
	for _, s := range c.symbols() {
		if s.bound[variable] || len(s.mentions) < 2 || !words("range print input enumerate sorted len tuple divmod int str").has(s.name) {
			continue
		}
		if short := names.shorter(s.name, ""); short != "" {
			steps = append(steps, append(Step{{Text: short + "=" + s.name + "\n"}}, s.renamed(short, variable)...))
		}
	}
	return steps
}

// spacesAfterNumbers makes "1 if" into "1if", but 0or would start an octal number.
func spacesAfterNumbers(c *code) (steps []Step) {
	for i, t := range c.tokens {
		number, gap := c.at(i-1), c.gap(i)
		if number.Kind == scan.Number && endsInNumber(number.Text) && gap.Start < gap.End &&
			words("if else in is and or for not").has(t.word) && number.Text+t.word != "0or" {
			steps = append(steps, Step{gap})
		}
	}
	return steps
}
