// Package module is the Go view of the SessionKeyValidator: its state, its
// arithmetic, its encodings and its errors. It signs and sends nothing.
package module

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
)

// Binding packs calls to the module and unpacks its answers and events.
var Binding = bindings.NewSessionKeyValidator()

// The module's constants.
const (
	MaxOperationWindow = 10 * time.Minute
	MaxBookLifetime    = time.Hour
	MaxBookSlots       = 512
)

// MaxAmount is the largest amount that the module's fields hold. Packing does not check it.
var MaxAmount = new(big.Int).Sub(new(big.Int).Lsh(big.NewInt(1), 96), big.NewInt(1))

// The values of a mandate's Status.
const (
	MandateNone uint8 = iota
	MandateActive
	MandateFrozen
)

// The values of a key's Status.
const (
	KeyUnminted uint8 = iota
	KeyLive
	KeyRevoked
	KeyVoid
)

// ErrNoCode means that a call went to an address with no contract.
var ErrNoCode = errors.New("no contract at this address")

// The versions of the module. Wherever one is asked for, zero means V1.
const (
	V1 uint8 = iota + 1
	V2
)

// Mandate is an account's mandate as of one block, in either version. Its gas budget is in wei in both.
type Mandate struct {
	bindings.MandateView
	Module  common.Address
	Version uint8

	// The rest is zero or nil in version 1.
	ID          uint8
	EpochNumber uint32
	// ByAllowance is set when the module spends an allowance, and the account installs nothing.
	ByAllowance bool
	// OpenAllowance is the ceiling for payees that are not listed.
	OpenAllowance *big.Int
	// Spender is the one contract that may spend Permit2 vouchers.
	Spender common.Address
	// Held is the value of the slots that are stocked for vouchers.
	Held *big.Int
}

// IsV2 reports whether the mandate is in version 2 of the module.
func (m Mandate) IsV2() bool { return m.Version == V2 }

// Open is the open allowance, and never nil.
func (m Mandate) Open() *big.Int { return cmp.Or(m.OpenAllowance, new(big.Int)) }

// Lists reports whether the mandate allows payee.
func (m Mandate) Lists(payee common.Address) bool { return slices.Contains(m.Payees, payee) }

// PaysContract reports whether the target is a payment contract, and not the token's transfer.
func (m Mandate) PaysContract() bool { return m.Terms.Target.To != m.Terms.Token }

// ValidUntil is the last second in which any key of the mandate works.
func (m Mandate) ValidUntil() time.Time { return time.Unix(m.Terms.ValidUntil.Int64(), 0).UTC() }

// Reader reads one account's state in the module. A nil block means the newest.
type Reader struct {
	Chain   ethereum.ContractCaller
	Module  common.Address
	Account common.Address
	Version uint8
	// ID picks one of the account's mandates in version 2.
	ID uint8
}

// Mandate reads the account's mandate.
func (r Reader) Mandate(ctx context.Context, block *big.Int) (Mandate, error) {
	var m Mandate
	var err error
	if r.Version == V2 {
		m, err = Call(ctx, r.Chain, r.Module, bindingV2.PackMandateOf(r.Account, r.ID), block, unpackMandateV2)
		m.ID = r.ID
	} else {
		m.MandateView, err = Call(ctx, r.Chain, r.Module, Binding.PackMandateOf(r.Account), block, Binding.UnpackMandateOf)
	}
	if err != nil {
		return Mandate{}, fmt.Errorf("read the mandate: %w", err)
	}
	m.Module, m.Version = r.Module, max(r.Version, V1)
	return m, nil
}

// Key reads one session key.
func (r Reader) Key(ctx context.Context, key common.Address, block *big.Int) (bindings.KeyView, error) {
	data, unpack := Binding.PackKeyOf(r.Account, key), Binding.UnpackKeyOf
	if r.Version == V2 {
		data, unpack = bindingV2.PackKeyOf(r.Account, r.ID, key), unpackKeyV2
	}
	view, err := Call(ctx, r.Chain, r.Module, data, block, unpack)
	if err != nil {
		return view, fmt.Errorf("read key %s: %w", key, err)
	}
	return view, nil
}

// BookOpen reports whether a book of vouchers is open.
func (r Reader) BookOpen(ctx context.Context, id common.Hash, block *big.Int) (bool, error) {
	at, err := Call(ctx, r.Chain, r.Module, Binding.PackBookOpenedAt(id, r.Account), block, Binding.UnpackBookOpenedAt)
	if err != nil {
		return false, fmt.Errorf("read book %s: %w", id, err)
	}
	return at.Sign() != 0, nil
}

// Call makes a view call and unpacks its answer. An empty answer is ErrNoCode.
func Call[T any](ctx context.Context, chain ethereum.ContractCaller, to common.Address, data []byte, block *big.Int,
	unpack func([]byte) (T, error),
) (T, error) {
	var zero T
	answer, err := chain.CallContract(ctx, ethereum.CallMsg{To: &to, Data: data}, block)
	if err != nil {
		return zero, err
	}
	if len(answer) == 0 {
		return zero, fmt.Errorf("%s: %w", to, ErrNoCode)
	}
	return unpack(answer)
}
