package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"
)

// BenchmarkTrim trims each readable sample without packing. JavaScript should
// come to at most 1 x-terser, and Python to at least 45 %-off.
func BenchmarkTrim(b *testing.B) {
	for _, extension := range []string{"js", "py"} {
		samples, _ := filepath.Glob(filepath.Join("..", "..", "reference", "_samples", "*", "readable."+extension))
		for _, sample := range samples {
			kata := filepath.Base(filepath.Dir(sample))
			b.Run(extension+"/"+kata, func(b *testing.B) { benchmarkTrim(b, kata, sample) })
		}
	}
}

func benchmarkTrim(b *testing.B, kata, sample string) {
	javascript := strings.HasSuffix(sample, ".js")
	if javascript {
		needs(b, "node", "terser")
	} else {
		needs(b, "python3")
	}
	readable, err := os.ReadFile(sample)
	if err != nil {
		b.Fatal(err)
	}
	path, _ := filepath.Abs(sample)
	for b.Loop() {
		trimmed := outputChars(b, birdie(b.TempDir(), "trim", path, "--kata", kata, "--no-pack"))
		b.ReportMetric(trimmed, "chars")
		b.ReportMetric(100*(1-trimmed/chars(readable)), "%-off")
		if javascript {
			b.ReportMetric(trimmed/outputChars(b, exec.Command("terser", path, "--compress", "--mangle")), "x-terser")
		}
	}
}

func outputChars(b *testing.B, cmd *exec.Cmd) float64 {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		b.Fatalf("%v: %v\n%s", cmd, err, &stderr)
	}
	return chars(output)
}

func chars(file []byte) float64 { return float64(utf8.RuneCount(bytes.TrimSuffix(file, []byte("\n")))) }
