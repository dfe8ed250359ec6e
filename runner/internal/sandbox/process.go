package sandbox

import (
	"cmp"
	"sync"
	"syscall"
	"time"

	"birdie/katas"
)

// A tree is a started program with its descendants.
type tree interface {
	kill()
	// attend says that the tree is at work, and its limits need a close watch.
	attend(span time.Duration)
	// wait returns once the whole tree is gone. It is called once.
	wait() (Outcome, error)
	// usage leaves out the wall time.
	usage() katas.Usage
	procs() []string
}

// Outcome is how a process ended.
type Outcome struct {
	Status  int            // the exit status, if there is no Signal
	Signal  syscall.Signal // what killed it, or 0
	Limit   Limit          // the limit that it broke
	Stopped bool           // killed by [Process.Stop]
	Usage   katas.Usage    // since it started

	limits Limits
	level  Level
	timed  katas.Usage // the stretch that ran out of time
}

// Process is a program running in a [Box]. It is safe for concurrent use.
type Process struct {
	tree    tree
	started time.Time
	done    chan struct{}
	level   Level

	mu      sync.Mutex
	ended   bool
	watched time.Time // the tree has been told to attend until then
	outcome Outcome
	err     error
}

func follow(tree tree, limits Limits, level Level) *Process {
	p := &Process{tree: tree, started: time.Now(), done: make(chan struct{}), level: level}
	p.outcome = Outcome{limits: limits, level: level}
	go func() { p.end(tree.wait()) }()
	return p
}

func (p *Process) end(exit Outcome, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	defer close(p.done)
	p.ended, p.err = true, err
	o := &p.outcome
	o.Status, o.Signal, o.Usage = exit.Status, exit.Signal, exit.Usage
	o.Usage.Wall = cmp.Or(exit.Usage.Wall, time.Since(p.started))
	if o.Limit == TimeLimit && o.Usage.Wall < o.timed.Wall && exit.Signal != syscall.SIGKILL {
		o.Limit = NoLimit // it ended in time, and birdie was late to hear, as after Ctrl-Z
	}
	// A program that ended by itself just before it was stopped keeps its ending.
	o.Stopped = o.Stopped && exit.Signal == syscall.SIGKILL
	switch {
	case exit.Limit != NoLimit:
		o.Limit = exit.Limit
	case o.Limit == NoLimit && o.Usage.Memory > o.limits.Memory:
		o.Limit = MemoryLimit
	}
}

// Done is closed once the program and all its descendants are gone.
func (p *Process) Done() <-chan struct{} { return p.done }

// Wait waits for [Process.Done]. An error is never the program's fault.
func (p *Process) Wait() (Outcome, error) {
	<-p.done
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.outcome, p.err
}

// Stop kills the tree because the caller has seen enough. It does not wait.
func (p *Process) Stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.ended {
		p.outcome.Stopped = true
		p.tree.kill()
	}
}

// Kill kills the tree for breaking a limit that the caller keeps. The first
// limit broken is the one told, even if the program has already ended.
func (p *Process) Kill(broken Limit) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.outcome.Limit == NoLimit {
		p.outcome.Limit = broken
	}
	if !p.ended {
		p.tree.kill()
	}
}

// Arm starts the wall clock: unless disarm is called within the limit, the tree
// is killed for breaking [TimeLimit]. It may be armed anew for each case.
func (p *Process) Arm(limit time.Duration) (disarm func()) {
	p.attend(limit)
	return p.armSince(p.Usage().CPU, limit)
}

func (p *Process) armSince(spent, limit time.Duration) (disarm func()) {
	timer := time.AfterFunc(limit, func() {
		cpu := max(p.Usage().CPU-spent, 0)
		p.mu.Lock()
		defer p.mu.Unlock()
		if !p.ended && !p.outcome.Stopped && p.outcome.Limit == NoLimit {
			p.outcome.Limit, p.outcome.timed = TimeLimit, katas.Usage{Wall: limit, CPU: cpu}
			p.tree.kill()
		}
	})
	return func() { timer.Stop() }
}

func (p *Process) attend(span time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.ended && time.Until(p.watched) < span {
		span += time.Second // so that arming for every key press is not a message each
		p.watched = time.Now().Add(span)
		p.tree.attend(span)
	}
}

// DenialHint says so if an error that the program reported looks to be the sandbox's doing.
func (p *Process) DenialHint(text []byte) string { return p.level.denialHint(text) }

// Usage returns what the tree has cost since it started. While it runs, its
// processor time goes in steps of 10 ms, or of 100 ms where it has no keeper.
func (p *Process) Usage() katas.Usage {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.ended {
		return p.outcome.Usage
	}
	usage := p.tree.usage()
	usage.Wall = time.Since(p.started)
	return usage
}

// Procs returns the /proc folder of each process in the tree, zombies included.
// They may lie in the box's own process file system, which is quick to list and
// numbers processes its own way. It is empty on systems other than Linux.
func (p *Process) Procs() []string {
	select {
	case <-p.done:
		return nil
	default:
		return p.tree.procs()
	}
}
