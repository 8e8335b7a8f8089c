package sim

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/settle"
	"github.com/purserhq/purser/engine/internal/store"
)

// This file reads the database from outside, with no engine and no fault in between.

func (w *world) inspect(read func(*store.Tx)) {
	must(w.db.View(context.Background(), func(tx *store.Tx) error {
		read(tx)
		return nil
	}))
}

// currentPurse is zero until an engine has opened the database with the newest config.
func (w *world) currentPurse(tx *store.Tx) money.PurseID {
	for _, p := range tx.Purses.All() {
		if p.Status == money.PurseCurrent && p.Module == w.module {
			return p.ID
		}
	}
	return 0
}

func (w *world) anyOpenBook() (b *money.Book, key *money.Key) {
	w.inspect(func(tx *store.Tx) {
		open := slices.DeleteFunc(tx.Books.Live(w.currentPurse(tx)), func(b *money.Book) bool { return b.State != money.BookOpen })
		if len(open) > 0 {
			b = pick(w.dice, open...)
			key = tx.Keys.Get(b.Key)
		}
	})
	return b, key
}

func (w *world) anyLiveRoll() (roll *money.Roll) {
	w.inspect(func(tx *store.Tx) {
		if live := slices.DeleteFunc(tx.Rolls.Open(w.currentPurse(tx)), func(r *money.Roll) bool { return r.State != money.RollLive }); len(live) > 0 {
			roll = pick(w.dice, live...)
		}
	})
	return roll
}

func (w *world) stopped() (stopped bool) {
	w.inspect(func(tx *store.Tx) {
		stopped = tx.Head().StoppedBy != "" || slices.ContainsFunc(tx.Purses.All(), func(p *money.Purse) bool { return p.StoppedFor != "" })
	})
	return stopped
}

func (w *world) anyGrantedKey() (key *money.Key) {
	w.inspect(func(tx *store.Tx) {
		var granted []*money.Key
		for _, t := range tx.Tasks.Page(store.TaskPage{IncludeClosed: true, Limit: math.MaxInt32}) {
			for _, address := range t.Keys() {
				if k := tx.Keys.Get(address); k.Granted() && k.Purse == w.currentPurse(tx) {
					granted = append(granted, k)
				}
			}
		}
		if len(granted) > 0 {
			key = pick(w.dice, granted...)
		}
	})
	return key
}

// pending names something that has yet to settle, or is empty.
func (w *world) pending(logs bool) (what string) {
	busy := firstBlock
	for i, b := range w.network.blocks {
		if len(b.entries) > 0 {
			busy = firstBlock + 1 + i
		}
	}
	if len(w.engineCalls) > 0 || len(w.network.direct)+len(w.network.bundler) > 0 || uint64(busy)+w.confirmations > w.network.height() {
		return "a request or a transaction is under way"
	}
	if w.stopped() {
		return "payments are stopped"
	}
	w.inspect(func(tx *store.Tx) {
		reserved := append(tx.Payments.In(money.Signed, 1), tx.Payments.In(money.Queued, 1)...)
		switch {
		case len(reserved) > 0:
			what = fmt.Sprintf("payment %s is %s: %s", reserved[0].ID, reserved[0].State, reserved[0].Message)
		case tx.Head().Restored:
			what = "the restore has not ended"
		case tx.Transactions.CountOpen() > 0:
			what = "a transaction is open"
		case tx.Keys.CountAwaiting(money.RevocationWanted)+tx.Keys.CountAwaiting(money.RevocationSent) > 0:
			what = "a key is not revoked"
		case logs && slices.ContainsFunc(tx.Evidence.OpenDiscrepancies(), isUnexplainedSlot) && w.now.Sub(w.faultsEndedAt) < 3*settle.ScanEvery/2:
			what = "the log of a slot is still to be looked for"
		}
		for _, p := range tx.Purses.All() {
			if logs && what == "" && p.Status != money.PurseEnded && p.Proven.Block < uint64(busy) {
				what = fmt.Sprintf("the logs of purse %d are proven up to block %d, and not %d", p.ID, p.Proven.Block, busy)
			}
			rolls := tx.Rolls.Open(p.ID)
			retired := slices.ContainsFunc(rolls, func(r *money.Roll) bool { return r.State == money.RollRetired })
			if logs && what == "" && p.Status == money.PurseCurrent && (retired || p.StrayWindows) {
				what = "slots are still to be dropped"
			}
			for _, roll := range rolls {
				if logs && what == "" && p.Status != money.PurseEnded && roll.AuditedBlock < uint64(busy) {
					what = fmt.Sprintf("roll %d of purse %d is audited up to block %d, and not %d", roll.Number, p.ID, roll.AuditedBlock, busy)
				}
			}
		}
	})
	if what == "" && logs {
		return w.whyNotIdle()
	}
	return what
}

func isUnexplainedSlot(d *store.Discrepancy) bool { return d.Kind == "unexplainedSlot" }

// whyNotIdle says why engines with nothing pending are not at rest, or is empty.
func (w *world) whyNotIdle() string {
	for _, h := range w.hosts {
		for _, t := range h.process.threads {
			// A scan that is due takes one pass.
			if t.busyPasses > 1 {
				return fmt.Sprintf("lane %s of %s keeps asking the chain", t.name, h.name)
			}
		}
	}
	for _, module := range w.configured() {
		if m := w.mandate(module); m.CeilingHeld != nil && m.CeilingHeld.Int64() > m.Ceiling.Int64()/5 {
			return fmt.Sprintf("idle slots hold %s, above a fifth of the ceiling of %s", m.CeilingHeld, m.Ceiling)
		} else if open := m.Open(); open.CeilingHeld.Int64() > open.Ceiling.Int64()/5 {
			return fmt.Sprintf("idle slots hold %s, above a fifth of the open allowance of %s", open.CeilingHeld, open.Ceiling)
		}
	}
	return ""
}

// books is what the database says was paid.
type books struct {
	booked []*money.Payment
	purses []*money.Purse
	// totals has one for each scope that was asked about.
	totals        []store.Total
	discrepancies []*store.Discrepancy
}

func (w *world) readBooks(scopes []money.Scope) (b books) {
	w.inspect(func(tx *store.Tx) {
		b.booked = append(tx.Payments.In(money.Paid, math.MaxInt32), tx.Payments.In(money.Foreign, math.MaxInt32)...)
		b.discrepancies, b.purses = tx.Evidence.OpenDiscrepancies(), tx.Purses.All()
		for _, scope := range scopes {
			b.totals = append(b.totals, tx.Totals.Get(scope))
		}
	})
	return b
}

// noteOutcomes names payments by their order of arrival, since the ids of those that only the logs show come from hashes.
func (w *world) noteOutcomes() {
	w.inspect(func(tx *store.Tx) {
		for i, s := range w.record.stories {
			outcome := "lost in a restore"
			if p := tx.Payments.Get(s.id); p != nil {
				outcome = fmt.Sprint(p.State, " ", p.AmountMinor, " ", p.PaidMinor, " in block ", p.Block, " ", p.Rules)
				switch p.State {
				case money.Failed:
					w.tally[endedFailed]++
				case money.Denied:
					w.tally[endedDenied]++
				}
			}
			w.outcomes = append(w.outcomes, fmt.Sprint("payment ", i, ": ", outcome))
		}
	})
	w.outcomes = append(w.outcomes, fmt.Sprint("account: ", w.backend.balance(w.cast.account)))
	m := w.mandate(w.module)
	w.outcomes = append(w.outcomes, fmt.Sprint("ceiling: ", m.CeilingUsed, m.CeilingHeld, money.Sum(m.OpenUse.Used), money.Sum(m.OpenUse.Held), m.Rolls))
	for i, payee := range slices.Concat(payees, strangers) {
		w.outcomes = append(w.outcomes, fmt.Sprint("payee ", i, ": ", w.backend.balance(payee)))
	}
}
