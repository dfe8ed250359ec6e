package loop

import (
	"birdie/cli/internal/workbench"
	"birdie/katas"
)

// Event is one of the types below. Events come one at a time, and none of a run
// comes after the next has started.
type Event any

// Started tells of a new run. Its report has the size but no cases yet.
type Started struct {
	Report workbench.Report
	Saved  bool // the user saved, rather than asked for a run
}

// Played tells of one finished case.
type Played struct {
	Index  int
	Result katas.Result
}

// Progress tells how far a long case is.
type Progress struct {
	Name        string
	Done, Total int
}

// Finished tells of a run that was not overtaken by a newer save.
type Finished struct{ Report workbench.Report }

// Shrunk repeats the last report, with a smaller form of its failure.
type Shrunk struct{ Report workbench.Report }

// Soaked counts the further seeds that the passing source has survived.
type Soaked struct{ Seeds int }

// Problem is why nothing can be judged until something is saved.
type Problem struct{ Err error }

// Notice is something that the user should know.
type Notice struct{ Text string }
