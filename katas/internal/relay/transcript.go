package relay

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
)

// Of a long dialogue, the start and the end are kept.
const (
	keptLines   = 200 // at each end
	longestLine = 2000
)

type transcript struct {
	mu         sync.Mutex
	head, tail []string
	dropped    int
	speaker    string // who is in the middle of line
	line       []byte
}

func (t *transcript) add(speaker string, text []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for piece := range bytes.Lines(text) {
		if speaker != t.speaker {
			t.endLine()
		}
		piece, ended := bytes.CutSuffix(piece, []byte("\n"))
		t.speaker = speaker
		t.line = append(t.line, piece[:min(len(piece), longestLine-len(t.line))]...)
		if ended {
			t.endLine()
		}
	}
}

func (t *transcript) endLine() {
	if t.speaker == "" {
		return
	}
	line := t.speaker + strings.TrimSuffix(string(t.line), "\r") + "\n"
	t.speaker, t.line = "", t.line[:0]
	if len(t.head) < keptLines {
		t.head = append(t.head, line)
	} else if t.tail = append(t.tail, line); len(t.tail) > keptLines {
		t.tail = t.tail[1:]
		t.dropped++
	}
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.endLine()
	gap := ""
	if t.dropped > 0 {
		gap = fmt.Sprintf("… %d more lines\n", t.dropped)
	}
	return strings.Join(t.head, "") + gap + strings.Join(t.tail, "")
}
