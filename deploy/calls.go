package deploy

import (
	"crypto/rand"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"

	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/internal/modulev2/validatorv2"
)

// This file has the calls by which an account changes a mandate, in either version of the module.

const (
	// payeesPerCall keeps a call near 10 million gas, under the cap that EIP-7825 puts on a transaction.
	// Amsterdam makes it about 40 million, but does not count new storage towards that cap.
	payeesPerCall = 200
	gasBudgetBits = 48
)

// mandateSteps starts an epoch with m's terms and payees. A frozen mandate needs thaw.
func mandateSteps(m module.Mandate, thaw bool) []account.Step {
	var salt [32]byte
	rand.Read(salt[:])
	first := min(len(m.Payees), payeesPerCall)
	start := account.Step{To: m.Module, Purpose: "Set the mandate, in a new epoch"}
	switch {
	case m.IsV2() && thaw:
		start.Data = modulev2.Binding.PackThaw(m.ID, termsV2(m), m.Payees[:first], salt)
	case m.IsV2():
		start.Data = modulev2.Binding.PackSetMandate(m.ID, termsV2(m), m.Payees[:first], salt)
	case thaw:
		start.Data = module.Binding.PackThaw(m.Terms, m.Payees[:first], salt)
	default:
		start.Data = module.Binding.PackSetMandate(m.Terms, m.Payees[:first], salt)
	}
	return append([]account.Step{start}, payeeSteps(m, m.Payees[first:], nil)...)
}

func termsV2(m module.Mandate) validatorv2.Terms {
	t, target := m.Terms, validatorv2.Target(m.Terms.Target)
	if m.ByAllowance {
		target = modulev2.AllowanceTarget(t.Token)
	}
	return validatorv2.Terms{
		Issuer: t.Issuer, Guardian: t.Guardian, Token: t.Token, MaxKeyCap: t.MaxKeyCap, MaxKeyLifetime: t.MaxKeyLifetime,
		Ceiling: t.Ceiling, OpenAllowance: m.Open(), Period: t.Period, ValidUntil: t.ValidUntil, Paymaster: t.Paymaster,
		GasBudgetGwei: wholeGwei(t.GasBudget), Spender: m.Spender, Target: target,
	}
}

func payeeSteps(m module.Mandate, add, remove []common.Address) (steps []account.Step) {
	step := func(add, remove []common.Address, purpose string) {
		data := module.Binding.PackUpdatePayees(add, remove)
		if m.IsV2() {
			data = modulev2.Binding.PackUpdatePayees(m.ID, add, remove)
		}
		steps = append(steps, account.Step{To: m.Module, Data: data, Purpose: purpose})
	}
	for some := range slices.Chunk(remove, payeesPerCall) {
		step(nil, some, "Remove "+count(len(some), "payee"))
	}
	for some := range slices.Chunk(add, payeesPerCall) {
		step(some, nil, "Add "+count(len(some), "payee"))
	}
	return steps
}

func endStep(m module.Mandate) account.Step {
	if m.IsV2() {
		return account.Step{To: m.Module, Data: modulev2.Binding.PackEndMandate(m.ID), Purpose: fmt.Sprintf("End mandate %d", m.ID)}
	}
	return account.Step{To: m.Module, Data: module.Binding.PackEndMandate(), Purpose: "End the mandate"}
}

func wholeGwei(wei *big.Int) *big.Int { return new(big.Int).Quo(wei, big.NewInt(params.GWei)) }

// gasBudgetFor returns the budget that a version can hold. Version 2 counts whole gwei.
func gasBudgetFor(version uint8, wei *big.Int) (*big.Int, error) {
	if wei.Sign() < 0 || wei.Cmp(module.MaxAmount) > 0 {
		return nil, fmt.Errorf("the gas budget of %s wei is not between 0 and 2^96", wei)
	}
	if version < module.V2 {
		return wei, nil
	}
	whole := wholeGwei(wei)
	if whole.BitLen() > gasBudgetBits {
		return nil, fmt.Errorf("the gas budget of %s ETH is more than the module can count (2^48 gwei)", ether(wei))
	}
	return whole.Mul(whole, big.NewInt(params.GWei)), nil
}
