package settle

import (
	"context"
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

// A roll's voucher is spent with no event of the module's, so counting debits cannot show that a node has left one out of the logs.

const (
	// slotsPerRead keeps a reading of slots within the gas that nodes allow a call.
	slotsPerRead = 2048
	// searchFor is how long after its deadline a used voucher of ours may go without a log, before a person must look.
	searchFor = time.Hour
)

// auditSlots asks the registries about every stocked slot that is not yet booked or confirmed dead, and stops the purse if it cannot explain a use.
func (r *round) auditSlots(ctx context.Context) error {
	var rolls []*money.Roll
	var proven money.Cursor
	err := r.Ledger.View(ctx, func(tx *ledger.Tx) error {
		// During a restore, the logs have yet to show what the backup forgot.
		if r.Rolls != nil && !tx.Head().Restored {
			rolls, proven = tx.Rolls.Open(r.Setup.Purse), tx.Purses.Get(r.Setup.Purse).Proven
		}
		return nil
	})
	if err != nil || len(rolls) == 0 || proven.Block < r.confirmed {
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
				after = min(after, max(roll.AuditedBlock, tx.Purses.Get(roll.Purse).Start.Block))
			}
		}
		return after
	})
	if err == nil {
		err = r.enterBlocks(ctx, after, func(_, _ uint64) error { return nil })
	}
	if err != nil {
		return err
	}
	confirmed, err := r.block(ctx, r.confirmed)
	if err != nil {
		return err
	}
	return r.commit(ctx, func(tx *ledger.Tx) error {
		for _, read := range rolls {
			r.account(tx, read, mandate, used, confirmed.Time)
		}
		return nil
	})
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
		nonce := roll.NonceOf(slot)
		if !used[nonce] {
			continue
		}
		if p := tx.Payments.ByVoucher(nonce); (p == nil || p.State != money.Paid) && !tx.SlotTaken(nonce) && tx.Evidence.Discrepancy(money.UnexplainedID(nonce)) == nil {
			slots = append(slots, slot)
		}
	}
	return slots
}

// account moves a roll's audit on to the confirmed block, whose time is t. read is the roll as it was when used was asked about.
func (r *round) account(tx *ledger.Tx, read *money.Roll, m *money.Mandate, used map[common.Hash]bool, t time.Time) {
	dead, searching := read.Accounted, false
	if m.Outlived(read.EpochNumber) {
		dead = read.End
	} else if w := m.Window(read.Number); m.EpochNumber == read.EpochNumber {
		dead = min(w.First, read.End)
		if read.State == money.RollDropped && w.First == w.End && !r.stocking(tx) {
			// Whatever was not stocked by now never will be.
			dead = read.End
		}
	}
	for _, slot := range unbooked(tx, read, used) {
		nonce := read.NonceOf(slot)
		if p := tx.Payments.ByVoucher(nonce); p != nil && p.State == money.Signed && !p.Expired(tx.Purses.Get(p.Purse), t.Add(-searchFor)) {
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
}

// stocking reports whether a stock of ours may be missing from the confirmed block.
func (r *round) stocking(tx *ledger.Tx) bool {
	return tx.TopAnchor(r.Setup.Purse).Number > r.confirmed ||
		slices.ContainsFunc(tx.Transactions.Open(r.Setup.Purse), func(t *money.Transaction) bool { return t.Purpose == money.ForStock })
}

// enterStock notices windows that the engine did not have the issuer sign. After a restore those are expected.
func (r *round) enterStock(tx *ledger.Tx, e *evidence, stock money.Stock) {
	d := r.discrepancy(e, stock.LogIndex, foreignStock, common.Address{}, nil, "slots for vouchers were stocked or dropped, and this engine did not ask for that")
	// A slip in the config's token makes a second purse that sees the same mandate's stocks.
	foreign := !slices.ContainsFunc(tx.Purses.All(), func(p *money.Purse) bool {
		return p.Holds(r.Setup) && signedFor(tx, p.ID, stock)
	})
	// The mark keeps one that a restore has found from being taken for a thief's when the logs are read again.
	if foreign && tx.Marks.Set("stock:"+e.TxHash.Hex(), "foreign") {
		r.stopPurse(tx, d)
	}
}

// signedFor reports whether a purse's rolls explain every window of a stock.
func signedFor(tx *ledger.Tx, purse money.PurseID, stock money.Stock) bool {
	return !slices.ContainsFunc(stock.Windows, func(w money.Window) bool {
		roll := tx.Rolls.At(purse, stock.EpochNumber, w.Number, max(w.End, 1)-1)
		if w.First == w.End {
			// Dropping slots is foreign only if it takes some that a roll still counts on.
			return roll != nil && roll.InUse() && roll.Start < w.End && roll.First < min(w.End, roll.Stocked)
		}
		return roll == nil || !roll.Like(w) || w.First > roll.First || w.End > roll.End
	})
}

// stopPurse reports d, which only the issuer's key could have caused, and stops the purse's payments.
// After a restore such acts are expected, and only the rolls are given up.
func (r *round) stopPurse(tx *ledger.Tx, d *store.Discrepancy) {
	if tx.Evidence.Discrepancy(d.ID) != nil {
		return
	}
	if tx.GiveUpRolls(r.Setup.Purse); tx.Head().Restored {
		return
	}
	d.Message += ", so the issuer may be stolen: run `purser freeze`"
	tx.Report(d)
	if purse := tx.Purses.Get(r.Setup.Purse); purse.StoppedFor == "" {
		purse.StoppedFor = d.Message
		tx.Purses.Put(purse)
		record := ledger.Says(d.Message)
		record.By, record.Purse = "reconcile", r.Setup.Name
		tx.Audit(ledger.EventStopped, "", record)
	}
}
