//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// BenchmarkShellLoop sets a whole `birdie test`, contained, against the loop that
// people type instead. Both run the same program in the same small environment.
// The ratios are medians over the iterations; the targets are 0.7 for C and 0.6
// for Python, in wall time.
func BenchmarkShellLoop(b *testing.B) {
	needs(b, "go", "bash", "cmp")
	binary := buildBirdie(b)
	b.Run("c", func(b *testing.B) {
		needs(b, "gcc")
		race := newShellRace(b, binary, 1000, "sum.c", "#include <stdio.h>\nint main(){int a,b;scanf(\"%d %d\",&a,&b);printf(\"%d\\n\",a+b);}\n")
		built, _ := filepath.Glob(filepath.Join(race.dir, "cache", "builds", "*", "program"))
		if len(built) != 1 {
			b.Fatalf("the cache holds the programs %q", built)
		}
		race.against(built[0])
	})
	b.Run("python", func(b *testing.B) {
		needs(b, "python3")
		race := newShellRace(b, binary, 200, "sum.py", "a,b=map(int,input().split())\nprint(a+b)\n")
		race.against(race.toolchain("python"), "sum.py")
	})
}

// A shellRace is a folder of cases with a solution that has been built.
type shellRace struct {
	*testing.B
	binary, dir, solution string
}

func newShellRace(b *testing.B, binary string, cases int, solution, source string) shellRace {
	race := shellRace{b, binary, b.TempDir(), solution}
	save(b, race.dir, solution, source)
	for i := range cases {
		save(b, race.dir, fmt.Sprintf("%d.in", i), fmt.Sprintln(i, 2*i), fmt.Sprintf("%d.out", i), fmt.Sprintln(3*i))
	}
	race.time(binary, "test", solution)
	return race
}

// toolchain returns the interpreter that birdie uses, without any shim before it.
func (r shellRace) toolchain(language string) string {
	var report struct {
		Toolchains []struct{ Language, Path string }
	}
	output, _, _ := r.time(r.binary, "doctor", "--json")
	check(r, json.Unmarshal(output, &report))
	at := slices.IndexFunc(report.Toolchains, func(t struct{ Language, Path string }) bool { return t.Language == language })
	return report.Toolchains[at].Path
}

func (r shellRace) against(program ...string) {
	const loop = `for f in *.in; do "$@" <$f | cmp - ${f%.in}.out; done`
	var wallRatios, cpuRatios, loopTimes, ownTimes []float64
	for r.Loop() {
		differences, loopWall, loopCPU := r.time(append([]string{"bash", "-c", loop, "loop"}, program...)...)
		if len(differences) > 0 {
			r.Fatalf("the loop found that %s", differences)
		}
		_, wall, cpu := r.time(r.binary, "test", r.solution)
		wallRatios, cpuRatios = append(wallRatios, wall/loopWall), append(cpuRatios, cpu/loopCPU)
		loopTimes, ownTimes = append(loopTimes, loopWall), append(ownTimes, wall)
	}
	for unit, values := range map[string][]float64{"wall/loop": wallRatios, "cpu/loop": cpuRatios, "loop-s": loopTimes, "birdie-s": ownTimes} {
		slices.Sort(values)
		r.ReportMetric(values[len(values)/2], unit)
	}
	r.ReportMetric(0, "ns/op")
}

// time runs a command that must succeed, and gives its times in seconds.
func (r shellRace) time(argv ...string) (output []byte, wall, cpu float64) {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir = r.dir
	cmd.Env = append(isolation(filepath.Join(r.dir, "home")), "BIRDIE_CACHE="+filepath.Join(r.dir, "cache"), "PATH="+os.Getenv("PATH"), "LANG=C.UTF-8")
	start := time.Now()
	output, err := cmd.Output()
	if err != nil {
		r.Fatalf("%q: %v\n%s", argv, err, output)
	}
	return output, time.Since(start).Seconds(), (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
}
