package settle

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// StartQuarantine fixes, by the chain's clock, when the signatures that a restored database forgot have all lapsed.
// m must have been read after the restore.
func (s *Settler) StartQuarantine(ctx context.Context, m money.Moment) error {
	return s.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		if purse := tx.Purses.Get(s.Setup.Purse); purse.Recovering && purse.QuarantineUntil.IsZero() {
			purse.QuarantineUntil = m.Now().Add(money.Quarantine).Truncate(time.Second)
			tx.Purses.Put(purse)
		}
		return nil
	})
}

// advancePurse ends a purse's recovery or retirement if that is due, given the mandate in a block up to which the logs are proven.
// Counting debits does not prove that the logs showed every voucher, so both also wait for the audit of the slots.
func advancePurse(tx *ledger.Tx, purse *money.Purse, m *money.Mandate, proven money.Block) {
	if !purse.Recovering && purse.Status != money.PurseRetired ||
		slices.ContainsFunc(tx.Rolls.Open(purse.ID), func(r *money.Roll) bool { return r.AuditedBlock < proven.Number }) {
		return
	}
	if purse.QuarantineOver(proven.Time) {
		endRecovery(tx, purse, proven.Number)
	}
	endIfRetired(tx, purse, m, proven)
}

// endRecovery lets a restored database pay again, if purse is the last to catch up.
func endRecovery(tx *ledger.Tx, purse *money.Purse, block uint64) {
	if !purse.Recovering || tx.Head().RestoreBegunAt.IsZero() {
		return
	}
	purse.Recovering = false
	for _, other := range tx.Purses.All() {
		if other.Recovering && other.ID != purse.ID {
			return
		}
	}
	tx.Head().Restored = false
	tx.Audit(ledger.EventCaughtUp, "", ledger.Record{Block: block})
}

// endIfRetired stops following a retired purse once it has nothing in flight or unexplained, and the owner's mandate for it is gone or has expired.
func endIfRetired(tx *ledger.Tx, purse *money.Purse, m *money.Mandate, proven money.Block) {
	gone := m.Status == money.MandateNone || m.Token != purse.Token || proven.Time.After(m.ValidUntil)
	if purse.Status == money.PurseRetired && gone && !purse.Recovering && !tx.Busy(purse.ID) && len(unexplainedBlocks(tx, purse.ID)) == 0 {
		purse.Status = money.PurseEnded
		tx.Audit(ledger.EventPurse, purse.Name, ledger.Says(fmt.Sprintf("module %s with token %s is settled, and no longer followed", purse.Module, purse.Token)))
	}
}

// endIfNeverAnswered stops following a retired purse whose contracts have never answered, as after a typo in config.yaml. Nothing can have been signed for it.
func (s *Settler) endIfNeverAnswered(ctx context.Context, cause error) error {
	return s.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		purse := tx.Purses.Get(s.Setup.Purse)
		if purse.ScanStarted {
			return cause
		}
		if purse.Status == money.PurseRetired {
			endRecovery(tx, purse, 0)
			purse.Status = money.PurseEnded
			tx.Purses.Put(purse)
			tx.Audit(ledger.EventPurse, purse.Name, ledger.Says(fmt.Sprintf("module %s with token %s never answered, and is no longer followed", purse.Module, purse.Token)))
		}
		return nil
	})
}
