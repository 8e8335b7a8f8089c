package chain

import (
	"context"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

// MaxRolls is how many rolls a mandate has.
const MaxRolls = 64

// Rolls is how version 2 of the module takes vouchers.
type Rolls interface {
	// Refusal says why the token, or what the owner has allowed, rules out a voucher of this kind and amount, or is nil.
	Refusal(ctx context.Context, m *money.Mandate, kind money.RollKind, amountMinor *big.Int) (*money.Refusal, error)
	// Nonce and Has are pure. The nonces of a roll's slots are consecutive numbers.
	Nonce(epochNumber uint32, roll uint8, slot uint32) common.Hash
	// Has reports whether a nonce is that of a slot of this mandate, in any epoch.
	Has(nonce common.Hash) bool
	// Sign makes a key for the purchase p alone, has the issuer grant it p's slot and amount from validAfter up to
	// and in p.Deadline, and has it sign. The key is then forgotten. Sign may be slow or hang.
	Sign(ctx context.Context, m *money.Mandate, r *money.Roll, p *money.Payment, validAfter time.Time) (money.VoucherKey, error)
	// Voucher returns the signature that the registry takes for the signed purchase p.
	Voucher(ctx context.Context, r *money.Roll, p *money.Payment) ([]byte, error)
}

// Stock gives rolls new windows, in the mandate's epoch with this hash.
type Stock struct {
	Issuer   common.Address
	Epoch    common.Hash
	Windows  []money.Window
	Deadline time.Time
}

// Purpose implements Call.
func (Stock) Purpose() money.Purpose { return money.ForStock }
