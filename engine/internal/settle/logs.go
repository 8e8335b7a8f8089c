package settle

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
)

const receiptsPerWrite = 50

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

// readAgain books what an earlier reading of the logs left out, after one block and up to another.
func (r *round) readAgain(ctx context.Context, after, last uint64) error {
	return r.enterBlocks(ctx, after, last, func(_, _ uint64) error { return nil })
}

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
