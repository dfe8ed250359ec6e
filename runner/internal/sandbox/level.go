package sandbox

// Level is how well programs are contained.
type Level string

// ProcessGroup contains nothing: it kills a program's process group when it ends.
const ProcessGroup Level = "process-group"

func newLauncher(string, Options) (launcher, Level, error) {
	return portable{}, ProcessGroup, nil
}
