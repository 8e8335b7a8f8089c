// Package disk holds the operations on a home's files that must survive a power cut.
package disk

import (
	"errors"
	"os"
	"path/filepath"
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

// Create writes a new file that only the user can read. If path exists, the error wraps fs.ErrExist.
func Create(path string, content []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = f.Write(content)
	dir := filepath.Dir(path)
	if err = errors.Join(err, f.Sync(), f.Close(), SyncDir(dir)); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	_ = SyncDir(filepath.Dir(dir)) // The folder may be new, but its parent need not be ours to open.
	return nil
}

// Replace writes a file that only the user can read, whole or not at all.
func Replace(path string, content []byte) error {
	return ReplaceIf(path, content, func(string) error { return nil })
}

// ReplaceIf calls ready with the name of the new file, just before that takes the old one's place.
func ReplaceIf(path string, content []byte, ready func(next string) error) error {
	f, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path))
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.Write(content)
	if err = errors.Join(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	if err := ready(f.Name()); err != nil {
		return err
	}
	if err := os.Rename(f.Name(), path); err != nil {
		return err
	}
	return SyncDir(filepath.Dir(path))
}
