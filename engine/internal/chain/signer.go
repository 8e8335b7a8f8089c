package chain

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

// Signer holds the keys. Any of its methods but Decode may be slow or hang, so none is called inside a transaction of the store.
type Signer interface {
	// Unlock makes sure that the keys can be used.
	Unlock() error
	// NewKey makes a session key, and returns it sealed.
	NewKey() (address common.Address, sealed []byte, err error)
	// SignGrants has the issuer sign each key's cap and expiry, and the Epoch and ValidAfter in its Grant.
	// It may put back the terms that an earlier call asked for, if the answer to that came late.
	// A key whose grant is not signed yet has no signature.
	SignGrants(ctx context.Context, keys []*money.Key) (signatures [][]byte, err error)
	// SignRevocation has the issuer sign for a Revoke under the mandate m.
	SignRevocation(ctx context.Context, m *money.Mandate, keys []common.Address) ([]byte, error)
	// Encode returns the relayer's message for c, with the signatures of its session keys.
	Encode(ctx context.Context, c Call) (Message, error)
	// EncodeTrial is Encode for an estimate. Nobody can pay, open a book or stock a roll with what it returns, and an order's sequence number is ignored.
	EncodeTrial(ctx context.Context, c Call) (Message, error)
	// SignTx signs as the relayer, which must be tx's sender. It leaves SignedAt zero.
	SignTx(ctx context.Context, tx Tx) (money.Attempt, error)
	// Decode undoes SignTx, but leaves the sender zero.
	Decode(a money.Attempt) (Tx, error)
}

// Call is something that the relayer asks of the module. Wherever a call has a key
// whose MintedBlock is zero, the key's grant goes along, and mints it if need be.
type Call interface{ Purpose() money.Purpose }

// Pay makes payments. A single one reverts if it cannot be made. Of several, each fails alone.
type Pay struct {
	Orders   []Order
	Deadline time.Time
}

// Single reports whether p makes only one payment.
func (p Pay) Single() bool { return len(p.Orders) == 1 && len(p.Orders[0].Payments) == 1 }

// Order is the payments that one key signs together.
type Order struct {
	Key      *money.Key
	Sequence uint64
	Payments []*money.Payment
}

// Mint mints a key ahead of its first payment.
type Mint struct{ Key *money.Key }

// Revoke ends keys for good, minted or not.
type Revoke struct {
	Keys      []common.Address
	Signature []byte
}

// Purpose implements Call.
func (Pay) Purpose() money.Purpose { return money.ForPayments }

// Purpose implements Call.
func (Mint) Purpose() money.Purpose { return money.ForMint }

// Purpose implements Call.
func (Revoke) Purpose() money.Purpose { return money.ForRevocation }
