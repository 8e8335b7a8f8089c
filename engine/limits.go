package engine

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/tasks"
	"github.com/purserhq/purser/engine/policy"
)

const (
	// There is no end to the names that a "*" entry covers. Limits shows the defaultsShown
	// fullest budgets of those that made one of the last defaultsSought payments.
	defaultsShown, defaultsSought = 20, 200
)

// Limit is how one budget stands. Its amounts are in the policy's currency, or for maxCallsPerHour are numbers of payments.
type Limit struct {
	// Scope says whose it is: account, task, purse:NAME, team:NAME, user:NAME, agent:NAME or payee:ADDRESS.
	Scope string `json:"scope"`
	// Rule is its key in the policy: maxPerTask, maxPerDay, maxPerMonth, maxCallsPerHour, or unlistedPayees for the day of that allowance.
	Rule      string `json:"rule"`
	Limit     string `json:"limit"`
	Spent     string `json:"spent"`
	Reserved  string `json:"reserved"`
	Remaining string `json:"remaining"`
	// ResetsAt is when the next month begins. It is zero for other limits, whose windows roll.
	ResetsAt time.Time `json:"resetsAt,omitzero"`
	// Default is set for a user or an agent whose limit comes from the entry "*".
	Default bool `json:"default,omitempty"`
}

// TaskLimits returns the task's own budget, and then every limit that covers some payment that it may make.
func (e *Engine) TaskLimits(ctx context.Context, taskID string) (limits []Limit, err error) {
	current, _ := e.policies.Current()
	p := current.Policy
	err = e.ledger.View(ctx, func(tx *ledger.Tx) error {
		task := tx.Tasks.Get(taskID)
		if task == nil {
			return tasks.ErrNoTask(taskID)
		}
		spender := task.Spender()
		own, budgets := p.LimitsFor(spender), p.Budgets(spender, "", common.Address{})
		for _, purse := range e.config.PurseNames() {
			if p.MayUse(spender, purse) {
				budgets = append(budgets, p.BudgetsOf(policy.Scope{Kind: policy.ScopePurse, Name: purse})...)
			}
		}
		if p.MayPayUnlisted(spender) {
			budgets = append(budgets, p.UnlistedBudgets(spender, common.Address{})...)
		}
		budgets = append(budgets, payeeBudgets(p, own.Allowlist, tx.Now())...)
		first := limitOf(policy.Scope{Kind: policy.ScopeTask}, policy.RuleMaxPerTask, decimal.Min(task.Budget, own.MaxPerTask), tx.Totals.Get(money.TaskScope(taskID)))
		limits = append([]Limit{first}, limitsOf(tx, p, budgets)...)
		return nil
	})
	return limits, err
}

// Limits returns the limits of the account and of each purse, team, user, agent and payee in the policy. Of the users and
// agents under "*", it has the twenty fullest limits among those that paid last.
//
// If team is set, it returns only what holds no other team's spending: that team's limits, and those of the purses that it has to itself.
func (e *Engine) Limits(ctx context.Context, team string) ([]Limit, error) {
	current, _ := e.policies.Current()
	p := current.Policy
	return ledger.Read(ctx, e.ledger, func(tx *ledger.Tx) []Limit {
		if team != "" {
			return limitsOf(tx, p, teamBudgets(p, team))
		}
		budgets := slices.Concat(budgetsOf(p, policy.Scope{Kind: policy.ScopeAccount}),
			namedBudgets(p, policy.ScopePurse, p.Purses), namedBudgets(p, policy.ScopeTeam, p.Teams),
			namedBudgets(p, policy.ScopeUser, p.Users), namedBudgets(p, policy.ScopeAgent, p.Agents),
			payeeBudgets(p, p.Allowlist, tx.Now()), fullestDefaults(tx, p))
		return limitsOf(tx, p, budgets)
	})
}

func budgetsOf(p *policy.Policy, scope policy.Scope) []policy.Budget {
	return append(p.BudgetsOf(scope), p.UnlistedBudgetsOf(scope, common.Address{})...)
}

func namedBudgets[V any](p *policy.Policy, kind policy.ScopeKind, entries map[string]V) (budgets []policy.Budget) {
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		if name != policy.Default {
			budgets = append(budgets, budgetsOf(p, policy.Scope{Kind: kind, Name: name})...)
		}
	}
	return budgets
}

func payeeBudgets(p *policy.Policy, payees []policy.Payee, now time.Time) (budgets []policy.Budget) {
	for _, payee := range payees {
		if terms, limited := p.Payees[payee.Address]; limited && !terms.Expired(now) {
			budgets = append(budgets, p.BudgetsOf(policy.Scope{Kind: policy.ScopePayee, Name: payee.Address.Hex()})...)
		}
	}
	return budgets
}

func teamBudgets(p *policy.Policy, team string) []policy.Budget {
	budgets := budgetsOf(p, policy.Scope{Kind: policy.ScopeTeam, Name: team})
	for _, purse := range p.Teams[team].Purses {
		shared := purse == config.MainPurse
		for name, other := range p.Teams {
			shared = shared || name != team && slices.Contains(other.Purses, purse)
		}
		if !shared {
			budgets = append(budgets, p.BudgetsOf(policy.Scope{Kind: policy.ScopePurse, Name: purse})...)
		}
	}
	return budgets
}

// byDefault reports whether scope is a user or an agent that has no entry of its own.
func byDefault(p *policy.Policy, scope policy.Scope) bool {
	_, isUser := p.Users[scope.Name]
	_, isAgent := p.Agents[scope.Name]
	return scope.Kind == policy.ScopeUser && !isUser || scope.Kind == policy.ScopeAgent && !isAgent
}

func fullestDefaults(tx *ledger.Tx, p *policy.Policy) (budgets []policy.Budget) {
	_, forUsers := p.Users[policy.Default]
	_, forAgents := p.Agents[policy.Default]
	if !forUsers && !forAgents {
		return nil
	}
	recent, _ := tx.Reports.Search(store.Search{
		States: []money.State{money.Queued, money.Signed, money.Paid}, Match: func(*money.Payment) bool { return true },
		Before: math.MaxInt64, Effort: defaultsSought + 1, Limit: defaultsSought,
	})
	seen, shares := map[policy.Scope]bool{}, map[policy.Budget]decimal.Decimal{}
	for _, payment := range recent {
		for _, scope := range []policy.Scope{{Kind: policy.ScopeUser, Name: payment.User}, {Kind: policy.ScopeAgent, Name: payment.Agent}} {
			if seen[scope] || !byDefault(p, scope) {
				continue
			}
			seen[scope] = true
			for _, b := range budgetsOf(p, scope) {
				if budgets, shares[b] = append(budgets, b), decimal.NewFromInt(1); b.Limit.IsPositive() {
					shares[b] = tx.Used(p, b).Committed().Div(b.Limit)
				}
			}
		}
	}
	slices.SortStableFunc(budgets, func(a, b policy.Budget) int {
		return cmp.Or(shares[b].Cmp(shares[a]), cmp.Compare(a.Scope.String(), b.Scope.String()))
	})
	return budgets[:min(len(budgets), defaultsShown)]
}

func limitsOf(tx *ledger.Tx, p *policy.Policy, budgets []policy.Budget) []Limit {
	limits := make([]Limit, len(budgets))
	for i, b := range budgets {
		limits[i] = limitOf(b.Scope, b.Rule(), b.Limit, tx.Used(p, b))
		if limits[i].Default = byDefault(p, b.Scope); b.Window == policy.WindowMonth {
			_, limits[i].ResetsAt = p.Month(tx.WindowEnd())
		}
	}
	return limits
}

func limitOf(scope policy.Scope, rule string, limit decimal.Decimal, used store.Total) Limit {
	format := policy.FormatAmount
	if rule == policy.RuleMaxCallsPerHour {
		format = decimal.Decimal.String
	}
	return Limit{
		Scope: scope.String(), Rule: rule, Limit: format(limit), Spent: format(used.Booked), Reserved: format(used.Reserved),
		Remaining: format(decimal.Max(limit.Sub(used.Committed()), decimal.Zero)),
	}
}
