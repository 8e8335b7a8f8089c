package ledger

import "github.com/purserhq/purser/engine/internal/money"

// countInRoll keeps a roll's count in step with a purchase that has become reserved, or is no longer.
func (tx *Tx) countInRoll(p *money.Payment) {
	r := tx.Rolls.Get(p.Slot.RollID)
	if p.Reserved() {
		r.Pending++
	} else {
		r.Pending--
	}
	tx.Rolls.Put(r)
}

// countInBook does the same for a book.
func (tx *Tx) countInBook(was, is *money.Payment) {
	b := tx.Books.Get(is.Voucher.BookID)
	count := func(p *money.Payment, by int) {
		if p.Reserved() {
			b.Pending += by
		} else if p.Booked() {
			b.Used += by
		}
	}
	count(was, -1)
	count(is, 1)
	if is.State == money.Failed {
		b.FirstAbandoned = min(b.FirstAbandoned, int(is.Voucher.Slot))
	}
	tx.Books.Put(b)
}
