package rewrite

import (
	"strings"

	"birdie/golf/internal/scan"
)

// These languages get the general steps, and few idioms if any.

var arithmetic = []level{{right, assignments}, {left, "||"}, {left, "&&"}, {chain, "== != < > <= >="}, {left, "+ -"}, {left, "* / %"}}

func golang() *dialect {
	return &dialect{
		id: "go", lines: linesEndValues, fusing: "<- &^", levels: arithmetic, longShot: operatorSwaps,
		compounds: "+ - * / %", safe: []idiom{{statement, `import(Q)`, `import Q`}},
		members: ".", binders: "var const type", declarators: "var const",
		reserved: "main init String Error Len Less Swap Push Pop int int64 uint64 uint float64 string bool byte rune error any",
	}
}

func rust() *dialect {
	return &dialect{
		id: "rust", fusing: "<- ->", wordFusers: `"'#`, levels: arithmetic, longShot: operatorSwaps,
		compounds: "+ - * / %",
		members:   ". ::", binders: "let mut for const static struct enum type", declarators: "let mut", barParameters: true,
		reserved: "main self Self Some Ok Err None fmt next cmp partial_cmp eq from std str",
		mentions: `[{:<>^.0]([a-zA-Z_]\w*)[}:$]`, mentionsIn: scan.String,
		mentionRole: func(*code, int) (role, bool) { return variable, false },
	}
}

func perl() *dialect {
	return &dialect{
		id: "perl", semicolonsSeparate: true, fusing: "=~ !~ ** => ~~ <$ %$ &$", wordFusers: "'", longShot: operatorSwaps[:2],
		members: "->", declarators: "my", sigils: "$@%#{", sigilsBind: true, reserved: "a b m q s x y qq qw qx qr",
		// They make a list of one in ($a)=@b and ($a)x3.
		keepsParentheses: func(c *code, inner span) bool { return words("= x [").has(c.word(inner.to + 1)) },
		likely:           []idiom{{statement, `use strict`, ``}, {statement, `use warnings`, ``}, {fragment, `my`, ``}, {fragment, `foreach`, `for`}},
	}
}

func php() *dialect {
	return &dialect{
		id: "php", cLike: true, fusing: "?> ** =>", levels: arithmetic, longShot: operatorSwaps,
		compounds: "+ - * / %",
		members:   "-> ?-> ::", sigils: "$", sigilsBind: true, reserved: "this argv argc argn", spelledOut: namedArguments,
		memberRole: func(c *code, i int) role {
			if words("public private protected static var").has(c.word(i-1)) || c.word(c.at(i).parent-2) == "class" {
				return unclear
			}
			return variable
		},
	}
}

func namedArguments(c *code) (names []string) {
	for i, t := range c.tokens {
		if c.word(t.parent) == "(" && words("( ,").has(c.word(i-1)) && c.word(i+1) == ":" {
			names = append(names, t.word)
		}
	}
	return names
}

func lua() *dialect {
	return &dialect{
		id: "lua", fusing: "[[ [= ~=", keepsSpace: func(c *code, i int) bool { return c.at(i-1).Kind == scan.Number && c.at(i).Kind == scan.Name },
		members: ". :", binders: "local for", reserved: "self arg",
		// They keep only the first value of a call.
		keepsParentheses: func(c *code, inner span) bool {
			isCall := c.isSuffix(c.at(inner.to-1).partner) && c.word(inner.to-1) != "]" || c.word(inner.to-1) == "..."
			return isCall && c.rankOf(inner) == atom && c.at(inner.to+1).Kind != scan.Operator
		},
		levels: []level{{left, "or"}, {left, "and"}, {left, "< > <= >= ~= =="}, {right, ".."}, {left, "+ -"}, {left, "* / // %"}, {prefix, "not # -"}, {right, "^"}},
		memberRole: func(c *code, i int) role {
			if c.word(c.at(i).parent) == "{" && c.word(i+1) == "=" && words("{ ,").has(c.word(i-1)) {
				return member
			}
			return variable
		},
		likely: []idiom{{fragment, `local`, ``}},
	}
}

func bash() *dialect {
	return &dialect{
		id: "bash", lines: linesEndCommands, fusing: ";; ;& (( )) |& &>", keepsSpace: bashKeepsSpace,
		sigils: "$", sigilsBind: true, caseMatters: true,
		mentions: `^([A-Za-z_]\w*)(?:\+?=|\[|$)`, mentionsIn: scan.Word, mentionRole: bashRole, spelledOut: bashSpelledOut,
	}
}

// bashKeepsSpace lets spaces go only in arithmetic and beside a command's end.
func bashKeepsSpace(c *code, i int) bool {
	for parent := c.at(i - 1).parent; parent != none || words("(( $(( $[").has(c.word(i-1)); parent = c.at(parent).parent {
		if words("(( $(( $[").has(c.word(parent)) || words("(( $(( $[").has(c.word(i-1)) {
			return false
		}
	}
	return !words("; ;; | || &&").has(c.word(i-1)) && !words("; ;; | || &&").has(c.word(i))
}

// bashSpelledOut returns the words in a script's data, if it has a way to take
// them for names or keys: ${!a}, a name reference, a table or another shell.
func bashSpelledOut(c *code) (names []string) {
	if !strings.Contains(c.source, "${!") && !c.contains(c.all(), "-n -A -gA -c eval") {
		return nil
	}
	for i, t := range c.tokens {
		if t.Kind != scan.Word && t.Kind != scan.String {
			continue
		}
		found := identifiers(t.Text)
		if _, binds := bashRole(c, i); binds && t.Kind == scan.Word && len(found) > 0 && strings.HasPrefix(t.Text, found[0]) {
			found = found[1:]
		}
		names = append(names, found...)
	}
	return names
}

// bashRole is for a bare word, which is a variable where a command sets it.
func bashRole(c *code, i int) (role, bool) {
	command := i
	for c.at(command-1).Kind == scan.Word {
		command--
	}
	sets := command < i && words("read local declare mapfile unset").has(c.word(command))
	if sets || strings.Contains(c.word(i), "=") && command == i || c.word(i-1) == "for" {
		return variable, true
	}
	return unclear, c.word(i+1) == "(" || c.word(i-1) == "function"
}
