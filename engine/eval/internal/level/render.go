package level

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/policy"
)

// Render writes a policy file with the rules of p that the checker knows. It leaves out
// months, purses, payees' own terms, requireKnownAgent, and entries' rates and origins.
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
	if u := p.UnlistedPayees; u != nil {
		line("%s: %s", policy.RuleUnlistedPayees, unlisted(policy.UnlistedShare{MaxPerTx: &u.MaxPerTx, MaxPerDay: &u.MaxPerDay, MaxPerPayee: &u.MaxPerPayee}))
	}
	if len(p.DeniedPayees) > 0 {
		line("%s:", policy.RuleDeniedPayees)
	}
	for _, address := range slices.SortedFunc(maps.Keys(p.DeniedPayees), common.Address.Cmp) {
		line(`  - "%s"`, address)
	}
	entries := func(key string, entries map[string]policy.Entry) {
		if len(entries) > 0 {
			line("%s:", key)
		}
		for _, name := range slices.Sorted(maps.Keys(entries)) {
			line("  %q:", name)
			e, before := entries[name], len(text)
			if limits("    ", e); e.Passport != "" {
				line("    passport: %+q", e.Passport)
			}
			if e.UnlistedPayees != nil {
				line("    %s: %s", policy.RuleUnlistedPayees, unlisted(*e.UnlistedPayees))
			}
			if len(text) == before {
				line("    {}")
			}
		}
	}
	entries(policy.RuleTeams, p.Teams)
	entries(policy.RuleUsers, p.Users)
	entries(policy.RuleAgents, p.Agents)
	return text
}

func unlisted(share policy.UnlistedShare) string {
	var figures []string
	amounts := []*decimal.Decimal{share.MaxPerTx, share.MaxPerDay, share.MaxPerPayee}
	for i, key := range []string{policy.RuleMaxPerTx, policy.RuleMaxPerDay, "maxPerPayee"} {
		if amounts[i] != nil {
			figures = append(figures, key+": "+policy.FormatAmount(*amounts[i]))
		}
	}
	if figures == nil {
		return fmt.Sprint(!share.Off)
	}
	return "{" + strings.Join(figures, ", ") + "}"
}

func seconds(d time.Duration) decimal.Decimal { return decimal.New(d.Nanoseconds(), -9) }
