package ledger

import (
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/module"
)

// BookState is how far a book of vouchers has come.
type BookState string

// The states of a book. Vouchers are signed only while it is open.
const (
	BookWanted  BookState = "wanted"
	BookOpening BookState = "opening"
	BookOpen    BookState = "open"
	BookClosing BookState = "closing"
	BookClosed  BookState = "closed"
)

// Book is prepaid room for vouchers of one amount to one payee.
type Book struct {
	ID         common.Hash
	TaskID     string
	Key        common.Address
	Sequence   uint64
	Payee      common.Address
	UnitMinor  *big.Int
	Slots      int
	ValidUntil time.Time
	State      BookState
	// NextSlot is the first that no purchase was given. Of those before it, Pending may still be spent and Used were.
	NextSlot, Pending, Used int
	// FirstAbandoned is the lowest slot whose purchase failed, or Slots.
	FirstAbandoned int
	LastUsedAt     time.Time
}

// Terms is the book as the module takes it.
func (b *Book) Terms() bindings.Book {
	return bindings.Book{
		Key: b.Key, Sequence: new(big.Int).SetUint64(b.Sequence), Payee: b.Payee,
		Unit: b.UnitMinor, Count: uint16(b.Slots), ValidUntil: big.NewInt(b.ValidUntil.Unix()),
	}
}

// TotalMinor is what opening the book debits.
func (b *Book) TotalMinor() *big.Int {
	return new(big.Int).Mul(b.UnitMinor, big.NewInt(int64(b.Slots)))
}

// IdleMinor is what the book holds that no purchase has reserved or used.
func (b *Book) IdleMinor() *big.Int {
	return new(big.Int).Mul(b.UnitMinor, big.NewInt(int64(b.Slots-b.Pending-b.Used)))
}

var books = newTable("books", 1, func(b *Book) []column {
	return []column{
		{"id", hash(&b.ID)}, {"task_id", &b.TaskID}, {"key_address", address(&b.Key)}, {"sequence", &b.Sequence},
		{"payee", address(&b.Payee)}, {"unit_minor", integer(&b.UnitMinor)}, {"slots", &b.Slots},
		{"valid_until", instant{&b.ValidUntil}}, {"state", (*string)(&b.State)}, {"next_slot", &b.NextSlot},
		{"pending", &b.Pending}, {"used", &b.Used}, {"first_abandoned", &b.FirstAbandoned},
		{"last_used_at", instant{&b.LastUsedAt}},
	}
})

// VoucherBook returns the book with this id, or nil.
func (tx *Tx) VoucherBook(id common.Hash) *Book { return books.one(tx, "WHERE id = $1", hash(&id)) }

// BookOfNonce returns the book that has a slot with this EIP-3009 nonce, or nil.
func (tx *Tx) BookOfNonce(nonce common.Hash) *Book {
	return books.one(tx, "WHERE id = (SELECT book_id FROM slots WHERE nonce = $1)", hash(&nonce))
}

// LiveBooks returns every book that is not closed, each key's in order of sequence.
func (tx *Tx) LiveBooks() []*Book {
	return books.all(tx, "WHERE state IN ($1, $2, $3, $4) ORDER BY sequence, id", BookWanted, BookOpening, BookOpen, BookClosing)
}

// BooksUsedSince returns the books that a task has used since a time.
func (tx *Tx) BooksUsedSince(taskID string, since time.Time) []*Book {
	return books.all(tx, "WHERE task_id = $1 AND last_used_at > $2", taskID, since)
}

// AddBook stores a new book and gives it its id. It remembers every slot's nonce,
// so that a slot spent by someone else is told from the owner's own transfers.
func (tx *Tx) AddBook(b *Book, moduleAddress common.Address) {
	b.FirstAbandoned = b.Slots
	b.ID = module.BookID(b.Terms())
	books.insert(tx, b)
	for slot := range uint16(b.Slots) {
		nonce := module.VoucherNonce(moduleAddress, b.ID, slot)
		tx.exec("INSERT INTO slots (nonce, book_id) VALUES ($1, $2)", hash(&nonce), hash(&b.ID))
	}
}

// PutBook stores b.
func (tx *Tx) PutBook(b *Book) { books.put(tx, b) }

// GiveSlot assigns b's next slot to p. No slot is ever given twice.
func (tx *Tx) GiveSlot(b *Book, p *Proposal, moduleAddress common.Address, now time.Time) {
	p.Voucher = &Voucher{BookID: b.ID, Slot: uint16(b.NextSlot)}
	p.VoucherNonce = module.VoucherNonce(moduleAddress, b.ID, p.Voucher.Slot)
	b.NextSlot, b.Pending, b.LastUsedAt = b.NextSlot+1, b.Pending+1, now
	tx.PutBook(b)
}

func (tx *Tx) abandonSlot(p *Proposal) {
	tx.changeBook(p, func(b *Book) {
		b.Pending, b.FirstAbandoned = b.Pending-1, min(b.FirstAbandoned, int(p.Voucher.Slot))
	})
}

func (tx *Tx) changeBook(p *Proposal, change func(*Book)) {
	if p.Voucher != nil {
		b := tx.VoucherBook(p.Voucher.BookID)
		change(b)
		tx.PutBook(b)
	}
}
