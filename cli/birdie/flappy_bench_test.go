//go:build unix

package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"birdie/reference"
)

// jsonEcho is the least that a judge could do: one JSON line in, and one out.
const jsonEcho = `const fs = require("fs"), line = Buffer.alloc(4096);
for (let n; (n = fs.readSync(0, line)); ) fs.writeSync(1, JSON.stringify(JSON.parse(line.toString("utf8", 0, n))) + "\n");`

// BenchmarkFlappyBird sets a whole `birdie test` of the readable JavaScript
// sample, contained, against Node echoing as many frames in lock-step. The ratio
// is the median over the iterations, and its target is 1.5.
func BenchmarkFlappyBird(b *testing.B) {
	needs(b, "go", "node")
	race := shellRace{B: b, dir: b.TempDir(), binary: buildBirdie(b), solution: "flappy-bird.js"}
	samples := reference.Samples("flappy-bird")
	readable := slices.IndexFunc(samples, func(s reference.Sample) bool { return strings.HasSuffix(s.Path, "/readable.js") })
	if err := os.WriteFile(filepath.Join(race.dir, race.solution), samples[readable].Text, 0o600); err != nil {
		b.Fatal(err)
	}
	node := race.toolchain("javascript")
	var ratios []float64
	for b.Loop() {
		_, wall, _ := race.time(race.binary, "test", race.solution)
		ratios = append(ratios, wall/echoFrames(b, node, 26_600).Seconds())
	}
	slices.Sort(ratios)
	b.ReportMetric(ratios[len(ratios)/2], "birdie/echo")
}

func echoFrames(b *testing.B, node string, frames int) time.Duration {
	check := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	started, echo := time.Now(), exec.Command(node, "-e", jsonEcho)
	echo.Env = []string{"LANG=C.UTF-8"}
	stdin, err := echo.StdinPipe()
	check(err)
	stdout, err := echo.StdoutPipe()
	check(err)
	check(echo.Start())
	requests, replies := json.NewEncoder(stdin), json.NewDecoder(stdout)
	frame := []any{slices.Repeat([]string{"□□□■"}, 12), 6}
	for range frames {
		var reply json.RawMessage
		check(requests.Encode(frame))
		check(replies.Decode(&reply))
	}
	check(stdin.Close())
	check(echo.Wait())
	return time.Since(started)
}
