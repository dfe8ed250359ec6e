package runner

import (
	"birdie/runner/internal/cache"
	"birdie/runner/internal/sandbox"
)

// Containment is how well this system contains solutions.
type Containment struct {
	Level string // namespaces, landlock, subreaper or process-group
	// Weakness says how the level falls short of the strongest; empty if it does not.
	Weakness string
	// Stops and Allows complete "it stops a program ..." and "it does not stop a program ...".
	Stops, Allows []string
	// Unavailable says why each stronger level is not to be had.
	Unavailable []string
}

// SystemContainment finds the level that solutions get unless the sandbox is off.
func SystemContainment() (Containment, error) {
	choice, err := sandbox.Choose()
	if err != nil {
		return Containment{}, err
	}
	c := Containment{Level: string(choice.Level), Weakness: choice.Level.Weakness()}
	c.Stops, c.Allows = choice.Level.Guarantees()
	for _, refusal := range choice.Refusals {
		c.Unavailable = append(c.Unavailable, string(refusal.Level)+": "+refusal.Reason)
	}
	return c, nil
}

// warningArea remembers which warnings the user has had.
var warningArea = cache.Area{Name: "warnings", Bytes: 1 << 20, Entries: 100}

// warnOfWeakContainment tells the user of each weaker level once, not on every
// run. It costs nothing once a box has been made.
func (r *Runner) warnOfWeakContainment() {
	c, err := SystemContainment()
	if err != nil || c.Weakness == "" {
		return
	}
	if _, told := r.cache.Find(warningArea, c.Level); !told {
		r.notify(c.Weakness + "; `birdie doctor` tells more, and this warning will not be repeated")
		r.cache.Write(warningArea, c.Level, []byte(c.Weakness))
	}
}
