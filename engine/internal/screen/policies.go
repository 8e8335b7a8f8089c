package screen

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/policy"
)

// markPolicy holds the hash of the policy that any engine on the database loaded last.
const markPolicy = "policy"

// PolicyConflict is what an engine says when it is not the last to have loaded a policy.
const PolicyConflict = "another engine on this database has loaded a different policy: " +
	"give every engine the same policy.yaml, and save it again where it is right"

// Policies follows the policy as it is edited.
type Policies struct {
	// Load returns the last good policy, and an error if the file has been broken since. The pointer stays the same until the file is saved again.
	Load   func() (*policy.Policy, error)
	Ledger *ledger.Ledger

	loading sync.Mutex
	last    atomic.Pointer[Version]
}

// Version is one saved state of the policy.
type Version struct {
	*policy.Policy
	// announced is set once the ledger has been told of it.
	announced atomic.Bool
}

// Current loads the policy. The error says that the file is broken, and the version is then the last good one.
func (p *Policies) Current() (*Version, error) {
	p.loading.Lock()
	defer p.loading.Unlock()
	loaded, broken := p.Load()
	if last := p.last.Load(); last == nil || last.Policy != loaded {
		p.last.Store(&Version{Policy: loaded})
	}
	return p.last.Load(), broken
}

// Last is the policy that was loaded last.
func (p *Policies) Last() *policy.Policy { return p.last.Load().Policy }

// InForce returns the current policy, after auditing it if it is new.
func (p *Policies) InForce(ctx context.Context) (*Version, error) {
	v, _ := p.Current()
	if v.announced.Load() {
		return v, nil
	}
	err := p.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		// If the file was edited while this write waited, announcing the old version would stop the engines that have the new one.
		if latest, _ := p.Current(); latest == v && tx.Marks.Set(markPolicy, v.Hash) {
			tx.Audit(ledger.EventPolicy, "", ledger.Record{PolicyHash: v.Hash})
		}
		return nil
	})
	if err == nil {
		v.announced.Store(true)
	}
	return v, err
}

// Conflicts reports whether another engine has loaded a different policy since v, which is still this one's.
func (p *Policies) Conflicts(tx *ledger.Tx, v *Version) bool {
	return v.superseded(tx) && !p.replaced(tx, v)
}

// superseded reports whether the ledger has since been told of a different policy. Only
// the policy loaded last may pay, or agents could choose the engine with the widest.
func (v *Version) superseded(tx *ledger.Tx) bool {
	return v.announced.Load() && tx.Marks.Get(markPolicy) != v.Hash
}

// replaced reports whether this home's policy file has been edited since v was loaded.
func (p *Policies) replaced(tx *ledger.Tx, v *Version) bool {
	if !v.superseded(tx) {
		return p.Last().Hash != v.Hash
	}
	// Another process on this home may have seen the edit first.
	latest, _ := p.Current()
	return latest != v
}
