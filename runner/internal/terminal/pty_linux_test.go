package terminal

import (
	"fmt"
	"runtime"
	"sync"
	"testing"

	"golang.org/x/sys/unix"
)

// deepen leaves the goroutine a large stack, which each collection then moves to a smaller one.
func deepen(frames int) byte {
	var frame [1024]byte
	if frames > 0 {
		frame[frames] = deepen(frames - 1)
	}
	return frame[frames/2]
}

func TestAPtysEndsBelongTogetherWhileStacksMove(t *testing.T) {
	var openers sync.WaitGroup
	for range 8 {
		openers.Go(func() {
			for range 500 {
				deepen(200)
				master, slave, err := openPty()
				if err != nil {
					t.Error(err)
					return
				}
				number, err := unix.IoctlGetUint32(int(master.Fd()), unix.TIOCGPTN)
				if want := fmt.Sprint("/dev/pts/", number); err != nil || slave.Name() != want {
					t.Errorf("opened %s for %s: %v", slave.Name(), want, err)
				}
				_, _ = master.Close(), slave.Close()
			}
		})
	}
	done := make(chan struct{})
	go func() { openers.Wait(); close(done) }()
	for {
		select {
		case <-done:
			return
		default:
			runtime.GC()
		}
	}
}
