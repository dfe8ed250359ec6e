package runner

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"sync"

	"birdie/runner/internal/sandbox"
)

// A harness is a running process that takes requests on descriptor 3 and replies
// on 4. Nothing that a solution prints can get between them.
type harness struct {
	boxes    *boxes
	box      *sandbox.Box
	process  *sandbox.Process
	pipes    []pipe
	requests *os.File
	replies  *bufio.Reader
	prints   *prints
	limit    int64 // bytes in one reply
}

func startHarness(boxes *boxes, spec sandbox.Spec) (*harness, error) {
	box, err := boxes.take()
	if err != nil {
		return nil, err
	}
	h := &harness{boxes: boxes, box: box, limit: spec.Limits.Output}
	if h.pipes, err = openPipes(3); err != nil {
		boxes.release(box)
		return nil, err
	}
	printed, requests, replies := h.pipes[0], h.pipes[1], h.pipes[2]
	spec.Files = []*os.File{nil, printed.w, printed.w, requests.r, replies.w}
	if h.process, err = box.Start(spec); err != nil {
		h.close()
		return nil, err
	}
	closeFiles(requests.r, replies.w)
	hangUpAfter(h.process, requests.w, replies.r)
	h.requests, h.replies = requests.w, bufio.NewReaderSize(replies.r, 32<<10)
	h.prints = capturePrints(printed, h.limit, func() { h.process.Kill(sandbox.OutputLimit) })
	return h, nil
}

func (h *harness) close() {
	h.boxes.release(h.box)
	closePipes(h.pipes)
}

func (h *harness) ended() bool {
	select {
	case <-h.process.Done():
		return true
	default:
		return false
	}
}

// sendBlocks sends each text as a line with its length, and then its bytes. If
// the process is gone, the next reply tells.
func (h *harness) sendBlocks(texts ...[]byte) {
	var message []byte
	for _, text := range texts {
		message = append(fmt.Appendln(message, len(text)), text...)
	}
	_, _ = h.requests.Write(message)
}

// reply returns the next line as its first byte and the rest. It reports false
// when the process will send no more.
func (h *harness) reply() (tag byte, body []byte, ok bool) {
	var line []byte
	for {
		part, err := h.replies.ReadSlice('\n')
		line = append(line, part...)
		switch {
		case int64(len(line)) > h.limit:
			h.process.Kill(sandbox.OutputLimit)
			return 0, nil, false
		case err == nil:
			return line[0], bytes.TrimSuffix(line[1:], []byte("\n")), true
		case !errors.Is(err, bufio.ErrBufferFull):
			return 0, nil, false
		}
	}
}

// prints gathers what a long-lived process prints, case by case. To be sure of
// having it all, birdie writes a mark into the same pipe and reads up to that.
type prints struct {
	pipe  pipe
	mark  []byte
	cases chan []byte
	mu    sync.Mutex
}

func capturePrints(from pipe, limit int64, flooded func()) *prints {
	p := &prints{pipe: from, mark: []byte("\x00" + rand.Text()), cases: make(chan []byte, 1)}
	go p.gather(int(limit), flooded)
	return p
}

func (p *prints) gather(limit int, flooded func()) {
	defer close(p.cases)
	var text []byte
	chunk := make([]byte, 16<<10)
	for {
		n, err := p.pipe.r.Read(chunk)
		if err != nil {
			return
		}
		from := max(0, len(text)-len(p.mark))
		text = append(text, chunk[:n]...)
		if at := bytes.Index(text[from:], p.mark); at >= 0 {
			end := from + at
			if end > limit {
				flooded()
			}
			p.cases <- text[:min(end, limit)]
			text = bytes.Clone(text[end+len(p.mark):])
		} else if len(text) > limit+len(p.mark) {
			flooded()
			text = append(text[:limit], text[len(text)-len(p.mark):]...) // the tail may begin the mark
		}
	}
}

// take returns all that was printed since it was last called.
func (p *prints) take() []byte {
	p.mu.Lock()
	defer p.mu.Unlock()
	if _, err := p.pipe.w.Write(p.mark); err != nil {
		return nil
	}
	return <-p.cases
}
