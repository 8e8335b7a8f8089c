package settle

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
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

// readAgain books what an earlier reading of the logs left out, after one block and up to another.
func (r *round) readAgain(ctx context.Context, after, last uint64) error {
	return r.enterBlocks(ctx, after, last, func(_, _ uint64) error { return nil })
}

// enterBlocks books the logs after one block, up to a confirmed one. After every few whole blocks, it tells done how far it has come, and how many debits they held.
func (r *round) enterBlocks(ctx context.Context, after, last uint64, done func(through, debits uint64) error) error {
	for after < last {
		r.mustRecheck = true
		logs, err := r.Module.Logs(ctx, after+1, last)
		if err != nil {
			return fmt.Errorf("read the account's logs: %w", err)
		}
		for left := logs.Transactions; after < logs.Through; {
			n := min(len(left), receiptsPerWrite)
			for n < len(left) && left[n].Block == left[n-1].Block {
				n++
			}
			if after = logs.Through; n < len(left) {
				after = left[n].Block - 1
			}
			debits, err := r.enterLogs(ctx, left[:n])
			if err != nil {
				return fmt.Errorf("read the account's logs: %w", err)
			}
			if err := done(after, debits); err != nil {
				return err
			}
			left = left[n:]
		}
	}
	return nil
}

const receiptsPerWrite = 50

// enterLogs books the receipt behind each confirmed transaction that the logs name, and returns how many debits they hold.
func (r *round) enterLogs(ctx context.Context, mined []chain.Mined) (debits uint64, err error) {
	for some := range slices.Chunk(mined, receiptsPerWrite) {
		found, err := r.evidenceOf(ctx, r.hashesOf(some))
		if err != nil {
			return 0, err
		}
		for i, e := range found {
			if !e.confirmed() {
				return 0, fmt.Errorf("%w: it has a log of %s, but no receipt", ledger.ErrNodeBehind, some[i].TxHash)
			}
			debits += e.Debits
		}
		err = r.commitEvidence(ctx, found, func(tx *ledger.Tx) {
			for _, e := range found {
				for _, outflow := range r.enter(tx, e) {
					tx.Evidence.PutOutflow(outflow)
				}
			}
		})
		if err != nil {
			return 0, err
		}
	}
	return debits, nil
}

// hashesOf returns the transactions' hashes. It also forgets each remembered receipt whose block the logs contradict.
func (r *round) hashesOf(mined []chain.Mined) (hashes []common.Hash) {
	r.recall(func(m *memory) {
		for _, t := range mined {
			if hashes = append(hashes, t.TxHash); m.receipts[t.TxHash] != nil && m.receipts[t.TxHash].BlockHash != t.BlockHash {
				delete(m.receipts, t.TxHash)
			}
		}
	})
	return hashes
}

// commitEvidence is commit, with a fresh price at hand if found holds a key's spend that was never screened.
func (r *round) commitEvidence(ctx context.Context, found []*evidence, change func(*ledger.Tx)) error {
	var restored bool
	needsPrice, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) bool {
		restored = tx.Head().Restored
		return slices.ContainsFunc(found, func(e *evidence) bool { return e != nil && r.unscreened(tx, e) })
	})
	if err != nil {
		return err
	}
	if !needsPrice {
		return r.commit(ctx, func(tx *ledger.Tx) error { change(tx); return nil })
	}
	price, priceErr := r.Price(ctx)
	if priceErr != nil && restored && !errors.Is(priceErr, ErrNoPriceSource) {
		return fmt.Errorf("payments cannot be recovered without a price: %w", priceErr)
	}
	return r.commit(ctx, func(tx *ledger.Tx) error {
		if purse := tx.Purses.Get(r.Setup.Purse); priceErr == nil {
			purse.LastPrice = price
			tx.Purses.Put(purse)
		}
		change(tx)
		return nil
	})
}
