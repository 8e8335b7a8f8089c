package screen

import (
	"errors"
	"fmt"
	"sync"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// baseline tells which of the ledger's debits a view already holds. The ledger moves on between the reading and the decision.
type baseline struct {
	// books were live just before the view was read. Only version 1 of the module has any.
	books []*money.Book
	// nonce is the relayer's in the view's block. It is read only for version 2.
	nonce uint64
}

var errReorg = errors.New("a reorg replaced the newest block while it was being read")

// readView reads the newest state, and sets the baseline.
func (r *reading) readView(q chain.Query) (v *money.View, err error) {
	if r.Rolls == nil {
		if r.baseline.books, err = ledger.Read(r.ctx, r.Ledger, func(tx *ledger.Tx) []*money.Book { return tx.Books.Live(r.Setup.Purse) }); err != nil {
			return nil, err
		}
		return r.View(r.ctx, q)
	}
	const attempts = 3
	for range attempts {
		if v, err = r.readViewAndNonce(q); !errors.Is(err, errReorg) {
			break
		}
	}
	return v, err
}

func (r *reading) readViewAndNonce(q chain.Query) (*money.View, error) {
	m, err := r.Moment(r.ctx)
	if err != nil {
		return nil, err
	}
	// If the block holds every transaction that the relayer has sent, the ledger knows the nonce.
	allMined, err := ledger.Read(r.ctx, r.Ledger, func(tx *ledger.Tx) bool {
		// The view then shows which operations are mined already, so that those are not counted twice.
		for _, key := range tx.OperationKeys(r.Setup.Purse) {
			q.AddKey(key)
		}
		r.baseline.nonce = tx.Transactions.NextNonce(r.Setup.Sender)
		return tx.Transactions.CountOpen() == 0 && tx.CheckNode(r.Setup.Purse, m.Head) == nil
	})
	if err != nil {
		return nil, err
	} else if allMined {
		return r.ViewAt(r.ctx, m, q)
	}

	nonce := sync.OnceValues(func() (uint64, error) { return r.Node.Nonce(r.ctx, r.Setup.Relayer, m.Head.Number) })
	if !r.InTurn {
		go func() { _, _ = nonce() }()
	}
	v, err := r.ViewAt(r.ctx, m, q)
	if err != nil {
		return nil, err
	}
	if r.baseline.nonce, err = nonce(); err != nil {
		return nil, fmt.Errorf("read the relayer's nonce: %w", err)
	}
	// Both were read by the block's number, and are of use only if they come from the same block.
	again, err := r.Node.Blocks(r.ctx, m.Head.Number)
	if err != nil {
		return nil, fmt.Errorf("read block %d again: %w", m.Head.Number, err)
	} else if again[0].Hash != m.Head.Hash {
		return nil, errReorg
	}
	return v, nil
}
