package sandbox

import (
	"strings"
	"syscall"
	"testing"
	"time"

	"birdie/katas"
)

func TestEndingReadsWhatARuntimeSays(t *testing.T) {
	noise := strings.Repeat("debug\n", 1<<20)
	for _, test := range []struct {
		stderr string
		cause  katas.Cause
		told   string
	}{
		{"Traceback (most recent call last):\nMemoryError\n", katas.OutOfMemory, "1 GiB"},
		{noise + "FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory", katas.OutOfMemory, "1 GiB"},
		{"java.lang.OutOfMemoryError: Java heap space\n" + noise, katas.OutOfMemory, "1 GiB"},
		{"java.lang.OutOfMemoryError: unable to create native thread", katas.Crashed, "process limit"},
		{"OSError: [Errno 27] File too large", katas.Crashed, "256 MiB"},
		{"Error: EROFS: read-only file system, open '/a'", katas.Exited, "--no-sandbox"},
		{"socket.gaierror: [Errno -3] Temporary failure in name resolution", katas.Exited, "--no-sandbox"},
	} {
		outcome := Outcome{Status: 1, limits: Limits{}.withDefaults(), level: Landlock}
		if got := outcome.Ending([]byte(test.stderr)); got.Cause != test.cause || !strings.Contains(got.Message+got.Hint, test.told) {
			t.Errorf("%.60q: got %+v", test.stderr, got)
		}
		if outcome.Status = 0; !outcome.Ending([]byte(test.stderr)).Clean() {
			t.Errorf("%.60q spoilt a clean exit", test.stderr)
		}
	}
}

func TestTheSandboxIsNotBlamedWithoutCause(t *testing.T) {
	for stderr, level := range map[string]Level{
		"at makePermutations (a.js:1:1)":          Namespaces,
		"NameError: numberOfSteps is not defined": Namespaces,
		"KeyError: 'memoryerror_count'":           Namespaces,
		"open /a: permission denied":              Subreaper,
	} {
		if got := (Outcome{Status: 1, level: level}).Ending([]byte(stderr)); got.Cause != katas.Exited || got.Hint != "" {
			t.Errorf("%q: got %+v", stderr, got)
		}
	}
}

func TestATimeOutWithLittleProcessorTimeSuspectsTheMachine(t *testing.T) {
	for cpu, busy := range map[time.Duration]bool{1990 * time.Millisecond: false, 600 * time.Millisecond: true} {
		got := Outcome{Signal: syscall.SIGKILL, Limit: TimeLimit, timed: katas.Usage{Wall: 2 * time.Second, CPU: cpu}}.Ending(nil)
		if got.Message != "ran out of time: 2s, with "+cpu.String()+" of processor time" || strings.Contains(got.Hint, "busy") != busy {
			t.Errorf("got %+v", got)
		}
	}
}
