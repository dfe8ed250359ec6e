package runner

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"birdie/katas"
	"birdie/runner/internal/language"
)

// maxNesting is how deep arguments and results may nest. The harnesses agree.
const maxNesting = 500

// A reply is a line: one of these tags, then JSON.
const (
	tagValue  = '=' // a result; after loading, the names of the functions defined
	tagThrown = '!' // an error that was raised
	tagUnfit  = '?' // a value that JSON cannot hold, as the language shows it
	tagSyntax = '#' // the source does not compile

	// Suites send a tagValue for each assertion, and these.
	tagBegun   = '>' // the titles of the test that now runs
	tagMissing = '-' // a name that the tests import, then those that are defined
	tagEnd     = '.' // the tests are over
)

var garbled = katas.Ending{
	Cause:   katas.Crashed,
	Message: "wrote to descriptor 4, where birdie expects results",
	Hint:    "print to standard output or standard error",
}

// appendCall writes a call as a line: the function's name in the solution, the
// type that it returns, and the arguments.
func appendCall(line []byte, targets map[string]string, call katas.Call) ([]byte, error) {
	target, ok := targets[call.Function]
	if !ok {
		if target, ok = targets[fold(call.Function)]; !ok {
			return nil, fmt.Errorf("the kata calls %q, which it does not declare", call.Function)
		}
	}
	args := bytes.TrimSpace(call.Args)
	if !bytes.HasPrefix(args, []byte("[")) {
		return nil, fmt.Errorf("the arguments of %s are not a JSON array", call.Function)
	}
	if tooDeep(args, maxNesting+1) {
		return nil, fmt.Errorf("an argument of %s is nested more than %d deep, which is the limit", call.Function, maxNesting)
	}
	line = append(append(line, target...), args...)
	// In JSON a line end can only be white space.
	for i := len(target); bytes.IndexByte(line[i:], '\n') >= 0; {
		i += bytes.IndexByte(line[i:], '\n')
		line[i] = ' '
	}
	return append(line, '\n'), nil
}

func parseReturn(tag byte, body []byte, places language.Places) (katas.Return, bool) {
	if tag == tagValue {
		if tooDeep(body, maxNesting) {
			return katas.Return{Unfit: fmt.Sprintf("a value nested more than %d deep", maxNesting)}, true
		}
		return katas.Return{Value: body}, json.Valid(body)
	}
	var text string
	if json.Unmarshal(body, &text) != nil {
		return katas.Return{}, false
	}
	if tag == tagUnfit {
		return katas.Return{Unfit: cmp.Or(text, "nothing")}, true
	}
	return katas.Return{Thrown: cmp.Or(string(places.Rewrite([]byte(text))), "an error")}, tag == tagThrown
}

func loadFailure(tag byte, body []byte, places language.Places) katas.Ending {
	result, ok := parseReturn(tagThrown, body, places)
	switch {
	case ok && tag == tagSyntax:
		return katas.Ending{Cause: katas.Unloadable, Message: result.Thrown}
	case ok && tag == tagThrown:
		return katas.Ending{Cause: katas.Crashed, Message: result.Thrown, Hint: "this was raised while the file loaded, before any call"}
	default:
		return garbled
	}
}

func tooDeep(value []byte, limit int) bool {
	if len(value) <= 2*limit {
		return false
	}
	depth, quoted := 0, false
	for i := 0; i < len(value) && depth <= limit; i++ {
		switch c := value[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case !quoted && (c == '[' || c == '{'):
			depth++
		case !quoted && (c == ']' || c == '}'):
			depth--
		}
	}
	return depth > limit
}

// findTargets matches the kata's functions with those that a solution defines.
// A target is the start of a call's line.
func findTargets(wanted []katas.Function, defined []string, path string, style language.Starter) (map[string]string, katas.Ending) {
	targets := map[string]string{}
	for _, function := range wanted {
		usual := style.Spell(function.Name)
		name, ok := findFunction(usual, defined)
		// Golfers call a lone function f, unless it looks like a misspelled one's helper.
		if !ok && len(wanted) == 1 && katas.Nearest(usual, defined) == "" {
			name, ok = "f", slices.Contains(defined, "f")
		}
		if !ok {
			return nil, missingFunction(usual, defined, path)
		}
		returns := cmp.Or(strings.Join(strings.Fields(function.Returns), ""), "any")
		targets[function.Name] = name + " " + returns + " "
		targets[fold(function.Name)] = targets[function.Name]
	}
	return targets, katas.Ending{}
}

// findFunction prefers the language's usual spelling, then the other customary
// ones, and then takes any that differs only in case and punctuation.
func findFunction(usual string, defined []string) (string, bool) {
	camel, snake, pascal := katas.Spellings(usual)
	for _, spelling := range []string{usual, camel, snake, pascal} {
		if slices.Contains(defined, spelling) {
			return spelling, true
		}
	}
	for _, name := range defined {
		if fold(name) == fold(usual) && !strings.ContainsFunc(name, unicode.IsSpace) {
			return name, true
		}
	}
	return "", false
}

func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

func missingFunction(name string, defined []string, path string) katas.Ending {
	const listed = 8
	instead := "no function at all"
	if len(defined) > listed {
		instead = fmt.Sprintf("%s and %d more", strings.Join(defined[:listed], ", "), len(defined)-listed)
	} else if len(defined) > 0 {
		instead = strings.Join(defined, ", ")
	}
	hint := "define a function named " + name + " at the top level; an anonymous one must be assigned to that name"
	nearest := katas.Nearest(name, defined)
	if len(defined) == 1 {
		nearest = defined[0]
	}
	if nearest != "" {
		hint = fmt.Sprintf("if %s is meant, rename it to %s", nearest, name)
	}
	return katas.Ending{Cause: katas.Unloadable, Message: fmt.Sprintf("%s does not define %s; it defines %s", path, name, instead), Hint: hint}
}
