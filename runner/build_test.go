package runner

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"birdie/katas"
)

// stamping is a language whose every build is different, and whose programs print it.
var stamping = map[string]LanguageConfig{"stamp": {Build: `sh -c "od -An -N8 -tx8 /dev/urandom >program"`, Run: "cat {binary}"}}

func stampOf(t *testing.T, r *Runner, path, text string) string {
	run := mustRun(t, mustBuild(t, r, sourceOf(path, text), kataOf(katas.ProgramKind)), katas.Invocation{})
	if len(run.Stdout) == 0 {
		t.Errorf("ended %+v: %s", run.Ending, run.Stderr)
	}
	return string(run.Stdout)
}

func TestBirdiesShareBuildsByContent(t *testing.T) {
	t.Parallel()
	config := Config{CacheDir: t.TempDir(), Languages: stamping}
	need(t, newRunner(t, config), "stamp")
	stamps := make([]string, 4)
	var birdies sync.WaitGroup
	for i := range stamps {
		r := newRunner(t, config)
		birdies.Go(func() { stamps[i] = stampOf(t, r, fmt.Sprint(i, ".stamp"), "same") })
	}
	birdies.Wait()
	if len(slices.Compact(stamps)) != 1 || stampOf(t, newRunner(t, config), "a.stamp", "other") == stamps[0] {
		t.Errorf("builds were %q", stamps)
	}
}

func TestABuildOutlivesTheRemovalOfItsCache(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "cache of mine")
	r := newRunner(t, Config{CacheDir: dir})
	b := mustBuild(t, r, sourceOf("a.js", "console.log(1);x"), kataOf(katas.ProgramKind))
	eventually(t, func() bool { return os.RemoveAll(dir) == nil })
	run := mustRun(t, b, katas.Invocation{})
	if string(run.Stdout) != "1\n" || !strings.HasPrefix(run.Ending.Message, "a.js:1:16: ") || strings.Contains(string(run.Stderr), "cache of") {
		t.Errorf("printed %q and %q, and ended %+v", run.Stdout, run.Stderr, run.Ending)
	}
}

func TestAnUnwritableCacheCostsOneNotice(t *testing.T) {
	t.Parallel()
	var notices []string
	r := newRunner(t, Config{CacheDir: filepath.Join(os.DevNull, "cache"), Languages: stamping, NoSandbox: true, Notify: func(n string) { notices = append(notices, n) }})
	if first := stampOf(t, r, "a.stamp", "x"); first != stampOf(t, r, "b.stamp", "x") || len(notices) != 1 {
		t.Errorf("built twice, or told %q", notices)
	}
}

func TestHeaderAndFooterRunButAreNotTheSource(t *testing.T) {
	t.Parallel()
	r := newRunner(t, Config{})
	for _, c := range [][4]string{
		{"x=2 # two", "y=x # same", "print(y);1/0", "a.py (footer):1:"},
		{"print(2)\n1/0", "", "", "a.py (header):2:"},
		{"x=2\n", "print(x)\n1/0", "x", "a.py:2:"},
	} {
		source := sourceOf("a.py", c[1])
		source.Header, source.Footer = []byte(c[0]), []byte(c[2])
		b := mustBuild(t, r, source, kataOf(katas.ProgramKind))
		run := mustRun(t, b, katas.Invocation{})
		if string(run.Stdout) != "2\n" || !strings.HasPrefix(run.Ending.Message, c[3]) || string(b.Solution().Source) != c[1] {
			t.Errorf("%q printed %q, and ended %+v", c, run.Stdout, run.Ending)
		}
	}
}

func mustLoad(t *testing.T, r *Runner, tool katas.Tool) katas.Solution {
	t.Helper()
	need(t, r, filepath.Ext(tool.Path))
	tool.Limits, tool.Functions = patient, kataOf(tool.Kind).Functions
	solution, err := r.Load(t.Context(), tool)
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

func file(path, text string) katas.File { return katas.File{Path: path, Text: []byte(text)} }

func TestAKatasProgramsHaveTheirFiles(t *testing.T) {
	t.Parallel()
	r := newRunner(t, Config{})
	checker := mustLoad(t, r, katas.Tool{
		Kind:   katas.ProgramKind,
		File:   file("check.c", "#include\"lib/a.h\"\nmain(){fprintf(fopen(\"out/note\",\"w\"),\"%c%d\",getc(fopen(\"in\",\"r\")),A+b());}"),
		Beside: []katas.File{file("lib/a.h", "#include<stdio.h>\n#define A 1"), file("-b.c", "b(){return 2;}")},
	})
	run, err := checker.Program.Run(t.Context(), katas.Invocation{Files: map[string][]byte{"in": []byte("x"), "out/": nil}, Collect: []string{"out/note", "absent"}})
	if err != nil || len(run.Files) != 1 || string(run.Files["out/note"]) != "x3" {
		t.Errorf("left %q: %v", run.Files, err)
	}
	if _, err := checker.Program.Run(t.Context(), katas.Invocation{Files: map[string][]byte{"../out": nil}}); err == nil {
		t.Error("a file was put outside the working folder")
	}
	for main, aid := range map[*katas.File]katas.File{
		new(file("a.py", "from aid import do_it")):    file("aid.py", "do_it=lambda:7"),
		new(file("a.js", "doIt=require('./aid.js')")): file("aid.js", "module.exports=_=>7"),
	} {
		reference := mustLoad(t, r, katas.Tool{Kind: katas.FunctionKind, File: *main, Beside: []katas.File{aid}})
		if results, run := call(t, reference.Functions, "[]"); !slices.Equal(results, []string{"7"}) {
			t.Errorf("%s gave %q, and ended %+v", main.Path, results, run.Ending)
		}
	}
	_, err = r.Load(t.Context(), katas.Tool{Kind: katas.ProgramKind, File: file("kata/check.c", "int x;")})
	if refused := (*CompileError)(nil); !errors.As(err, &refused) || !strings.HasPrefix(err.Error(), "kata/check.c: ") {
		t.Errorf("a program without a main: %v", err)
	}
}

func TestAnswersAreRememberedBySourceAndInput(t *testing.T) {
	t.Parallel()
	const text = "import os\ndo_it=lambda x:os.urandom(9).hex()\nprint(do_it(0))"
	config := Config{CacheDir: t.TempDir()}
	ask := func(kind katas.Kind, text, input string) string {
		solution := mustLoad(t, newRunner(t, config), katas.Tool{Kind: kind, File: file("a.py", text), Remember: true})
		if kind == katas.FunctionKind {
			results, _ := call(t, solution.Functions, input)
			return results[0]
		}
		run, err := solution.Program.Run(t.Context(), katas.Invocation{Stdin: []byte(input)})
		return fmt.Sprint(string(run.Stdout), err)
	}
	for _, kind := range []katas.Kind{katas.FunctionKind, katas.ProgramKind} {
		first := ask(kind, text, "[1]")
		if ask(kind, text, "[1]") != first || ask(kind, text, "[2]") == first || ask(kind, text+"#", "[1]") == first {
			t.Errorf("a %s's answers are not kept by content", kind)
		}
	}
	const crash = text + ";import sys;sys.stdout.flush();os.abort()"
	if first := ask(katas.ProgramKind, crash, ""); ask(katas.ProgramKind, crash, "") == first {
		t.Error("a crash was remembered")
	}
}
