package sim

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/mem"
)

// database is a store that can be backed up.
type database interface {
	store.Store
	// backup returns a copy that is marked as restored.
	backup() database
}

type memory struct{ *mem.Store }

func newMemory(account common.Address) database { return memory{mem.New(chainID, account)} }
func (m memory) backup() database               { return memory{m.Clone()} }

var (
	errDatabase = fmt.Errorf("%w: the connection is lost", store.ErrStorage)
	errRunAgain = errors.New("the transaction is to run again")
)

// storeWire is one host's way to the database. Other threads run before each transaction, and none during it.
type storeWire struct{ *host }

func (w storeWire) View(ctx context.Context, read func(*store.Tx) error) error {
	if w.travel("View"); w.strikes(w.weather.storeErrorRate, storeError) {
		return errDatabase
	}
	w.inStore = true
	defer func() { w.inStore = false }()
	return w.db.View(ctx, read)
}

// Update may fail before the commit or after it, and may run change twice, as a real database does.
func (w storeWire) Update(ctx context.Context, change func(*store.Tx) error) error {
	if w.travel("Update"); w.strikes(w.weather.storeErrorRate, storeError) {
		return errDatabase
	}
	if w.nextSkew != 0 && w.oneIn(2) {
		w.jump()
	}
	w.inStore = true
	if w.strikes(w.weather.storeErrorRate, rerunWrite) {
		_ = w.db.Update(ctx, func(tx *store.Tx) error { return errors.Join(change(tx), errRunAgain) })
	}
	var written writes
	err := w.db.Update(ctx, func(tx *store.Tx) error {
		written = writes{}
		watched := *tx
		watched.Payments, watched.Transactions = watchedPayments{tx.Payments, &written}, watchedTransactions{tx.Transactions, &written}
		err := change(&watched)
		written.clock = tx.Head().Clock
		return err
	})
	if w.inStore = false; errors.Is(err, store.ErrStorage) {
		w.violate("no bug", "%v", err)
	}
	if err != nil {
		return err
	}
	checker{w.world}.checkClock(written.clock)
	for _, hash := range written.attempts {
		w.record.stored[hash] = w.record.restores
	}
	for _, p := range written.payments {
		w.committed(p)
	}
	if w.oneIn(4) {
		w.travel("reply")
	}
	if w.strikes(w.weather.storeErrorRate, lostCommitReply) {
		return errDatabase
	}
	return nil
}

func (w storeWire) Probe(ctx context.Context) error { return w.db.Probe(ctx) }

// writes is what the checker wants to know of one transaction.
type writes struct {
	payments []*money.Payment
	attempts []common.Hash
	clock    time.Time
}

type watchedPayments struct {
	store.Payments
	written *writes
}

func (t watchedPayments) Put(p *money.Payment) {
	t.Payments.Put(p)
	t.written.payments = append(t.written.payments, new(*p))
}

type watchedTransactions struct {
	store.Transactions
	written *writes
}

func (t watchedTransactions) Put(tx *money.Transaction) {
	t.Transactions.Put(tx)
	for _, a := range tx.Attempts {
		t.written.attempts = append(t.written.attempts, a.Hash)
	}
}
