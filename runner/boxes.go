package runner

import (
	"errors"
	"io/fs"
	"sync"

	"birdie/runner/internal/sandbox"
)

// boxes is a pool of sandboxes, since making one costs more than a case does.
type boxes struct {
	noSandbox bool
	opened    func() // called after each new box

	mu   sync.Mutex
	idle []*sandbox.Box
	all  map[*sandbox.Box]bool // nil once closed
}

func newBoxes(noSandbox bool, opened func()) *boxes {
	return &boxes{noSandbox: noSandbox, opened: opened, all: map[*sandbox.Box]bool{}}
}

// take returns an empty box, to be handed back to release.
func (p *boxes) take() (*sandbox.Box, error) {
	p.mu.Lock()
	if last := len(p.idle) - 1; last >= 0 {
		defer p.mu.Unlock()
		box := p.idle[last]
		p.idle = p.idle[:last]
		return box, nil
	}
	p.mu.Unlock()
	return p.open()
}

// open returns a new box. One with writable folders must go to discard.
func (p *boxes) open(writable ...string) (*sandbox.Box, error) {
	box, err := sandbox.New(sandbox.Options{NoSandbox: p.noSandbox, Writable: writable})
	if err != nil {
		return nil, err
	}
	if !p.noSandbox {
		p.opened()
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.all == nil {
		return nil, errors.Join(fs.ErrClosed, box.Close())
	}
	p.all[box] = true
	return box, nil
}

// release kills whatever still runs in a box, and keeps it for the next taker.
func (p *boxes) release(box *sandbox.Box) {
	if box.Reset() != nil {
		p.discard(box)
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.all != nil {
		p.idle = append(p.idle, box)
	}
}

func (p *boxes) discard(box *sandbox.Box) {
	_ = box.Close() // a scratch folder that will not go is no reason to fail a case
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.all, box)
}

func (p *boxes) close() (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for box := range p.all {
		err = errors.Join(err, box.Close())
	}
	p.all, p.idle = nil, nil
	return err
}
