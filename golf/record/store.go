package record

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// Store is the record under one folder. Goroutines and processes may share it.
type Store struct{ dir string }

// Open returns the store under home. Nothing is made until the first [Store.Add].
func Open(home string) *Store { return &Store{filepath.Join(home, "records")} }

// Dir returns the folder that holds the records.
func (s *Store) Dir() string { return s.dir }

func (s *Store) shelfDir(key Key) string {
	id := digest([]byte(key.Kata), []byte(key.Language))
	return filepath.Join(s.dir, slug(key.Kata)+"_"+slug(key.Language)+"_"+id)
}

// slug is the end of a name, in characters that any file system takes.
func slug(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
	joined := strings.Join(words, "-")
	return strings.TrimPrefix(joined[max(0, len(joined)-32):], "-")
}

// Add keeps a version for good, and says what it changed.
func (s *Store) Add(v Version) (Change, error) {
	change, err := s.add(v)
	if _, newer := errors.AsType[*newerError](err); err != nil && !newer {
		return Change{}, &writeError{err}
	}
	return change, err
}

func (s *Store) add(v Version) (Change, error) {
	dir := s.shelfDir(v.Key)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return Change{}, err
	}
	unlock, err := lockedfile.MutexAt(filepath.Join(dir, "lock")).Lock()
	if err != nil {
		return Change{}, err
	}
	defer unlock()

	shelf, err := listShelf(dir)
	if err != nil {
		return Change{}, err
	}
	bests, err := shelf.bests()
	if err != nil {
		return Change{}, err
	}
	previous, err := shelf.lastJudged()
	if err != nil {
		return Change{}, err
	}
	if v.Number = shelf.nextNumber(); v.Time.IsZero() {
		v.Time = time.Now()
	}
	if err := shelf.append(v); err != nil {
		return Change{}, err
	}
	if v.Number == 1 {
		syncDir(s.dir)
	}

	change := Change{Number: v.Number, Before: bestUnder(v.Rules(), bests)}
	if previous != nil && previous.Rules() == v.Rules() {
		change.Previous = previous
	}
	if bests, change.Barred, err = contest(shelf, bests, v); err != nil {
		return Change{}, err
	}
	shelf.summarize(bests)
	change.Best = bestUnder(v.Rules(), bests)
	change.NewBest = v.Passed() && change.Best != nil && (change.Before == nil || change.Best.Number != change.Before.Number)
	change.Dethroned = v.atFault() && change.Before != nil && change.Before.program() == v.program()
	return change, nil
}

// contest returns the bests after v was shelved, and the failure that bars it.
// It reads no record unless a title may change hands.
func contest(shelf *shelf, bests []Version, v Version) (_ []Version, barred *Version, err error) {
	program := v.program()
	holdsTitle := slices.ContainsFunc(bests, func(best Version) bool { return best.program() == program })
	if v.atFault() && holdsTitle {
		bests, err = shelf.findBests()
		return bests, nil, err
	}
	if best := bestUnder(v.Rules(), bests); !v.passedInFull() || best != nil && v.Score >= best.Score && holdsTitle {
		return bests, nil, nil
	}
	career, err := shelf.career(program)
	if err != nil {
		return nil, nil, err
	}
	if len(career.faults) > 0 {
		if best := bestUnder(v.Rules(), bests); best == nil || beats(v, *best) {
			barred = &career.faults[0]
			barred.Source = v.Source
		}
		return bests, barred, nil
	}
	for _, pass := range career.passes {
		if best := bestUnder(pass.Rules(), bests); best == nil || beats(pass, *best) {
			pass.Source = v.Source
			bests = append(slices.DeleteFunc(bests, sameRules(pass)), pass)
		}
	}
	return bests, nil, nil
}

// History returns every version under a key.
func (s *Store) History(key Key) (History, error) {
	shelf, err := listShelf(s.shelfDir(key))
	if err != nil {
		return History{}, err
	}
	var history History
	for _, e := range shelf.entries {
		switch v, err := shelf.read(e); {
		case err == nil:
			history.Versions = append(history.Versions, v)
		case errors.Is(err, errDamaged):
			history.Damaged = append(history.Damaged, shelf.path(e))
		default:
			return History{}, err
		}
	}
	return history, nil
}

// Best returns the lowest-scoring full pass under the given rules whose source
// has no failure against it, or nil.
func (s *Store) Best(key Key, rules Rules) (*Version, error) {
	bests, err := bestsIn(s.shelfDir(key))
	return bestUnder(rules, bests), err
}

// Bests returns the best of every kata and language, under each set of rules.
// If some history cannot be read, the others' bests come with the error.
func (s *Store) Bests() ([]Version, error) {
	shelves, err := os.ReadDir(s.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var all []Version
	for _, dir := range shelves {
		if !dir.IsDir() {
			continue
		}
		bests, shelfErr := bestsIn(filepath.Join(s.dir, dir.Name()))
		all = append(all, bests...)
		if err == nil {
			err = shelfErr
		}
	}
	return all, err
}

func bestsIn(dir string) ([]Version, error) {
	shelf, err := listShelf(dir)
	if err != nil {
		return nil, err
	}
	return shelf.bests()
}

type writeError struct{ cause error }

func (e *writeError) Error() string { return fmt.Sprintf("this version was not recorded: %v", e.cause) }
func (e *writeError) Unwrap() error { return e.cause }

func (e *writeError) Hint() string {
	return "free some space, or set BIRDIE_HOME to a folder that can be written; earlier records are safe"
}
