package policy

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/internal/yamlfile"
)

// Warnings lists what is valid but probably not meant: rules that can never
// fire, rules that let nothing through, and a missing limit on the rate.
func (p *Policy) Warnings(now time.Time) []Diagnostic {
	w := &warner{policy: p, found: slices.Clone(p.parseWarnings)}
	w.amounts("", p.asAgent(), p.Limits(""))
	w.timing(now)
	w.dust()
	listed := addressSet(p.Allowlist)
	for i, origin := range p.Origins {
		if origin.Payee != nil && !listed[*origin.Payee] {
			w.warn(fmt.Sprintf("%s[%d].payee", RuleOrigins, i), "%s is not on the allowlist, so nothing can be bought from %s", origin.Payee, origin.Origin)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.Agents)) {
		prefix, agent := "agents."+name+".", p.Agents[name]
		w.amounts(prefix, w.withoutWider(prefix, agent), p.Limits(name))
		for _, payee := range agent.Allowlist {
			if !listed[payee.Address] {
				w.warn(prefix+RuleAllowlist, "%s is not on the account's allowlist, so the agent cannot pay it", payee.Address)
			}
		}
	}
	yamlfile.Sort(w.found)
	return w.found
}

type warner struct {
	policy *Policy
	found  []Diagnostic
}

func (w *warner) warn(key, format string, args ...any) {
	w.found = append(w.found, Diagnostic{Line: w.policy.lines[key], Key: key, Message: fmt.Sprintf(format, args...), Warning: true})
}

// withoutWider warns of an agent's amounts that exceed the account's, and returns the others.
func (w *warner) withoutWider(prefix string, agent Agent) Agent {
	keep := func(rule string, own, account *decimal.Decimal) *decimal.Decimal {
		if own == nil || account == nil || own.LessThanOrEqual(*account) {
			return own
		}
		w.warn(prefix+rule, "%s is above the account's %s, so it has no effect: an agent can only be tighter", FormatAmount(*own), FormatAmount(*account))
		return nil
	}
	account := w.policy.asAgent()
	return Agent{
		MaxPerTx:             keep(RuleMaxPerTx, agent.MaxPerTx, account.MaxPerTx),
		MaxPerTask:           keep(RuleMaxPerTask, agent.MaxPerTask, account.MaxPerTask),
		MaxPerDay:            keep(RuleMaxPerDay, agent.MaxPerDay, account.MaxPerDay),
		RequireApprovalAbove: keep(RuleApprovalAbove, agent.RequireApprovalAbove, account.RequireApprovalAbove),
	}
}

// bound is a limit on the size of one payment.
type bound struct {
	name  string
	value decimal.Decimal
}

// amounts judges the amounts written under prefix against the limits in effect there.
func (w *warner) amounts(prefix string, written Agent, limits Limits) {
	perTx := bound{RuleMaxPerTx, limits.MaxPerTx}
	perTask := bound{RuleMaxPerTask, limits.MaxPerTask}
	perDay := bound{RuleMaxPerDay, *tighter(&limits.MaxPerDay, limits.AgentMaxPerDay)}
	perKey := bound{"the largest cap of a key, which is half of maxPerDay", limits.MaxPerDay.Mul(decimal.New(5, -1))}

	check := func(rule string, amount *decimal.Decimal, b bound, consequence string) {
		if amount != nil && amount.GreaterThan(b.value) {
			w.warn(prefix+rule, "%s is above %s (%s), so %s", FormatAmount(*amount), b.name, FormatAmount(b.value), consequence)
		}
	}
	check(RuleMaxPerTx, written.MaxPerTx, perTask, "it can never be the limit that stops a payment")
	check(RuleMaxPerTx, written.MaxPerTx, lowest(perDay, perKey), "no payment can be that large")
	check(RuleMaxPerTask, written.MaxPerTask, lowest(perDay, perKey), "a task cannot spend that much with one key in one day")

	if threshold, b := written.RequireApprovalAbove, lowest(perTx, perTask, perDay, perKey); threshold != nil && threshold.GreaterThanOrEqual(b.value) {
		w.warn(prefix+RuleApprovalAbove, "%s is not below %s (%s), so it can never hold a payment: larger ones are denied", FormatAmount(*threshold), b.name, FormatAmount(b.value))
	}
	for i, amount := range []*decimal.Decimal{written.MaxPerTx, written.MaxPerTask, written.MaxPerDay} {
		if amount != nil && amount.IsZero() {
			w.warn(prefix+[]string{RuleMaxPerTx, RuleMaxPerTask, RuleMaxPerDay}[i], zeroDeniesAll)
		}
	}
}

const zeroDeniesAll = "0 means zero, not no limit: every payment is denied"

func lowest(bounds ...bound) bound {
	return slices.MinFunc(bounds, func(a, b bound) int { return a.value.Cmp(b.value) })
}

func (w *warner) timing(now time.Time) {
	p := w.policy
	if p.expired(now) {
		w.warn(RuleSessionExpiresAt, "%s is in the past: every payment is denied", p.SessionExpiresAt.Format(time.RFC3339))
	}
	if p.AllowedHours != nil && p.AllowedHours.First == p.AllowedHours.Last {
		w.warn(RuleAllowedHours, "%s allows one minute a day; the whole day is 00:00-23:59", p.AllowedHours)
	}
	if p.ApprovalTimeout == 0 {
		w.warn(RuleApprovalTimeout, "0 means zero, not no limit: a held payment is denied before anyone can approve it")
	}
	switch limit := p.MaxCallsPerHour; {
	case limit == nil:
	case *limit == 0:
		w.warn(RuleMaxCallsPerHour, zeroDeniesAll)
	case p.CooldownPerPayee >= time.Millisecond:
		perPayee := int64((time.Hour + p.CooldownPerPayee - 1) / p.CooldownPerPayee)
		if most := perPayee * int64(len(p.Allowlist)); *limit > most {
			w.warn(RuleMaxCallsPerHour, "%d can never be reached: %s allows the listed payees %d in an hour", *limit, RuleCooldown, most)
		}
	}
}

// dust warns if only amounts limit the number of payments, as millions of the smallest fit in any budget.
func (w *warner) dust() {
	p := w.policy
	everyPaymentHeld := p.RequireApprovalAbove != nil && p.RequireApprovalAbove.IsZero()
	if p.MaxCallsPerHour == nil && p.CooldownPerPayee == 0 && !everyPaymentHeld {
		w.warn(RuleMaxCallsPerHour, "is not set, and there is no %s, so a stream of tiny payments could use up the relayer's gas: set one of them", RuleCooldown)
	}
}
