package settle

import (
	"context"
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// anchorStands reports whether the books' anchor is still on the chain.
func (r *round) anchorStands(ctx context.Context) (bool, error) {
	if r.anchor == (store.Anchor{}) {
		return true, nil
	}
	// If the anchor was an ancestor of an earlier block, and that block is an ancestor of the newest, no call is needed.
	var checked common.Hash
	var by money.Block
	r.recall(func(m *memory) { checked, by = m.checked, m.checkedUnder })
	if b, found := r.known(by.Number); found && checked == r.anchor.Hash && b.Hash == by.Hash && by.Number < r.now.Head.Number {
		return true, nil
	}
	if _, linked := r.known(r.anchor.Number); !linked && checked == r.anchor.Hash && by.Hash == r.now.Head.Hash {
		r.mustRecheck = true
		return true, nil
	}
	stands, err := r.stands(ctx, r.anchor)
	if stands {
		r.recall(func(m *memory) { m.checked, m.checkedUnder = r.anchor.Hash, r.now.Head })
	}
	return stands, err
}

// stands reports whether a is on the chain. If the newest block is older than a, a real chain's node is lagging, and a dev chain was wound back.
func (r *round) stands(ctx context.Context, a store.Anchor) (bool, error) {
	if head := r.now.Head; a.Number > head.Number {
		if _, err := r.Node.Blocks(ctx, a.Number); err == nil {
			return false, ledger.ErrRaced // The chain has grown since this round read its newest block.
		} else if r.Setup.Dev {
			return false, nil
		}
		return false, ledger.NodeBehind(head, a)
	}
	block, err := r.block(ctx, a.Number)
	return err == nil && block.Hash == a.Hash, err
}

// rewind takes the books back to the newest anchor that is still on the chain.
func (r *round) rewind(ctx context.Context) error {
	// First check that this is the config's chain. A wrong one would look like a reorg of everything.
	if _, err := r.ViewAt(ctx, r.now, chain.Query{}); err != nil {
		return err
	}
	anchors, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) []store.Anchor { return tx.Evidence.Anchors(r.Setup.Purse, store.AnchorsKept) })
	if err != nil {
		return err
	}
	var last store.Anchor
	number := min(r.Setup.StartBlock, r.confirmed)
	for _, a := range anchors {
		if stands, err := r.stands(ctx, a); err != nil {
			return err
		} else if stands {
			last, number = a, a.Number
			break
		}
		number = min(number, max(a.Number, 1)-1)
	}
	to, err := r.cursorAt(ctx, number)
	uncounted := errors.Is(err, chain.ErrPruned)
	if err == nil || uncounted {
		err = r.recheck(ctx)
	}
	if err != nil {
		return err
	}
	err = r.Ledger.UpdateAt(ctx, r.now, func(tx *ledger.Tx) error {
		if tx.TopAnchor(r.Setup.Purse) != r.anchor {
			return ledger.ErrRaced
		}
		for _, lost := range tx.Refunds.SeenAfter(r.Setup.Purse, to.Block) {
			r.auditRefund(tx, ledger.EventReorg, lost, "the refund of %s from %s left the chain in a reorg")
		}
		tx.Rewind(r.Setup.Purse, to)
		if purse := tx.Purses.Get(r.Setup.Purse); uncounted {
			// The node lacks the count of debits at that block, so scan again from the start. Booking a log twice changes nothing.
			purse.Scan, purse.Proven = purse.Start, purse.Start
			tx.Purses.Put(purse)
		}
		return nil
	})
	if err == nil {
		r.anchor = last
		r.recall(func(m *memory) { *m = memory{headers: m.headers, scanWanted: r.confirmed} })
	}
	return err
}
