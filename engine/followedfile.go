package engine

import (
	"bytes"
	"os"
	"sync"
	"time"

	"github.com/purserhq/purser/internal/textfile"
)

// followedFile follows a file of the home as it is edited, and parses it only when it has changed. It is safe for concurrent use.
type followedFile[T any] struct {
	path  string
	parse func() (*T, error)

	mu       sync.Mutex
	content  []byte
	modified time.Time
	good     *T
	broken   error
}

// load returns the last good version, and an error if the file has been broken since.
func (f *followedFile[T]) load() (*T, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	// A modification time is too coarse to show every edit, so the content is compared as well.
	var modified time.Time
	if info, err := os.Stat(f.path); err == nil {
		modified = info.ModTime()
	}
	content, err := textfile.Read(f.path)
	if err == nil && f.content != nil && modified.Equal(f.modified) && bytes.Equal(content, f.content) {
		return f.good, f.broken
	}
	f.content, f.modified = content, modified
	loaded, err := f.parse()
	if f.broken = err; err == nil {
		f.good = loaded
	}
	return f.good, f.broken
}
