package ledger

import (
	"math/big"
	"sort"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
)

// Day is the window of a daily limit.
const Day = 24 * time.Hour

// BookedSince is what a scope booked strictly after since: its total now, less its total then.
func (tx *Tx) BookedSince(scope money.Scope, since time.Time) decimal.Decimal {
	return tx.Totals.Get(scope).Booked.Sub(tx.Totals.TallyAt(scope, since).Booked)
}

// Rolling is what counts against a limit over a window: every open reservation, whatever its age, and what was booked in the window.
func (tx *Tx) Rolling(scope money.Scope, window time.Duration) decimal.Decimal {
	return tx.Totals.Get(scope).Reserved.Add(tx.BookedSince(scope, tx.WindowEnd().Add(-window)))
}

// waitFor is how long it takes, to the second, until payments worth excess have aged out of a rolling window.
// If the booked ones are not enough, it is the whole window, since a reservation counts for that long once it is booked.
func (tx *Tx) waitFor(scope money.Scope, window time.Duration, excess decimal.Decimal) time.Duration {
	start := tx.WindowEnd().Add(-window)
	wanted := tx.Totals.TallyAt(scope, start).Booked.Add(excess)
	if tx.Totals.Get(scope).Booked.LessThan(wanted) {
		return window
	}
	const usuallyEnough = 16
	for _, t := range tx.Totals.TalliesAfter(scope, start, usuallyEnough) {
		if t.Booked.GreaterThanOrEqual(wanted) {
			return min((t.At.Sub(start) + time.Second - 1).Truncate(time.Second), window)
		}
	}
	return time.Second * time.Duration(sort.Search(int(window/time.Second), func(s int) bool {
		return tx.Totals.TallyAt(scope, start.Add(time.Duration(s)*time.Second)).Booked.GreaterThanOrEqual(wanted)
	}))
}

// TaskLeft is the part of a task's budget that no payment has reserved or used.
func (tx *Tx) TaskLeft(p *policy.Policy, task *money.Task) decimal.Decimal {
	budget := decimal.Min(task.Budget, p.LimitsFor(task.Spender()).MaxPerTask)
	return decimal.Max(budget.Sub(tx.Totals.Get(money.TaskScope(task.ID)).Committed()), decimal.Zero)
}

// KeyLeft is the same for a key's cap.
func (tx *Tx) KeyLeft(key *money.Key) *big.Int {
	return money.Less(key.CapMinor, tx.Totals.Get(money.KeyScope(key.Address)).Committed().BigInt())
}

// QueuedMinor is what a purse has reserved for direct payments that are not signed yet.
func (tx *Tx) QueuedMinor(purse money.PurseID) *big.Int {
	return tx.Totals.Get(money.QueueScope(purse)).Reserved.BigInt()
}

// Remaining says what is left of a task's limits and of its key's cap. Day is the tightest daily limit, leaving out those of payees. m may be nil.
func (tx *Tx) Remaining(p *policy.Policy, task *money.Task, key *money.Key, m *money.Mandate) *money.Remaining {
	dayLeft := p.MaxPerDay
	for _, b := range p.Budgets(task.Spender(), tx.PurseName(key.Purse), common.Address{}) {
		if b.Window == policy.WindowDay {
			dayLeft = decimal.Min(dayLeft, b.Limit.Sub(tx.Used(p, b).Committed()))
		}
	}
	r := &money.Remaining{
		Task: policy.FormatAmount(tx.TaskLeft(p, task)), Day: policy.FormatAmount(decimal.Max(dayLeft, decimal.Zero)), KeyMinor: tx.KeyLeft(key).String(),
	}
	if m != nil {
		r.CeilingMinor = money.Less(m.CeilingLeft, tx.QueuedMinor(key.Purse)).String()
	}
	return r
}

// Used is what counts against a budget: every open reservation, whatever its age, and what was booked in the window.
// So a payment that is pending when a month ends counts in the next one, where it will be booked.
func (tx *Tx) Used(p *policy.Policy, b policy.Budget) store.Total {
	scope := money.ScopeOf(b.Scope, b.Window)
	return store.Total{Reserved: tx.Totals.Get(scope).Reserved, Booked: tx.BookedSince(scope, WindowStart(p, b.Window, tx.WindowEnd()))}
}

// WindowStart is the last instant that is outside the window which ends at end.
func WindowStart(p *policy.Policy, w policy.Window, end time.Time) time.Time {
	switch w {
	case policy.WindowHour:
		return end.Add(-time.Hour)
	case policy.WindowMonth:
		start, _ := p.Month(end)
		return start.Add(-time.Microsecond)
	default:
		return end.Add(-Day)
	}
}

// WaitOut is how long it takes until the window that o found full can take the payment.
func (tx *Tx) WaitOut(p *policy.Policy, task *money.Task, o *policy.Overflow) time.Duration {
	switch o.Window {
	case policy.WindowMonth:
		_, end := p.Month(tx.WindowEnd())
		return end.Sub(tx.WindowEnd())
	case policy.WindowHour:
		return tx.waitFor(money.ScopeOf(o.Scope, o.Window), time.Hour, o.Excess)
	case policy.WindowAgentDay:
		// A passport's overflow names no scope.
		return tx.waitFor(money.AgentScope(task.Agent), Day, o.Excess)
	default:
		return tx.waitFor(money.ScopeOf(o.Scope, o.Window), Day, o.Excess)
	}
}
