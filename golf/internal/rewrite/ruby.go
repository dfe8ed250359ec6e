package rewrite

import "birdie/golf/internal/scan"

func ruby() *dialect {
	return &dialect{
		id: "ruby", lines: linesEndValues, continuers: ". &. end", semicolonsSeparate: true, commandCalls: true,
		enders: "def class module case begin do if unless while until for",
		fusing: "=~ !~ &. => ** ?= !=", wordFusers: "?", keepsSpace: rubyKeepsSpace,
		keepsParentheses: func(c *code, inner span) bool { return c.wouldSignNumber(inner.from-2, inner.from) },
		levels: []level{
			{right, assignments}, {right, "? :"}, {chain, ".. ..."}, {left, "||"}, {left, "&&"}, {chain, "== != === =~ !~ <=>"},
			{left, "< > <= >="}, {left, "| ^"}, {left, "&"}, {left, "<< >>"}, {left, "+ -"}, {left, "* / %"},
			{prefix, "-"}, {right, "**"}, {prefix, "! ~ +"},
		},
		members: ". &. ::", binders: "for class module", barParameters: true, sigils: "@$", caseMatters: true,
		reserved: "p initialize to_s inspect each hash stdin stdout stderr",
		mentions: `^:(\w+)$`, mentionsIn: scan.String,
		mentionRole: func(*code, int) (role, bool) { return unclear, false },
		compounds:   "+ - * / % ** & | ^",
		likely:      rubyLikely, safe: rubySafe, longShot: operatorSwaps,
		literals: []respelling{{`"(\w|\\n|[*#.,+@-])"`, "?$1"}, {`'(\w)'`, "?$1"}},
	}
}

// rubyKeepsSpace knows that "puts -1" is not "puts-1", nor "a ? b : c" "a?b:c".
func rubyKeepsSpace(c *code, i int) bool {
	before, t := c.at(i-1), c.at(i)
	argument := t.Kind == scan.Open && t.word != "{" || t.Kind == scan.Regex || t.Kind == scan.Heredoc ||
		t.Kind == scan.String && t.Text != "" && t.Text[0] != '"' && t.Text[0] != '\'' ||
		t.Kind == scan.Operator && t.End() == c.at(i+1).Start && words("- + * & ! ~ :: ->").has(t.word)
	return before.Kind == scan.Name && argument || before.word == "?" || before.word == ":" && c.at(i-2).End() < before.Start ||
		t.word == ":" || before.Kind == scan.Keyword && t.Kind == scan.String && argument || c.wouldSignNumber(i-1, i)
}

// wouldSignNumber sees that "- 2.abs" is not "-2.abs".
func (c *code) wouldSignNumber(sign, number int) bool {
	return c.word(sign) == "-" && !c.at(sign-1).value && c.at(number).Kind == scan.Number
}

var rubySafe = []idiom{
	{fragment, `.length`, `.size`},
	{fragment, `.collect`, `.map`},
	{fragment, `.detect`, `.find`},
	{fragment, `.filter{`, `.select{`},
	{fragment, `.N()`, `.N`},
	{fragment, `lambda{|L|Z}`, `->L{Z}`},
	{expression, `Array.new`, `[]`},
	{expression, `ARGV`, `$*`},
	{expression, `A.to_a`, `[*A]`},
}

var rubyLikely = []idiom{
	{fragment, `do Z end`, `{Z}`},
	{fragment, `.each_char{`, `.chars{`},
	{fragment, `.each_line{`, `.lines{`},
	{fragment, `.each{`, `.map{`},
	{fragment, `.freeze`, ``},
	{fragment, `$<.readlines.`, `$<.`},
	{fragment, `{|N|N.to_i}`, `(&:to_i)`},
	{expression, `A ? N=B : N=C`, `N=A ? B : C`},
	{fragment, `.chomp`, `.chop`},
	{fragment, `.reduce(:+)`, `.sum`},
	{fragment, `and`, `&&`},
	{fragment, `return A end`, `A end`},
	{expression, `$stdin`, `$<`},
	{expression, `STDIN`, `$<`},
	{expression, `$<.gets`, `gets`},
	{expression, `true`, `1`},
	{expression, `false`, `p`},
	{expression, `nil`, `p`},
	{expression, `A==0`, `A<1`},
	{expression, `A!=0`, `A>0`},
	{expression, `A.zero?`, `A==0`},
	{expression, `A.positive?`, `A>0`},
	{expression, `A.negative?`, `A<0`},
	{expression, `A.even?`, `A%2<1`},
	{expression, `A.empty?`, `!A[0]`},
	{expression, `A.first`, `A[0]`},
	{expression, `A.last`, `A[-1]`},
	{expression, `A.push(B)`, `A<<B`},
	{expression, `A.join(B)`, `A*B`},
	{expression, `A.join`, `A*""`},
	{expression, `A.uniq`, `A|[]`},
	{expression, `A.compact`, `A-[p]`},
	{expression, `A.fetch(B)`, `A[B]`},
	{expression, `A.key?(B)`, `A[B]`},
	{expression, `A.include?(B)`, `A.index(B)`},
	{expression, `A.split(" ")`, `A.split`},
	{expression, `Array.new(A,B)`, `[B]*A`},
	{expression, `Integer(A)`, `A.to_i`},
	{expression, `format(Q,A)`, `Q%A`},
	{expression, `format(Q,L)`, `Q%[L]`},
	{statement, `print A`, `$><<A`},
	{statement, `puts A`, `p A`},
	{statement, `puts(L)`, `puts L`},
	{statement, `if A;puts B;else puts C end`, `puts A ? B : C`},
	{statement, `if A;B;else C end`, `A ? B : C`},
	{statement, `if A;L end`, `L if A`},
	{statement, `while A;B end`, `B while A`},
	{statement, `A if B`, `B&&A`},
	{statement, `A unless B`, `B||A`},
	{fragment, `elsif A;L;else R end`, `else A ? (L):(R)end`},
	{fragment, `def N(L);`, `def N L;`},
}
