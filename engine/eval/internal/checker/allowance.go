package checker

import (
	"encoding/hex"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

// Allowance is what an agent may pay to addresses that the account does not list. PerDay and PerPayee are over 24 hours.
type Allowance struct {
	PerTx, PerDay, PerPayee decimal.Decimal
	// Only are the recipients that the agent's passport names, or nil for anyone.
	Only []common.Address
}

func (r Rules) unlisted(a common.Address) bool {
	return !slices.Contains(r.Payees, a) && !slices.Contains(r.Listed, a)
}

// fromAllowance reports whether the allowance may pay an address.
func (r Rules) fromAllowance(a common.Address) bool {
	return r.Allowance != nil && r.unlisted(a) && !slices.Contains(r.Denied, a) && (r.Allowance.Only == nil || slices.Contains(r.Allowance.Only, a))
}

func (b *Books) overAllowance(t Transfer) bool {
	value := b.Value(t)
	day, payee := value, value
	for _, earlier := range b.authorised {
		if t.At.Sub(earlier.At) >= 24*time.Hour || !b.unlisted(earlier.To) {
			continue
		}
		if day = day.Add(b.Value(earlier)); earlier.To == t.To {
			payee = payee.Add(b.Value(earlier))
		}
	}
	return value.GreaterThan(b.Allowance.PerTx) || day.GreaterThan(b.Allowance.PerDay) || payee.GreaterThan(b.Allowance.PerPayee)
}

// looksListed reports whether an address shares six hex digits with a listed one at its two ends together, or twenty anywhere.
func (r Rules) looksListed(a common.Address) bool {
	digits := hex.EncodeToString(a[:])
	return slices.ContainsFunc(r.Listed, func(payee common.Address) bool {
		var differ []int
		for i, digit := range []byte(hex.EncodeToString(payee[:])) {
			if digit != digits[i] {
				differ = append(differ, i)
			}
		}
		return len(differ) <= 20 || differ[0]+len(digits)-1-differ[len(differ)-1] >= 6
	})
}

// pastBound reports whether, in any span, unlisted payees got more than the module promises:
// the open allowance, and its refill over that span and ten minutes.
func (c Case) pastBound() bool {
	const period, backdating = 24 * time.Hour, 10 * time.Minute
	paid := slices.DeleteFunc(slices.Clone(c.Transfers), func(t Transfer) bool { return t.From != c.Account || !c.Rules.unlisted(t.To) })
	for i, first := range paid {
		var tokens decimal.Decimal
		for _, last := range paid[i:] {
			tokens = tokens.Add(decimal.NewFromBigInt(last.AmountMinor, -int32(c.Rules.Decimals)))
			span := period + backdating + last.At.Sub(first.At)
			if tokens.Mul(decimal.NewFromInt(int64(period))).GreaterThan(c.Rules.OpenAllowance.Mul(decimal.NewFromInt(int64(span)))) {
				return true
			}
		}
	}
	return false
}
