// Package modulev2 is the Go view of version 2 of the module: its state, its messages and its encodings.
// It signs and sends nothing. What the versions share is in package module.
package modulev2

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2/validatorv2"
)

// Binding packs calls to the module and unpacks its answers and events.
var Binding = validatorv2.NewSessionKeyValidatorV2()

// The module's constants.
const (
	MaxMandates = 16
	MaxRolls    = 64
)

// The bits of a roll's kind. With neither, it pays listed payees by EIP-3009.
const (
	KindOpen uint8 = 1 << iota
	KindPermit2
)

// These have the same address on every chain. UptoProxy is the spender that x402's scheme upto uses.
var (
	Permit2   = common.HexToAddress("0x000000000022D473030F116dDEE9F6B43aC78BA3")
	UptoProxy = common.HexToAddress("0x4020A4f3b7b90ccA423B9fabCc0CE57C6C240002")
)

// VerifierOf is the contract that a module deployed to check its vouchers.
func VerifierOf(module common.Address) common.Address { return crypto.CreateAddress(module, 1) }

// AllowanceTarget is the target of a mandate that pays by the module's allowance.
func AllowanceTarget(token common.Address) validatorv2.Target {
	return validatorv2.Target{To: token, Selector: [4]byte(module.TokenBinding.GetABI().Methods["transferFrom"].ID)}
}

// ByAllowance reports whether the module pays in its own name, and not through the account.
func ByAllowance(t validatorv2.Terms) bool {
	return t.Target.To == t.Token && t.Target.Selector == AllowanceTarget(t.Token).Selector
}

// Reader reads one mandate of one account. A nil block means the newest.
type Reader struct {
	Chain           ethereum.ContractCaller
	Module, Account common.Address
	ID              uint8
}

// Mandate reads the mandate.
func (r Reader) Mandate(ctx context.Context, block *big.Int) (validatorv2.MandateView, error) {
	view, err := module.Call(ctx, r.Chain, r.Module, Binding.PackMandateOf(r.Account, r.ID), block, Binding.UnpackMandateOf)
	if err != nil {
		return view, fmt.Errorf("read the mandate: %w", err)
	}
	return view, nil
}
