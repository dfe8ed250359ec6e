package sandbox

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"birdie/katas"
)

func makeScratch() (string, error) {
	dir, err := os.MkdirTemp("", "birdie-box-")
	if err != nil {
		return "", &katas.Error{
			Message: "cannot make a scratch folder: " + err.Error(),
			Fix:     "set TMPDIR to a folder that is writable and has room",
		}
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(dir)
}

func empty(dir string) error {
	if err := os.Chmod(dir, 0o700); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		err = errors.Join(err, removeAll(filepath.Join(dir, entry.Name())))
	}
	return err
}

// removeAll removes even folders whose permissions a program took away.
func removeAll(path string) error {
	if os.RemoveAll(path) == nil {
		return nil
	}
	_ = filepath.WalkDir(path, func(path string, entry fs.DirEntry, _ error) error {
		if entry != nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	return os.RemoveAll(path)
}
