package rewrite

import "birdie/golf/internal/scan"

// isHeader reports whether i opens the (...) of an if or a loop.
func (c *code) isHeader(i int) bool {
	return c.cLike && c.word(i) == "(" && c.at(i-1).Kind == scan.Keyword && words("if for foreach while switch").has(c.word(i-1))
}

// isBlock reports whether i opens statements rather than data.
func (c *code) isBlock(i int) bool {
	before := c.at(i - 1)
	switch {
	case c.at(i).Kind == scan.Keyword:
		return c.enders.has(c.word(i))
	case c.word(i) != "{" || c.lines == linesEndStatements:
		return false
	case before.Kind == scan.Open:
		return c.isBlock(i - 1)
	case before.Kind == scan.Operator:
		return words("; => ->").has(before.word)
	}
	return before.Part == scan.Whole && !words("return const let var of in").has(before.word)
}

// amongStatements reports whether token i is in no bracket but a block.
func (c *code) amongStatements(i int) bool {
	return c.at(i).parent == none || c.isBlock(c.at(i).parent)
}

func (c *code) startsStatement(i int) bool {
	if c.ends(i) || !c.amongStatements(i) || c.word(i) == lineEnd || c.word(i) == ";" {
		return false
	}
	switch before := c.at(i - 1); before.word {
	case ";", lineEnd, "{", "else", "do", "then":
		return before.word != "else" || c.lines != linesEndStatements
	case "}":
		return c.lines != linesEndStatements && c.isBlock(before.partner) && c.at(i).Kind != scan.Operator &&
			!words("else catch finally").has(c.word(i))
	case ")":
		return c.isHeader(before.partner)
	case "|":
		return before.partner < i-1
	case ":":
		return c.lines == linesEndStatements && c.suiteColon(c.lineStart(i)) == i-1
	}
	return i == 0 || c.at(i-1).Kind == scan.Directive && c.at(i - 1).Text[0] == '<'
}

func (c *code) endsStatement(i int) bool {
	return c.ends(i) || c.word(i) == ";" || c.word(i) == lineEnd
}

// statementEnd returns where the statement at i ends. In the languages that are
// like C, that is past its semicolon.
func (c *code) statementEnd(i int) int {
	switch {
	case c.lines == linesEndStatements && c.suiteColon(i) != none:
		return c.suiteEnd(i)
	case !c.cLike:
		return c.braceOrEnd(i)
	case c.word(i) == "{":
		return c.next(i)
	case c.word(i) == "do":
		return c.statementEnd(c.statementEnd(i + 1))
	case c.isHeader(i + 1):
		end := c.statementEnd(c.next(i + 1))
		if c.word(i) == "if" && c.word(end) == "else" {
			return c.statementEnd(end + 1)
		}
		return end
	}
	end := c.braceOrEnd(i)
	if c.word(end) == ";" {
		end++
	}
	return end
}

// braceOrEnd stops after a block that nothing but a new statement can follow.
func (c *code) braceOrEnd(i int) int {
	for !c.endsStatement(i) {
		if i = c.next(i); c.word(i-1) == "}" && c.startsStatement(i) && c.at(i).Kind != scan.Open {
			break
		}
	}
	return i
}

func (c *code) statements() (all []span) {
	for i := range c.tokens {
		if c.startsStatement(i) {
			all = append(all, span{i, c.statementEnd(i)})
		}
	}
	return all
}

// statementAround returns the start of the innermost statement that holds i.
func (c *code) statementAround(i int) int {
	for i > 0 && !c.startsStatement(i) {
		i = min(i-1, c.at(i-1).partner)
	}
	return i
}

// The rest is about suites: Python's blocks, which are made by indentation.

func (c *code) lineStart(i int) int {
	for i > 0 && c.word(i-1) != lineEnd {
		i--
	}
	return i
}

// suiteColon returns the colon of the compound statement at i, or none.
func (c *code) suiteColon(i int) int {
	soft := (c.word(i) == "match" || c.word(i) == "case") && !words("= . : ,").has(c.word(i+1))
	if !soft && !words("if elif else for while try except finally with def class async").has(c.word(i)) {
		return none
	}
	if colon := c.find(i, ": ;"); c.word(colon) == ":" {
		return colon
	}
	return none
}

// suiteEnd returns the line end, or the source's, that ends the suite headed at i.
func (c *code) suiteEnd(i int) int {
	end := c.find(i, "")
	for c.word(end) == lineEnd && c.at(end+1).indent > c.at(i).indent {
		end = c.find(end+1, "")
	}
	return end
}

// suiteHead returns the start of the compound statement that holds i, or none.
func (c *code) suiteHead(i int) int {
	start := c.lineStart(i)
	if colon := c.suiteColon(start); colon != none && colon < i {
		return start
	}
	for start > 0 && c.at(i).indent > 0 {
		if start = c.lineStart(start - 1); c.at(start).indent < c.at(i).indent {
			return start
		}
	}
	return none
}

// scopeOf returns the block, or in Python the function, that holds token i.
func (c *code) scopeOf(i int) span {
	if c.lines == linesEndStatements {
		for head := c.suiteHead(i); head != none; head = c.suiteHead(head) {
			if c.word(head) == "def" {
				return span{head, c.suiteEnd(head)}
			}
		}
		return c.all()
	}
	for block := c.at(i).parent; block != none; block = c.at(block).parent {
		if c.isBlock(block) {
			return span{block, c.next(block)}
		}
	}
	return c.all()
}
