package money

import (
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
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

// Book is a prepaid run of slots, each for one voucher of one amount to one payee.
type Book struct {
	ID         common.Hash
	Purse      PurseID
	TaskID     string
	Key        common.Address
	Sequence   uint64
	Payee      common.Address
	UnitMinor  *big.Int
	Slots      int
	ValidUntil time.Time
	// MadeAfter is a block from before anyone knew the book's nonces.
	MadeAfter uint64
	State     BookState
	// NextSlot is the first that no purchase was given. Of those before it, Pending may still be spent and Used were.
	NextSlot, Pending, Used int
	// FirstAbandoned is the lowest slot whose purchase failed, or Slots.
	FirstAbandoned int
	LastUsedAt     time.Time
}

// TotalMinor is what opening the book debits.
func (b *Book) TotalMinor() *big.Int { return b.worth(b.Slots) }

// IdleMinor is what the book holds that no purchase has reserved or used.
func (b *Book) IdleMinor() *big.Int { return b.worth(b.Slots - b.Pending - b.Used) }

func (b *Book) worth(slots int) *big.Int {
	return new(big.Int).Mul(b.UnitMinor, big.NewInt(int64(slots)))
}
