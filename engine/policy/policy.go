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
	RuleNewPayee           = "requireApprovalForNewPayee"
	RuleSimulationMismatch = "requireApprovalOnSimulationMismatch"
	RuleApprovalTimeout    = "approvalTimeout"
	RuleOrigins            = "origins"
)

// Policy is the content of a policy file, with defaults filled in.
// It is safe for concurrent use as long as nobody changes it.
type Policy struct {
	// Currency is the valuation currency, which every amount is in.
	Currency                        string
	MaxPerTx, MaxPerTask, MaxPerDay decimal.Decimal
	Allowlist                       []Payee

	// MaxCallsPerHour is nil for no limit.
	MaxCallsPerHour  *int64
	CooldownPerPayee time.Duration

	// SessionExpiresAt is the first instant at which nothing is paid, or zero for none.
	SessionExpiresAt time.Time
	// AllowedHours is nil for all day.
	AllowedHours *Hours
	// Timezone is the zone of AllowedHours.
	Timezone *time.Location

	// RequireApprovalAbove is nil for never.
	RequireApprovalAbove                *decimal.Decimal
	RequireApprovalForNewPayee          bool
	RequireApprovalOnSimulationMismatch bool
	ApprovalTimeout                     time.Duration
	RequireReasonField                  bool

	Origins []Origin
	Agents  map[string]Agent

	// Hash is "sha256:" and the digest of the policy's meaning. Comments, order,
	// spelling and defaults written out do not change it.
	Hash string

	lines         map[string]int
	parseWarnings []Diagnostic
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

// Agent narrows the policy for one agent's tasks, as the file words it. A nil
// field narrows nothing, and neither does one that is wider than the account's.
type Agent struct {
	MaxPerTx, MaxPerTask, MaxPerDay *decimal.Decimal
	RequireApprovalAbove            *decimal.Decimal
	Allowlist                       []Payee
	// Passport is the path of the agent's Open Agent Passport, or empty.
	Passport string
}

// Limits are the limits in effect for one agent.
type Limits struct {
	MaxPerTx, MaxPerTask decimal.Decimal
	// MaxPerDay is the account's limit, which all agents share.
	MaxPerDay decimal.Decimal
	// AgentMaxPerDay limits the agent's own share, and is nil if it has no such limit.
	AgentMaxPerDay *decimal.Decimal
	// RequireApprovalAbove is nil for never.
	RequireApprovalAbove *decimal.Decimal
	Allowlist            []Payee
}

// Limits returns the tighter of the account's limits and the agent's.
// An agent that the policy does not name has the account's.
func (p *Policy) Limits(agent string) Limits {
	own := p.Agents[agent]
	limits := Limits{
		MaxPerTx:             *tighter(&p.MaxPerTx, own.MaxPerTx),
		MaxPerTask:           *tighter(&p.MaxPerTask, own.MaxPerTask),
		MaxPerDay:            p.MaxPerDay,
		RequireApprovalAbove: tighter(p.RequireApprovalAbove, own.RequireApprovalAbove),
		Allowlist:            p.Allowlist,
	}
	if own.MaxPerDay != nil {
		limits.AgentMaxPerDay = tighter(&p.MaxPerDay, own.MaxPerDay)
	}
	if own.Allowlist != nil {
		kept := addressSet(own.Allowlist)
		limits.Allowlist = slices.DeleteFunc(slices.Clone(p.Allowlist), func(payee Payee) bool { return !kept[payee.Address] })
	}
	return limits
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
