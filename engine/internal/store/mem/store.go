// Package mem keeps the rows in memory, for simulations. The same calls always give the same answers, in the same order.
package mem

import (
	"context"
	"fmt"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/store"
)

// Store is a database in memory. It is safe for concurrent use.
type Store struct {
	mu sync.Mutex
	tx store.Tx
	// committed is the head as of the last write, and head as the transaction has it.
	committed, head head
	writing         bool
	// tables has every table, and changed those that the transaction has written to.
	tables, changed []anyTable

	payments *payments
	tasks    *tasks
	keys     *keys
	slots    *slots
	txs      *transactions
	evidence *evidence
	refunds  *refunds
}

type head struct {
	store.Head
	paymentSeq int64
}

// New returns an empty database for one account.
func New(chainID uint64, account common.Address) *Store {
	s := &Store{committed: head{Head: store.Head{ChainID: chainID, Account: account}}}
	s.payments, s.tasks, s.keys, s.slots = newPayments(s), newTasks(s), newKeys(s), newSlots(s)
	s.txs, s.evidence, s.refunds = newTransactions(s), newEvidence(s), newRefunds(s)
	s.tx = store.Tx{
		Head:   func() *store.Head { return &s.head.Head },
		Purses: newPurses(s), Tasks: s.tasks, Keys: s.keys, Payments: s.payments, Totals: newTotals(s),
		Books: newBooks(s), Rolls: newRolls(s), Slots: s.slots, Transactions: s.txs, Evidence: s.evidence, Reports: reports{s}, Log: newLog(s),
		Refunds: s.refunds, Marks: newMarks(s), Tokens: newTokens(s), Subscribers: newSubscribers(s), PayeeRequests: newPayeeRequests(s),
	}
	return s
}

// Clone returns a backup: a copy that goes its own way, and whose head is marked as restored.
func (s *Store) Clone() *Store {
	s.mu.Lock()
	defer s.mu.Unlock()
	clone := New(0, common.Address{})
	for i, t := range s.tables {
		t.copyTo(clone.tables[i])
	}
	clone.committed = s.committed
	clone.committed.MarkRestored()
	return clone
}

// View runs read while nothing writes.
func (s *Store) View(ctx context.Context, read func(*store.Tx) error) error {
	return s.transact(ctx, false, read)
}

// Update runs change atomically.
func (s *Store) Update(ctx context.Context, change func(*store.Tx) error) error {
	return s.transact(ctx, true, change)
}

// Probe finds no fault: memory has no disk to fill.
func (s *Store) Probe(ctx context.Context) error { return ctx.Err() }

// abort unwinds a transaction that a database would refuse.
type abort struct{ cause error }

func (s *Store) transact(ctx context.Context, writing bool, run func(*store.Tx) error) (err error) {
	if err := ctx.Err(); err != nil {
		return err
	}
	s.mu.Lock()
	commit := false
	defer func() {
		for _, t := range s.changed {
			t.end(commit)
		}
		s.changed = s.changed[:0]
		s.mu.Unlock()
		switch failure := recover().(type) {
		case nil:
		case abort:
			err = fmt.Errorf("%w: %w", store.ErrStorage, failure.cause)
		default:
			err = store.Bug(failure)
		}
	}()
	s.head, s.writing = s.committed, writing
	if err = run(&s.tx); err == nil && writing {
		s.head.Clock, s.head.RestoreBegunAt = store.KeptTime(s.head.Clock), store.KeptTime(s.head.RestoreBegunAt)
		s.committed, commit = s.head, true
	}
	return err
}

func (s *Store) mustWrite() {
	if !s.writing {
		panic(abort{store.ErrReadOnly})
	}
}
