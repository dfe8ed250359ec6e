//go:build unix

package sandbox

import (
	"testing"
	"time"
)

func TestCensusReadsPsOfLinuxAndMacOS(t *testing.T) {
	listing := "    1  9000 00:00:07\n   42  1024 00:01:02\n  420  5000 00:00:00\n   42  2048   0:00.50\n\n"
	want := census{processes: 2, memory: 3 << 20, cpu: 62500 * time.Millisecond}
	if got := parseCensus(listing, 42); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
