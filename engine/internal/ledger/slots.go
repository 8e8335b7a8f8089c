package ledger

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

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

// AddBook stores a new book. It remembers every slot's nonce, so that a slot spent by someone else is told from the owner's own transfers.
func (tx *Tx) AddBook(b *money.Book, nonceOf func(bookID common.Hash, slot uint16) common.Hash) {
	b.FirstAbandoned = b.Slots
	tx.Books.Put(b)
	for slot := range uint16(b.Slots) {
		tx.Slots.Put(&money.Slot{Nonce: nonceOf(b.ID, slot), BookID: b.ID, Purse: b.Purse})
	}
}

// MoveBook sets b's state to another, but only if it is still from. It reports whether it did.
func (tx *Tx) MoveBook(b *money.Book, from, to money.BookState) bool {
	if b.State != from {
		return false
	}
	b.State = to
	tx.Books.Put(b)
	return true
}

// SlotTaken reports whether the owner has cancelled a voucher's nonce, or a thief has spent it.
func (tx *Tx) SlotTaken(n money.SlotNonce) bool {
	slot := tx.Slots.Get(n.Key())
	return slot != nil && slot.TakenBlock != 0
}

// SlotUnexplained reports whether a slot was reported as spent with no log to show how.
func (tx *Tx) SlotUnexplained(nonce common.Hash) bool {
	return tx.Evidence.Discrepancy(money.UnexplainedID(nonce)) != nil
}

// GiveUpRolls retires all of a purse's rolls. They get no more purchases, and their slots are dropped once no voucher is out.
func (tx *Tx) GiveUpRolls(purse money.PurseID) {
	p := tx.Purses.Get(purse)
	p.StrayWindows = p.ModuleVersion > 1
	tx.Purses.Put(p)
	for _, r := range tx.Rolls.Open(purse) {
		if r.State == money.RollLive {
			r.State = money.RollRetired
			tx.Rolls.Put(r)
		}
	}
}
