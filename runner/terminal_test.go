//go:build linux

package runner

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"birdie/katas"
)

// typeAt launches a program, presses keys one by one, and returns what it showed.
func typeAt(t *testing.T, source Source, limits katas.Limits, keys ...string) (views []katas.View, run katas.Run) {
	t.Helper()
	b := mustBuild(t, newRunner(t, Config{}), source, &katas.Kata{Kind: katas.TerminalKind, Limits: limits})
	screen, err := b.Solution().Terminal.Launch(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i <= len(keys) && err == nil; i++ {
		var view katas.View
		view, err = screen.Read()
		if views = append(views, view); i < len(keys) {
			err = errors.Join(err, screen.Press(keys[i]))
		}
	}
	run, closing := screen.Close()
	if err = errors.Join(err, closing); err != nil {
		t.Fatal(err)
	}
	return views, run
}

func TestTerminalWaitsForEachReply(t *testing.T) {
	for name, code := range map[string]string{
		"unflushed.c": `main(c){for(printf("go");(c=getchar())-'q';)c-'x'&&printf("%c",c-32);}`,
		"slow.py":     "import os,time\nos.write(1,b'go')\nwhile(c:=os.read(0,1))!=b'q':time.sleep(.5);os.write(1,c.upper()*(c!=b'x'))",
		"polls.py": "import os,select\nos.write(1,b'go')\nwhile 1:\n if select.select([0],[],[],.01)[0]:\n" +
			"  c=os.read(0,1);c!=b'q'or exit();os.write(1,c.upper()*(c!=b'x'))",
		"events.js":   `w=s=>process.stdout.write(s);w('go');process.stdin.on('data',c=>c=='q'?process.exit():c=='x'||w((c+'').toUpperCase()))`,
		"children.sh": `printf go;while c=$(head -c1);[ $c != q ];do printf $c|tr -d x|tr a-z A-Z;done`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			views, _ := typeAt(t, sourceOf(name, code), patient, "a", "x", "b", "q")
			for i, want := range []katas.View{{Text: "go"}, {Text: "A"}, {}, {Text: "B"}, {Ended: true}} {
				if views[i] != want {
					t.Errorf("view %d is %+v, want %+v", i, views[i], want)
				}
			}
		})
	}
}

func TestTerminalEndings(t *testing.T) {
	for name, c := range map[string]struct {
		code   string
		limits katas.Limits
		cause  katas.Cause
		says   string
	}{
		"waiting": {"input();input()", patient, katas.Stopped, ""},
		"crash":   {"print(1);input();1/0", patient, katas.Exited, "a.py:1"},
		"syntax":  {"print(", patient, katas.Unloadable, "a.py:1"},
		"asleep":  {"import time;time.sleep(600)", katas.Limits{Time: time.Second}, katas.OutOfTime, "1s"},
		"spin":    {"input()\nwhile 1:0", katas.Limits{Time: 20 * time.Second}, katas.OutOfTime, "ran out of time"},
		"babble":  {"input()\nwhile 1:print(1)", patient, katas.Flooded, "without waiting"},
		"flood":   {"while 1:print('x'*99)", katas.Limits{Time: patient.Time, Output: 1 << 15}, katas.Flooded, "32 KiB"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			views, run := typeAt(t, sourceOf("a.py", c.code), c.limits, "\n")
			if ended := views[1].Ended; run.Ending.Cause != c.cause || ended != (c.cause != katas.Stopped) || !strings.Contains(run.Ending.Message, c.says) {
				t.Errorf("ended: %v, with %+v", ended, run.Ending)
			}
		})
	}
}

func TestTerminalGivesUpWhenCancelled(t *testing.T) {
	t.Parallel()
	b := mustBuild(t, newRunner(t, Config{}), sourceOf("a.py", "while 1:0"), kataOf(katas.TerminalKind))
	ctx, cancel := context.WithCancel(t.Context())
	screen, err := b.Solution().Terminal.Launch(ctx)
	cancel()
	if err != nil {
		t.Fatal(err)
	}
	_, err = screen.Read()
	if _, closing := screen.Close(); !errors.Is(err, context.Canceled) || !errors.Is(closing, context.Canceled) {
		t.Errorf("read: %v; close: %v", err, closing)
	}
}
