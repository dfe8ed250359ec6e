package sandbox

import (
	"os"
	"time"

	"birdie/katas"
)

type portable struct{}

func (portable) close() {}

func (portable) launch(path string, spec Spec) (tree, error) {
	if len(spec.Files) > 3 || spec.Terminal {
		return nil, &katas.Error{Message: "this kind of kata does not run on Windows", Fix: "run birdie under WSL 2"}
	}
	leader, err := os.StartProcess(path, spec.Argv, &os.ProcAttr{Dir: spec.Dir, Env: spec.Env, Files: spec.Files})
	if err != nil {
		return nil, err
	}
	return &job{leader}, nil
}

type job struct{ leader *os.Process }

func (j *job) kill()              { _ = j.leader.Kill() }
func (j *job) usage() katas.Usage { return katas.Usage{} }
func (j *job) procs() []string    { return nil }

func (j *job) attend(time.Duration) {}

func (j *job) wait() (Outcome, error) {
	state, err := j.leader.Wait()
	if err != nil {
		return Outcome{}, err
	}
	return Outcome{Status: state.ExitCode(), Usage: katas.Usage{CPU: state.UserTime() + state.SystemTime()}}, nil
}
