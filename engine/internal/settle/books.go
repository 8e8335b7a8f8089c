package settle

import (
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// enterBook notices a book that the engine did not ask for.
func (r *round) enterBook(tx *ledger.Tx, e *evidence, opened money.OpenedBook) {
	b := opened.Book
	if tx.Books.Get(b.ID) != nil || r.belongsElsewhere(tx, b.Key, true) {
		return
	}
	b.Purse, b.State = r.Setup.Purse, money.BookClosed
	b.TaskID = r.stopStolenKey(tx, r.discrepancy(e, opened.LogIndex, foreignBook, b.Key, nil,
		"key %s opened vouchers for %s to %s, and this engine did not ask for them", b.Key, r.Setup.Tokens(b.TotalMinor()), b.Payee))
	tx.AddBook(&b, r.Books.VoucherNonce)
	r.followShrunk(tx, &b)
}

// followShrunk moves forgotten purchases to b, if that took their book's place after the backup was made.
// A book that is shrunk keeps its key and its sequence number, and gives out its slots again in order.
func (r *round) followShrunk(tx *ledger.Tx, b *money.Book) {
	for _, p := range tx.Payments.OfTask(b.TaskID, money.Signed) {
		if !p.Forgotten || p.Rail != money.ByVoucher || b.NextSlot == b.Slots {
			continue
		}
		if old := tx.Books.Get(p.Voucher.BookID); old.Key == b.Key && old.Sequence == b.Sequence {
			p.Voucher = money.Voucher{BookID: b.ID, Slot: uint16(b.NextSlot)}
			p.VoucherNonce = r.Books.VoucherNonce(b.ID, p.Voucher.Slot)
			old.Pending, b.Pending, b.NextSlot = old.Pending-1, b.Pending+1, b.NextSlot+1
			tx.Books.Put(old)
			tx.Books.Put(b)
			tx.Payments.Put(p)
		}
	}
}
