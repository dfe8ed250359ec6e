package runner

import (
	"bytes"
	"crypto/rand"
)

// prints gathers what a long-lived process prints, case by case. To be sure of
// having it all, birdie writes a mark into the same pipe and reads up to that.
type prints struct {
	pipe  pipe
	mark  []byte
	cases chan []byte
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
	if _, err := p.pipe.w.Write(p.mark); err != nil {
		return nil
	}
	return <-p.cases
}
