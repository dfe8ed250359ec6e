package importer

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// BenchmarkGrowth imports a package of 100 cases and one of 1,000. Linear growth
// makes each ratio about 10.
func BenchmarkGrowth(b *testing.B) {
	for name, pack := range map[string]func(files, testing.TB) string{"folder": files.folder, "zip": files.zip} {
		b.Run(name, func(b *testing.B) {
			sources := [2]string{pack(packageOf(100), b), pack(packageOf(1000), b)}
			var took, allocated [2]float64
			for b.Loop() {
				for i, source := range sources {
					elapsed, bytes := costOf(b, source)
					took[i], allocated[i] = took[i]+elapsed.Seconds(), allocated[i]+float64(bytes)
				}
			}
			b.ReportMetric(took[1]/took[0], "time-1000/100")
			b.ReportMetric(allocated[1]/allocated[0], "alloc-1000/100")
		})
	}
}

func packageOf(cases int) files {
	all := files{"problem.yaml": "name: Many"}
	for i := range cases {
		name := fmt.Sprintf("data/secret/group%d/%d", i/50, i)
		all[name+".in"], all[name+".ans"] = strings.Repeat("123 ", 2500), "1\n"
	}
	return all
}

func costOf(b *testing.B, source string) (time.Duration, uint64) {
	to := filepath.Join(b.TempDir(), "kata")
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	start := time.Now()
	outcomes, err := Import(b.Context(), source, Options{To: to})
	elapsed := time.Since(start)
	runtime.ReadMemStats(&after)
	check(b, err)
	check(b, outcomes[0].Err)
	return elapsed, after.TotalAlloc - before.TotalAlloc
}
