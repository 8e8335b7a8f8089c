package ledger

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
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
