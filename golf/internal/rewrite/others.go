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
		likely: []idiom{{statement, `use strict`, ``}, {statement, `use warnings`, ``}, {fragment, `my`, ``}, {fragment, `foreach`, `for`}},
	}
}

func php() *dialect {
	return &dialect{
		id: "php", cLike: true, fusing: "?> ** =>", levels: arithmetic, longShot: operatorSwaps,
		compounds: "+ - * / %",
		members:   "-> ?-> ::", sigils: "$", sigilsBind: true, reserved: "this argv argc argn",
		memberRole: func(c *code, i int) role {
			if words("public private protected static var").has(c.word(i-1)) || c.word(c.at(i).parent-2) == "class" {
				return unclear
			}
			return variable
		},
	}
}

func lua() *dialect {
	return &dialect{
		id: "lua", fusing: "[[ [= ~=", keepsSpace: func(c *code, i int) bool { return c.at(i-1).Kind == scan.Number && c.at(i).Kind == scan.Name },
		members: ". :", binders: "local for", reserved: "self arg",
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
		mentions: `^([A-Za-z_]\w*)(?:\+?=|\[|$)`, mentionsIn: scan.Word, mentionRole: bashRole,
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
