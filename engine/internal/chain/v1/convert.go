package v1

import (
	"math/big"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/keys"
)

func mandateOf(v bindings.MandateView) money.Mandate {
	t, orZero := v.Terms, money.Sum
	return money.Mandate{
		Status: money.MandateStatus(v.Status), Epoch: v.Epoch, Payees: v.Payees, Debits: orZero(v.DebitCount).Uint64(),
		Issuer: t.Issuer, Guardian: t.Guardian, Token: t.Token, Paymaster: t.Paymaster, Target: money.Target(t.Target),
		MaxKeyCap: orZero(t.MaxKeyCap), GasBudgetWei: orZero(t.GasBudget), ValidUntil: timeOf(orZero(t.ValidUntil)),
		MaxKeyLifetime: time.Duration(t.MaxKeyLifetime) * time.Second, Period: time.Duration(t.Period) * time.Second,
		Ceiling: orZero(t.Ceiling), CeilingUsed: orZero(v.CeilingUsed), CeilingLeft: orZero(v.CeilingLeft), CeilingClock: timeOf(orZero(v.CeilingClock)),
	}
}

func termsOf(m *money.Mandate) bindings.Terms {
	return bindings.Terms{
		Issuer: m.Issuer, Guardian: m.Guardian, Token: m.Token, Paymaster: m.Paymaster, Target: bindings.Target(m.Target),
		MaxKeyCap: m.MaxKeyCap, GasBudget: m.GasBudgetWei, ValidUntil: unixOf(m.ValidUntil), Ceiling: m.Ceiling,
		MaxKeyLifetime: uint32(m.MaxKeyLifetime / time.Second), Period: uint32(m.Period / time.Second),
	}
}

// OwnersMandate returns m as the owner's tools take it.
func OwnersMandate(m *money.Mandate) module.Mandate {
	return module.Mandate{MandateView: bindings.MandateView{
		Status: uint8(m.Status), Epoch: m.Epoch, Terms: termsOf(m), Payees: m.Payees, DebitCount: bigOf(m.Debits),
		CeilingUsed: m.CeilingUsed, CeilingClock: unixOf(m.CeilingClock), CeilingLeft: m.CeilingLeft,
	}}
}

// grantOf is the grant to send along with what key signs. It is left out once the key is known to be minted.
func grantOf(key *money.Key) bindings.Grant {
	if key.MintedBlock != 0 {
		return module.NoGrant()
	}
	return wholeGrantOf(key)
}

func wholeGrantOf(key *money.Key) bindings.Grant {
	return bindings.Grant{
		Cap: key.CapMinor, ValidAfter: big.NewInt(key.Grant.ValidAfter), ValidUntil: unixOf(key.ExpiresAt),
		TaskHash: keys.TaskHash(key.TaskID), Signature: key.Grant.Signature,
	}
}

func paymentOf(p *money.Payment) bindings.Payment {
	return bindings.Payment{Id: [16]byte(common.FromHex(p.ID)), Payee: p.Payee, Amount: p.AmountMinor}
}

func bookOf(b *money.Book) bindings.Book {
	return bindings.Book{Key: b.Key, Sequence: bigOf(b.Sequence), Payee: b.Payee, Unit: b.UnitMinor, Count: uint16(b.Slots), ValidUntil: unixOf(b.ValidUntil)}
}

var revertRules = map[string]string{
	"NoMandate": money.RuleNoMandate, "MandateFrozen": money.RuleFrozen, "PayeeNotAllowed": money.RuleMandatePayees,
	"CeilingExceeded": money.RuleCeiling, "CapExceeded": money.RuleKeyCap, "KeyRevoked": money.RuleKeyRevoked, "KeyVoid": money.RuleKeyVoid,
	"KeyExpired": money.RuleKeyExpired, "DeadlinePassed": money.RuleLapsed, "GasBudgetExceeded": money.RuleGasBudget,
	"ERC20InsufficientBalance": money.RuleAccountFunds,
}

// revertRefusal names a revert. Tokens have no standard for theirs, so those are known by their words.
func revertRefusal(data []byte) money.Refusal {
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
