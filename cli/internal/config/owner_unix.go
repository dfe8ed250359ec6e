//go:build unix

package config

import (
	"io/fs"
	"os"
	"syscall"
)

// foreign reports a file, or a link to it, that neither this user nor root owns.
func foreign(path string) bool {
	for _, stat := range []func(string) (fs.FileInfo, error){os.Lstat, os.Stat} {
		info, err := stat(path)
		if err != nil {
			return true
		}
		if owner := int(info.Sys().(*syscall.Stat_t).Uid); owner != os.Getuid() && owner != 0 {
			return true
		}
	}
	return false
}
