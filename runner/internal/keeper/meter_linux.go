package keeper

import (
	"time"

	"birdie/runner/internal/proctree"
	"birdie/runner/internal/scratch"
)

// weighing is how often the scratch folder's size is added up.
const weighing = 100 * time.Millisecond

// meter holds a tree to the limits that the kernel cannot keep for it: no limit
// on address space suits Node, Go or Java, and none on processes binds root.
type meter struct {
	limits  Limits
	cpu     time.Duration
	idle    bool  // no processor time was used between the last two looks
	excess  int64 // the memory in use when that limit broke
	weighed time.Time
}

func (m *meter) look(tree *proctree.Tree, folder string) Breach {
	pids := tree.Pids()
	var total proctree.Stat
	for _, pid := range pids {
		stat, _ := tree.Stat(pid)
		total.Resident += stat.Resident
		total.CPU += stat.CPU
		if total.Threads += stat.Threads; int64(total.Threads) > m.limits.Tasks {
			return TooManyTasks
		}
	}
	m.idle, m.cpu = total.CPU == m.cpu, total.CPU
	if total.Resident > m.limits.Memory && len(pids) > 1 {
		// Forked processes share pages, which must not count twice.
		total.Resident = 0
		for _, pid := range pids {
			total.Resident += tree.Share(pid)
		}
	}
	if total.Resident > m.limits.Memory {
		m.excess = total.Resident
		return TooMuchMemory
	}
	if time.Since(m.weighed) > weighing {
		if scratch.Exceeds(folder, m.limits.Files) {
			return TooMuchWritten
		}
		m.weighed = time.Now()
	}
	return NoBreach
}
