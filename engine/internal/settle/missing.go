package settle

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// This file looks again for vouchers that are spent, and that the node's logs did not show.

// searchFor is how long the engine looks for the log of a voucher that may be its own, before it stops the purse.
const searchFor = time.Hour

// missingLog is the search for the log of a spent slot. It is stored as a mark, under the slot's money.UnexplainedID.
type missingLog struct {
	Registry money.RollKind `json:"registry"`
	Nonce    common.Hash    `json:"nonce"`
	// The slot was spent after the block After, and no later than Through.
	After   uint64 `json:"after"`
	Through uint64 `json:"through"`
	// Searched is how long the search had lasted at the chain's time At.
	Searched time.Duration `json:"searched"`
	At       time.Time     `json:"at"`
}

// noteMissing records that the logs up to the confirmed block, whose time is t, do not explain a slot. It returns how long
// the search has lasted. Time in which no engine ran does not count, or one bad answer after an outage would stop the purse.
func (r *round) noteMissing(tx *ledger.Tx, roll *money.Roll, slot uint32, t time.Time) time.Duration {
	n := roll.SlotNonce(slot)
	missing := ledger.GetMark[missingLog](tx, money.UnexplainedID(n.Nonce))
	if !missing.At.IsZero() && t.After(missing.At) {
		missing.Searched += min(t.Sub(missing.At), ScanEvery)
	}
	missing.Registry, missing.Nonce, missing.At = n.Registry, n.Nonce, money.Later(missing.At, t)
	missing.After, missing.Through = max(roll.AuditedBlock, tx.Purses.Get(roll.Purse).Start.Block), r.confirmed
	ledger.SetMark(tx, money.UnexplainedID(n.Nonce), missing)
	return missing.Searched
}

// blockRange is the blocks after one, up to and with another.
type blockRange struct{ after, through uint64 }

// unexplainedBlocks returns the blocks in which slots were spent that are reported as unexplained. They are read
// again until an operator acknowledges the report, so that the books are put right once a node shows their logs.
func unexplainedBlocks(tx *ledger.Tx, purse money.PurseID) (ranges []blockRange) {
	for _, d := range tx.Evidence.OpenDiscrepancies() {
		if d.Kind != unexplainedSlot || d.Purse != purse {
			continue
		}
		m := ledger.GetMark[missingLog](tx, d.ID)
		blocks := blockRange{m.After, m.Through}
		if !explained(tx, money.SlotNonce{Registry: m.Registry, Nonce: m.Nonce}) && !slices.Contains(ranges, blocks) {
			ranges = append(ranges, blocks)
		}
	}
	return ranges
}

var errUnseen = errors.New(string(money.Unseen))

// searchAgain looks for vouchers that the token calls used, and that the logs did not show. The module counts no vouchers, so a node can leave them out unnoticed.
func (r *round) searchAgain(ctx context.Context, unseen []signature) error {
	if len(unseen) == 0 {
		return nil
	}
	after, missing := r.confirmed, false
	look := func(tx *ledger.Tx) error {
		missing = false
		for _, s := range unseen {
			if tx.Payments.Get(s.ID).State == money.Signed && !tx.SlotTaken(s.SlotNonce()) {
				after, missing = min(after, max(unspentAt(tx, s.Payment), tx.Purses.Get(s.Purse).Start.Block)), true
			}
		}
		return nil
	}
	err := r.Ledger.View(ctx, look)
	if err == nil {
		err = r.readAgain(ctx, after, r.confirmed)
	}
	if err == nil && missing {
		if err = r.Ledger.View(ctx, look); err == nil && missing {
			return errUnseen
		}
	}
	return err
}

// unspentAt is the last block in which a purchase's slot is known to have been unspent.
func unspentAt(tx *ledger.Tx, p *money.Payment) uint64 {
	if p.Rail == money.ByRoll {
		return tx.Rolls.Get(p.Slot.RollID).AuditedBlock
	}
	return tx.Books.Get(p.Voucher.BookID).MadeAfter
}
