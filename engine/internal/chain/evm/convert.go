package evm

import (
	"math/big"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/module"
)

func termsOf(m *money.Mandate) bindings.Terms {
	return bindings.Terms{
		Issuer: m.Issuer, Guardian: m.Guardian, Token: m.Token, Paymaster: m.Paymaster, Target: bindings.Target(m.Target),
		MaxKeyCap: m.MaxKeyCap, GasBudget: m.GasBudgetWei, ValidUntil: UnixOf(m.ValidUntil), Ceiling: m.Ceiling,
		MaxKeyLifetime: uint32(m.MaxKeyLifetime / time.Second), Period: uint32(m.Period / time.Second),
	}
}

// OwnersMandate returns v's mandate as the owner's tools take it.
func OwnersMandate(v *money.View) module.Mandate {
	m := &v.Mandate
	return module.Mandate{
		MandateView: bindings.MandateView{
			Status: uint8(m.Status), Epoch: m.Epoch, Terms: termsOf(m), Payees: m.Payees, DebitCount: BigOf(m.Debits),
			CeilingUsed: m.CeilingUsed, CeilingClock: UnixOf(m.CeilingClock), CeilingLeft: m.CeilingLeft,
		},
		Module: v.Module, Version: v.ModuleVersion, ID: v.MandateID, EpochNumber: m.EpochNumber,
		ByAllowance: m.ByAllowance, OpenAllowance: m.OpenAllowance, Spender: m.Spender, Held: m.CeilingHeld,
	}
}

// PaymentOf is p as both versions of the module take it.
func PaymentOf(p *money.Payment) bindings.Payment {
	return bindings.Payment{Id: [16]byte(common.FromHex(p.ID)), Payee: p.Payee, Amount: p.AmountMinor}
}

// KeyOf is the record of a key, which both versions of the module keep alike.
func KeyOf(k bindings.KeyView) money.KeyOnchain {
	return money.KeyOnchain{
		Status: money.KeyStatus(k.Status), RemainingMinor: money.Sum(k.Remaining),
		ValidUntil: TimeOf(money.Sum(k.ValidUntil)), Sequence: money.Sum(k.Sequence).Uint64(),
	}
}

// TimeOf reads Unix seconds.
func TimeOf(unix *big.Int) time.Time { return time.Unix(unix.Int64(), 0).UTC() }

// UnixOf writes Unix seconds.
func UnixOf(t time.Time) *big.Int { return big.NewInt(t.Unix()) }

// BigOf widens n.
func BigOf(n uint64) *big.Int { return new(big.Int).SetUint64(n) }

var revertRules = map[string]string{
	"NoMandate": money.RuleNoMandate, "MandateFrozen": money.RuleFrozen, "PayeeNotAllowed": money.RuleMandatePayees,
	"CeilingExceeded": money.RuleCeiling, "CapExceeded": money.RuleKeyCap, "KeyRevoked": money.RuleKeyRevoked, "KeyVoid": money.RuleKeyVoid,
	"KeyExpired": money.RuleKeyExpired, "DeadlinePassed": money.RuleLapsed, "GasBudgetExceeded": money.RuleGasBudget,
	"OpenAllowanceExceeded": money.RuleOpenAllowance, "ERC20InsufficientBalance": money.RuleAccountFunds,
}

// RevertRefusal names a revert. Tokens have no standard for theirs, so those are known by their words.
func RevertRefusal(data []byte) money.Refusal {
	revert := module.DecodeRevert(data)
	text := strings.ToLower(revert.Text)
	rule, known := revertRules[revert.Name]
	switch {
	case known:
	case strings.Contains(text, "paused"):
		rule = money.RuleTokenPaused
	case strings.Contains(text, "blacklist"), strings.Contains(text, "blocklist"), strings.Contains(text, "blocked"):
		rule = money.RuleBlacklisted
	case strings.Contains(text, "exceeds balance"):
		rule = money.RuleAccountFunds
	default:
		rule = money.RuleReverted
	}
	return money.Refusal{Rule: rule, Message: "the chain refuses the payment: " + revert.Text}
}
