package ledger

import (
	"fmt"
	"time"

	"github.com/purserhq/purser/engine/internal/money"
)

// Witness has the transaction check the machine's clock against the block in m. Call it before anything asks the time.
func (tx *Tx) Witness(m money.Moment) { tx.moment, tx.witnessed, tx.now = m, true, time.Time{} }

// Now is the time of the transaction. If the machine's clock has stepped back a little, it is the latest time in the books.
// If the books are ahead by more than MaxClockSkew, their time is the wrong one, and is ignored.
func (tx *Tx) Now() time.Time {
	if tx.now.IsZero() {
		now := tx.ledger.Clock.Now()
		if tx.witnessed {
			now = tx.moment.Stamp(now)
		}
		if latest := tx.Head().Clock; latest.After(now) && latest.Sub(now) <= money.MaxClockSkew {
			now = latest
		}
		tx.now = now.UTC().Truncate(time.Microsecond)
	}
	return tx.now
}

// WindowEnd is where rolling windows end. It is never later than the newest block, so a fast clock frees no budget.
func (tx *Tx) WindowEnd() time.Time {
	if tx.witnessed {
		return tx.moment.Vouched(tx.Now())
	}
	return tx.Now()
}

// BookingTime dates a payment that was mined at minedAt. Even on a dev chain, a clock that is far behind cannot backdate it.
func (tx *Tx) BookingTime(minedAt time.Time) time.Time {
	return money.Later(tx.Now(), money.Earlier(minedAt, tx.Head().Clock))
}

// ClockWarning returns a warning if the latest time in the books is far in the future, and otherwise nothing.
func ClockWarning(latest, now time.Time) string {
	if ahead := latest.Sub(now); ahead > money.MaxClockSkew {
		return fmt.Sprintf("the books hold times up to %s ahead of this machine's clock, so some payments count against budgets for too long: "+
			"if the clock is right, run `purser database repair-clock`", ahead.Round(time.Second))
	}
	return ""
}

// RepairClock moves every future time in the books back to now, and returns how many payments it moved.
// No payment was really made later than now, so none leaves its window early. Holds and tokens keep their lifetimes.
func (tx *Tx) RepairClock(by string) (moved int) {
	const page, all = 500, 1 << 30
	now, was := tx.Now(), tx.Head().Clock
	if !was.After(now) {
		return 0
	}
	for late := tx.Payments.BookedAfter(now, page); len(late) > 0; late = tx.Payments.BookedAfter(now, page) {
		for _, p := range late {
			p.BookedAt, moved = now, moved+1
			tx.Payments.Put(p)
		}
	}
	for _, p := range append(tx.Payments.In(money.Held, all), tx.Payments.In(money.Approved, all)...) {
		if ahead := p.CreatedAt.Sub(now); ahead > 0 {
			p.CreatedAt, p.ExpiresAt = now, p.ExpiresAt.Add(-ahead)
			tx.Payments.Put(p)
		}
	}
	for _, t := range tx.Tokens.All() {
		if ahead := t.CreatedAt.Sub(now); ahead > 0 && !t.ExpiresAt.IsZero() {
			t.CreatedAt, t.ExpiresAt = now, t.ExpiresAt.Add(-ahead)
			tx.Tokens.Put(t)
		}
	}
	tx.Totals.Redate(now)
	tx.Evidence.RedateFees(now)
	tx.Head().Clock = now
	r := Says(fmt.Sprintf("the books' time was moved back from %s, and %d payments with it", was.Format(time.RFC3339), moved))
	r.By = by
	tx.Audit(EventClockRepaired, "", r)
	return moved
}
