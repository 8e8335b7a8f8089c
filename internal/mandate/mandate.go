// Package mandate derives a mandate from a policy, and compares the two. It is pure.
package mandate

import (
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/module"
)

const (
	day = 24 * time.Hour

	period         = day
	maxKeyLifetime = 7 * day
	defaultLife    = 365 * day
	// renewWithin is how near its end a mandate is renewed when the policy sets no expiry.
	renewWithin = 30 * day
	warnWithin  = 14 * day
	// Amounts less than a hundredth apart count as equal: a new epoch voids every key,
	// which a stablecoin's wobble should not do.
	tolerance = 100
)

// Derive returns base with the limits and expiry that the policy implies for a purse at a price.
func Derive(base bindings.Terms, p *policy.Policy, purse string, q price.Quote, decimals uint8, now time.Time) (bindings.Terms, error) {
	base.Ceiling = q.Minor(p.PurseMaxPerDay(purse), decimals)
	base.MaxKeyCap = largestKeyCap(p, purse, q, decimals)
	base.Period, base.MaxKeyLifetime = uint32(period/time.Second), uint32(maxKeyLifetime/time.Second)
	expiry := p.SessionExpiresAt
	if expiry.IsZero() {
		expiry = now.Add(defaultLife)
	}
	base.ValidUntil = big.NewInt(expiry.Unix())

	limit := fmt.Sprintf("%s of %s %s", DailyKey(p, purse), policy.FormatAmount(p.PurseMaxPerDay(purse)), p.Currency)
	switch {
	case base.MaxKeyCap.Sign() == 0:
		return base, fmt.Errorf("%s comes to %s of the token's minor units, so no key could pay anything: raise it", limit, base.Ceiling)
	case base.Ceiling.Cmp(module.MaxAmount) > 0:
		return base, fmt.Errorf("%s is more than the module can count (2^96 minor units): lower it", limit)
	case expiry.Unix() <= now.Unix():
		return base, fmt.Errorf("sessionExpiresAt (%s) has passed, as the chain's time is %s: move or remove it", Date(expiry), Date(now))
	}
	return base, nil
}

// largestKeyCap is half of the purse's daily limit. If one payment may be more than that, it is what a task may spend, but below the limit.
func largestKeyCap(p *policy.Policy, purse string, q price.Quote, decimals uint8) *big.Int {
	daily := p.PurseMaxPerDay(purse)
	ceiling := q.Minor(daily, decimals)
	half := new(big.Int).Rsh(ceiling, 1)
	if p.MaxPerTx.Add(p.MaxPerTx).LessThanOrEqual(daily) {
		return half
	}
	large := slices.MinFunc([]*big.Int{q.Minor(p.MaxPerTask, decimals), ceiling.Sub(ceiling, common.Big1)}, (*big.Int).Cmp)
	return slices.MaxFunc([]*big.Int{half, large}, (*big.Int).Cmp)
}

// OpenAllowance is what the policy lets a purse pay to unlisted payees in a day. Version 1 of the module has none.
func OpenAllowance(p *policy.Policy, purse string, version uint8, q price.Quote, decimals uint8) *big.Int {
	if p.UnlistedPayees == nil || version != module.V2 {
		return new(big.Int)
	}
	return q.Minor(decimal.Min(p.UnlistedPayees.MaxPerDay, p.PurseMaxPerDay(purse)), decimals)
}

// DailyKey names the policy's key that sets a purse's daily limit.
func DailyKey(p *policy.Policy, purse string) string {
	if p.PurseMaxPerDay(purse).LessThan(p.MaxPerDay) {
		return "purses." + purse + ".maxPerDay"
	}
	return "maxPerDay"
}

// Payees lists the policy's payees that are neither expired nor denied, or names one that the module would refuse.
func Payees(p *policy.Policy, account, moduleAddress, token common.Address, now time.Time) ([]common.Address, error) {
	refused := map[common.Address]string{account: "the paying account", moduleAddress: "the module", token: "the token"}
	refused[common.Address{}] = "the zero address"
	payees := allowlist(p, now)
	for _, payee := range payees {
		if what, is := refused[payee]; is {
			return nil, fmt.Errorf("allowlist: %s is %s, which the module refuses to pay: remove it", payee, what)
		}
	}
	return payees, nil
}

func allowlist(p *policy.Policy, now time.Time) []common.Address {
	payees := make([]common.Address, 0, len(p.Allowlist))
	for _, payee := range p.Allowlist {
		if !p.Payees[payee.Address].Expired(now) && !p.DeniedPayees[payee.Address] {
			payees = append(payees, payee.Address)
		}
	}
	return payees
}

// PayeeEdits is what makes the mandate's payees those of the policy.
func PayeeEdits(p *policy.Policy, m module.Mandate, now time.Time) (add, remove []common.Address) {
	wanted := allowlist(p, now)
	return without(wanted, m.Payees), without(m.Payees, wanted)
}

func without(all, some []common.Address) []common.Address {
	drop := make(map[common.Address]bool, len(some))
	for _, a := range some {
		drop[a] = true
	}
	return slices.DeleteFunc(slices.Clone(all), func(a common.Address) bool { return drop[a] })
}

// Changes names the terms of m that are out of line with want and open, which Derive and OpenAllowance made from p.
func Changes(p *policy.Policy, m module.Mandate, want bindings.Terms, open *big.Int, now time.Time) []string {
	have := m.Terms
	expiryDiffers := have.ValidUntil.Cmp(want.ValidUntil) != 0
	if p.SessionExpiresAt.IsZero() {
		expiryDiffers = m.ValidUntil().Sub(now) < renewWithin
	}
	var names []string
	for _, term := range []struct {
		name    string
		differs bool
	}{
		{"issuer", have.Issuer != want.Issuer},
		{"token", have.Token != want.Token},
		{"ceiling", have.Period != want.Period || differ(have.Ceiling, want.Ceiling)},
		{"open allowance", differ(m.Open(), open)},
		{"largest key cap", differ(have.MaxKeyCap, want.MaxKeyCap)},
		{"longest key lifetime", have.MaxKeyLifetime != want.MaxKeyLifetime},
		{"expiry", expiryDiffers},
	} {
		if term.differs {
			names = append(names, term.name)
		}
	}
	return names
}

func differ(a, b *big.Int) bool { return exceeds(a, b) || exceeds(b, a) }

// exceeds reports whether a is above b by more than a price move would explain.
func exceeds(a, b *big.Int) bool {
	gap := new(big.Int).Sub(a, b)
	return gap.Sign() > 0 && gap.Mul(gap, big.NewInt(tolerance)).Cmp(b) >= 0
}

// Bound is the most that m's ceiling, or its open allowance, gives up in a span that starts with it full, through all entrances.
func Bound(m module.Mandate, ceiling *big.Int, span time.Duration) *big.Int {
	lag := module.MaxOperationWindow
	if !m.IsV2() {
		lag += module.MaxBookLifetime
	}
	length := big.NewInt(int64(m.Terms.Period))
	seconds := big.NewInt(length.Int64() + int64(span/time.Second) + int64(lag/time.Second))
	loss := seconds.Mul(seconds, ceiling)
	return loss.Add(loss, length).Sub(loss, common.Big1).Quo(loss, length)
}

// Tokens writes minor units as whole tokens.
func Tokens(minor *big.Int, decimals uint8) string {
	return policy.FormatAmount(decimal.NewFromBigInt(minor, -int32(decimals)))
}

// Date writes a time in RFC 3339, in UTC.
func Date(t time.Time) string { return t.UTC().Format(time.RFC3339) }
