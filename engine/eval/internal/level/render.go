package level

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/policy"
)

// Render writes a policy file that means p.
func Render(p *policy.Policy) (text []byte) {
	line := func(format string, args ...any) { text = fmt.Appendf(text, format+"\n", args...) }
	limits := func(indent string, a policy.Agent) {
		amounts := []*decimal.Decimal{a.MaxPerTx, a.MaxPerTask, a.MaxPerDay, a.RequireApprovalAbove}
		for i, key := range []string{policy.RuleMaxPerTx, policy.RuleMaxPerTask, policy.RuleMaxPerDay, policy.RuleApprovalAbove} {
			if amounts[i] != nil {
				line("%s%s: %s", indent, key, policy.FormatAmount(*amounts[i]))
			}
		}
		if a.Allowlist != nil {
			line("%s%s:", indent, policy.RuleAllowlist)
		}
		for _, payee := range a.Allowlist {
			if payee.Name == "" {
				line(`%s  - "%s"`, indent, payee.Address)
			} else {
				line(`%s  - {address: "%s", name: %+q}`, indent, payee.Address, payee.Name)
			}
		}
	}

	line("currency: %s", p.Currency)
	limits("", policy.Agent{
		MaxPerTx: &p.MaxPerTx, MaxPerTask: &p.MaxPerTask, MaxPerDay: &p.MaxPerDay, RequireApprovalAbove: p.RequireApprovalAbove, Allowlist: p.Allowlist,
	})
	if p.MaxCallsPerHour != nil {
		line("%s: %d", policy.RuleMaxCallsPerHour, *p.MaxCallsPerHour)
	}
	line("%s: %s", policy.RuleCooldown, seconds(p.CooldownPerPayee))
	if !p.SessionExpiresAt.IsZero() {
		line("%s: %q", policy.RuleSessionExpiresAt, p.SessionExpiresAt.Format(time.RFC3339Nano))
	}
	if p.AllowedHours != nil {
		line("%s: %q", policy.RuleAllowedHours, p.AllowedHours)
	}
	line("timezone: %s", p.Timezone)
	line("%s: %t", policy.RuleNewPayee, p.RequireApprovalForNewPayee)
	line("%s: %t", policy.RuleSimulationMismatch, p.RequireApprovalOnSimulationMismatch)
	line("%s: %ss", policy.RuleApprovalTimeout, seconds(p.ApprovalTimeout))
	line("%s: %t", policy.RuleRequireReason, p.RequireReasonField)

	if len(p.Origins) > 0 {
		line("%s:", policy.RuleOrigins)
	}
	for _, origin := range p.Origins {
		if line("  - origin: %q", origin.Origin); origin.Payee != nil {
			line(`    payee: "%s"`, origin.Payee)
		}
	}
	if len(p.Agents) > 0 {
		line("agents:")
	}
	for _, name := range slices.Sorted(maps.Keys(p.Agents)) {
		line("  %q:", name)
		before := len(text)
		if limits("    ", p.Agents[name]); p.Agents[name].Passport != "" {
			line("    passport: %+q", p.Agents[name].Passport)
		}
		if len(text) == before {
			line("    {}")
		}
	}
	return text
}

func seconds(d time.Duration) decimal.Decimal { return decimal.New(d.Nanoseconds(), -9) }
