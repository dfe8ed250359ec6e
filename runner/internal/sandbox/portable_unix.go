//go:build unix

package sandbox

import (
	"os"
	"runtime"
	"syscall"
	"time"

	"birdie/katas"
	"birdie/runner/internal/proctree"
)

// portable starts each program as the leader of a process group.
type portable struct{}

func (portable) close() {}

func (portable) launch(path string, spec Spec) (tree, error) {
	leader, err := os.StartProcess(path, spec.Argv, &os.ProcAttr{
		Dir: spec.Dir, Env: spec.Env, Files: spec.Files,
		Sys: &syscall.SysProcAttr{Setsid: true, Setctty: spec.Terminal},
	})
	if err != nil {
		return nil, err
	}
	return &group{leader: leader, below: proctree.Below("/proc", leader.Pid)}, nil
}

type group struct {
	leader *os.Process
	below  *proctree.Tree
}

func (g *group) kill() { _ = syscall.Kill(-g.leader.Pid, syscall.SIGKILL) }

func (g *group) attend(time.Duration) {}

func (g *group) wait() (Outcome, error) {
	state, err := g.leader.Wait()
	g.kill()
	if err != nil {
		return Outcome{}, err
	}
	outcome := exitOf(state.Sys().(syscall.WaitStatus))
	outcome.Usage.CPU = state.UserTime() + state.SystemTime()
	// Elsewhere the figure starts from birdie's own peak.
	if runtime.GOOS == "darwin" {
		outcome.Usage.Memory = int64(state.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // 32 bits on some systems
	}
	return outcome, nil
}

func (g *group) pids() []int { return append(g.below.Pids(), g.leader.Pid) }

func (g *group) usage() katas.Usage { return usageOf(g.below, g.pids()) }

func (g *group) procs() []string {
	if runtime.GOOS != "linux" {
		return nil
	}
	return dirsOf(g.below, g.pids())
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

func usageOf(tree *proctree.Tree, pids []int) (usage katas.Usage) {
	for _, pid := range pids {
		stat, _ := tree.Stat(pid)
		usage.CPU += stat.CPU
		usage.Memory = max(usage.Memory, tree.Peak(pid))
	}
	return usage
}

func dirsOf(tree *proctree.Tree, pids []int) []string {
	dirs := make([]string, len(pids))
	for i, pid := range pids {
		dirs[i] = tree.Dir(pid)
	}
	return dirs
}
