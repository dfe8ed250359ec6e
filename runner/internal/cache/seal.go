package cache

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A power cut or a disk cleaner can leave a folder with files empty or missing,
// and running those would give a false verdict. So each folder holds a seal: an
// empty file, named after how many others there are and their size.
const sealPrefix = ".seal-"

func sealOf(dir string) (string, error) {
	var files, bytes int64
	err := filepath.WalkDir(dir, func(_ string, file fs.DirEntry, err error) error {
		if err != nil || file.IsDir() || strings.HasPrefix(file.Name(), sealPrefix) {
			return err
		}
		info, err := file.Info()
		if err == nil {
			files, bytes = files+1, bytes+info.Size()
		}
		return err
	})
	return filepath.Join(dir, fmt.Sprintf("%s%d-%d", sealPrefix, files, bytes)), err
}

func seal(dir string) error {
	path, err := sealOf(dir)
	if err != nil {
		return err
	}
	return os.WriteFile(path, nil, 0o600)
}

// intact checks a folder the first time that it is asked about, and removes it
// if it does not match its seal.
func (c *Cache) intact(dir string) bool {
	const remembered = 256
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.checked[dir] {
		return true
	}
	path, err := sealOf(dir)
	if _, missing := os.Stat(path); err != nil || missing != nil {
		remove(dir)
		return false
	}
	if len(c.checked) == remembered {
		clear(c.checked)
	}
	c.checked[dir] = true
	return true
}
