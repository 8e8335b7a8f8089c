package console

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/policy"
)

// meter is use of one limit, as a bar. Its widths are percentages. One with no Limit has only its label and its note.
type meter struct {
	Label, Used, Limit, Unit, Note string
	Spent, Committed               float64
	// Level names the bar's colour.
	Level string
}

func percent(part, whole decimal.Decimal) float64 {
	if !whole.IsPositive() {
		return 100
	}
	return min(100, max(0, part.Shift(2).DivRound(whole, 2).InexactFloat64()))
}

// figure writes an amount, or a number of payments if there is no unit.
func figure(amount decimal.Decimal, unit string) string {
	if unit == "" {
		return amount.String()
	}
	return money(amount.String())
}

func newMeter(label, unit string, spent, reserved, limit decimal.Decimal) meter {
	left := decimal.Max(limit.Sub(spent).Sub(reserved), decimal.Zero)
	m := meter{
		Label: label, Unit: unit, Used: figure(spent, unit), Limit: figure(limit, unit), Note: figure(left, unit) + " left",
		Spent: percent(spent, limit), Committed: percent(spent.Add(reserved), limit), Level: "fine",
	}
	if reserved.IsPositive() {
		m.Note += ", after " + figure(reserved, unit) + " that is reserved"
	}
	if left.IsZero() {
		m.Level = "full"
	} else if m.Committed >= 80 {
		m.Level = "high"
	}
	return m
}

var windows = map[string]string{
	policy.RuleMaxPerDay: "24 hours", policy.RuleMaxPerMonth: "this month", policy.RuleMaxCallsPerHour: "payments in the last hour",
	policy.RuleUnlistedPayees: "unlisted payees in 24 hours", ledger.RuleMaxPerPayee: "this unlisted payee in 24 hours",
	policy.RuleMaxPerTx: "each payment", policy.RuleApprovalAbove: "without approval",
}

func capital(words string) string { return strings.ToUpper(words[:1]) + words[1:] }

// scopeName writes team:research as "Team research".
func scopeName(scope string) string {
	kind, name, _ := strings.Cut(scope, ":")
	if name == "(none)" {
		return "Tasks with no " + kind
	} else if policy.ScopeKind(kind) == policy.ScopePayee {
		name = short(name)
	}
	return strings.TrimSpace(capital(kind) + " " + name)
}

func limitName(scope, rule string) string {
	if rule == policy.RuleMaxPerTask {
		return "The task's budget"
	}

	return scopeName(scope) + ", " + cmp.Or(windows[rule], rule)
}

func unitOf(rule, currency string) string {
	if rule == policy.RuleMaxCallsPerHour {
		return ""
	}
	return currency
}

func limitMeter(l engine.Limit, currency string) meter {
	m := newMeter(limitName(l.Scope, l.Rule), unitOf(l.Rule, currency), number(l.Spent), number(l.Reserved), number(l.Limit))
	if !l.ResetsAt.IsZero() {
		m.Note += ", renewed on " + l.ResetsAt.Format("2 Jan")
	}
	return m
}

// judgedMeter shows what a payment of this value added to a limit, at the time.
func judgedMeter(f ledger.Figure, value decimal.Decimal, currency string) meter {
	label, unit, used, limit := limitName(f.Scope, f.Rule), unitOf(f.Rule, currency), number(f.Used), number(f.Limit)
	if f.Limit == "" {
		return meter{Label: label, Note: "Other teams share it, so its figures are not shown"}
	}
	if unit == "" {
		value = decimal.NewFromInt(1)
	}
	m := newMeter(label, unit, used, value, limit)
	if m.Used, m.Note = figure(used, unit)+" + "+figure(value, unit), ""; f.Used == "" {
		m.Label, m.Used = capital(cmp.Or(windows[f.Rule], f.Rule)), figure(value, unit)
	}
	switch over := used.Add(value).Sub(limit); {
	case !over.IsPositive():
		m.Level = "fine"
	case f.Rule == policy.RuleApprovalAbove:
		m.Level, m.Note = "high", "A person must approve it"
	default:
		m.Note = figure(over, unit) + " too much"
	}
	return m
}

// overviewMeters returns the daily limit, the fullest of the others and each ceiling, and how many limits it left out.
func overviewMeters(o *engine.Overview, limits []engine.Limit) (meters []meter, more int) {
	const shown = 6
	own := policy.Scope{Kind: policy.ScopeAccount}
	if o.Team != "" {
		own = policy.Scope{Kind: policy.ScopeTeam, Name: o.Team}
	}
	day := engine.Limit{Scope: own.String(), Rule: policy.RuleMaxPerDay, Limit: o.Day.Limit, Spent: o.Day.Spent, Reserved: o.Day.Reserved}
	for _, l := range limits {
		if l.Scope != day.Scope || l.Rule != day.Rule {
			meters = append(meters, limitMeter(l, o.Currency))
		}
	}
	if more = max(0, len(meters)-shown); more > 0 {
		slices.SortStableFunc(meters, func(a, b meter) int { return cmp.Compare(b.Committed, a.Committed) })
	}
	meters = append([]meter{limitMeter(day, o.Currency)}, meters[:len(meters)-more]...)
	for _, p := range o.Purses {
		whose := ""
		if len(o.Purses) > 1 {
			whose = " of " + p.Name
		}
		meters = append(meters, ceilingMeters(p, whose)...)
	}
	return meters, more
}

func ceilingMeters(p engine.PurseOverview, whose string) (meters []meter) {
	chain := p.Onchain
	if chain == nil || chain.Mandate == "none" {
		return nil
	}
	add := func(label, ceilingMinor, leftMinor string) {
		ceiling := inTokens(ceilingMinor, p.Decimals)
		// It refills by the second, so its last digits are noise.
		used := decimal.Min(ceiling, ceiling.Sub(inTokens(leftMinor, p.Decimals)).RoundCeil(2))
		meters = append(meters, newMeter(label+whose, p.Symbol, used, decimal.Zero, ceiling))
	}
	if add("Onchain ceiling", chain.CeilingMinor, chain.CeilingLeftMinor); chain.OpenAllowanceMinor != "" {
		add("Onchain open allowance", chain.OpenAllowanceMinor, chain.OpenLeftMinor)
	}
	return meters
}
