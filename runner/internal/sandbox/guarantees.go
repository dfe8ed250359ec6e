package sandbox

import "runtime"

// Guarantees says what a level stops a program from doing on this system, and
// what it does not.
func (l Level) Guarantees() (stops, allows []string) {
	landlock := landlockPowers()
	for _, harm := range []struct {
		deed    string
		stopped bool
	}{
		{"writing, moving or removing files outside its scratch folder", l.walled()},
		{"emptying a file outside it", l == Namespaces || l == Landlock && landlock.truncation},
		{"changing the permissions or times of your files", l == Namespaces},
		{"using the network, or a local socket such as Docker's", l.walled()},
		{"being handed your environment variables", true},
		{"reading the environment or memory of your other processes", l.walled()},
		{"signalling birdie or your other processes", l == Namespaces || l == Landlock && landlock.signals},
		{"leaving a process behind, by setsid or when birdie is killed", l != ProcessGroup || runtime.GOOS == "windows"},
		{"reading the files that you can read", false},
	} {
		if harm.stopped {
			stops = append(stops, harm.deed)
		} else {
			allows = append(allows, harm.deed)
		}
	}
	return stops, allows
}

// powers are what only later versions of Landlock can stop.
type powers struct{ truncation, signals bool }

// Weakness says how a level falls short of the strongest, or "" for that one.
func (l Level) Weakness() string {
	switch l {
	case Namespaces:
		return ""
	case Landlock:
		return "solutions are contained by Landlock, which cannot stop them changing the permissions of your files"
	default:
		return "solutions are not contained on this system: they can change your files and use the network"
	}
}
