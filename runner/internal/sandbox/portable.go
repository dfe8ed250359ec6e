package sandbox

import (
	"errors"
	"os"
	"sync"
	"time"

	"birdie/katas"
	"birdie/runner/internal/scratch"
)

// polling is how often birdie looks at a program that no keeper watches.
const polling = 100 * time.Millisecond

// portable starts programs straight from birdie, each in a [group] of its own.
type portable struct{ scratch string }

func (portable) close() {}

func (p portable) launch(path string, spec Spec) (tree, error) {
	attributes, err := groupAttributes(spec)
	if err != nil {
		return nil, err
	}
	leader, err := os.StartProcess(path, spec.Argv, &os.ProcAttr{Dir: spec.Dir, Env: spec.Env, Files: spec.Files, Sys: attributes})
	if err != nil {
		return nil, err
	}
	group, err := groupOf(leader)
	if err != nil {
		_ = leader.Kill()
		_, waitErr := leader.Wait()
		return nil, errors.Join(err, waitErr)
	}
	return &polled{group: group, leader: leader, scratch: p.scratch, limits: spec.Limits, attended: time.Now().Add(spec.span)}, nil
}

// A census is what a group's processes use at one moment.
type census struct {
	processes int
	memory    int64
	cpu       time.Duration
}

// polled is a group that birdie itself holds to its limits.
type polled struct {
	*group
	leader  *os.Process
	scratch string
	limits  Limits

	mu       sync.Mutex
	attended time.Time
	seen     katas.Usage
	broken   Limit
}

func (p *polled) attend(span time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.attended = time.Now().Add(span)
}

func (p *polled) usage() katas.Usage {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.seen
}

func (p *polled) wait() (Outcome, error) {
	ended := make(chan struct{})
	var watching sync.WaitGroup
	watching.Go(func() { p.watch(ended) })
	state, err := p.leader.Wait()
	close(ended)
	watching.Wait()
	p.kill()
	p.release()
	if err != nil {
		return Outcome{}, err
	}
	outcome := outcomeOf(state)
	outcome.Limit = max(outcome.Limit, p.broken)
	outcome.Usage.CPU = max(state.UserTime()+state.SystemTime(), p.seen.CPU)
	outcome.Usage.Memory = max(outcome.Usage.Memory, p.seen.Memory)
	return outcome, nil
}

func (p *polled) watch(ended <-chan struct{}) {
	ticker := time.NewTicker(polling)
	defer ticker.Stop()
	for p.broken == NoLimit {
		select {
		case <-ended:
			return
		case <-ticker.C:
			p.broken = p.look()
		}
	}
	p.kill()
}

func (p *polled) look() Limit {
	p.mu.Lock()
	spare := time.Now().After(p.attended)
	p.mu.Unlock()
	if spare {
		return NoLimit
	}
	now := p.census()
	p.mu.Lock()
	p.seen.Memory, p.seen.CPU = max(p.seen.Memory, now.memory), max(p.seen.CPU, now.cpu)
	p.mu.Unlock()
	switch {
	case now.processes > p.limits.Tasks:
		return TaskLimit
	case now.memory > p.limits.Memory:
		return MemoryLimit
	case scratch.Exceeds(p.scratch, p.limits.Files):
		return FileLimit
	default:
		return NoLimit
	}
}
