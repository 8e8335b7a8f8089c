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
	addAmount := func(prefix, rule string, amount *decimal.Decimal) {
		if amount != nil {
			add("%s%s %s", prefix, rule, amount)
		}
	}
	monthly := false
	addShare := func(prefix string, s Share) {
		addAmount(prefix, RuleMaxPerDay, s.MaxPerDay)
		addAmount(prefix, RuleMaxPerMonth, s.MaxPerMonth)
		monthly = monthly || s.MaxPerMonth != nil
	}
	addEntry := func(prefix string, e Entry) {
		addAmount(prefix, RuleMaxPerTx, e.MaxPerTx)
		addAmount(prefix, RuleMaxPerTask, e.MaxPerTask)
		addAmount(prefix, RuleApprovalAbove, e.RequireApprovalAbove)
		addAmount(prefix, RuleTwoApprovalsAbove, e.RequireTwoApprovalsAbove)
		addShare(prefix, Share{e.MaxPerDay, e.MaxPerMonth})
		if e.MaxCallsPerHour != nil {
			add("%s%s %d", prefix, RuleMaxCallsPerHour, *e.MaxCallsPerHour)
		}
		for _, payee := range e.Allowlist {
			add("%s%s %#x %s", prefix, RuleAllowlist, payee.Address, cmp.Or(fmt.Sprintf("%x", payee.Name), "unnamed"))
		}
		for _, origin := range e.Origins {
			if origin.Payee != nil {
				add("%s%s %s %#x", prefix, RuleOrigins, origin.Origin, *origin.Payee)
			} else {
				add("%s%s %s", prefix, RuleOrigins, origin.Origin)
			}
		}
		if e.Origins != nil && len(e.Origins) == 0 {
			add("%s%s none", prefix, RuleOrigins)
		}
		if e.AnyPublicOrigin != nil && !*e.AnyPublicOrigin {
			add("%s%s false", prefix, keyAnyPublicOrigin)
		}
		for _, purse := range e.Purses {
			add("%s%s %s", prefix, RulePurses, purse)
		}
		for _, team := range e.Teams {
			add("%s%s %s", prefix, RuleTeams, team)
		}
		if u := e.UnlistedPayees; u != nil {
			add("%s%s %t", prefix, RuleUnlistedPayees, !u.Off)
			addAmount(prefix+RuleUnlistedPayees+" ", RuleMaxPerTx, u.MaxPerTx)
			addAmount(prefix+RuleUnlistedPayees+" ", RuleMaxPerDay, u.MaxPerDay)
			addAmount(prefix+RuleUnlistedPayees+" ", keyMaxPerPayee, u.MaxPerPayee)
		}
		if e.Passport != "" {
			add("%spassport %x", prefix, filepath.ToSlash(e.Passport))
		}
	}

	add("currency %s", p.Currency)
	addEntry("", p.account().Entry)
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
	addAmount("", keyWarnAt, p.WarnAt)
	if p.AnyPublicOrigin {
		add("%s true", keyAnyPublicOrigin)
	}
	for _, denied := range p.DeniedOrigins {
		add("%s %s", keyDeniedOrigins, denied)
	}
	for address := range p.DeniedPayees {
		add("%s %#x", RuleDeniedPayees, address)
	}
	if p.RequireKnownAgent {
		add("%s true", RuleKnownAgent)
	}
	_, hasDefaultAgent := p.Agents[Default]
	for _, e := range p.named() {
		subject := string(e.Kind) + " " + e.Name
		addEntry(subject+" ", e.Entry)
		// Merely having an entry is a fact too. Released policies have no such line for an agent.
		if e.Kind != ScopeAgent || p.RequireKnownAgent || hasDefaultAgent {
			add("%s", subject)
		}
	}
	for name, share := range p.Purses {
		addShare("purse "+name+" ", share)
	}
	for address, terms := range p.Payees {
		prefix := fmt.Sprintf("payee %#x ", address)
		if addShare(prefix, terms.Share); !terms.ExpiresAt.IsZero() {
			add("%s%s %s", prefix, RulePayeeExpiresAt, terms.ExpiresAt.Format(time.RFC3339Nano))
		}
	}
	if monthly {
		add("months %s", p.Timezone)
	}
	slices.Sort(lines)
	return hashDomain + "\n" + strings.Join(lines, "\n") + "\n"
}
