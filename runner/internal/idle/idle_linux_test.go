//go:build amd64 || arm64

package idle

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"
)

// start runs a Python program on a pipe, and returns once it has printed a line.
func start(t *testing.T, code string) (stdin *os.File, check func() State) {
	t.Helper()
	python, err := exec.Command("python3", "-c", "import sys;print(end=sys.executable)").Output()
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("needs Python")
	}
	read, stdin, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(string(python), "-uSc", "import os,select,time,threading\n"+code)
	cmd.Stdin = read
	stdout, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _, _, _ = cmd.Process.Kill(), cmd.Wait(), read.Close(), stdin.Close() })
	if _, err := bufio.NewReader(stdout).ReadString('\n'); err != nil {
		t.Fatal(err)
	}
	procs := func() []string { return []string{fmt.Sprint("/proc/", cmd.Process.Pid)} }
	return stdin, func() State { return Check(stdin, procs) }
}

func becomes(t *testing.T, check func() State, want State) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); check() != want; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("state is %d, want %d", check(), want)
		}
	}
}

func TestEveryWayOfWaiting(t *testing.T) {
	for name, code := range map[string]string{
		"read":         "os.read(0,1)",
		"a duplicate":  "os.read(os.dup(0),1)",
		"select":       "select.select([0],[],[])",
		"long select":  "select.select([0],[],[],600)",
		"poll":         "p=select.poll();p.register(0);p.poll()",
		"epoll":        "p=select.epoll();p.register(0);p.poll()",
		"other thread": "threading.Thread(target=os.read,args=(0,1)).start()",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, check := start(t, "print()\n"+code)
			becomes(t, check, Waiting)
		})
	}
}

func TestWhatIsNotWaiting(t *testing.T) {
	for name, code := range map[string]string{
		"a loop":            "print()\nwhile 1:0",
		"a sleep":           "print();time.sleep(600)",
		"another pipe":      "print();os.read(os.pipe()[0],1)",
		"select on another": "print();select.select([os.pipe()[0]],[],[])",
		"short selects":     "print()\nwhile 1:select.select([0],[],[],.5)",
		"a working thread":  "threading.Thread(target=os.read,args=(0,1)).start();print()\nwhile 1:0",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, check := start(t, code)
			for range 100 {
				if state := check(); state != Busy && state != Resting {
					t.Fatalf("state is %d, want busy or resting", state)
				}
				time.Sleep(time.Millisecond)
			}
		})
	}
}

func TestInputEndsTheWaitAtOnce(t *testing.T) {
	stdin, check := start(t, "print();os.read(0,1);time.sleep(600)")
	becomes(t, check, Waiting)
	if _, err := stdin.WriteString("x"); err != nil {
		t.Fatal(err)
	}
	if check() == Waiting {
		t.Error("still waiting")
	}
	becomes(t, check, Resting)
}
