package policy

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/internal/literal"
)

// Default names the entry for each user or agent that has none of its own. Each is counted separately.
// All tasks without a user count as one more user, and likewise for agents, so leaving a name out escapes no limit.
const Default = "*"

// mainPurse is the purse that no team can keep to itself.
const mainPurse = "main"

// Spender is who a task spends for. Any of the names may be empty.
type Spender struct{ Team, User, Agent string }

// Agent narrows the policy for one agent's tasks, as the file words it. A nil
// field narrows nothing, and neither does one that is wider than the account's.
type Agent struct {
	MaxPerTx, MaxPerTask, MaxPerDay *decimal.Decimal
	RequireApprovalAbove            *decimal.Decimal
	Allowlist                       []Payee
	// Passport is the path of the agent's Open Agent Passport, or empty.
	Passport string

	MaxPerMonth              *decimal.Decimal
	MaxCallsPerHour          *int64
	RequireTwoApprovalsAbove *decimal.Decimal
	// Origins are the only ones that it may buy from. An empty list that is not nil allows none.
	Origins         []Origin
	AnyPublicOrigin *bool
	// Purses are the only ones that it may pay from.
	Purses         []string
	UnlistedPayees *UnlistedShare
	// Teams are the only ones whose tasks may name this user or agent. Nil is all, and tasks with no team too.
	Teams []string
}

// Entry narrows the policy for a team or a user. It has an agent's fields, and never a Passport.
type Entry = Agent

// scoped is an entry, and whom it applies to.
type scoped struct {
	Scope
	Entry
}

// account returns the account's values for the keys that an entry can also have.
func (p *Policy) account() scoped {
	return scoped{Scope{Kind: ScopeAccount}, Entry{
		MaxPerTx: &p.MaxPerTx, MaxPerTask: &p.MaxPerTask, MaxPerDay: &p.MaxPerDay, MaxPerMonth: p.MaxPerMonth,
		MaxCallsPerHour: p.MaxCallsPerHour, RequireApprovalAbove: p.RequireApprovalAbove, Allowlist: p.Allowlist, Origins: p.Origins,
		RequireTwoApprovalsAbove: p.RequireTwoApprovalsAbove, UnlistedPayees: p.UnlistedPayees.asShare(),
	}}
}

func (s Spender) scopes() [3]Scope {
	return [3]Scope{{Kind: ScopeTeam, Name: s.Team}, {Kind: ScopeUser, Name: s.User}, {Kind: ScopeAgent, Name: s.Agent}}
}

func (p *Policy) entriesOf(kind ScopeKind) map[string]Entry {
	switch kind {
	case ScopeTeam:
		return p.Teams
	case ScopeUser:
		return p.Users
	case ScopeAgent:
		return p.Agents
	default:
		return nil
	}
}

// entry returns the entry of a team, a user or an agent, or else the default.
func (p *Policy) entry(scope Scope) (scoped, bool) {
	entries := p.entriesOf(scope.Kind)
	e, found := entries[scope.Name]
	if !found {
		e, found = entries[Default]
	}
	return scoped{scope, e}, found
}

// entries returns those that apply to s.
func (p *Policy) entries(s Spender) (list []scoped) {
	for _, scope := range s.scopes() {
		if e, found := p.entry(scope); found {
			list = append(list, e)
		}
	}
	return list
}

func (p *Policy) withAccount(s Spender) []scoped {
	return append([]scoped{p.account()}, p.entries(s)...)
}

// named returns every entry of the file, in a fixed order.
func (p *Policy) named() (list []scoped) {
	for _, kind := range []ScopeKind{ScopeTeam, ScopeUser, ScopeAgent} {
		entries := p.entriesOf(kind)
		for _, name := range slices.Sorted(maps.Keys(entries)) {
			list = append(list, scoped{Scope{Kind: kind, Name: name}, entries[name]})
		}
	}
	return list
}

// Limits are the limits in effect for one spender. Policy.Budgets lists those that add up over time.
type Limits struct {
	MaxPerTx, MaxPerTask decimal.Decimal
	// MaxPerDay is the account's limit, which all agents share.
	MaxPerDay decimal.Decimal
	// AgentMaxPerDay limits the agent's own share, and is nil if it has no such limit.
	AgentMaxPerDay *decimal.Decimal
	// RequireApprovalAbove is nil for never.
	RequireApprovalAbove *decimal.Decimal
	// Allowlist leaves out the denied payees, but not those that have expired: see Policy.Payees.
	Allowlist []Payee
}

// Limits returns the tighter of the account's limits and the agent's.
// An agent that the policy does not name has the default entry, if there is one.
func (p *Policy) Limits(agent string) Limits {
	e, _ := p.entry(Scope{Kind: ScopeAgent, Name: agent})
	return p.tightest(e)
}

// LimitsFor returns the tightest of the account's limits, the team's, the user's and the agent's.
func (p *Policy) LimitsFor(s Spender) Limits { return p.tightest(p.entries(s)...) }

func (p *Policy) tightest(entries ...scoped) Limits {
	limits := Limits{
		MaxPerTx: p.MaxPerTx, MaxPerTask: p.MaxPerTask, MaxPerDay: p.MaxPerDay,
		RequireApprovalAbove: p.RequireApprovalAbove, Allowlist: p.Allowlist,
	}
	if len(p.DeniedPayees) > 0 {
		limits.Allowlist = slices.DeleteFunc(slices.Clone(p.Allowlist), func(payee Payee) bool { return p.DeniedPayees[payee.Address] })
	}
	for _, e := range entries {
		limits.MaxPerTx = *tighter(&limits.MaxPerTx, e.MaxPerTx)
		limits.MaxPerTask = *tighter(&limits.MaxPerTask, e.MaxPerTask)
		limits.RequireApprovalAbove = tighter(limits.RequireApprovalAbove, e.RequireApprovalAbove)
		if e.Kind == ScopeAgent && e.MaxPerDay != nil {
			limits.AgentMaxPerDay = tighter(&p.MaxPerDay, e.MaxPerDay)
		}
		if e.Allowlist != nil {
			kept := addressSet(e.Allowlist)
			limits.Allowlist = slices.DeleteFunc(slices.Clone(limits.Allowlist), func(payee Payee) bool { return !kept[payee.Address] })
		}
	}
	return limits
}

// CheckSpender says why no task may be opened for s, in a SpenderError, or is nil. It refuses a team that is not in the policy, a user
// or an agent that is tied to other teams, an agent with no entry under requireKnownAgent, and another letter case of any name in the policy.
func (p *Policy) CheckSpender(s Spender) error {
	for _, scope := range s.scopes() {
		objection := p.refusedName(scope, s.Team)
		if objection == nil {
			continue
		}
		err := SpenderError{objection.Message, objection.Withheld}
		names := slices.DeleteFunc(slices.Collect(maps.Keys(p.entriesOf(scope.Kind))), func(name string) bool { return name == Default })
		switch nearest, isClose := literal.Nearest(scope.Name, names); {
		case !isClose || scope.Name == "" || strings.EqualFold(nearest, scope.Name):
		case err.Withheld != "":
			err.Withheld += fmt.Sprintf("; did you mean %q?", nearest)
		default:
			err.Message += fmt.Sprintf("; did you mean %q?", nearest)
		}
		return err
	}
	return nil
}

// unknown is CheckSpender as a rule. It suggests no name, since agents read it.
func (p *Policy) unknown(s Spender) *Objection {
	scopes := s.scopes()
	return cmp.Or(p.refusedName(scopes[0], s.Team), p.refusedName(scopes[1], s.Team), p.refusedName(scopes[2], s.Team))
}

func (p *Policy) refusedName(scope Scope, team string) *Objection {
	if objection := p.unknownName(scope); objection != nil {
		return objection.keptFrom(team, scope)
	}
	return p.otherTeams(scope, team)
}

func (p *Policy) unknownName(scope Scope) *Objection {
	if _, named := p.entriesOf(scope.Kind)[scope.Name]; named && scope.Name != Default {
		return nil
	}
	rule := string(scope.Kind) + "s"
	switch spelling := p.otherCase(scope); {
	case spelling != "":
		return object(rule, "%s %q is spelt %q in the policy, whose limits apply only to that spelling", scope.Kind, scope.Name, spelling).by(scope)
	case scope.Kind == ScopeTeam && scope.Name != "":
		return object(rule, "team %.130q is not in the policy", scope.Name).by(scope)
	case scope.Kind != ScopeAgent || !p.RequireKnownAgent:
		return nil
	case scope.Name == "":
		return object(RuleKnownAgent, "the task names no agent, and the policy has %s", RuleKnownAgent).by(scope)
	}
	return object(RuleKnownAgent, "agent %.130q has no entry in the policy, which has %s", scope.Name, RuleKnownAgent).by(scope)
}

// otherCase returns the name in the policy that differs from scope's only in its letter case, or nothing.
func (p *Policy) otherCase(scope Scope) (spelling string) {
	if scope.Name == Default {
		return ""
	}
	if scope.Kind == ScopeUser && p.usersByLowerCase != nil {
		return p.usersByLowerCase[strings.ToLower(scope.Name)]
	}
	for name := range p.entriesOf(scope.Kind) {
		if strings.EqualFold(name, scope.Name) {
			spelling = max(spelling, name)
		}
	}
	return spelling
}

func byLowerCase(entries map[string]Entry) map[string]string {
	index := make(map[string]string, len(entries))
	for name := range entries {
		lower := strings.ToLower(name)
		index[lower] = max(index[lower], name)
	}
	return index
}

// MayUse reports whether s may pay from a purse. An entry that names purses may use only those. A purse
// that some team names, other than main, is closed to the tasks outside the teams that name it.
func (p *Policy) MayUse(s Spender, purse string) bool { return p.barred(s, purse) == nil }

func (p *Policy) barred(s Spender, purse string) *Objection {
	for _, e := range p.entries(s) {
		if e.Purses != nil && !slices.Contains(e.Purses, purse) {
			return object(RulePurses, "%s is not among %s purses (%s)", purse, e.whose(), strings.Join(e.Purses, ", ")).by(e.Scope)
		}
	}
	if purse == mainPurse || slices.Contains(p.Teams[s.Team].Purses, purse) {
		return nil
	}
	for _, team := range p.Teams {
		if slices.Contains(team.Purses, purse) {
			return object(RulePurses, "purse %s is only for the teams that name it", purse).by(Scope{Kind: ScopePurse, Name: purse})
		}
	}
	return nil
}
