package ledger

import (
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
)

// Judge is the policy's verdict on a payment by task from the purse of this name. It
// writes nothing, and reads only the windows that some limit needs.
func (tx *Tx) Judge(p *policy.Policy, task *money.Task, purse string, payee common.Address, value decimal.Decimal, hasReason bool) Judgement {
	return tx.judge(p, task, policy.Request{Purse: purse, Payee: payee, Value: value, HasReason: hasReason})
}

// JudgeAsUnlisted is Judge for a payee that the policy lists and the mandate does not yet. Only the open allowance can pay it.
func (tx *Tx) JudgeAsUnlisted(p *policy.Policy, task *money.Task, purse string, payee common.Address, value decimal.Decimal, hasReason bool) Judgement {
	return tx.judge(p, task, policy.Request{Purse: purse, Payee: payee, Value: value, HasReason: hasReason, AsUnlisted: true})
}

func (tx *Tx) judge(p *policy.Policy, task *money.Task, r policy.Request) Judgement {
	r.Now, r.Team, r.User, r.Agent, r.TaskBudget = tx.Now(), task.Team, task.User, task.Agent, task.Budget
	paid := tx.Totals.Get(money.PayeeScope(r.Payee))
	known := paid.Booked.IsPositive()
	if known && p.RequireApprovalForNewPayee && !r.AsUnlisted {
		// Payments from the open allowance had no approval, so they do not make a listed payee known.
		known = paid.Booked.GreaterThan(tx.Totals.Get(money.UnlistedOf(money.AccountScope, r.Payee)).Booked)
	}
	read := &readings{task: tx.Totals.Get(money.TaskScope(task.ID)).Committed()}
	verdict := p.Evaluate(r, policy.Usage{
		Task:                read.task,
		PayeeLastReservedAt: paid.LastReservedAt,
		PayeeKnown:          known,
		Meter:               meter{tx, p, read},
	})
	return Judgement{verdict, read}
}

type meter struct {
	tx     *Tx
	policy *policy.Policy
	read   *readings
}

func (m meter) Used(b policy.Budget) decimal.Decimal {
	used := m.tx.Used(m.policy, b).Committed()
	m.read.budgets = append(m.read.budgets, reading{b, used})
	return used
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
