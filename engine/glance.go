package engine

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/purserhq/purser/engine/policy"
)

// How long a Glance waits for a reading of the chains, from when that began.
const (
	// A node is late once it has taken slowerBy times as long as last time, and at least leastPatience.
	leastPatience, slowerBy = 1500 * time.Millisecond, 4
	// outagePatience lets a node show that it is back.
	outagePatience = 300 * time.Millisecond
)

const chainIsLate = "nothing can be paid: the chain or the price has stopped answering, and the onchain figures are from its last answer"

// Glance is Overview for a screen that must come at once. Callers share one reading of the chains, and a
// node that hangs is reported as soon as it is clearly slower than before. An approver gets only the holds.
func (a Access) Glance(ctx context.Context) (Overview, error) {
	o, err := a.overview(ctx, func(ctx context.Context, p *policy.Policy) []PurseOverview {
		if a.who.Role == RoleApprover {
			return a.e.unreadPurses()
		}
		return a.e.watch.purses(ctx, func(ctx context.Context) []PurseOverview { return a.e.readPurses(ctx, p) })
	})
	if a.who.Role == RoleApprover {
		o = Overview{Team: o.Team, Currency: o.Currency, PolicyHash: o.PolicyHash, Holds: o.Holds, HoldCount: o.HoldCount}
	}
	return o, err
}

func (e *Engine) unreadPurses() []PurseOverview {
	purses := make([]PurseOverview, len(e.core.Purses))
	for i, purse := range e.Purses() {
		purses[i].Purse = purse
	}
	return purses
}

// chainWatch has one reading of the chains under way at a time.
type chainWatch struct {
	mu      sync.Mutex
	current *chainReading
}

// chainReading may be looked into once done is closed, but for its first fields, which never change.
type chainReading struct {
	began time.Time
	// before is what the last reading got, and patience how long this one is waited for. Both are zero for the first.
	before   []PurseOverview
	patience time.Duration
	done     chan struct{}

	purses []PurseOverview
	took   time.Duration
}

// purses returns a new reading, or else the last one with a warning. It measures real time, as nodes do.
func (w *chainWatch) purses(ctx context.Context, read func(context.Context) []PurseOverview) []PurseOverview {
	r := w.reading(ctx, read)
	var late <-chan time.Time
	if r.before != nil {
		late = time.After(r.patience - time.Since(r.began))
	}
	select {
	case <-r.done:
		return copyOf(r.purses)
	case <-late:
	}
	purses := copyOf(r.before)
	for i, p := range purses {
		if wasRead(p) {
			purses[i].late, purses[i].Warnings = true, append(p.Warnings, chainIsLate)
		}
	}
	return purses
}

func (w *chainWatch) reading(ctx context.Context, read func(context.Context) []PurseOverview) *chainReading {
	w.mu.Lock()
	defer w.mu.Unlock()
	next := &chainReading{began: time.Now(), done: make(chan struct{})}
	if last := w.current; last != nil {
		select {
		case <-last.done:
		default:
			return last
		}
		next.before, next.patience = last.purses, max(leastPatience, slowerBy*last.took)
		if !slices.ContainsFunc(last.purses, wasRead) {
			next.patience = outagePatience
		}
	}
	w.current = next
	go func() {
		defer close(next.done)
		// Others may be waiting when the caller has gone.
		ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
		defer cancel()
		next.purses = read(ctx)
		next.took = time.Since(next.began)
	}()
	return next
}

func wasRead(p PurseOverview) bool { return p.Onchain != nil }

// copyOf lets each caller add warnings of its own.
func copyOf(purses []PurseOverview) []PurseOverview {
	purses = slices.Clone(purses)
	for i := range purses {
		purses[i].Warnings = slices.Clone(purses[i].Warnings)
	}
	return purses
}
