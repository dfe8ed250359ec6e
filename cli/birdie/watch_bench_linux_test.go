package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"birdie/runner"
)

// typingPause is the time between two saves, in which both tools come to rest.
const typingPause = 400 * time.Millisecond

// BenchmarkSaveToVerdict sets the time from a save to birdie's verdict on a
// failing function against the time from a save until entr has run the same
// interpreter on an empty file.
func BenchmarkSaveToVerdict(b *testing.B) {
	for _, language := range []struct{ id, program, file, source string }{
		{"javascript", "node", "a.js", "double=n=>n+%d"},
		{"python", "python3", "a.py", "double=lambda n:n+%d"},
	} {
		b.Run(language.id, func(b *testing.B) {
			needs(b, "entr", language.program)
			plainDir, screenDir, entrDir := doublingKata(b), doublingKata(b), b.TempDir()
			source := func(n int) string { return fmt.Sprintf(language.source, n) }
			save(b, plainDir, language.file, source(100))
			save(b, screenDir, language.file, source(100))
			save(b, entrDir, language.file, "", "empty", "")

			plain := watchJSON(b, plainDir, language.file)
			screen := onTerminal(b, birdie(screenDir, "watch", language.file), 80, 24)
			cmd := exec.Command("entr", "-n", "sh", "-c", `"$0" empty; echo done`, interpreterOf(b, language.id))
			cmd.Dir, cmd.Env, cmd.Stdin = entrDir, []string{"PATH=" + os.Getenv("PATH")}, strings.NewReader(language.file+"\n")
			entr := follow(b, cmd)
			plain.next()
			screen.shows("│ 101")
			entr.await(entr.stdout, "done")

			var times [3][]time.Duration
			for n := 101; b.Loop(); n++ {
				for i, tool := range []struct {
					dir   string
					await func()
				}{
					{entrDir, func() { entr.await(entr.stdout, "done") }},
					{plainDir, func() { plain.expect(source(n), "wrong-answer") }},
					{screenDir, func() { screen.shows(fmt.Sprintf("│ %d", n+1)) }},
				} {
					time.Sleep(typingPause + time.Duration(n%17)*time.Millisecond) // out of step with the screen's frames
					start := time.Now()
					check(b, os.WriteFile(filepath.Join(tool.dir, language.file), []byte(source(n)), 0o644))
					tool.await()
					times[i] = append(times[i], time.Since(start))
				}
			}
			b.ReportMetric(medianMS(times[0]), "entr-ms")
			b.ReportMetric(medianMS(times[1]), "json-ms")
			b.ReportMetric(medianMS(times[1])/medianMS(times[0]), "json/entr")
			b.ReportMetric(medianMS(times[2])/medianMS(times[0]), "screen/entr")
		})
	}
}

func interpreterOf(b *testing.B, id string) string {
	run, err := runner.New(runner.Config{CacheDir: b.TempDir()})
	check(b, err)
	language, err := run.Language(id)
	check(b, err)
	toolchain, err := run.Toolchain(b.Context(), language)
	check(b, errors.Join(err, run.Close()))
	return toolchain.Path
}

func medianMS(times []time.Duration) float64 {
	return slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000
}

// BenchmarkThousandSaves reports what the watch screen holds after 100 saves and
// after 1,000, and then its use of the processor while idle.
func BenchmarkThousandSaves(b *testing.B) {
	needs(b, "python3")
	for b.Loop() {
		dir, temporary := doublingKata(b), b.TempDir()
		save(b, dir, "a.py", rightDouble)
		cmd := birdie(dir, "watch", "a.py")
		cmd.Env = append(cmd.Env, "TMPDIR="+temporary)
		screen := onTerminal(b, cmd, 80, 24)
		screen.shows("passed")
		for n := 1; n <= 1000; n++ {
			source, verdict := rightDouble, "passed  3/3"
			if n%2 == 1 {
				source, verdict = wrongDouble, "wrong-answer  1/3"
			}
			source += strings.Repeat(" ", n)
			save(b, dir, "a.py", source)
			screen.shows(verdict, fmt.Sprintf(" %d chars", len(source)))
			if n == 100 || n == 1000 {
				time.Sleep(typingPause)
				reportHoldings(b, cmd.Process.Pid, temporary, fmt.Sprintf("@%d", n))
			}
		}
		const idle = 20 * time.Second
		before := processorTime(cmd.Process.Pid)
		time.Sleep(idle)
		b.ReportMetric(100*(processorTime(cmd.Process.Pid)-before).Seconds()/idle.Seconds(), "idle-cpu-%")
	}
}

func reportHoldings(b *testing.B, pid int, temporary, suffix string) {
	pages, _ := strconv.Atoi(procFields(fmt.Sprintf("/proc/%d/statm", pid))[1])
	descriptors, _ := os.ReadDir(fmt.Sprintf("/proc/%d/fd", pid))
	files := -1
	check(b, filepath.WalkDir(temporary, func(string, os.DirEntry, error) error { files++; return nil }))
	b.ReportMetric(float64(pages*os.Getpagesize())/1e6, "MB"+suffix)
	b.ReportMetric(float64(len(descriptors)), "descriptors"+suffix)
	b.ReportMetric(float64(len(familyOf(pid))), "processes"+suffix)
	b.ReportMetric(float64(files), "temporary-files"+suffix)
}

func procFields(pattern string) (fields []string) {
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		text, _ := os.ReadFile(path) // a thread may have ended
		fields = append(fields, strings.Fields(string(text))...)
	}
	return fields
}

// familyOf returns a process and all below it.
func familyOf(pid int) []int {
	family := []int{pid}
	paths, _ := filepath.Glob("/proc/[0-9]*/status")
	for _, path := range paths {
		if status, _ := os.ReadFile(path); strings.Contains(string(status), fmt.Sprintf("\nPPid:\t%d\n", pid)) {
			child, _ := strconv.Atoi(filepath.Base(filepath.Dir(path)))
			family = append(family, familyOf(child)...)
		}
	}
	return family
}

func processorTime(pid int) (total time.Duration) {
	for _, member := range familyOf(pid) {
		for thread := range slices.Chunk(procFields(fmt.Sprintf("/proc/%d/task/*/schedstat", member)), 3) {
			nanoseconds, _ := strconv.ParseInt(thread[0], 10, 64)
			total += time.Duration(nanoseconds)
		}
	}
	return total
}
