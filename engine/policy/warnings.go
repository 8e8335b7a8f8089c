package policy

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/internal/yamlfile"
)

// Warnings lists what is valid but probably not meant: rules that can never
// fire, rules that let nothing through, and a missing limit on the rate.
func (p *Policy) Warnings(now time.Time) []Diagnostic {
	w := &warner{policy: p, found: slices.Clone(p.parseWarnings)}
	w.listed = addressSet(p.Allowlist)
	w.amounts("", p.account().Entry, p.account().Entry)
	w.timing(now)
	w.dust()
	w.ties()
	w.origins("", p.Origins)
	w.allowance("", p.UnlistedPayees.asShare(), &UnlistedShare{MaxPerTx: &p.MaxPerTx, MaxPerDay: &p.MaxPerDay})
	for _, payee := range p.Allowlist {
		if p.DeniedPayees[payee.Address] {
			w.warn(RuleDeniedPayees, "%s is on the allowlist too, and is not paid", payee.Address)
		}
		prefix, terms := p.payeeKeys[payee.Address]+".", p.Payees[payee.Address]
		if w.share(prefix, terms.Share); terms.Expired(now) {
			w.warn(prefix+RulePayeeExpiresAt, "%s is in the past: %s is not paid", terms.ExpiresAt.Format(time.RFC3339), payee.Address)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.Purses)) {
		w.share(RulePurses+"."+name+".", p.Purses[name])
	}
	for _, e := range p.named() {
		w.entry(e)
	}
	if _, hasDefault := p.Agents[Default]; p.RequireKnownAgent && (len(p.Agents) == 0 || hasDefault && len(p.Agents) == 1) {
		w.warn(RuleKnownAgent, "no agent has an entry of its own, so no task can be opened")
	} else if p.RequireKnownAgent && hasDefault {
		w.warn(yamlfile.Key(RuleAgents, Default), "has no effect: %s refuses every agent that has no entry of its own", RuleKnownAgent)
	}
	yamlfile.Sort(w.found)
	return w.found
}

type warner struct {
	policy *Policy
	listed map[common.Address]bool
	found  []Diagnostic
}

func (w *warner) warn(key, format string, args ...any) {
	w.found = append(w.found, Diagnostic{Line: w.policy.lines[key], Key: key, Message: fmt.Sprintf(format, args...), Warning: true})
}

// entry judges the entry of a team, a user or an agent.
func (w *warner) entry(e scoped) {
	p, prefix := w.policy, e.key()+"."
	written := w.withoutWider(prefix, e.Entry)
	w.amounts(prefix, written, Entry{
		MaxPerTx: tighter(&p.MaxPerTx, e.MaxPerTx), MaxPerTask: tighter(&p.MaxPerTask, e.MaxPerTask), MaxPerDay: tighter(&p.MaxPerDay, e.MaxPerDay),
	})
	switch calls := e.MaxCallsPerHour; {
	case calls == nil:
	case *calls == 0:
		w.warn(prefix+RuleMaxCallsPerHour, zeroDeniesAll)
	case p.MaxCallsPerHour != nil && *calls > *p.MaxCallsPerHour:
		w.warn(prefix+RuleMaxCallsPerHour, "%d is above the account's %d, so it has no effect", *calls, *p.MaxCallsPerHour)
	}
	for _, payee := range e.Allowlist {
		if !w.listed[payee.Address] && (p.UnlistedPayees == nil || e.barsUnlisted()) {
			w.warn(prefix+RuleAllowlist, "%s is not on the account's allowlist, so the %s cannot pay it", payee.Address, e.Kind)
		}
	}
	if e.UnlistedPayees != nil && !e.UnlistedPayees.Off && p.UnlistedPayees == nil {
		w.warn(prefix+RuleUnlistedPayees, "has no effect, since the account has no %s", RuleUnlistedPayees)
	} else {
		w.allowance(prefix, e.UnlistedPayees, p.UnlistedPayees.asShare())
	}
	w.origins(prefix, e.Origins)
	mayBePublic := p.AnyPublicOrigin && (e.AnyPublicOrigin == nil || *e.AnyPublicOrigin)
	for i, own := range e.Origins {
		key := fmt.Sprintf("%s%s[%d]", prefix, RuleOrigins, i)
		if origin, listed := find(p.Origins, own.Origin); !listed && (!mayBePublic || !strings.HasPrefix(own.Origin, "https://")) {
			w.warn(key, "%s is not among the account's origins, so the %s cannot buy from it", own.Origin, e.Kind)
		} else if own.Payee != nil && origin.Payee != nil && *own.Payee != *origin.Payee {
			w.warn(key, "the account ties %s to another payee, so the %s cannot buy from it", own.Origin, e.Kind)
		}
	}
	if e.AnyPublicOrigin != nil && *e.AnyPublicOrigin && (!p.AnyPublicOrigin || e.Origins != nil) {
		w.warn(prefix+keyAnyPublicOrigin, "has no effect unless the account sets it too, and the %s lists no origins of its own", e.Kind)
	}
}

// allowance judges the figures for unlisted payees that are written under prefix against those that bound them.
func (w *warner) allowance(prefix string, own, wider *UnlistedShare) {
	if own == nil || wider == nil {
		return
	}
	check := func(key string, figure, bound *decimal.Decimal) {
		key = prefix + RuleUnlistedPayees + "." + key
		if _, written := w.policy.lines[key]; !written || figure == nil {
			return
		}
		if figure.IsZero() {
			w.warn(key, "0 means zero, not no limit: no unlisted payee is paid")
		} else if bound != nil && figure.GreaterThan(*bound) {
			w.warn(key, "%s is above %s, which another limit allows at most, so it has no effect", FormatAmount(*figure), FormatAmount(*bound))
		}
	}
	check(RuleMaxPerTx, own.MaxPerTx, tighter(wider.MaxPerTx, tighter(own.MaxPerPayee, own.MaxPerDay)))
	check(RuleMaxPerDay, own.MaxPerDay, wider.MaxPerDay)
	check(keyMaxPerPayee, own.MaxPerPayee, tighter(wider.MaxPerPayee, own.MaxPerDay))
}

func (w *warner) origins(prefix string, origins []Origin) {
	for i, origin := range origins {
		key := fmt.Sprintf("%s%s[%d]", prefix, RuleOrigins, i)
		if origin.Payee != nil && !w.listed[*origin.Payee] && w.policy.UnlistedPayees == nil {
			w.warn(key+".payee", "%s is not on the allowlist, so nothing can be bought from %s", origin.Payee, origin.Origin)
		}
		if u, err := url.Parse(origin.Origin); err == nil && w.policy.denies(u) {
			w.warn(key, "%s is also among the %s, so nothing can be bought from it", origin.Origin, keyDeniedOrigins)
		}
	}
}

// share judges the limits of a purse or a payee.
func (w *warner) share(prefix string, s Share) {
	w.periods(prefix, w.withoutWider(prefix, Entry{MaxPerDay: s.MaxPerDay, MaxPerMonth: s.MaxPerMonth}))
}

// periods judges the daily and the monthly limit that are written under prefix.
func (w *warner) periods(prefix string, written Entry) {
	day, month := written.MaxPerDay, written.MaxPerMonth
	if day != nil && day.IsZero() {
		w.warn(prefix+RuleMaxPerDay, zeroDeniesAll)
	}
	if month != nil && month.IsZero() {
		w.warn(prefix+RuleMaxPerMonth, zeroDeniesAll)
	} else if day != nil && month != nil && day.GreaterThan(*month) {
		w.warn(prefix+RuleMaxPerDay, "%s is above %s (%s), which stops payments first", FormatAmount(*day), RuleMaxPerMonth, FormatAmount(*month))
	}
}

// withoutWider warns of an entry's amounts that exceed the account's, and returns the others.
func (w *warner) withoutWider(prefix string, e Entry) Entry {
	keep := func(rule string, own, account *decimal.Decimal) *decimal.Decimal {
		if own == nil || account == nil || own.LessThanOrEqual(*account) {
			return own
		}
		w.warn(prefix+rule, "%s is above the account's %s, so it has no effect: an entry can only be tighter", FormatAmount(*own), FormatAmount(*account))
		return nil
	}
	account := w.policy.account()
	return Entry{
		MaxPerTx:                 keep(RuleMaxPerTx, e.MaxPerTx, account.MaxPerTx),
		MaxPerTask:               keep(RuleMaxPerTask, e.MaxPerTask, account.MaxPerTask),
		MaxPerDay:                keep(RuleMaxPerDay, e.MaxPerDay, account.MaxPerDay),
		MaxPerMonth:              keep(RuleMaxPerMonth, e.MaxPerMonth, account.MaxPerMonth),
		RequireApprovalAbove:     keep(RuleApprovalAbove, e.RequireApprovalAbove, account.RequireApprovalAbove),
		RequireTwoApprovalsAbove: keep(RuleTwoApprovalsAbove, e.RequireTwoApprovalsAbove, account.RequireTwoApprovalsAbove),
	}
}

// bound is a limit on the size of one payment.
type bound struct {
	name  string
	value decimal.Decimal
}

// amounts judges the amounts written under prefix against the limits in effect there.
func (w *warner) amounts(prefix string, written, inEffect Entry) {
	p := w.policy
	perTx := bound{RuleMaxPerTx, *inEffect.MaxPerTx}
	perTask := bound{RuleMaxPerTask, *inEffect.MaxPerTask}
	perDay := bound{RuleMaxPerDay, *inEffect.MaxPerDay}
	perKey := bound{"the largest cap of a key, which is half of maxPerDay", p.MaxPerDay.Mul(decimal.New(5, -1))}
	if p.MaxPerTx.GreaterThan(perKey.value) {
		perKey = bound{"the largest cap of a key, which is just below maxPerDay", decimal.Max(p.MaxPerTx, p.MaxPerDay.Mul(decimal.New(98, -2)))}
	}

	check := func(rule string, amount *decimal.Decimal, b bound, consequence string) {
		if amount != nil && amount.GreaterThan(b.value) {
			w.warn(prefix+rule, "%s is above %s (%s), so %s", FormatAmount(*amount), b.name, FormatAmount(b.value), consequence)
		}
	}
	check(RuleMaxPerTx, written.MaxPerTx, perTask, "it can never be the limit that stops a payment")
	check(RuleMaxPerTx, written.MaxPerTx, perDay, "no payment can be that large")
	if written.MaxPerTx != nil && written.MaxPerTx.IsPositive() && written.MaxPerTx.Equal(p.MaxPerDay) {
		w.warn(prefix+RuleMaxPerTx, "%s is all of maxPerDay, and a key's cap is always below that, so no payment can be quite that large", FormatAmount(p.MaxPerDay))
	}
	check(RuleMaxPerTask, written.MaxPerTask, lowest(perDay, perKey), "a task cannot spend that much with one key in one day")

	checkThreshold := func(rule string, threshold *decimal.Decimal) {
		if b := lowest(perTx, perTask, perDay); threshold != nil && threshold.GreaterThanOrEqual(b.value) {
			w.warn(prefix+rule, "%s is not below %s (%s), so it can never hold a payment: larger ones are denied", FormatAmount(*threshold), b.name, FormatAmount(b.value))
		}
	}
	checkThreshold(RuleApprovalAbove, written.RequireApprovalAbove)
	checkThreshold(RuleTwoApprovalsAbove, written.RequireTwoApprovalsAbove)
	if two := tighter(p.RequireTwoApprovalsAbove, written.RequireTwoApprovalsAbove); two != nil {
		check(RuleApprovalAbove, written.RequireApprovalAbove, bound{RuleTwoApprovalsAbove, *two}, "it has no effect: smaller payments already wait for two people")
	}
	for i, amount := range []*decimal.Decimal{written.MaxPerTx, written.MaxPerTask} {
		if amount != nil && amount.IsZero() {
			w.warn(prefix+[]string{RuleMaxPerTx, RuleMaxPerTask}[i], zeroDeniesAll)
		}
	}
	w.periods(prefix, written)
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
	case p.CooldownPerPayee >= time.Millisecond && p.UnlistedPayees == nil:
		perPayee := int64((time.Hour + p.CooldownPerPayee - 1) / p.CooldownPerPayee)
		if most := perPayee * int64(len(p.Allowlist)); *limit > most {
			w.warn(RuleMaxCallsPerHour, "%d can never be reached: %s allows the listed payees %d in an hour", *limit, RuleCooldown, most)
		}
	}
}

// dust warns if only amounts limit the number of payments, as millions of the smallest fit in any budget.
func (w *warner) dust() {
	p := w.policy
	threshold := tighter(p.RequireApprovalAbove, p.RequireTwoApprovalsAbove)
	everyPaymentHeld := threshold != nil && threshold.IsZero()
	if p.MaxCallsPerHour == nil && p.CooldownPerPayee > 0 && p.UnlistedPayees != nil && !everyPaymentHeld {
		w.warn(RuleMaxCallsPerHour, "is not set, and each unlisted payee has a cooldown of its own, so a stream of tiny payments could use up the relayer's gas")
	}
	if p.MaxCallsPerHour == nil && p.CooldownPerPayee == 0 && !everyPaymentHeld {
		w.warn(RuleMaxCallsPerHour, "is not set, and there is no %s, so a stream of tiny payments could use up the relayer's gas: set one of them", RuleCooldown)
	}
}
