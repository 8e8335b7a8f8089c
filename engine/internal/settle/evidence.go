package settle

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
)

// evidence is a receipt, as the node gave it.
type evidence struct {
	*money.Receipt
	// after is the state after the receipt's block, or nil. It is only shown in the audit log and the decision.
	after *money.Reading
	// minedAt is set once the receipt is known to be in a confirmed block of the round's chain.
	minedAt time.Time
}

func (e *evidence) confirmed() bool { return e != nil && !e.minedAt.IsZero() }

func (e *evidence) mandate() *money.Mandate {
	if e == nil || e.after == nil {
		return nil
	}
	return &e.after.Mandate
}

func (s *Settler) remembered(hash common.Hash) (e *evidence) {
	s.recall(func(m *memory) { e = m.receipts[hash] })
	return e
}

// evidenceOf returns what the node shows of each transaction: nil if it has none in a block of this round's chain.
func (r *round) evidenceOf(ctx context.Context, hashes []common.Hash) ([]*evidence, error) {
	found, err := r.receipts(ctx, hashes)
	if err != nil {
		return nil, err
	}
	var blocks []uint64
	for _, e := range found {
		if e != nil && e.Block <= r.confirmed {
			blocks = append(blocks, e.Block)
		}
	}
	if err := r.load(ctx, blocks...); err != nil {
		return nil, err
	}
	for i, e := range found {
		if e == nil {
			continue
		}
		switch block, known := r.known(e.Block); {
		case e.Block > r.now.Head.Number || known && block.Hash != e.BlockHash:
			found[i] = nil
			r.recall(func(m *memory) { delete(m.receipts, e.TxHash) })
		case known && e.Block <= r.confirmed:
			found[i] = &evidence{e.Receipt, e.after, block.Time}
		}
	}
	return found, nil
}

// receipts asks the node only for those that are not remembered.
func (r *round) receipts(ctx context.Context, hashes []common.Hash) ([]*evidence, error) {
	found := make([]*evidence, len(hashes))
	var missing []common.Hash
	for i, hash := range hashes {
		if found[i] = r.remembered(hash); found[i] == nil {
			missing = append(missing, hash)
		}
	}
	if len(missing) == 0 {
		return found, nil
	}
	receipts, err := r.Module.Receipts(ctx, missing)
	if err != nil {
		return nil, fmt.Errorf("read receipts: %w", err)
	}
	// The balance afterwards is only shown, so it is read for a few blocks at most and does not delay booking.
	const mostReadings = 3
	after := map[uint64]*money.Reading{}
	for i, receipt := range slices.Backward(receipts) {
		if receipt == nil {
			continue
		}
		if _, asked := after[receipt.Block]; !asked && len(after) < mostReadings && receipt.Block <= r.now.Head.Number && len(receipt.Spends) > 0 {
			after[receipt.Block] = nil
			if reading, err := r.Module.Read(ctx, receipt.Block, chain.Query{}); err == nil {
				after[receipt.Block] = &reading
			}
		}
		e := &evidence{Receipt: receipt, after: after[receipt.Block]}
		found[slices.Index(hashes, missing[i])] = e
		r.recall(func(m *memory) { remember(&m.receipts, e.TxHash, e) })
	}
	return found, nil
}
