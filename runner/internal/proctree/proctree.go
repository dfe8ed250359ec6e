// Package proctree follows a process and its descendants through Linux's /proc.
// Where there is no such folder, every tree is empty.
package proctree

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"sync"
	"time"
)

// memory is how long what was learnt about a process id is trusted: too short
// for the kernel to hand the id out again between two looks.
const memory = time.Second

// Tree is the descendants of one process.
type Tree struct {
	proc string
	root int

	mu      sync.Mutex
	belongs map[int]bool
	looked  time.Time
}

// Below returns the tree under root, in the process file system mounted at proc.
func Below(proc string, root int) *Tree {
	return &Tree{proc: proc, root: root}
}

// Dirs returns the processes' folders.
func (t *Tree) Dirs(pids []int) []string {
	dirs := make([]string, len(pids))
	for i, pid := range pids {
		dirs[i] = t.dir(pid)
	}
	return dirs
}

func (t *Tree) dir(pid int) string { return t.proc + "/" + strconv.Itoa(pid) }

// Pids lists the root's descendants. It scans every process, since not all
// kernels list a process's children, but reads about each only once.
func (t *Tree) Pids() []int {
	t.mu.Lock()
	defer t.mu.Unlock()
	if time.Since(t.looked) > memory {
		t.belongs = nil
	}
	known := make(map[int]bool, len(t.belongs))
	var pids []int
	for _, pid := range t.everyone() {
		if pid != t.root && t.descends(pid, known) {
			pids = append(pids, pid)
		}
	}
	t.belongs, t.looked = known, time.Now()
	return pids
}

func (t *Tree) descends(pid int, known map[int]bool) bool {
	if pid == t.root || pid == 0 {
		return pid == t.root
	}
	if belongs, ok := known[pid]; ok {
		return belongs
	}
	belongs, ok := t.belongs[pid]
	if !ok {
		stat, alive := t.Stat(pid)
		if !alive {
			return false
		}
		belongs = t.descends(stat.Parent, known)
		if _, sure := known[stat.Parent]; !belongs && !sure && stat.Parent != 0 {
			return false // the parent has just ended: look again next time
		}
	}
	known[pid] = belongs
	return belongs
}

func (t *Tree) everyone() []int {
	dir, err := os.Open(t.proc)
	if err != nil {
		return nil
	}
	defer func() { _ = dir.Close() }()
	names, _ := dir.Readdirnames(-1)
	var pids []int
	for _, name := range names {
		if name[0] >= '1' && name[0] <= '9' {
			pid, _ := strconv.Atoi(name)
			pids = append(pids, pid)
		}
	}
	slices.Sort(pids)
	return pids
}

// Stat is one process at one moment.
type Stat struct {
	Parent   int
	Threads  int
	Resident int64         // bytes
	CPU      time.Duration // with that of the children it has waited for
}

// Stat reads about a process, or reports that it is gone.
func (t *Tree) Stat(pid int) (Stat, bool) {
	text, err := os.ReadFile(t.dir(pid) + "/stat")
	if err != nil {
		return Stat{}, false
	}
	return parseStat(text)
}

// The columns of a stat file that follow the name, and the length of its clock tick.
const (
	parentColumn   = 1
	firstCPUColumn = 11
	threadsColumn  = 17
	residentColumn = 21
	tick           = 10 * time.Millisecond
)

func parseStat(text []byte) (Stat, bool) {
	// The name is the program's to choose, and may hold spaces and brackets.
	columns := bytes.Fields(text[bytes.LastIndexByte(text, ')')+1:])
	if len(columns) <= residentColumn {
		return Stat{}, false
	}
	stat := Stat{
		Parent:   int(number(columns[parentColumn])),
		Threads:  int(number(columns[threadsColumn])),
		Resident: number(columns[residentColumn]) * int64(os.Getpagesize()),
	}
	for _, ticks := range columns[firstCPUColumn : firstCPUColumn+4] {
		stat.CPU += time.Duration(number(ticks)) * tick
	}
	return stat, true
}

// Peak returns the most memory that a process has had resident, or 0.
func (t *Tree) Peak(pid int) int64 {
	return t.kibibytes(pid, "/status", "\nVmHWM:")
}

// Share returns a process's resident memory with each shared page divided among
// its users, or 0. It is slow on a large process.
func (t *Tree) Share(pid int) int64 {
	return t.kibibytes(pid, "/smaps_rollup", "\nPss:")
}

func (t *Tree) kibibytes(pid int, file, label string) int64 {
	text, _ := os.ReadFile(t.dir(pid) + file)
	_, rest, _ := bytes.Cut(text, []byte(label))
	value, _, _ := bytes.Cut(rest, []byte("kB"))
	return number(bytes.TrimSpace(value)) << 10
}

func number(text []byte) int64 {
	n, _ := strconv.ParseInt(string(text), 10, 64)
	return n
}
