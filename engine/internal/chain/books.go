package chain

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

// The limits of a book of vouchers.
const (
	MaxBookLifetime = time.Hour
	MaxBookSlots    = 512
)

// Books is how version 1 of the module takes vouchers.
type Books interface {
	// TakesVouchers reports whether the token has EIP-3009.
	TakesVouchers(ctx context.Context) (bool, error)
	// BookID and VoucherNonce are pure.
	BookID(b *money.Book) common.Hash
	VoucherNonce(bookID common.Hash, slot uint16) common.Hash
	// SignVoucher returns the signature that the token takes for the purchase p, which works up to and in p.Deadline.
	SignVoucher(ctx context.Context, key *money.Key, b *money.Book, p *money.Payment) ([]byte, error)
}

// OpenBook debits a book's key and the ceiling for all its slots.
type OpenBook struct {
	Key      *money.Key
	Book     *money.Book
	Deadline time.Time
}

// CloseBook ends a book's vouchers, and refunds the unused slots from FirstSlot on.
type CloseBook struct {
	Key       *money.Key
	Book      *money.Book
	FirstSlot uint16
}

// Purpose implements Call.
func (OpenBook) Purpose() money.Purpose { return money.ForOpenBook }

// Purpose implements Call.
func (CloseBook) Purpose() money.Purpose { return money.ForCloseBook }
