package sandbox

import (
	"errors"
	"os"
	"syscall"
	"time"

	"birdie/katas"
	"birdie/runner/internal/keeper"
	"birdie/runner/internal/scratch"
)

var levels = []Level{Namespaces, Landlock, Subreaper, ProcessGroup}

var walls = map[Level]keeper.Walls{Namespaces: keeper.Namespaces, Landlock: keeper.Landlock, Subreaper: keeper.NoWalls}

func open(level Level, dir string, writable []string) (launcher, error) {
	if level == ProcessGroup {
		return portable{dir}, nil
	}
	k := &kept{walls: walls[level], scratch: dir, writable: writable}
	return k, k.hire()
}

func landlockPowers() powers {
	version := keeper.LandlockVersion()
	return powers{truncation: version >= keeper.LandlockTruncation, signals: version >= keeper.LandlockSignals}
}

// kept launches programs through a keeper process.
type kept struct {
	walls    keeper.Walls
	scratch  string
	writable []string

	keeper  *keeper.Keeper
	folders []os.FileInfo // the writable folders, as they were when it started
}

func (k *kept) hire() (err error) {
	k.close()
	k.folders = make([]os.FileInfo, len(k.writable))
	var paths []string
	for i, folder := range k.writable {
		if path, err := scratch.RealPath(folder); err == nil {
			k.folders[i], _ = os.Stat(path)
			paths = append(paths, path)
		}
	}
	k.keeper, err = keeper.Start(k.walls, k.scratch, paths)
	return err
}

// stale reports that a writable folder was made anew, as when the user clears the
// cache during a watch: the keeper's leave to write went with the old one.
func (k *kept) stale() bool {
	for i, folder := range k.writable {
		if now, err := os.Stat(folder); err == nil && !os.SameFile(now, k.folders[i]) {
			return true
		}
	}
	return false
}

func (k *kept) close() {
	if k.keeper != nil {
		k.keeper.Close()
		k.keeper = nil
	}
}

func (k *kept) launch(path string, spec Spec) (tree, error) {
	job := keeper.Job{
		Dir: spec.Dir, Path: path, Argv: spec.Argv, Env: spec.Env, Files: spec.Files, Terminal: spec.Terminal, Span: spec.span,
		Limits: keeper.Limits{
			Memory: spec.Limits.Memory, Files: spec.Limits.Files, Tasks: int64(spec.Limits.Tasks), Stack: spec.Limits.Stack,
		},
	}
	err := keeper.ErrGone
	if k.keeper != nil && !k.stale() {
		err = k.keeper.Launch(job)
	}
	if errors.Is(err, keeper.ErrGone) {
		if err = k.hire(); err == nil {
			err = k.keeper.Launch(job)
		}
	}
	return keptTree{k.keeper}, err
}

type keptTree struct{ keeper *keeper.Keeper }

var breaches = map[keeper.Breach]Limit{
	keeper.TooMuchMemory: MemoryLimit, keeper.TooMuchWritten: FileLimit, keeper.TooManyTasks: TaskLimit,
}

func (t keptTree) wait() (Outcome, error) {
	exit, err := t.keeper.Wait()
	outcome := exitOf(syscall.WaitStatus(exit.Status))
	if limit, broken := breaches[exit.Breach]; broken {
		outcome.Limit = limit
	}
	outcome.Usage = katas.Usage{Wall: exit.Wall, CPU: exit.CPU, Memory: exit.Memory}
	return outcome, err
}

func (t keptTree) kill()                     { t.keeper.Kill() }
func (t keptTree) attend(span time.Duration) { t.keeper.Attend(span) }
func (t keptTree) procs() []string           { return t.keeper.Tree.Dirs(t.keeper.Tree.Pids()) }

func (t keptTree) usage() (usage katas.Usage) {
	for _, pid := range t.keeper.Tree.Pids() {
		stat, _ := t.keeper.Tree.Stat(pid)
		usage.CPU += stat.CPU
		usage.Memory = max(usage.Memory, t.keeper.Tree.Peak(pid))
	}
	return usage
}
