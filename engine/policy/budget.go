package policy

import (
	"cmp"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/internal/calendar"
)

var one = decimal.NewFromInt(1)

// ScopeKind is a kind of thing that can have limits.
type ScopeKind string

// The kinds of scope.
const (
	ScopeAccount ScopeKind = "account"
	ScopePurse   ScopeKind = "purse"
	ScopeTeam    ScopeKind = "team"
	ScopeUser    ScopeKind = "user"
	ScopeAgent   ScopeKind = "agent"
	ScopePayee   ScopeKind = "payee"
	// ScopeTask is the task that is paying, with the budget that it was given.
	ScopeTask ScopeKind = "task"
)

// Scope says whose a limit is.
type Scope struct {
	Kind ScopeKind
	// Name is a payee's address with its checksum. It is empty for the account, the task, and the tasks without a user or an agent.
	Name string
	// Unlisted narrows it to the payments from the allowance for unlisted payees, and Payee narrows those to one address.
	Unlisted bool
	Payee    common.Address
}

func payeeScope(payee common.Address) Scope { return Scope{Kind: ScopePayee, Name: payee.Hex()} }

// String writes the scope as decisions do: account, team:research, or user:(none) for the tasks without a user.
func (s Scope) String() string {
	if s.Kind == ScopeAccount || s.Kind == ScopeTask {
		return string(s.Kind)
	}
	return string(s.Kind) + ":" + cmp.Or(s.Name, "(none)")
}

// whose goes before the name of a limit.
func (s Scope) whose() string {
	switch {
	case s.Kind == ScopeAccount:
		return "the"
	case s.Name == "":
		return "the unnamed " + string(s.Kind) + "'s"
	}
	return string(s.Kind) + " " + s.Name + "'s"
}

// Window is a span of time that payments count in.
type Window int

// The windows.
const (
	// WindowDay holds the value of payments for 24 hours.
	WindowDay Window = iota + 1
	// WindowAgentDay is what an Overflow calls an agent's WindowDay.
	WindowAgentDay
	// WindowHour counts payments for 60 minutes.
	WindowHour
	// WindowMonth holds the value of payments until the calendar month ends.
	WindowMonth
)

// Budget is a limit on what one scope's payments add up to in one window.
type Budget struct {
	Scope  Scope
	Window Window
	// Limit is a value, or for WindowHour a number of payments.
	Limit decimal.Decimal
}

// Rule is the key that sets the budget.
func (b Budget) Rule() string {
	switch {
	case b.Scope.Unlisted:
		return RuleUnlistedPayees
	case b.Window == WindowHour:
		return RuleMaxCallsPerHour
	case b.Window == WindowMonth:
		return RuleMaxPerMonth
	default:
		return RuleMaxPerDay
	}
}

// String names the budget for people, such as "team research's monthly limit".
func (b Budget) String() string {
	switch {
	case b.Scope.Payee != common.Address{}:
		return b.Scope.whose() + " 24-hour limit for each unlisted payee"
	case b.Scope.Unlisted:
		return b.Scope.whose() + " 24-hour limit for unlisted payees"
	case b.Window == WindowHour:
		return b.Scope.whose() + " limit on payments in an hour"
	case b.Window == WindowMonth:
		return b.Scope.whose() + " monthly limit"
	default:
		return b.Scope.whose() + " 24-hour limit"
	}
}

// Meter says how much of a budget is booked or reserved.
type Meter interface {
	Used(Budget) decimal.Decimal
}

// Budgets lists all that cover a payment by s, the account's first. purse may be empty and payee zero, to leave theirs out.
func (p *Policy) Budgets(s Spender, purse string, payee common.Address) []Budget {
	budgets := p.BudgetsOf(Scope{Kind: ScopeAccount})
	budgets = append(budgets, p.BudgetsOf(Scope{Kind: ScopePurse, Name: purse})...)
	for _, scope := range s.scopes() {
		budgets = append(budgets, p.BudgetsOf(scope)...)
	}
	if _, limited := p.Payees[payee]; limited {
		budgets = append(budgets, p.BudgetsOf(payeeScope(payee))...)
	}
	return budgets
}

// BudgetsOf lists the budgets of one scope: its day, its month and its hour, if it has them.
func (p *Policy) BudgetsOf(scope Scope) (budgets []Budget) {
	var share Share
	var calls *int64
	switch scope.Kind {
	case ScopeAccount:
		share, calls = Share{&p.MaxPerDay, p.MaxPerMonth}, p.MaxCallsPerHour
	case ScopePurse:
		share = p.Purses[scope.Name]
	case ScopePayee:
		share = p.Payees[common.HexToAddress(scope.Name)].Share
	default:
		e, _ := p.entry(scope)
		share, calls = Share{e.MaxPerDay, e.MaxPerMonth}, e.MaxCallsPerHour
	}
	if share.MaxPerDay != nil {
		budgets = append(budgets, Budget{scope, WindowDay, *share.MaxPerDay})
	}
	if share.MaxPerMonth != nil {
		budgets = append(budgets, Budget{scope, WindowMonth, *share.MaxPerMonth})
	}
	if calls != nil {
		budgets = append(budgets, Budget{scope, WindowHour, decimal.NewFromInt(*calls)})
	}
	return budgets
}

// Month returns the first instant of the calendar month that holds t, in the policy's zone, and that of the next month.
func (p *Policy) Month(t time.Time) (start, end time.Time) {
	zone := cmp.Or(p.Timezone, time.UTC)
	year, month, _ := t.In(zone).Date()
	start, end = calendar.DayStart(year, month, 1, zone), calendar.DayStart(year, month+1, 1, zone)
	if !t.Before(end) {
		// The clocks went back across midnight, and a month that has begun stays begun.
		return end, calendar.DayStart(year, month+2, 1, zone)
	}
	return start, end
}
