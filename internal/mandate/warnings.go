package mandate

import (
	"fmt"
	"math/big"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/module"
)

const (
	runSync = "run `purser mandate sync`"
	// Absent and Frozen are the warnings for a mandate that is not in force.
	Absent = "the account has no mandate, so nothing can be paid: run `purser attach`"
	Frozen = "the mandate is frozen, so nothing can be paid: the owner lifts that with the calls from `purser mandate thaw`"
)

// Warnings lists, each with its remedy, where the policy and the mandate disagree, and whether the
// mandate is out of force or soon will be. With a zero Quote, amounts are not compared.
func Warnings(p *policy.Policy, m module.Mandate, q price.Quote, decimals uint8, now time.Time) []string {
	switch m.Status {
	case module.MandateNone:
		return []string{Absent}
	case module.MandateFrozen:
		return []string{Frozen}
	}
	var warnings []string
	wider := func(one, other, format string, args ...any) {
		warnings = append(warnings, fmt.Sprintf("the %s is wider than the %s: %s; %s", one, other, fmt.Sprintf(format, args...), runSync))
	}

	add, remove := PayeeEdits(p, m)
	if len(add) > 0 {
		wider("policy", "mandate", "the mandate does not list %s", some(add))
	}
	if len(remove) > 0 {
		wider("mandate", "policy", "a stolen key could still pay %s", some(remove))
	}

	if q.Price.IsPositive() {
		daily := q.Minor(p.MaxPerDay, decimals)
		ceiling := new(big.Int).Mul(m.Terms.Ceiling, big.NewInt(int64(day/time.Second)))
		ceiling.Quo(ceiling, big.NewInt(int64(m.Terms.Period)))
		const gap = "maxPerDay comes to %s tokens and the ceiling to %s a day"
		if exceeds(daily, ceiling) {
			wider("policy", "mandate", gap, Tokens(daily, decimals), Tokens(ceiling, decimals))
		} else if exceeds(ceiling, daily) {
			wider("mandate", "policy", gap, Tokens(daily, decimals), Tokens(ceiling, decimals))
		}
		// No key gets more than half a day's limit, whatever the mandate says.
		payment := q.Minor(p.MaxPerTx, decimals)
		if half := new(big.Int).Rsh(daily, 1); half.Cmp(payment) < 0 {
			payment = half
		}
		if exceeds(payment, m.Terms.MaxKeyCap) {
			wider("policy", "mandate", "one payment may be %s tokens and the largest key cap is %s", Tokens(payment, decimals), Tokens(m.Terms.MaxKeyCap, decimals))
		}
	}

	end, wanted := m.ValidUntil(), p.SessionExpiresAt
	remedy := runSync + " to renew it"
	if !wanted.IsZero() {
		const gap = "sessionExpiresAt is %s and the mandate ends at %s"
		switch {
		case wanted.Unix() > end.Unix():
			wider("policy", "mandate", gap, Date(wanted), Date(end))
		case wanted.Unix() < end.Unix():
			wider("mandate", "policy", gap, Date(wanted), Date(end))
		default:
			remedy = "move sessionExpiresAt and " + runSync
		}
	}
	if now.Unix() > end.Unix() {
		warnings = append(warnings, fmt.Sprintf("the mandate expired at %s, so nothing can be paid: %s", Date(end), remedy))
	} else if end.Sub(now) < warnWithin {
		warnings = append(warnings, fmt.Sprintf("the mandate is about to expire, at %s: %s", Date(end), remedy))
	}
	return warnings
}

func some(payees []common.Address) string {
	const shown = 3
	var names []string
	for _, payee := range payees[:min(shown, len(payees))] {
		names = append(names, payee.Hex())
	}
	if len(payees) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(payees)-shown)
	}
	return strings.Join(names, ", ")
}
