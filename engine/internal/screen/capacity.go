package screen

import (
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// before is what it takes to set a view against a ledger that has moved on since.
type before struct {
	// books were live just before the view was read.
	books []*money.Book
	// nonce is the relayer's in the view's block. It is read only for version 2 of the module.
	nonce uint64
}

func (r *reading) readView(q chain.Query) (*money.View, error) {
	var unconfirmed bool
	err := r.Ledger.View(r.ctx, func(tx *ledger.Tx) error {
		if r.Rolls == nil {
			r.before.books = tx.Books.Live(r.Setup.Purse)
		} else {
			r.before.nonce, unconfirmed = tx.Transactions.NextNonce(r.Setup.Sender), tx.Transactions.CountOpen() > 0
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	m, err := r.Moment(r.ctx)
	if err != nil {
		return nil, err
	}
	if !unconfirmed && r.Rolls != nil {
		// What was sent meanwhile may be in that block, and must not be counted twice.
		if unconfirmed, err = ledger.Read(r.ctx, r.Ledger, func(tx *ledger.Tx) bool { return tx.Transactions.NextNonce(r.Setup.Sender) != r.before.nonce }); err != nil {
			return nil, err
		}
	}
	if unconfirmed {
		if r.before.nonce, err = r.Node.Nonce(r.ctx, r.Setup.Relayer, m.Head.Number); err != nil {
			return nil, fmt.Errorf("read the relayer's nonce: %w", err)
		}
	}
	return r.ViewAt(r.ctx, m, q)
}

// capacity is what the ceiling can still take.
func (j *judging) capacity() *money.Capacity {
	if j.knownCapacity == nil && j.Rolls == nil {
		j.knownCapacity = j.capacityWithBooks()
	} else if j.knownCapacity == nil {
		j.knownCapacity = j.capacityWithRolls()
	}
	return j.knownCapacity
}

// capacityWithRolls counts all that was sent. Slots are never refunded and a new epoch refills
// nothing, so the ceiling can run out before the policy's limit does, and an accepted payment must still fit.
func (j *judging) capacityWithRolls() *money.Capacity {
	return money.NewCapacity(j.view, nil, j.tx.UnsentMinor(j.view), j.tx.SentMinor(j.view, j.before.nonce))
}

// capacityWithBooks leaves out payments in flight, since the view may have counted them already. If they do use the ceiling up,
// what follows fails before it is signed. Books that closed since the view was read still count, as it may lack their refund.
func (j *judging) capacityWithBooks() *money.Capacity {
	books := j.tx.Books.Live(j.view.Purse)
	live := make(map[common.Hash]bool, len(books))
	for _, b := range books {
		live[b.ID] = true
	}
	for _, was := range j.before.books {
		if was.State != money.BookWanted && !live[was.ID] {
			books = append(books, j.tx.Books.Get(was.ID))
		}
	}
	return money.NewCapacity(j.view, books, j.tx.QueuedMinor(j.view.Purse), common.Big0)
}
