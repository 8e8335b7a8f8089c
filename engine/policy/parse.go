package policy

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
	"golang.org/x/text/unicode/norm"

	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/yamlfile"
)

// Diagnostic is one error or warning: its Line, Key and Message, and whether it is a Warning.
type Diagnostic = yamlfile.Diagnostic

// Diagnostics is the error for a policy that cannot be used. It lists every mistake.
type Diagnostics = yamlfile.Diagnostics

// The keys that are no rule's name.
const (
	keyWarnAt          = "warnAt"
	keyAnyPublicOrigin = "anyPublicOrigin"
	keyDeniedOrigins   = "deniedOrigins"
)

var parseCalls = literal.Whole[int64](0, math.MaxInt32)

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
		Payees:                              map[common.Address]PayeeTerms{},
		payeeKeys:                           map[common.Address]string{},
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
		RuleMaxPerMonth:        yamlfile.Optional(&p.MaxPerMonth, money),
		keyWarnAt:              yamlfile.Optional(&p.WarnAt, parseShare),
		RuleAllowlist:          func(v yamlfile.Value) { p.Allowlist = p.readAllowlist(v, true) },
		RuleMaxCallsPerHour:    yamlfile.Optional(&p.MaxCallsPerHour, parseCalls),
		RuleCooldown:           yamlfile.Into(&p.CooldownPerPayee, parseSeconds),
		RuleSessionExpiresAt:   yamlfile.Into(&p.SessionExpiresAt, literal.Time),
		RuleAllowedHours:       yamlfile.Into(&p.AllowedHours, parseHours),
		"timezone":             yamlfile.Into(&p.Timezone, parseTimezone),
		RuleApprovalAbove:      yamlfile.Optional(&p.RequireApprovalAbove, money),
		RuleTwoApprovalsAbove:  yamlfile.Optional(&p.RequireTwoApprovalsAbove, money),
		RuleNewPayee:           yamlfile.Into(&p.RequireApprovalForNewPayee, literal.Bool),
		RuleSimulationMismatch: yamlfile.Into(&p.RequireApprovalOnSimulationMismatch, literal.Bool),
		RuleApprovalTimeout:    yamlfile.Into(&p.ApprovalTimeout, literal.Duration),
		RuleRequireReason:      yamlfile.Into(&p.RequireReasonField, literal.Bool),
		RuleOrigins:            func(v yamlfile.Value) { p.Origins = readOrigins(v) },
		keyAnyPublicOrigin:     yamlfile.Into(&p.AnyPublicOrigin, literal.Bool),
		keyDeniedOrigins:       p.readDeniedOrigins,
		RuleTeams:              func(v yamlfile.Value) { p.Teams = p.readEntries(v, ScopeTeam) },
		RuleUsers:              func(v yamlfile.Value) { p.Users = p.readEntries(v, ScopeUser) },
		RuleAgents:             func(v yamlfile.Value) { p.Agents = p.readEntries(v, ScopeAgent) },
		RuleKnownAgent:         yamlfile.Into(&p.RequireKnownAgent, literal.Bool),
		RulePurses:             p.readPurses,
		RuleUnlistedPayees:     p.readUnlisted,
		RuleDeniedPayees:       p.readDeniedPayees,
	}, RuleMaxPerTx, RuleMaxPerTask, RuleMaxPerDay, RuleAllowlist)
	if err := root.Err(); err != nil {
		return nil, err
	}
	p.lines, p.usersByLowerCase = root.Lines(), byLowerCase(p.Users)
	p.Hash = p.hash()
	return p, nil
}

// readAllowlist keeps the first entry for each address. Only the account's list may give a payee terms.
func (p *Policy) readAllowlist(list yamlfile.Value, ofAccount bool) []Payee {
	if list.IsEmptyCollection() {
		list.Errorf("is empty: list at least one address; there is no wildcard")
		return nil
	}
	var payees []Payee
	firstLines := map[common.Address]int{}
	for _, entry := range list.Items() {
		var payee Payee
		var terms PayeeTerms
		readAddress := yamlfile.Into(&payee.Address, parsePayee)
		if entry.IsMapping() {
			fields := p.shareFields(&terms.Share)
			fields[RulePayeeExpiresAt] = yamlfile.Into(&terms.ExpiresAt, literal.Time)
			fields["address"], fields["name"] = readAddress, yamlfile.Into(&payee.Name, parseName)
			entry.Decode(fields, "address")
		} else {
			readAddress(entry)
		}
		first, repeated := firstLines[payee.Address]
		switch {
		case terms == PayeeTerms{}:
		case !ofAccount:
			entry.Errorf("a payee's limits and expiry belong in the account's allowlist")
		case repeated:
			// Ignoring it would drop a limit that the operator counts on.
			entry.Errorf("repeats the address on line %d: put its limits there", first)
		default:
			p.Payees[payee.Address], p.payeeKeys[payee.Address] = terms, entry.Key
		}
		if repeated {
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

// readEntries reads the teams, the users or the agents.
func (p *Policy) readEntries(mapping yamlfile.Value, kind ScopeKind) map[string]Entry {
	money := literal.Money(p.Currency)
	entries := map[string]Entry{}
	mapping.Each(func(name string, v yamlfile.Value) {
		if name == Default && kind == ScopeTeam {
			v.Errorf("teams have no default: name each one")
		} else if err := literal.CheckID(name); err != nil && name != Default {
			v.Errorf("the %s's name %v", kind, err)
		}
		var e Entry
		v.Decode(yamlfile.Fields{
			RuleMaxPerTx:          yamlfile.Optional(&e.MaxPerTx, money),
			RuleMaxPerTask:        yamlfile.Optional(&e.MaxPerTask, money),
			RuleMaxPerDay:         yamlfile.Optional(&e.MaxPerDay, money),
			RuleMaxPerMonth:       yamlfile.Optional(&e.MaxPerMonth, money),
			RuleMaxCallsPerHour:   yamlfile.Optional(&e.MaxCallsPerHour, parseCalls),
			RuleApprovalAbove:     yamlfile.Optional(&e.RequireApprovalAbove, money),
			RuleTwoApprovalsAbove: yamlfile.Optional(&e.RequireTwoApprovalsAbove, money),
			RuleAllowlist:         func(v yamlfile.Value) { e.Allowlist = p.readAllowlist(v, false) },
			// An empty list stays apart from none, since it allows no origin.
			RuleOrigins:        func(v yamlfile.Value) { e.Origins = append([]Origin{}, readOrigins(v)...) },
			keyAnyPublicOrigin: yamlfile.Optional(&e.AnyPublicOrigin, literal.Bool),
			RulePurses:         func(v yamlfile.Value) { e.Purses = readNames(v, ScopePurse) },
			RuleUnlistedPayees: func(v yamlfile.Value) { e.UnlistedPayees = p.readUnlistedShare(v) },
			RuleTeams: func(v yamlfile.Value) {
				if kind == ScopeTeam {
					v.Errorf("only a user or an agent can be tied to teams")
				}
				e.Teams = readNames(v, ScopeTeam)
			},
			"passport": func(v yamlfile.Value) {
				if kind != ScopeAgent || name == Default {
					v.Errorf("only a named agent can have a passport")
				}
				e.Passport, _ = yamlfile.Read(v, func(s string) (string, error) { return filepath.Clean(s), nil })
			},
		})
		entries[name] = e
	})
	return entries
}

func readNames(list yamlfile.Value, of ScopeKind) (names []string) {
	if list.IsEmptyCollection() {
		list.Errorf("is empty: name at least one %s, or remove it", of)
		return nil
	}
	for _, item := range list.OneOrMore() {
		if name, ok := yamlfile.Read(item, func(s string) (string, error) { return s, literal.CheckID(s) }); ok && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (p *Policy) readPurses(mapping yamlfile.Value) {
	p.Purses = map[string]Share{}
	mapping.Each(func(name string, v yamlfile.Value) {
		if err := literal.CheckID(name); err != nil {
			v.Errorf("the purse's name %v", err)
		}
		var share Share
		v.Decode(p.shareFields(&share))
		p.Purses[name] = share
	})
}

func (p *Policy) shareFields(s *Share) yamlfile.Fields {
	money := literal.Money(p.Currency)
	return yamlfile.Fields{RuleMaxPerDay: yamlfile.Optional(&s.MaxPerDay, money), RuleMaxPerMonth: yamlfile.Optional(&s.MaxPerMonth, money)}
}

// parseShare reads a percentage. The sign is required, since 0.8 could mean 80% or 0.8%.
func parseShare(s string) (decimal.Decimal, error) {
	digits, marked := strings.CutSuffix(s, "%")
	percent, err := literal.Decimal(strings.TrimSpace(digits))
	if share := percent.Shift(-2); marked && err == nil && share.IsPositive() && share.LessThanOrEqual(one) {
		return share, nil
	}
	return decimal.Zero, fmt.Errorf("%s is not a percentage above 0%% and up to 100%%, such as 80%%", literal.Quote(s))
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
