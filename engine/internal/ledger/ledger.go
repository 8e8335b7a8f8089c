// Package ledger carries out the core's decisions on a store: it moves payments, keeps every budget in step, and audits.
package ledger

import (
	"context"
	"errors"
	"time"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/clock"
)

// ErrRaced undoes a write because another writer changed what it relied on. The caller starts the work again later.
var ErrRaced = errors.New("another process changed the ledger first")

// Ledger is a store with a clock. It is safe for concurrent use.
type Ledger struct {
	Store store.Store
	Clock clock.Clock
	// Policy returns the policy in force, from which a decision says how much of each limit is left.
	Policy func() *policy.Policy
}

// Tx is one transaction of the store. Everything in it happens at the same time, which Now gives.
type Tx struct {
	*store.Tx
	ledger *Ledger
	now    time.Time
	// moment is the newest block that the caller has read, if witnessed is set.
	moment    money.Moment
	witnessed bool
}

// View runs read on a consistent snapshot.
func (l *Ledger) View(ctx context.Context, read func(*Tx) error) error {
	return l.Store.View(ctx, func(rows *store.Tx) error { return read(&Tx{Tx: rows, ledger: l}) })
}

// Read returns what read finds in a consistent snapshot.
func Read[T any](ctx context.Context, l *Ledger, read func(*Tx) T) (result T, err error) {
	err = l.Store.View(ctx, func(rows *store.Tx) error {
		result = read(&Tx{Tx: rows, ledger: l})
		return nil
	})
	return result, err
}

// Update is store.Store's Update.
func (l *Ledger) Update(ctx context.Context, change func(*Tx) error) error {
	err := l.Store.Update(ctx, func(rows *store.Tx) error { return change(&Tx{Tx: rows, ledger: l}) })
	if written, watched := ctx.Value(onWriteKey{}).(func()); watched && err == nil {
		written()
	}
	return err
}

// UpdateAt is Update for a change that relies on what the chain showed at m. It checks the machine's clock against m.
func (l *Ledger) UpdateAt(ctx context.Context, m money.Moment, change func(*Tx) error) error {
	return l.Update(ctx, func(tx *Tx) error {
		tx.Witness(m)
		return change(tx)
	})
}

type onWriteKey struct{}

// OnWrite returns a context under which written is called after every Update that commits.
func OnWrite(ctx context.Context, written func()) context.Context {
	return context.WithValue(ctx, onWriteKey{}, written)
}

// must aborts the transaction if err is set. Nothing is then stored, and the caller gets store.ErrStorage.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
