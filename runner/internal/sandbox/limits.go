package sandbox

import (
	"cmp"
	"runtime"

	"birdie/katas"
)

// Limits bound a process tree. A zero field takes its default.
type Limits struct {
	// Memory holds for every process. Time and Output hold in [Box.Run]; after
	// [Box.Start] they are the caller's to keep, with [Process.Arm] and [Capture].
	katas.Limits
	Files int64 // bytes in any one file, and in the whole scratch folder
	Tasks int   // processes and threads together
	Stack int64 // bytes of the main thread's stack; by default, as birdie's own
}

func (l Limits) withDefaults() Limits {
	usual := katas.DefaultLimits()
	l.Time = cmp.Or(l.Time, usual.Time)
	l.Memory = cmp.Or(l.Memory, usual.Memory)
	l.Output = cmp.Or(l.Output, usual.Output)
	l.Files = cmp.Or(l.Files, 256<<20)
	// Runtimes and compilers start threads by the number of cores.
	l.Tasks = cmp.Or(l.Tasks, max(256, 32*runtime.NumCPU()))
	return l
}

// Limit names the limit that a process tree broke.
type Limit int

// The limits.
const (
	NoLimit Limit = iota
	TimeLimit
	MemoryLimit
	OutputLimit
	FileLimit
	TaskLimit
)
