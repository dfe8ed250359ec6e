package command

import (
	"fmt"
	"sync"
	"time"
)

// meterRest keeps quick runs silent, and slow ones from flickering.
const meterRest = 100 * time.Millisecond

// meter shows how far a run is.
type meter struct {
	con               *console
	mu                sync.Mutex
	planned, finished int
	shown             time.Time
}

func newMeter(con *console, planned int) *meter {
	return &meter{con: con, planned: planned, shown: time.Now()}
}

func (m *meter) caseDone() { m.show(1, "") }

func (m *meter) within(name string, done, total int) {
	m.show(0, fmt.Sprintf(", %s at %d/%d", name, done, total))
}

func (m *meter) show(finished int, detail string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.finished += finished; time.Since(m.shown) > meterRest {
		m.shown = time.Now()
		m.con.progress(fmt.Sprintf("%d/%d cases%s", m.finished, m.planned, detail))
	}
}
