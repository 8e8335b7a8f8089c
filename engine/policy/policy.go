// Package policy reads an operator's policy file and judges payments by it.
// Judging is pure: the time and the usage so far are arguments.
package policy

import (
	_ "embed"
	"encoding/json"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

// The rules, each named by its key in the policy file.
const (
	RuleMaxPerTx           = "maxPerTx"
	RuleMaxPerTask         = "maxPerTask"
	RuleMaxPerDay          = "maxPerDay"
	RuleAllowlist          = "allowlist"
	RuleMaxCallsPerHour    = "maxCallsPerHour"
	RuleCooldown           = "cooldownSecondsPerPayee"
	RuleSessionExpiresAt   = "sessionExpiresAt"
	RuleAllowedHours       = "allowedHours"
	RuleRequireReason      = "requireReasonField"
	RuleApprovalAbove      = "requireApprovalAbove"
	RuleTwoApprovalsAbove  = "requireTwoApprovalsAbove"
	RuleNewPayee           = "requireApprovalForNewPayee"
	RuleSimulationMismatch = "requireApprovalOnSimulationMismatch"
	RuleApprovalTimeout    = "approvalTimeout"
	RuleOrigins            = "origins"
	RuleMaxPerMonth        = "maxPerMonth"
	RulePayeeExpiresAt     = "expiresAt"
	RuleTeams              = "teams"
	RuleUsers              = "users"
	RuleAgents             = "agents"
	RuleKnownAgent         = "requireKnownAgent"
	RulePurses             = "purses"
	RuleUnlistedPayees     = "unlistedPayees"
	RuleDeniedPayees       = "deniedPayees"
	// RuleLookalikePayee has no key, and cannot be turned off.
	RuleLookalikePayee = "lookalikePayee"
)

// Policy is the content of a policy file, with defaults filled in.
// It is safe for concurrent use as long as nobody changes it.
type Policy struct {
	// Currency is the currency that every amount is in.
	Currency                        string
	MaxPerTx, MaxPerTask, MaxPerDay decimal.Decimal
	// MaxPerMonth limits the calendar month in Timezone, and is nil for no limit.
	MaxPerMonth *decimal.Decimal
	// WarnAt is the share of a daily or monthly budget, up to 1, at which a notice is sent. It is nil for never.
	WarnAt *decimal.Decimal

	Allowlist []Payee
	// Payees has the terms of the listed payees that have any.
	Payees map[common.Address]PayeeTerms
	// UnlistedPayees is nil if only listed payees may be paid. DeniedPayees never are, listed or not.
	UnlistedPayees *Unlisted
	DeniedPayees   map[common.Address]bool
	// Purses has the limits of the purses that have any, by name.
	Purses map[string]Share

	// MaxCallsPerHour is nil for no limit.
	MaxCallsPerHour  *int64
	CooldownPerPayee time.Duration

	// SessionExpiresAt is the first instant at which nothing is paid, or zero for none.
	SessionExpiresAt time.Time
	// AllowedHours is nil for all day.
	AllowedHours *Hours
	// Timezone is the zone of AllowedHours and of calendar months.
	Timezone *time.Location

	// RequireApprovalAbove and RequireTwoApprovalsAbove are nil for never.
	RequireApprovalAbove                *decimal.Decimal
	RequireTwoApprovalsAbove            *decimal.Decimal
	RequireApprovalForNewPayee          bool
	RequireApprovalOnSimulationMismatch bool
	ApprovalTimeout                     time.Duration
	RequireReasonField                  bool

	Origins []Origin
	// AnyPublicOrigin also admits the https origins that are not listed.
	AnyPublicOrigin bool
	// DeniedOrigins are never bought from. Each is a host, host:port or *.host, in lower case.
	DeniedOrigins []string

	// Teams, Users and Agents narrow the policy by name. Users and Agents may have the name Default.
	Teams, Users map[string]Entry
	Agents       map[string]Agent
	// RequireKnownAgent refuses a task unless its agent has an entry of its own.
	RequireKnownAgent bool

	// Hash is "sha256:" and the digest of the policy's meaning. Comments, order,
	// spelling and defaults written out do not change it.
	Hash string

	lines         map[string]int
	parseWarnings []Diagnostic
	// payeeKeys says where in the file each of Payees stands.
	payeeKeys map[common.Address]string
	// usersByLowerCase spares each payment a search through thousands of names.
	usersByLowerCase map[string]string
}

// Payee is an address that may be paid.
type Payee struct {
	Address common.Address `json:"address"`
	// Name is for people to read. A payment is never made to a name.
	Name string `json:"name,omitempty"`
}

// MarshalJSON writes the address with its checksum.
func (p Payee) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Address string `json:"address"`
		Name    string `json:"name,omitempty"`
	}{p.Address.Hex(), p.Name})
}

// Share limits the part of the account's spending that comes from one purse, or goes to one payee. Nil is no limit.
type Share struct{ MaxPerDay, MaxPerMonth *decimal.Decimal }

// PayeeTerms are the limits on one listed payee.
type PayeeTerms struct {
	Share
	// ExpiresAt is the first instant at which the payee is not paid, or zero for none.
	ExpiresAt time.Time
}

// Expired reports whether the payee may no longer be paid.
func (t PayeeTerms) Expired(now time.Time) bool {
	return !t.ExpiresAt.IsZero() && !now.Before(t.ExpiresAt)
}

// PurseMaxPerDay is the most that one purse may pay in 24 hours.
func (p *Policy) PurseMaxPerDay(name string) decimal.Decimal {
	return *tighter(&p.MaxPerDay, p.Purses[name].MaxPerDay)
}

// tighter returns the lower of two limits, where nil is no limit.
func tighter(a, b *decimal.Decimal) *decimal.Decimal {
	if a == nil || (b != nil && b.LessThan(*a)) {
		return b
	}
	return a
}

func addressSet(payees []Payee) map[common.Address]bool {
	set := make(map[common.Address]bool, len(payees))
	for _, payee := range payees {
		set[payee.Address] = true
	}
	return set
}

func lists(payees []Payee, address common.Address) bool {
	return slices.ContainsFunc(payees, func(payee Payee) bool { return payee.Address == address })
}

// FormatAmount writes an amount exactly, with at least two decimals.
func FormatAmount(d decimal.Decimal) string {
	if d.Equal(d.Truncate(2)) {
		return d.StringFixed(2)
	}
	return d.String()
}

func (p *Policy) money(d decimal.Decimal) string { return FormatAmount(d) + " " + p.Currency }

//go:embed example.yaml
var example string

// Example returns a commented starter policy for a dev chain.
func Example() []byte { return []byte(example) }
