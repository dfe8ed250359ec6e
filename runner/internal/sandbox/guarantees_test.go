package sandbox

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestTheManualPromisesWhatDoctorDoes(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/containment.md")
	if err != nil {
		t.Fatal(err)
	}
	for column, level := range []Level{Namespaces, Landlock, Subreaper, ProcessGroup} {
		stops, allows := level.Guarantees()
		for _, deed := range slices.Concat(stops, allows) {
			_, row, found := strings.Cut(string(manual), "| "+deed+"? | ")
			if !found {
				t.Fatalf("the manual has no row for %q", deed)
			}
			promise, stopped := strings.TrimSpace(strings.Split(row, "|")[column]), slices.Contains(stops, deed)
			if promise == "yes" && !stopped || promise == "no" && stopped {
				t.Errorf("at %s, the manual says %q to stopping %s", level, promise, deed)
			}
		}
	}
}
