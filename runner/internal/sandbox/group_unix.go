//go:build unix

package sandbox

import (
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"birdie/runner/internal/proctree"
)

// group is a process group. A process that starts a session of its own escapes it.
type group struct {
	id    int
	below *proctree.Tree
}

func groupAttributes(spec Spec) (*syscall.SysProcAttr, error) {
	return &syscall.SysProcAttr{Setsid: true, Setctty: spec.Terminal}, nil
}

func groupOf(leader *os.Process) (*group, error) {
	return &group{id: leader.Pid, below: proctree.Below("/proc", leader.Pid)}, nil
}

func (g *group) kill() { _ = syscall.Kill(-g.id, syscall.SIGKILL) }

func (g *group) release() {}

func (g *group) procs() []string {
	if runtime.GOOS != "linux" {
		return nil
	}
	return g.below.Dirs(append(g.below.Pids(), g.id))
}

// census asks ps, the one way to learn of other processes that every Unix has.
func (g *group) census() census {
	listing, _ := exec.Command("ps", "-A", "-o", "pgid=", "-o", "rss=", "-o", "time=").Output()
	return parseCensus(string(listing), g.id)
}

func parseCensus(listing string, group int) (total census) {
	for line := range strings.Lines(listing) {
		columns := strings.Fields(line)
		if len(columns) != 3 || columns[0] != strconv.Itoa(group) {
			continue
		}
		kibibytes, _ := strconv.ParseInt(columns[1], 10, 64)
		var seconds float64
		for part := range strings.SplitSeq(columns[2], ":") {
			value, _ := strconv.ParseFloat(part, 64)
			seconds = 60*seconds + value
		}
		total.processes++
		total.memory += kibibytes << 10
		total.cpu += time.Duration(seconds * float64(time.Second))
	}
	return total
}

func outcomeOf(state *os.ProcessState) Outcome {
	outcome := exitOf(state.Sys().(syscall.WaitStatus))
	// Elsewhere the figure starts from birdie's own peak.
	if runtime.GOOS == "darwin" {
		outcome.Usage.Memory = int64(state.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // 32 bits on some systems
	}
	return outcome
}

func exitOf(status syscall.WaitStatus) Outcome {
	switch {
	case !status.Signaled():
		return Outcome{Status: status.ExitStatus()}
	case status.Signal() == syscall.SIGXFSZ:
		return Outcome{Signal: status.Signal(), Limit: FileLimit}
	default:
		return Outcome{Signal: status.Signal()}
	}
}
