package engine

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/disk"
)

const privateDir, privateFile = 0o700, 0o600

// stagingIn makes a folder in dir, in which a home is put together before any of it takes effect.
func stagingIn(dir string) (string, error) {
	if err := os.MkdirAll(dir, privateDir); err != nil {
		return "", err
	}
	return os.MkdirTemp(dir, ".unfinished-")
}

// stagedNames lists what install moves: the keystore whole, other files singly, and last config.yaml, which makes a home.
func stagedNames(staging string) (names []string, err error) {
	err = fs.WalkDir(os.DirFS(staging), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name == config.KeystoreDir:
			names = append(names, name)
			return fs.SkipDir
		case !entry.IsDir() && name != config.FileName:
			names = append(names, name)
		}
		return nil
	})
	return append(names, config.FileName), err
}

func install(staging, dir string) error {
	names, err := stagedNames(staging)
	if err != nil {
		return err
	}
	return moveAll(staging, dir, names)
}

// moveAside moves whatever is in the way of staging to a new folder in home, and returns that, if there was anything.
func moveAside(home, staging string) (aside string, err error) {
	names, err := stagedNames(staging)
	if err != nil {
		return "", err
	}
	slices.Reverse(names)
	names = append(names, config.SQLiteFileName+"-wal", config.SQLiteFileName+"-shm")
	if names = slices.DeleteFunc(names, func(name string) bool { return !disk.Exists(filepath.Join(home, name)) }); len(names) == 0 {
		return "", nil
	}
	if aside, err = os.MkdirTemp(home, "replaced-"+time.Now().UTC().Format("20060102T150405Z")+"-"); err != nil {
		return "", err
	}
	return aside, moveAll(home, aside, names)
}

func moveAll(from, to string, names []string) error {
	for _, name := range names {
		target := filepath.Join(to, name)
		if err := os.MkdirAll(filepath.Dir(target), privateDir); err != nil {
			return err
		}
		if err := os.Rename(filepath.Join(from, name), target); err != nil {
			return err
		}
		if err := disk.SyncDir(filepath.Dir(target)); err != nil {
			return err
		}
	}
	return nil
}

func copyFile(from, to, name string) error {
	source, err := os.Open(filepath.Join(from, name))
	if err != nil {
		return err
	}
	defer source.Close()
	return writeFile(filepath.Join(to, name), source)
}

// writeFile makes a file that only the user can read, and returns once it is on disk.
func writeFile(path string, content io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(path), privateDir); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, privateFile)
	if err != nil {
		return err
	}
	_, err = io.Copy(f, content)
	return errors.Join(err, f.Sync(), f.Close(), disk.SyncDir(filepath.Dir(path)))
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
