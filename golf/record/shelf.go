package record

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// shelf is the folder of one history, as listed at one moment.
type shelf struct {
	dir     string
	entries []entry // oldest first
}

// entry is a version's file name. It holds the program's digest, which finds
// the other runs of a program without opening a file, and shows up damage.
type entry struct {
	number  int
	program string
}

func (e entry) name() string { return fmt.Sprintf("%06d-%s.json", e.number, e.program) }

func parseEntry(name string) (entry, bool) {
	stem, isJSON := strings.CutSuffix(name, ".json")
	digits, program, _ := strings.Cut(stem, "-")
	number, err := strconv.Atoi(digits)
	return entry{number, program}, isJSON && err == nil && program != ""
}

func listShelf(dir string) (*shelf, error) {
	s := &shelf{dir: dir}
	folder, err := os.Open(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	} else if err != nil {
		return nil, err
	}
	names, err := folder.Readdirnames(-1)
	s.entries = make([]entry, 0, len(names))
	for _, name := range names {
		if e, ok := parseEntry(name); ok {
			s.entries = append(s.entries, e)
		}
	}
	slices.SortFunc(s.entries, func(a, b entry) int {
		if a.number == b.number {
			return strings.Compare(a.program, b.program)
		}
		return cmp.Compare(a.number, b.number)
	})
	return s, errors.Join(err, folder.Close())
}

func (s *shelf) path(e entry) string { return filepath.Join(s.dir, e.name()) }

func (s *shelf) read(e entry) (Version, error) {
	var file versionFile
	if err := load(s.path(e), &file); err != nil {
		return Version{}, err
	}
	v := file.version(e.number)
	if v.program() != e.program {
		return Version{}, errDamaged
	}
	return v, nil
}

func (s *shelf) nextNumber() int {
	if len(s.entries) == 0 {
		return 1
	}
	return s.entries[len(s.entries)-1].number + 1
}

func (s *shelf) append(v Version) error {
	data, err := encode(v)
	if err != nil {
		return err
	}
	e := entry{v.Number, v.program()}
	s.entries = append(s.entries, e)
	return put(s.path(e), data, true)
}

// lastJudged returns nil if there is none.
func (s *shelf) lastJudged() (*Version, error) {
	for _, e := range slices.Backward(s.entries) {
		v, err := s.read(e)
		if err != nil && !errors.Is(err, errDamaged) {
			return nil, err
		}
		if v.Judged() {
			return &v, nil
		}
	}
	return nil, nil
}

// career reads the runs of one program.
func (s *shelf) career(program string) (*career, error) {
	careers, err := s.careers(func(e entry) bool { return e.program == program })
	return careerOf(careers, program), err
}

func (s *shelf) careers(wanted func(entry) bool) (map[string]*career, error) {
	careers := map[string]*career{}
	for _, e := range s.entries {
		if !wanted(e) {
			continue
		}
		if v, err := s.read(e); err == nil {
			careerOf(careers, e.program).note(v)
		} else if !errors.Is(err, errDamaged) {
			return careers, err
		}
	}
	return careers, nil
}

// summary saves reading every version to find the bests. It is believed only
// while it counts the versions that are there.
type summary struct {
	Format   int      `json:"format"`
	Versions int      `json:"versions"`
	Bests    []string `json:"bests"`
}

func (s *shelf) summaryPath() string { return filepath.Join(s.dir, "bests.json") }

// bests returns the best under each set of rules.
func (s *shelf) bests() ([]Version, error) {
	bests, err := s.summarizedBests()
	if errors.Is(err, errDamaged) {
		return s.findBests()
	}
	return bests, err
}

func (s *shelf) summarizedBests() ([]Version, error) {
	var sum summary
	if err := load(s.summaryPath(), &sum); err != nil {
		return nil, err
	}
	if sum.Versions != len(s.entries) {
		return nil, errDamaged
	}
	entries := make([]entry, len(sum.Bests))
	for i, name := range sum.Bests {
		entries[i], _ = parseEntry(name)
	}
	return s.readAll(entries)
}

func (s *shelf) findBests() ([]Version, error) {
	careers, err := s.careers(func(entry) bool { return true })
	if err != nil {
		return nil, err
	}
	return s.readAll(titles(careers))
}

func (s *shelf) readAll(entries []entry) ([]Version, error) {
	var bests []Version
	for _, e := range entries {
		best, err := s.read(e)
		if err != nil {
			return nil, err
		}
		bests = append(bests, best)
	}
	return bests, nil
}

// summarize may fail unseen: without a true summary the bests are found anew.
func (s *shelf) summarize(bests []Version) {
	sum := summary{Format: format, Versions: len(s.entries)}
	for _, best := range bests {
		sum.Bests = append(sum.Bests, entry{best.Number, best.program()}.name())
	}
	if data, err := marshal(sum); err == nil {
		_ = put(s.summaryPath(), data, false)
	}
}
