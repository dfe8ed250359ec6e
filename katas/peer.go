package katas

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
)

// Peer is the other side of a dialogue, as Go rules see it.
type Peer struct {
	in  *bufio.Reader
	out io.Writer
}

// Say sends a line, made as by [fmt.Println].
func (p *Peer) Say(words ...any) { fmt.Fprintln(p.out, words...) }

// Hear waits for a line, and returns it without the white space around it. Its
// error, when the other side has ended, reads well as a reason for losing.
func (p *Peer) Hear() (string, error) {
	line, err := p.in.ReadString('\n')
	if line == "" && err != nil {
		return "", errors.New(endedEarly)
	}
	return strings.TrimSpace(line), nil
}

const endedEarly = "the program ended before the dialogue was over"

// goDialogue is one side of a dialogue, written in Go. It ends as a program
// would: with status 1 and its error on standard error, or crashed by a panic.
type goDialogue func(*Peer) error

func (converse goDialogue) Start(context.Context, Invocation) (Talk, error) {
	talk := &goTalk{in: newPipe(), out: newPipe(), done: make(chan struct{})}
	go func() {
		defer close(talk.done)
		defer talk.out.close()
		var objection error
		err := guard("the dialogue", func() { objection = converse(&Peer{bufio.NewReader(talk.in), talk.out}) })
		if failure := cmp.Or(err, objection); failure != nil {
			talk.run = Run{Ending: Ending{Status: 1, Message: failure.Error()}, Stderr: []byte(failure.Error())}
		}
		if err != nil {
			talk.run.Ending.Cause = Crashed
		}
	}()
	return talk, nil
}

type goTalk struct {
	in, out *pipe
	done    chan struct{}
	run     Run
}

func (t *goTalk) Read(p []byte) (int, error)  { return t.out.Read(p) }
func (t *goTalk) Write(p []byte) (int, error) { return t.in.Write(p) }
func (t *goTalk) Close() error                { t.in.close(); return nil }
func (t *goTalk) Stop()                       { t.in.close() }
func (t *goTalk) Waiting() bool               { return t.in.starved() && t.out.starved() }

func (t *goTalk) Wait() (Run, error) {
	<-t.done
	return t.run, nil
}

// pipe never blocks its writer, unlike [io.Pipe], and knows when its reader waits.
type pipe struct {
	changed         *sync.Cond
	data            bytes.Buffer
	reading, closed bool
}

func newPipe() *pipe { return &pipe{changed: sync.NewCond(&sync.Mutex{})} }

func (p *pipe) Write(data []byte) (int, error) {
	p.changed.L.Lock()
	defer p.changed.L.Unlock()
	if p.closed {
		return 0, io.ErrClosedPipe
	}
	p.changed.Broadcast()
	return p.data.Write(data)
}

func (p *pipe) Read(data []byte) (int, error) {
	p.changed.L.Lock()
	defer p.changed.L.Unlock()
	for p.reading = true; p.data.Len() == 0 && !p.closed; {
		p.changed.Wait()
	}
	p.reading = false
	return p.data.Read(data)
}

func (p *pipe) close() {
	p.changed.L.Lock()
	defer p.changed.L.Unlock()
	p.closed = true
	p.changed.Broadcast()
}

func (p *pipe) starved() bool {
	p.changed.L.Lock()
	defer p.changed.L.Unlock()
	return p.reading && p.data.Len() == 0 && !p.closed
}
