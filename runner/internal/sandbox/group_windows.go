package sandbox

import (
	"errors"
	"os"
	"runtime"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"birdie/katas"
)

// group is a job object, whose processes die with its last handle and so with birdie.
type group struct {
	mu  sync.Mutex
	job windows.Handle // 0 once released
}

func groupAttributes(spec Spec) (*syscall.SysProcAttr, error) {
	if len(spec.Files) > 3 || spec.Terminal {
		return nil, &katas.Error{
			Message: "on Windows, birdie runs only whole programs and dialogues",
			Fix:     "run birdie under WSL 2 for this kind of kata",
		}
	}
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}, nil
}

func groupOf(leader *os.Process) (*group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	err = lend(&limits, func(address uintptr, size uint32) error {
		_, err := windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, address, size)
		return err
	})
	if err == nil {
		err = leader.WithHandle(func(process uintptr) {
			_ = windows.AssignProcessToJobObject(job, windows.Handle(process)) // fails if it has already ended
		})
	}
	if err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	return &group{job: job}, nil
}

// killedStatus is the exit status that birdie gives the processes it kills.
const killedStatus = 0xE0B1D1E9

func (g *group) kill() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.job != 0 {
		_ = windows.TerminateJobObject(g.job, killedStatus)
	}
}

func (g *group) release() {
	g.mu.Lock()
	defer g.mu.Unlock()
	_ = windows.CloseHandle(g.job)
	g.job = 0
}

func (g *group) procs() []string { return nil }

// accounts is Windows' JOBOBJECT_BASIC_ACCOUNTING_INFORMATION.
type accounts struct {
	UserTime, KernelTime int64 // in steps of 100 ns
	_                    [2]int64
	_                    [2]uint32
	ActiveProcesses      uint32
	_                    uint32
}

// census counts memory that is committed, since a job does not tell what is resident.
func (g *group) census() census {
	var used accounts
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	query := func(class int32) func(uintptr, uint32) error {
		return func(address uintptr, size uint32) error {
			return windows.QueryInformationJobObject(g.job, class, address, size, nil)
		}
	}
	_ = lend(&used, query(windows.JobObjectBasicAccountingInformation))
	_ = lend(&limits, query(windows.JobObjectExtendedLimitInformation))
	return census{
		processes: int(used.ActiveProcesses),
		memory:    int64(limits.PeakJobMemoryUsed),
		cpu:       time.Duration(used.UserTime+used.KernelTime) * 100,
	}
}

// lend holds a value in place for a call that takes its address as a plain integer.
func lend[T any](value *T, call func(address uintptr, size uint32) error) error {
	var pinner runtime.Pinner
	pinner.Pin(value)
	defer pinner.Unpin()
	return call(uintptr(unsafe.Pointer(value)), uint32(unsafe.Sizeof(*value)))
}

// signals are the exit statuses that stand for a death by signal on Unix.
var signals = map[uint32]syscall.Signal{
	killedStatus:                                  syscall.SIGKILL,
	uint32(windows.STATUS_ACCESS_VIOLATION):       syscall.SIGSEGV,
	uint32(windows.STATUS_STACK_OVERFLOW):         syscall.SIGSEGV,
	uint32(windows.STATUS_INTEGER_DIVIDE_BY_ZERO): syscall.SIGFPE,
}

func outcomeOf(state *os.ProcessState) Outcome {
	if signal, ok := signals[uint32(state.ExitCode())]; ok {
		return Outcome{Signal: signal}
	}
	return Outcome{Status: state.ExitCode()}
}
