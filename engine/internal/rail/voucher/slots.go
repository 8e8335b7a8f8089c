package voucher

import (
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

const (
	// bookLifetime leaves the module's hour some slack for clocks and slow blocks.
	bookLifetime = chain.MaxBookLifetime - 10*time.Minute
	// A first book has one slot, so that a single purchase leaves nothing to close. An unused slot costs about a
	// fifteenth of what opening a book does, so books quadruple up to steadySlots, and then grow only with a much higher pace.
	steadySlots = 48
)

// Fit implements rail.Vouchers. Idle slots count as available, since closing their book refunds them.
func (*Rail) Fit(_ *ledger.Tx, _ *money.View, _ *big.Int, _ money.Offer, _ *money.Key, amountMinor *big.Int) (*big.Int, *money.Refusal) {
	return amountMinor, nil
}

// Assign implements rail.Vouchers. It asks for a new book if it must.
func (r *Rail) Assign(tx *ledger.Tx, v *money.View, _ *big.Int, _ money.Offer, key *money.Key, p *money.Payment) {
	lastsUntil := money.Earlier(v.Moment.Deadline(money.SignatureLife), key.ExpiresAt)
	live := tx.Books.Live(v.Purse)
	for _, b := range live {
		if b.Key == key.Address && b.Payee == p.Payee && b.UnitMinor.Cmp(p.AmountMinor) == 0 &&
			b.State != money.BookClosing && b.NextSlot < b.Slots && !b.ValidUntil.Before(lastsUntil) {
			r.giveSlot(tx, b, p)
			return
		}
	}

	key.Sequence++
	tx.Keys.Put(key)
	capacity := money.NewCapacity(v, live, tx.QueuedMinor(v.Purse), common.Big0)
	b := &money.Book{
		Purse: v.Purse, TaskID: key.TaskID, Key: key.Address, Sequence: key.Sequence, Payee: p.Payee, UnitMinor: p.AmountMinor, State: money.BookWanted,
		Slots:      1 + capacity.SpareSlots(key.Address, tx.KeyLeft(key), p.AmountMinor, slotsForPace(tx, p)-1),
		ValidUntil: money.Earlier(v.Moment.Now().Add(bookLifetime), key.ExpiresAt).Truncate(time.Second), MadeAfter: tx.TopAnchor(v.Purse).Number,
	}
	b.ID = r.Books.BookID(b)
	tx.AddBook(b, r.Books.VoucherNonce)
	r.giveSlot(tx, b, p)
}

// giveSlot gives p the next slot of b. No slot is ever given twice.
func (r *Rail) giveSlot(tx *ledger.Tx, b *money.Book, p *money.Payment) {
	p.Rail, p.Voucher = money.ByVoucher, money.Voucher{BookID: b.ID, Slot: uint16(b.NextSlot)}
	p.VoucherNonce = r.Books.VoucherNonce(b.ID, p.Voucher.Slot)
	b.NextSlot, b.LastUsedAt = b.NextSlot+1, tx.Now()
	tx.Books.Put(b)
}

// slotsForPace sizes a book by how many such purchases the task has made in the last hour.
func slotsForPace(tx *ledger.Tx, p *money.Payment) int {
	recent := 0
	for _, b := range tx.Books.UsedSince(p.TaskID, tx.Now().Add(-time.Hour)) {
		if b.Payee == p.Payee && b.UnitMinor.Cmp(p.AmountMinor) == 0 {
			recent += b.Used + b.Pending
		}
	}
	return min(3*recent+1, max(steadySlots, recent/3), chain.MaxBookSlots)
}

// shrink replaces a book that was never sent with one that has no spare slots, as reservations have since taken their place.
func (r *Rail) shrink(tx *ledger.Tx, old *money.Book) {
	if old.State != money.BookWanted || old.Pending == 0 || old.Pending == old.Slots {
		return
	}
	small := *old
	small.Slots, small.NextSlot = old.Pending, 0
	small.ID = r.Books.BookID(&small)
	tx.AddBook(&small, r.Books.VoucherNonce)
	for _, p := range waitingFor(tx, old) {
		r.giveSlot(tx, &small, p)
		tx.Payments.Put(p)
	}
	old.Pending = 0
	tx.MoveBook(old, money.BookWanted, money.BookClosed)
}

func waitingFor(tx *ledger.Tx, b *money.Book) (waiting []*money.Payment) {
	for _, p := range tx.Payments.OfTask(b.TaskID, money.Queued) {
		if p.Voucher.BookID == b.ID {
			waiting = append(waiting, p)
		}
	}
	return waiting
}
