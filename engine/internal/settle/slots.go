package settle

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// The module logs nothing when a roll's voucher is spent, so counting its debits cannot show that a node has left one
// out of the logs. This file checks that another way: it asks the token and Permit2 which slots are spent.

// slotsPerRead keeps a reading of slots within the gas that nodes allow a call.
const slotsPerRead = 2048

var errRestoreWaits = errors.New("a voucher was spent, and the node has shown no log of that: the restore waits up to an hour for one")

// auditSlots asks the registries about every stocked slot that is not yet booked or confirmed dead, and stops the purse if it cannot explain a use.
func (r *round) auditSlots(ctx context.Context) error {
	var rolls []*money.Roll
	var purse *money.Purse
	var unexplained []blockRange
	err := r.Ledger.View(ctx, func(tx *ledger.Tx) error {
		if r.Rolls != nil {
			rolls, purse, unexplained = tx.Rolls.Open(r.Setup.Purse), tx.Purses.Get(r.Setup.Purse), unexplainedBlocks(tx, r.Setup.Purse)
		}
		return nil
	})
	for _, blocks := range unexplained {
		_ = r.readAgain(ctx, blocks.after, min(blocks.through, r.confirmed)) // The alarm is raised already, and the audit must go on.
	}
	if err != nil || len(rolls) == 0 || purse.Proven.Block < r.confirmed {
		return err
	}
	confirmed, err := r.block(ctx, r.confirmed)
	if err != nil || purse.Recovering && !purse.QuarantineOver(confirmed.Time) {
		// The logs have yet to show what the backup forgot.
		return err
	}
	mandate, used, err := r.usedSlots(ctx, rolls)
	if err != nil {
		return fmt.Errorf("ask the chain about slots: %w", err)
	}
	after, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) uint64 {
		after := r.confirmed
		for _, roll := range rolls {
			if len(unbooked(tx, roll, used)) > 0 {
				after = min(after, max(roll.AuditedBlock, purse.Start.Block))
			}
		}
		return after
	})
	if err == nil {
		err = r.readAgain(ctx, after, r.confirmed)
	}
	if err != nil {
		return err
	}
	var restoreWaits bool
	err = r.commit(ctx, func(tx *ledger.Tx) error {
		var searching bool
		for _, read := range rolls {
			searching = r.auditRoll(tx, read, mandate, used, confirmed.Time) || searching
		}
		purse := tx.Purses.Get(r.Setup.Purse)
		if restoreWaits = searching && purse.Recovering; purse.Proven.Block >= r.confirmed {
			advancePurse(tx, purse, mandate, confirmed)
			tx.Purses.Put(purse)
		}
		return nil
	})
	if err == nil && restoreWaits {
		return errRestoreWaits
	}
	return err
}

// usedSlots returns the mandate in the confirmed block, and which of the rolls' unaccounted slots are spent by then.
func (r *round) usedSlots(ctx context.Context, rolls []*money.Roll) (m *money.Mandate, used map[common.Hash]bool, err error) {
	queries, slots := []chain.Query{{}}, uint32(0)
	for _, roll := range rolls {
		for from := roll.Accounted; from < roll.End; {
			if slots == slotsPerRead {
				queries, slots = append(queries, chain.Query{}), 0
			}
			count, last := min(roll.End-from, slotsPerRead-slots), &queries[len(queries)-1]
			last.Slots, slots, from = append(last.Slots, roll.Slots(from, from+count)), slots+count, from+count
		}
	}
	used = map[common.Hash]bool{}
	for _, q := range queries {
		reading, err := r.read(ctx, r.confirmed, q)
		if err != nil {
			return nil, nil, err
		}
		m = &reading.Mandate
		maps.Copy(used, reading.UsedNonces)
	}
	return m, used, nil
}

// unbooked returns the numbers of a roll's used slots of which the books show nothing.
func unbooked(tx *ledger.Tx, roll *money.Roll, used map[common.Hash]bool) (slots []uint32) {
	for slot := roll.Accounted; slot < roll.End; slot++ {
		if n := roll.SlotNonce(slot); used[n.Nonce] && !explained(tx, n) && !tx.SlotUnexplained(n.Nonce) {
			slots = append(slots, slot)
		}
	}
	return slots
}

// explained reports whether the books show how a slot was used: by its purchase, by a thief, or by the owner's cancellation.
func explained(tx *ledger.Tx, n money.SlotNonce) bool {
	p := tx.Payments.ByVoucher(n.Nonce)
	return p != nil && p.State == money.Paid || tx.SlotTaken(n)
}

// auditRoll moves a roll's audit on to the confirmed block, whose time is t, and reports whether it still waits for a log.
// read is the roll as it was when used was asked about.
func (r *round) auditRoll(tx *ledger.Tx, read *money.Roll, m *money.Mandate, used map[common.Hash]bool, t time.Time) (searching bool) {
	dead := read.Accounted
	if m.Outlived(read.EpochNumber) {
		dead = read.End
	} else if w := m.Window(read.Number); m.EpochNumber == read.EpochNumber {
		dead = min(w.First, read.End)
		if read.State == money.RollDropped && w.First == w.End && !r.stocking(tx) {
			// The roll is given up and no stock is on its way, so its remaining slots will never be onchain.
			dead = read.End
		}
	}
	for _, slot := range unbooked(tx, read, used) {
		nonce := read.NonceOf(slot)
		// A voucher of ours may have spent it, if one is out or a backup has forgotten one. Then the node gets time to show the log.
		p := tx.Payments.ByVoucher(nonce)
		mayBeOurs := p != nil && p.State == money.Signed || tx.Purses.Get(read.Purse).Recovering
		if searched := r.noteMissing(tx, read, slot, t); mayBeOurs && searched < searchFor {
			dead, searching = min(dead, slot), true
			continue
		}
		r.stopPurse(tx, &store.Discrepancy{
			ID: money.UnexplainedID(nonce), Purse: read.Purse, Kind: unexplainedSlot, AmountMinor: read.UnitMinor,
			Message: fmt.Sprintf("the slot with nonce %s, worth up to %s, was spent, and the node's logs do not show how", nonce, r.Setup.Tokens(read.UnitMinor)),
		})
	}

	roll := tx.Rolls.Get(read.ID)
	if roll.Accounted = max(roll.Accounted, dead); !searching && roll.End == read.End {
		roll.AuditedBlock = max(roll.AuditedBlock, r.confirmed)
	}
	if roll.Accounted == roll.End && (roll.State == money.RollDropped || m.Outlived(roll.EpochNumber)) {
		roll.State = money.RollClosed
	}
	tx.Rolls.Put(roll)
	return searching
}

// stocking reports whether a stock of ours may be missing from the confirmed block.
func (r *round) stocking(tx *ledger.Tx) bool {
	return tx.TopAnchor(r.Setup.Purse).Number > r.confirmed ||
		slices.ContainsFunc(tx.Transactions.Open(r.Setup.Purse), func(t *money.Transaction) bool { return t.Purpose == money.ForStock })
}
