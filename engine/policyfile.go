package engine

import (
	"bytes"
	"context"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/textfile"
)

// markPolicy holds the hash of the policy that any engine on the database loaded last.
const markPolicy = "policy"

// policyFile follows policy.yaml as it is edited.
type policyFile struct {
	path string

	mu       sync.Mutex
	content  []byte
	modified time.Time
	good     *loadedPolicy
	broken   error
}

type loadedPolicy struct {
	*policy.Policy
	// announced is set once the ledger has been told of this version.
	announced atomic.Bool
}

// current returns the last good policy, and why the file is not it, if it is not.
func (f *policyFile) current() (*loadedPolicy, error) {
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
	loaded, err := policy.Load(f.path)
	if f.broken = err; err == nil {
		f.good = &loadedPolicy{Policy: loaded}
	}
	return f.good, f.broken
}

func (f *policyFile) last() *policy.Policy {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.good.Policy
}

// replaced reports whether an edit of this very file has taken p's place.
func (f *policyFile) replaced(tx *ledger.Tx, p *loadedPolicy) bool {
	if !p.superseded(tx) {
		return f.last().Hash != p.Hash
	}
	// Another process on this home may have seen the edit first.
	latest, _ := f.current()
	return latest != p
}

// Policy returns the policy in force, which must not be changed. If policy.yaml has
// been broken since the engine opened, that is the last good one, and fileErr says why.
func (e *Engine) Policy() (p *policy.Policy, fileErr error) {
	loaded, err := e.policy.current()
	return loaded.Policy, err
}

// policyInForce returns the current policy, after auditing it if it is new.
func (e *Engine) policyInForce(ctx context.Context) (*loadedPolicy, error) {
	loaded, _ := e.policy.current()
	if loaded.announced.Load() {
		return loaded, nil
	}
	err := e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		// Announcing a version that was edited while this write waited would shut out the engines that have the new one.
		if latest, _ := e.policy.current(); latest == loaded && tx.SetMark(markPolicy, loaded.Hash) {
			tx.Audit(e.clock.Now(), ledger.EventPolicy, "", ledger.Record{PolicyHash: loaded.Hash})
		}
		return nil
	})
	if err == nil {
		loaded.announced.Store(true)
	}
	return loaded, err
}

// superseded reports whether another engine has since loaded a different policy. Only
// the policy loaded last may pay, or agents could choose the engine with the widest.
func (p *loadedPolicy) superseded(tx *ledger.Tx) bool {
	return p.announced.Load() && tx.Mark(markPolicy) != p.Hash
}

const policyConflictMessage = "another engine on this database has loaded a different policy: " +
	"give every engine the same policy.yaml, and save it again where it is right"
