package policy

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"
)

// hashDomain versions the encoding below. Audit logs hold these hashes, so any
// change to the lines of an existing policy needs a new version.
const hashDomain = "purser-policy/1"

func (p *Policy) hash() string {
	return fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(p.canonical())))
}

// canonical writes the domain, then one line for each fact of the policy in byte order.
func (p *Policy) canonical() string {
	var lines []string
	add := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	addLimits := func(prefix string, limits Agent) {
		for rule, amount := range map[string]*decimal.Decimal{
			RuleMaxPerTx: limits.MaxPerTx, RuleMaxPerTask: limits.MaxPerTask,
			RuleMaxPerDay: limits.MaxPerDay, RuleApprovalAbove: limits.RequireApprovalAbove,
		} {
			if amount != nil {
				add("%s%s %s", prefix, rule, amount)
			}
		}
		for _, payee := range limits.Allowlist {
			add("%s%s %#x %s", prefix, RuleAllowlist, payee.Address, cmp.Or(fmt.Sprintf("%x", payee.Name), "unnamed"))
		}
	}

	add("currency %s", p.Currency)
	addLimits("", p.asAgent())
	if p.MaxCallsPerHour != nil {
		add("%s %d", RuleMaxCallsPerHour, *p.MaxCallsPerHour)
	}
	add("%s %dns", RuleCooldown, p.CooldownPerPayee)
	if !p.SessionExpiresAt.IsZero() {
		add("%s %s", RuleSessionExpiresAt, p.SessionExpiresAt.Format(time.RFC3339Nano))
	}
	if p.AllowedHours != nil {
		add("%s %s %s", RuleAllowedHours, p.AllowedHours, p.Timezone)
	}
	add("%s %t", RuleNewPayee, p.RequireApprovalForNewPayee)
	add("%s %t", RuleSimulationMismatch, p.RequireApprovalOnSimulationMismatch)
	add("%s %dns", RuleApprovalTimeout, p.ApprovalTimeout)
	add("%s %t", RuleRequireReason, p.RequireReasonField)
	for _, origin := range p.Origins {
		if origin.Payee != nil {
			add("%s %s %#x", RuleOrigins, origin.Origin, *origin.Payee)
		} else {
			add("%s %s", RuleOrigins, origin.Origin)
		}
	}
	for name, agent := range p.Agents {
		addLimits("agent "+name+" ", agent)
		if agent.Passport != "" {
			add("agent %s passport %x", name, filepath.ToSlash(agent.Passport))
		}
	}
	slices.Sort(lines)
	return hashDomain + "\n" + strings.Join(lines, "\n") + "\n"
}

// asAgent returns the account's values for the keys that an agent can also have.
func (p *Policy) asAgent() Agent {
	return Agent{
		MaxPerTx: &p.MaxPerTx, MaxPerTask: &p.MaxPerTask, MaxPerDay: &p.MaxPerDay,
		RequireApprovalAbove: p.RequireApprovalAbove, Allowlist: p.Allowlist,
	}
}
