package main

import (
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// page is what can be checked in a page of the manual.
//
// A code block with title="NAME" after its language is a file to write. In a
// console block, a line that starts with "$ " is a command, which exits 0 unless
// it ends in "# exit N". Each line below it must be in its output, where "..."
// stands for anything and one space for any number of them.
type page struct {
	steps   []step
	links   []string
	anchors []string
}

// step is a file with its lines, or a command with the lines that it prints.
type step struct {
	line    int
	file    string
	command string
	status  int
	lines   []string
}

var (
	fenceLine   = regexp.MustCompile("^( *)(`{3,})([^`]*)$")
	fileTitle   = regexp.MustCompile(`title="([^"]+)"`)
	exitComment = regexp.MustCompile(`# exit (\d+)$`)
	codeSpan    = regexp.MustCompile("``.*?``|`[^`]*`")
	linkTarget  = regexp.MustCompile(`\]\(([^)\s]+)[^)]*\)|\b(?:src|href)="([^"]+)"`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

func parsePage(text string) (p page) {
	lines := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	for i := 0; i < len(lines); i++ {
		fence := fenceLine.FindStringSubmatch(lines[i])
		if fence == nil {
			p.addProse(lines[i])
			continue
		}
		indent, ticks, info, first := fence[1], fence[2], fence[3], i+2
		var block []string
		for i++; i < len(lines) && strings.TrimSpace(lines[i]) != ticks; i++ {
			block = append(block, strings.TrimPrefix(lines[i], indent))
		}
		if title := fileTitle.FindStringSubmatch(info); title != nil {
			p.steps = append(p.steps, step{line: first, file: title[1], lines: block})
		} else if strings.TrimSpace(info) == "console" {
			p.steps = append(p.steps, commands(block, first)...)
		}
	}
	return p
}

func (p *page) addProse(line string) {
	if strings.HasPrefix(line, "#") {
		heading := strings.ToLower(strings.TrimLeft(line, "# "))
		p.anchors = append(p.anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(heading, ""), " ", "-"))
	}
	for _, link := range linkTarget.FindAllStringSubmatch(codeSpan.ReplaceAllString(line, ""), -1) {
		p.links = append(p.links, link[1]+link[2])
	}
}

func commands(block []string, first int) (steps []step) {
	for i, line := range block {
		if command, ok := strings.CutPrefix(line, "$ "); ok {
			s := step{line: first + i, command: command}
			if exit := exitComment.FindStringSubmatch(command); exit != nil {
				s.status, _ = strconv.Atoi(exit[1])
			}
			steps = append(steps, s)
		} else if last := len(steps) - 1; last >= 0 {
			steps[last].lines = append(steps[last].lines, line)
		}
	}
	return steps
}

// shownIn reports whether the output has all of the step's lines, or else the
// first that it lacks. Order is not checked, since two streams are mixed in it.
func (s step) shownIn(output string) (missing string, found bool) {
	for _, line := range s.lines {
		pattern := regexp.QuoteMeta(strings.Join(strings.Fields(line), " "))
		pattern = strings.NewReplacer(`\.\.\.`, ".*", " ", `[ \t]+`).Replace(pattern)
		if !regexp.MustCompile(pattern).MatchString(output) {
			return line, false
		}
	}
	return "", true
}

func TestParsePage(t *testing.T) {
	got := parsePage(strings.ReplaceAll(`## Limits, and 'why'
See [a page](a.md#b), not 'f[0](x)'.
'''python title="a.py"
# no heading
'''
  ''''console
  $ birdie post a.py # exit 1
  '''
  ''''
'''sh
$ birdie watch a.py
'''`, "'", "`"))
	want := page{
		steps: []step{
			{line: 4, file: "a.py", lines: []string{"# no heading"}},
			{line: 7, command: "birdie post a.py # exit 1", status: 1, lines: []string{"```"}},
		},
		links:   []string{"a.md#b"},
		anchors: []string{"limits-and-why"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestShownLines(t *testing.T) {
	for line, want := range map[string]bool{
		"passed 3 cases (...)": true, "...": true, "": true, "passed 4 cases": false, "passed . cases": false, "passed...score": false,
	} {
		if _, got := (step{lines: []string{line}}).shownIn("passed   3 cases (12ms)\nscore 7\n"); got != want {
			t.Errorf("%q found: %v, want %v", line, got, want)
		}
	}
}
