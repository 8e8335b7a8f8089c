// Package v2 knows the ABI of version 2 of the module.
package v2

import (
	"math/big"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/ethereum/go-ethereum/params"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/chain/evm"
	"github.com/purserhq/purser/engine/internal/chain/v2/verifier"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/internal/modulev2/validatorv2"
)

var binding, verifierBinding = modulev2.Binding, verifier.NewVoucherVerifier()

// version implements evm.Version and chain.Rolls.
type version struct {
	chain       *evm.Signer
	scope       modulev2.Scope
	prefix      modulev2.NoncePrefix
	tokenDomain atomic.Pointer[modulev2.TokenDomain]
}

// Connect makes s speak to version 2.
func Connect(s *evm.Signer) chain.Chain {
	scope := modulev2.Scope{ChainID: s.Setup.ChainID, Module: s.Setup.Module, Account: s.Setup.Account, ID: s.Setup.MandateID}
	v := &version{chain: s, scope: scope, prefix: scope.NoncePrefix()}
	s.Version = v
	return chain.Chain{Module: s.Module, Signer: s, Rolls: v}
}

// Ask implements evm.Version.
func (v *version) Ask(b *evm.Batch, q chain.Query, r *money.Reading) {
	s := v.scope
	evm.Ask(b, s.Module, binding.PackMandateOf(s.Account, s.ID), binding.UnpackMandateOf, func(m validatorv2.MandateView, deployed bool) {
		r.Mandate, r.HasModule = mandateOf(m), deployed
	})
	for _, key := range q.Keys {
		evm.Ask(b, s.Module, binding.PackKeyOf(s.Account, s.ID, key), binding.UnpackKeyOf, func(k validatorv2.KeyView, _ bool) {
			r.Keys[key] = evm.KeyOf(bindings.KeyView(k))
		})
	}
	for _, slots := range q.Slots {
		v.askSpent(b, slots, r.UsedNonces)
	}
}

// askSpent notes in used the slots that their registry has spent.
func (v *version) askSpent(b *evm.Batch, slots money.SlotRange, used map[common.Hash]bool) {
	const bitsPerAnswer = 256
	for from := uint32(0); from < slots.Count; from += bitsPerAnswer {
		count := min(slots.Count-from, bitsPerAnswer)
		question := verifierBinding.PackSpent(v.chain.Token.Address, v.scope.Account, uint8(slots.Kind), slots.Nonce(from), evm.BigOf(uint64(count)))
		evm.Ask(b, modulev2.VerifierOf(v.scope.Module), question, verifierBinding.UnpackSpent, func(bits *big.Int, deployed bool) {
			for i := range count {
				if deployed && bits.Bit(int(i)) == 1 {
					used[slots.Nonce(from+i)] = true
				}
			}
		})
	}
}

func mandateOf(v validatorv2.MandateView) money.Mandate {
	if money.MandateStatus(v.Status) == money.MandateNone {
		// The module shows an ended mandate's last terms, and nothing may rest on those.
		v = validatorv2.MandateView{EpochNumber: v.EpochNumber, Ceiling: validatorv2.Ceiling{DebitCount: v.Ceiling.DebitCount}}
	}
	t, c, orZero := v.Terms, v.Ceiling, money.Sum
	return money.Mandate{
		Status: money.MandateStatus(v.Status), Epoch: v.Epoch, EpochNumber: uint32(orZero(v.EpochNumber).Uint64()), Payees: v.Payees, Debits: orZero(c.DebitCount).Uint64(),
		Issuer: t.Issuer, Guardian: t.Guardian, Token: t.Token, Paymaster: t.Paymaster, Spender: t.Spender,
		Target: money.Target(t.Target), ByAllowance: modulev2.ByAllowance(t), MaxKeyCap: orZero(t.MaxKeyCap), ValidUntil: evm.TimeOf(orZero(t.ValidUntil)),
		GasBudgetWei:   new(big.Int).Mul(orZero(t.GasBudgetGwei), big.NewInt(params.GWei)),
		MaxKeyLifetime: time.Duration(t.MaxKeyLifetime) * time.Second, Period: time.Duration(t.Period) * time.Second,
		Ceiling: orZero(t.Ceiling), CeilingUsed: orZero(c.Used), CeilingLeft: orZero(v.CeilingLeft), CeilingClock: evm.TimeOf(orZero(c.Clock)),
		CeilingHeld: orZero(c.Held), CeilingRemainder: int64(c.Remainder), OpenAllowance: orZero(t.OpenAllowance), Rolls: windowsOf(v.Rolls),
		OpenUse: money.Use{Used: orZero(v.Open.Used), Held: orZero(v.Open.Held), Clock: evm.TimeOf(orZero(v.Open.Clock)), Remainder: int64(v.Open.Remainder)},
	}
}

func windowsOf(onchain []validatorv2.Window) (windows []money.Window) {
	for _, w := range onchain {
		windows = append(windows, money.Window{Number: w.Roll, Kind: money.RollKind(w.Kind), UnitMinor: w.Unit, First: w.First, End: w.End})
	}
	return windows
}

func windowOf(w money.Window) validatorv2.Window {
	return validatorv2.Window{Roll: w.Number, Kind: uint8(w.Kind), Unit: w.UnitMinor, First: w.First, End: w.End}
}
