package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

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
		watched.Purses, watched.Evidence = watchedPurses{tx.Purses, &written}, watchedEvidence{tx.Evidence, &written}
		err := change(&watched)
		written.finish(tx)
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
	for i, p := range written.payments {
		w.committed(p, written.modules[i])
	}
	w.reported(&written)
	checker{w.world}.checkReserved(&written)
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
	// modules has that of each payment's purse.
	modules  []common.Address
	attempts []common.Hash
	clock    time.Time
	restored bool
	// stops say why purses were stopped, and alarms are the discrepancies that leave theirs stopped.
	stops  []string
	alarms []*store.Discrepancy
	// reserved has an entry for the task of each purchase by upto.
	reserved []reservation
}

type reservation struct {
	task  string
	value decimal.Decimal
}

// finish reads what the transaction leaves behind.
func (w *writes) finish(tx *store.Tx) {
	w.clock, w.restored = tx.Head().Clock, tx.Head().Restored
	w.alarms = slices.DeleteFunc(w.alarms, func(d *store.Discrepancy) bool { return tx.Purses.Get(d.Purse).StoppedFor == "" })
	for _, p := range w.payments {
		w.modules = append(w.modules, cmp.Or(tx.Purses.Get(p.Purse), &money.Purse{}).Module)
		if p.UpTo() {
			w.reserved = append(w.reserved, reservation{p.TaskID, tx.Totals.Get(money.TaskScope(p.TaskID)).Reserved})
		}
	}
}

type watchedPurses struct {
	store.Purses
	written *writes
}

func (t watchedPurses) Put(p *money.Purse) {
	if p.StoppedFor != "" && t.Get(p.ID).StoppedFor == "" {
		t.written.stops = append(t.written.stops, p.StoppedFor)
	}
	t.Purses.Put(p)
}

type watchedEvidence struct {
	store.Evidence
	written *writes
}

func (t watchedEvidence) PutDiscrepancy(d *store.Discrepancy) {
	t.Evidence.PutDiscrepancy(d)
	t.written.alarms = append(t.written.alarms, new(*d))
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
