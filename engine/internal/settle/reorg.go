package settle

import (
	"context"
	"errors"
	"fmt"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/internal/node"
)

// ErrNodeBehind means that the node knows less than the books do, so nothing is concluded from it.
var ErrNodeBehind = errors.New("the node is behind")

// checkAnchor makes sure that the chain still holds the newest block that the books rest on.
// If it does not, everything concluded since the last block that stands is undone.
func (r *round) checkAnchor(ctx context.Context) error {
	if r.anchor == (ledger.Anchor{}) {
		return nil
	}
	stands, err := r.stands(ctx, r.anchor)
	if err != nil {
		return err
	}
	if !stands {
		if err := r.rewind(ctx); err != nil {
			return err
		}
	}
	if r.confirmed.Number < r.anchor.Number {
		return fmt.Errorf("%w: it confirms block %d, and the books are at %d", ErrNodeBehind, r.confirmed.Number, r.anchor.Number)
	}
	return nil
}

// stands reports whether a is on the chain. A real chain that ends before it is a lagging node; a dev chain was wound back.
func (r *round) stands(ctx context.Context, a ledger.Anchor) (bool, error) {
	if a.Number > r.view.Head.Number {
		if r.Config.Chain.Dev {
			return false, nil
		}
		return false, fmt.Errorf("%w: it is at block %d, and the books are at %d", ErrNodeBehind, r.view.Head.Number, a.Number)
	}
	block, err := r.block(ctx, a.Number)
	return block.Hash == a.Hash, err
}

func (r *round) rewind(ctx context.Context) error {
	anchors, err := ledger.Read(ctx, r.Ledger, (*ledger.Tx).Anchors)
	if err != nil {
		return err
	}
	// An anchor vouches for every block before it. With none standing, the books are rebuilt from the start.
	var last ledger.Anchor
	for _, a := range anchors {
		if stands, err := r.stands(ctx, *a); err != nil {
			return err
		} else if stands {
			last = *a
			break
		}
	}
	number := max(last.Number, min(r.Config.Account.StartBlock, r.confirmed.Number))
	to, err := r.cursorAt(ctx, number)
	if errors.Is(err, node.ErrUnavailable) {
		return err
	}
	// The last anchor that stands may be older than the state that the node keeps.
	uncounted := err != nil
	to.Block = number

	err = r.update(ctx, func(tx *ledger.Tx) error {
		if tx.TopAnchor() != r.anchor {
			return errRaced
		}
		for _, p := range tx.Rewind(to) {
			p.Outcome = ledger.Outcome{Layer: LayerChain, Message: "its block left the chain in a reorg"}
			r.record(tx, ledger.EventReorg, p, r.view, ledger.Record{})
		}
		if uncounted {
			return restartScan(tx)
		}
		return nil
	})
	if err == nil {
		r.anchor, r.searched = last, 0
		clear(r.sentAt)
	}
	return err
}
