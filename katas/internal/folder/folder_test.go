package folder

import (
	"cmp"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

func TestProgramsAndWhatLiesBesideThem(t *testing.T) {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"check.py": "from util import f\nmine = 1", "util.py": "import deep", "deep.py": "", "mine.py": "", "check.py~": "", "check.py.bak": "",
		"generate.cpp": "#include \"lib.h\"\n#include <set>", "lib.h": "", "set.cpp": "", "generate.exe": "", "generate": "",
		"interact/main.c": "", "interact/other.c": "", "interact/inc/a.h": "",
		"validate.mjs": "import {\n  a,\n} from './aid.js'", "aid.js": "", "reference.pl": "use Aid;", "Aid.pm": "", "tests.sh": ". ./aid.sh", "aid.sh": "",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	entries, _ := fs.ReadDir(files, ".")
	for stem, want := range map[string]string{
		"check": "check.py util.py deep.py", "generate": "generate.cpp lib.h", "interact": "interact/main.c interact/inc/a.h interact/other.c",
		"validate": "validate.mjs aid.js", "reference": "reference.pl Aid.pm", "tests": "tests.sh aid.sh",
	} {
		found := Programs(files, entries, stem)
		beside, err := Beside(files, found[0])
		if got := strings.Join(append(found, beside...), " "); got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", stem, got, err, want)
		}
	}
}

func FuzzNatural(f *testing.F) {
	f.Add("a2", "a10", "A/02")
	f.Fuzz(func(t *testing.T, a, b, c string) {
		if cmp.Compare(natural(a, b), 0) != -cmp.Compare(natural(b, a), 0) || natural(a, b) < 0 && natural(b, c) < 0 && natural(a, c) >= 0 {
			t.Errorf("%q, %q and %q have no order", a, b, c)
		}
	})
}
