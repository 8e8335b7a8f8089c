// Package disk holds the file operations that the keystore and a home's backups share.
package disk

import (
	"errors"
	"os"
	"runtime"
)

// Exists reports whether anything is at path, even a link that leads nowhere.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// SyncDir returns once the folder's entries are on disk.
func SyncDir(path string) error {
	if runtime.GOOS == "windows" {
		return nil // It cannot sync a folder.
	}
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}
