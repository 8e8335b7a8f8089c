package policy

import (
	"fmt"
	"math"
	"path/filepath"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/text/unicode/norm"

	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/yamlfile"
)

// Diagnostic is one error or warning: its Line, Key and Message, and whether it is a Warning.
type Diagnostic = yamlfile.Diagnostic

// Diagnostics is the error for a policy that cannot be used. It lists every mistake.
type Diagnostics = yamlfile.Diagnostics

// Load reads a policy file, and resolves its passports' paths against the file's folder.
func Load(path string) (*Policy, error) {
	p, err := yamlfile.Load(path, Parse)
	if err != nil {
		return nil, err
	}
	for name, agent := range p.Agents {
		if agent.Passport != "" && !filepath.IsAbs(agent.Passport) {
			agent.Passport = filepath.Join(filepath.Dir(path), agent.Passport)
			p.Agents[name] = agent
		}
	}
	return p, nil
}

// Parse reads the content of a policy file. Its error is a Diagnostics.
func Parse(data []byte) (*Policy, error) {
	root, err := yamlfile.Parse(data)
	if err != nil {
		return nil, err
	}
	p := &Policy{
		Currency:                            "USD",
		Timezone:                            time.UTC,
		RequireApprovalForNewPayee:          true,
		RequireApprovalOnSimulationMismatch: true,
		ApprovalTimeout:                     time.Hour,
		RequireReasonField:                  true,
	}
	// An amount may carry a currency's sign, so the currency comes first wherever it stands.
	readCurrency := yamlfile.Into(&p.Currency, literal.Currency)
	if currency, ok := root.Peek("currency"); ok {
		readCurrency(currency)
	}
	money := literal.Money(p.Currency)
	root.Decode(yamlfile.Fields{
		"currency":             readCurrency,
		RuleMaxPerTx:           yamlfile.Into(&p.MaxPerTx, money),
		RuleMaxPerTask:         yamlfile.Into(&p.MaxPerTask, money),
		RuleMaxPerDay:          yamlfile.Into(&p.MaxPerDay, money),
		RuleAllowlist:          func(v yamlfile.Value) { p.Allowlist = p.readAllowlist(v) },
		RuleMaxCallsPerHour:    yamlfile.Optional(&p.MaxCallsPerHour, literal.Whole[int64](0, math.MaxInt32)),
		RuleCooldown:           yamlfile.Into(&p.CooldownPerPayee, parseSeconds),
		RuleSessionExpiresAt:   yamlfile.Into(&p.SessionExpiresAt, literal.Time),
		RuleAllowedHours:       yamlfile.Into(&p.AllowedHours, parseHours),
		"timezone":             yamlfile.Into(&p.Timezone, parseTimezone),
		RuleApprovalAbove:      yamlfile.Optional(&p.RequireApprovalAbove, money),
		RuleNewPayee:           yamlfile.Into(&p.RequireApprovalForNewPayee, literal.Bool),
		RuleSimulationMismatch: yamlfile.Into(&p.RequireApprovalOnSimulationMismatch, literal.Bool),
		RuleApprovalTimeout:    yamlfile.Into(&p.ApprovalTimeout, literal.Duration),
		RuleRequireReason:      yamlfile.Into(&p.RequireReasonField, literal.Bool),
		RuleOrigins:            p.readOrigins,
		"agents":               p.readAgents,
	}, RuleMaxPerTx, RuleMaxPerTask, RuleMaxPerDay, RuleAllowlist)
	if err := root.Err(); err != nil {
		return nil, err
	}
	p.lines = root.Lines()
	p.Hash = p.hash()
	return p, nil
}

// readAllowlist keeps the first entry for each address.
func (p *Policy) readAllowlist(list yamlfile.Value) []Payee {
	if list.IsEmptyCollection() {
		list.Errorf("is empty: list at least one address; there is no wildcard")
		return nil
	}
	var payees []Payee
	firstLines := map[common.Address]int{}
	for _, entry := range list.Items() {
		var payee Payee
		readAddress := yamlfile.Into(&payee.Address, parsePayee)
		if entry.IsMapping() {
			entry.Decode(yamlfile.Fields{"address": readAddress, "name": yamlfile.Into(&payee.Name, parseName)}, "address")
		} else {
			readAddress(entry)
		}
		if first, repeated := firstLines[payee.Address]; repeated {
			p.parseWarnings = append(p.parseWarnings, Diagnostic{
				Line: entry.Line, Key: entry.Key, Warning: true,
				Message: fmt.Sprintf("repeats the address on line %d, and is ignored", first),
			})
			continue
		}
		firstLines[payee.Address] = entry.Line
		payees = append(payees, payee)
	}
	return payees
}

// parseName composes accents, which some systems store apart from their letters.
func parseName(s string) (string, error) { return literal.Text(norm.NFC.String(s)) }

func parsePayee(s string) (common.Address, error) {
	if s == "*" {
		return common.Address{}, fmt.Errorf("%s is not an address: there is no wildcard", literal.Quote(s))
	}
	return literal.Address(s)
}

func (p *Policy) readAgents(agents yamlfile.Value) {
	money := literal.Money(p.Currency)
	p.Agents = map[string]Agent{}
	agents.Each(func(name string, entry yamlfile.Value) {
		if err := literal.CheckID(name); err != nil {
			entry.Errorf("the agent's name %v", err)
		}
		var agent Agent
		entry.Decode(yamlfile.Fields{
			RuleMaxPerTx:      yamlfile.Optional(&agent.MaxPerTx, money),
			RuleMaxPerTask:    yamlfile.Optional(&agent.MaxPerTask, money),
			RuleMaxPerDay:     yamlfile.Optional(&agent.MaxPerDay, money),
			RuleApprovalAbove: yamlfile.Optional(&agent.RequireApprovalAbove, money),
			RuleAllowlist:     func(v yamlfile.Value) { agent.Allowlist = p.readAllowlist(v) },
			"passport":        yamlfile.Into(&agent.Passport, func(s string) (string, error) { return filepath.Clean(s), nil }),
		})
		p.Agents[name] = agent
	})
}

// parseSeconds reads a number of seconds, or a duration that names its own unit.
func parseSeconds(s string) (time.Duration, error) {
	if d, err := literal.Duration(s); err == nil {
		return d, nil
	}
	seconds, err := literal.Decimal(s)
	if err != nil {
		return 0, err
	}
	return literal.Duration(seconds.String() + "s")
}
