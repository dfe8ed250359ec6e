package rewrite

import (
	"slices"
	"strings"
	"unicode"

	"birdie/golf/internal/scan"
)

const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// namer hands out names that are not in use.
type namer struct {
	*code
	taken     map[string]bool
	functions []span
	// homes holds the functions that use a letter, if it is only a local.
	homes map[string][]span
}

// newNamer avoids the names at the tokens that count.
func (c *code) newNamer(counts func(i int) bool) namer {
	n := namer{c, map[string]bool{}, c.outerFunctions(), map[string][]span{}}
	for i, t := range c.tokens {
		if (t.Kind == scan.Name || t.Kind == c.mentionsIn) && counts(i) {
			for _, word := range identifiers(t.Text) {
				n.taken[word] = true
			}
		}
	}
	return n
}

func everywhere(int) bool { return true }

// shorter prefers a name's own initial, which keeps the code easier to follow.
// It returns "" if there is no shorter name.
func (n namer) shorter(name, preferred string) string {
	candidates := append([]string{preferred, name[:1]}, strings.Split(letters, "")...)
	for _, first := range "qQzZ" {
		for _, second := range letters {
			candidates = append(candidates, string(first)+string(second))
		}
	}
	for _, short := range candidates {
		if short == "" || len(short) >= len(name) || !strings.Contains(letters, short[:1]) || n.taken[short] || n.isKept(short) {
			continue
		}
		if !n.caseMatters || unicode.IsUpper(rune(short[0])) == unicode.IsUpper(rune(name[0])) {
			n.taken[short] = true
			return short
		}
	}
	return ""
}

// shorterFor lets the locals of different functions share a letter, but only once
// letters run out: one that is shared can no longer become a global.
func (n namer) shorterFor(s *symbol) string {
	short, homes := n.shorter(s.name, ""), n.homesOf(s)
	if len(short) == 1 || homes == nil {
		n.homes[short] = homes
		return short
	}
	for letter := range strings.SplitSeq(letters, "") {
		others := n.homes[letter]
		if others != nil && !slices.ContainsFunc(homes, func(home span) bool { return slices.Contains(others, home) }) {
			n.homes[letter] = append(others, homes...)
			return letter
		}
	}
	return short
}

// homesOf returns the functions that mention a symbol, if each one declares it.
func (n namer) homesOf(s *symbol) (homes []span) {
	var declaring []span
	for _, m := range s.mentions {
		if m.role == member {
			continue
		}
		at := slices.IndexFunc(n.functions, func(f span) bool { return f.holds(m.token) })
		if at < 0 || n.contains(n.functions[at], "global") {
			return nil
		}
		homes = append(homes, n.functions[at])
		if n.binds(m.token) && (!n.cLike || n.isParameter(m.token) || n.followsBinder(m.token) || n.typed && n.followsType(m.token)) {
			declaring = append(declaring, n.functions[at])
		}
	}
	if homes = slices.Compact(homes); !slices.Equal(homes, slices.Compact(declaring)) {
		return nil
	}
	return homes
}

// outerFunctions returns the functions that are in no other, from their parameters on.
func (c *code) outerFunctions() (functions []span) {
	for i := 0; i < len(c.tokens); i++ {
		body := c.next(i)
		if c.arrows.has(c.word(body)) {
			body++
		}
		switch {
		case c.lines == linesEndStatements && c.word(i) == "def":
			functions = append(functions, span{i + 2, c.suiteEnd(i)})
		case c.cLike && c.isParameters(i) && c.word(body) == "{":
			functions = append(functions, span{i, c.next(body)})
		default:
			continue
		}
		i = max(i, functions[len(functions)-1].to-1)
	}
	return functions
}
