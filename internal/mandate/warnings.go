package mandate

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/module"
)

const runSync = "run `purser mandate sync`"

// Finding is something wrong with a mandate, and what to do about it.
type Finding struct{ Detail, Remedy string }

func (f Finding) Error() string { return f.Detail + ": " + f.Remedy }

// The findings of a mandate that is not in force.
var (
	Absent = Finding{"the account has no mandate, so nothing can be paid", "run `purser attach`"}
	Frozen = Finding{"the mandate is frozen, so nothing can be paid", "have the owner sign the calls from `purser mandate thaw`"}
)

// NoOpenAllowance is the finding of a mandate in version 1 under a policy with unlistedPayees.
var NoOpenAllowance = Finding{"version 1 of the module pays only listed payees, so unlistedPayees allows nothing there", "run `purser mandate upgrade`"}

// command matches the start of a command that takes --purse, as a message quotes it.
var command = regexp.MustCompile("`purser (?:attach|deploy|mandate [a-z]+)(?: --purse [^ `]+)?")

// Aim makes the commands that a message advises act on one purse. An empty name changes nothing.
func Aim(message, purse string) string {
	return command.ReplaceAllStringFunc(message, func(found string) string {
		if purse == "" || strings.Contains(found, "--purse") {
			return found
		}
		return found + " --purse " + purse
	})
}

// PurseWarnings is Review in sentences. Their remedies name the purse, unless it is the main one.
func PurseWarnings(p *policy.Policy, purse string, m module.Mandate, q price.Quote, decimals uint8, now time.Time) (warnings []string) {
	for _, finding := range Review(p, purse, m, q, decimals, now) {
		if purse != config.MainPurse {
			finding.Remedy = Aim(finding.Remedy, purse)
		}
		warnings = append(warnings, finding.Error())
	}
	return warnings
}

// Review lists where the policy and a purse's mandate disagree, and whether the mandate
// is out of force or soon will be. With a zero Quote, amounts are not compared.
func Review(p *policy.Policy, purse string, m module.Mandate, q price.Quote, decimals uint8, now time.Time) []Finding {
	switch m.Status {
	case module.MandateNone:
		return []Finding{Absent}
	case module.MandateFrozen:
		return []Finding{Frozen}
	}
	var findings []Finding
	wider := func(one, other, format string, args ...any) {
		findings = append(findings, Finding{fmt.Sprintf("the %s is wider than the %s (%s)", one, other, fmt.Sprintf(format, args...)), runSync})
	}

	add, remove := PayeeEdits(p, m, now)
	if len(add) > 0 {
		wider("policy", "mandate", "the mandate does not list %s", some(add))
	}
	if len(remove) > 0 {
		wider("mandate", "policy", "a stolen key could still pay %s", some(remove))
	}

	switch open := OpenAllowance(p, purse, m.Version, q, decimals); {
	case p.UnlistedPayees != nil && !m.IsV2():
		findings = append(findings, NoOpenAllowance)
	case p.UnlistedPayees != nil && !q.Price.IsPositive():
	case exceeds(m.Open(), open):
		wider("mandate", "policy", "its open allowance lets a stolen issuer pay %s tokens to any address", Tokens(m.Open(), decimals))
	case exceeds(open, m.Open()):
		wider("policy", "mandate", "unlistedPayees comes to %s tokens a day and the open allowance to %s", Tokens(open, decimals), Tokens(m.Open(), decimals))
	}

	if q.Price.IsPositive() {
		daily := q.Minor(p.PurseMaxPerDay(purse), decimals)
		ceiling := new(big.Int).Mul(m.Terms.Ceiling, big.NewInt(int64(day/time.Second)))
		ceiling.Quo(ceiling, big.NewInt(int64(m.Terms.Period)))
		const gap = "%s comes to %s tokens and the ceiling to %s a day"
		if exceeds(daily, ceiling) {
			wider("policy", "mandate", gap, DailyKey(p, purse), Tokens(daily, decimals), Tokens(ceiling, decimals))
		} else if exceeds(ceiling, daily) {
			wider("mandate", "policy", gap, DailyKey(p, purse), Tokens(daily, decimals), Tokens(ceiling, decimals))
		}
		// No key gets more than the policy implies, whatever the mandate says.
		payment := q.Minor(p.MaxPerTx, decimals)
		if largest := largestKeyCap(p, purse, q, decimals); largest.Cmp(payment) < 0 {
			payment = largest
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
		findings = append(findings, Finding{fmt.Sprintf("the mandate expired at %s, so nothing can be paid", Date(end)), remedy})
	} else if end.Sub(now) < warnWithin {
		findings = append(findings, Finding{fmt.Sprintf("the mandate is about to expire, at %s", Date(end)), remedy})
	}
	return findings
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
