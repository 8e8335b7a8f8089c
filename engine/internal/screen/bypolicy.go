package screen

import (
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
)

func (j *judging) byPolicy() objections {
	if j.policy.superseded(j.tx) {
		return deny(rulePolicyConflict, PolicyConflict)
	}
	payee := j.tx.Totals.Get(money.PayeeScope(j.payment.To))
	verdict := j.policy.Evaluate(policy.Request{
		Now: j.now, Agent: j.task.Agent, Payee: j.payment.To, Value: j.value, TaskBudget: j.task.Budget,
		HasReason: !proposal.Blank(j.payment.Reason),
	}, policy.Usage{
		Task:                j.tx.Totals.Get(money.TaskScope(j.task.ID)).Committed(),
		Day:                 j.tx.Rolling(money.AccountScope, ledger.Day),
		AgentDay:            j.tx.Rolling(money.AgentScope(j.task.Agent), ledger.Day),
		CallsLastHour:       j.tx.Rolling(money.CallsScope, time.Hour).IntPart(),
		PayeeLastReservedAt: payee.LastReservedAt,
		PayeeKnown:          payee.Booked.Sign() > 0,
	})
	j.holds = verdict.Holds
	found := objections{list: verdict.Denials}
	if len(found.list) == 1 && found.list[0].Rule == policy.RuleRequireReason {
		found.event = money.AskToClarify
	}
	return found
}

// retryAfterSeconds is how long until every objection has lifted, or zero if one never will.
func (j *judging) retryAfterSeconds(o objections) int64 {
	if slices.ContainsFunc(o.list, func(x policy.Objection) bool { return !timed(x) }) {
		return 0
	}
	wait := time.Second
	for _, objection := range o.list {
		wait = max(wait, objection.RetryAfter)
		for overflow := objection.Overflow; overflow != nil; overflow = overflow.Also {
			scope, window := money.AccountScope, ledger.Day
			switch overflow.Window {
			case policy.WindowAgentDay:
				scope = money.AgentScope(j.task.Agent)
			case policy.WindowHour:
				scope, window = money.CallsScope, time.Hour
			}
			wait = max(wait, j.tx.WaitFor(scope, window, overflow.Excess))
		}
	}
	return int64((wait + time.Second - 1) / time.Second)
}

// worthSimulating spares the node what the policy refuses whatever has been spent and whenever it is asked.
func (c *screening) worthSimulating(task *money.Task) bool {
	limits := c.policy.Limits(task.Agent)
	return c.value.LessThanOrEqual(limits.MaxPerTx) && Listed(limits.Allowlist, c.parsed.Payment.To)
}

// candidates are the matching payees that this task's agent may pay.
func (j *judging) candidates() []policy.Payee {
	if j.task == nil {
		return j.parsed.Candidates
	}
	allowed := j.policy.Limits(j.task.Agent).Allowlist
	return slices.DeleteFunc(slices.Clone(j.parsed.Candidates), func(p policy.Payee) bool { return !Listed(allowed, p.Address) })
}

// Listed reports whether address is among payees.
func Listed(payees []policy.Payee, address common.Address) bool {
	return slices.ContainsFunc(payees, func(p policy.Payee) bool { return p.Address == address })
}
