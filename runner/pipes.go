package runner

import (
	"os"
	"time"

	"birdie/runner/internal/sandbox"
)

// A pipe has its reading end first.
type pipe struct{ r, w *os.File }

func openPipes(n int) ([]pipe, error) {
	pipes := make([]pipe, n)
	for i := range pipes {
		var err error
		if pipes[i].r, pipes[i].w, err = os.Pipe(); err != nil {
			closePipes(pipes[:i])
			return nil, err
		}
	}
	return pipes, nil
}

func closePipes(pipes []pipe) {
	for _, p := range pipes {
		closeFiles(p.r, p.w)
	}
}

func closeFiles(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // a pipe holds nothing that closing could lose
	}
}

// hangUpAfter ends the wait on pipes soon after a process is gone. Without
// containment, a descendant that escaped could hold them open for ever.
func hangUpAfter(process *sandbox.Process, files ...*os.File) {
	go func() {
		<-process.Done()
		for _, file := range files {
			_ = file.SetDeadline(time.Now().Add(5 * time.Second)) // it may be closed by now
		}
	}()
}
