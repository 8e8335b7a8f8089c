package engine

import (
	"bytes"
	"os"
	"time"

	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/textfile"
)

// policyFile follows policy.yaml as it is edited. Its one caller takes care of concurrency.
type policyFile struct {
	path string

	content  []byte
	modified time.Time
	good     *policy.Policy
	broken   error
}

// load returns the last good policy, and why the file is not it, if it is not.
func (f *policyFile) load() (*policy.Policy, error) {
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
	loaded, err := policy.Load(f.path)
	if f.broken = err; err == nil {
		f.good = loaded
	}
	return f.good, f.broken
}

// Policy returns the policy in force, which must not be changed. If policy.yaml has
// been broken since the engine opened, that is the last good one, and fileErr says why.
func (e *Engine) Policy() (p *policy.Policy, fileErr error) {
	loaded, err := e.policies.Current()
	return loaded.Policy, err
}
