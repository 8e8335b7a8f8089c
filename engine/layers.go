package engine

import (
	"errors"
	"math/big"
	"slices"
	"strconv"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/settle"
	"github.com/purserhq/purser/engine/passport"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/module"
)

// The engine's own rules. The policy's are named by their keys, and the chain's in package settle.
const (
	ruleIdempotencyKey = "idempotencyKey"
	ruleWrongTask      = "wrongTask"
	ruleUnknownTask    = "unknownTask"
	ruleTaskClosed     = "taskClosed"
	ruleTaskExpired    = "taskExpired"
	rulePassport       = "passport"
	ruleNoPrice        = "noPrice"
	rulePolicyConflict = "policyConflict"
	ruleUnavailable    = "unavailable"
	ruleKeyTooLarge    = "keyTooLarge"
	ruleTooManyHolds   = "tooManyHolds"
	ruleTooManyCodes   = "tooManyCodes"
	ruleRejected       = "rejected"
)

// maxHoldsPerTask keeps one agent from burying the queue that a person has to read.
const maxHoldsPerTask = 5

// maxWrongCodes keeps a task from guessing a confirmation code, since denials and dry runs cost it nothing.
const maxWrongCodes = 10

// judging is a screening inside the write that decides it. Each layer may rely on those before it having passed.
type judging struct {
	*screening
	engine  *Engine
	tx      *ledger.Tx
	now     time.Time
	payment proposal.Payment
	// task and taskKey are nil unless the caller may use the task.
	task    *ledger.Task
	taskKey *ledger.Key
	// earlier is the hold whose approval this screening uses, if there is one.
	earlier *ledger.Proposal
	// conflict is the earlier payment that the idempotency key is bound to, if this one differs from it.
	conflict *ledger.Proposal
	holds    []policy.Objection
	verdicts []ledger.Verdict
}

func (e *Engine) newJudging(tx *ledger.Tx, s *screening) *judging {
	j := &judging{screening: s, engine: e, tx: tx, now: tx.Now(e.clock.Now()), payment: s.parsed.Payment}
	id := s.caller.TaskID
	if id == "" {
		id = j.payment.TaskID
	}
	if j.task = tx.Task(id); j.task != nil {
		j.taskKey = tx.Key(j.task.Key)
		if s.chain != nil {
			settle.Fit(s.chain.View, j.taskKey)
		}
	}
	return j
}

func (j *judging) byValidator() objections {
	if j.conflict != nil {
		return deny(ruleIdempotencyKey, "idempotencyKey is already bound to proposal %s, which differs from this one", j.conflict.ID)
	}
	var found objections
	for _, problem := range j.problems() {
		found.list = append(found.list, policy.Objection{Rule: problem.Field, Message: problem.Message})
	}
	switch declined := j.purchase != nil && len(j.purchase.Declined) > 0; {
	case declined && found.list[0].Rule == policy.RuleOrigins:
		found.layer = LayerPolicy
	case !declined && j.parsed.Clarify:
		found.state = ledger.Clarify
	}
	return found
}

func (j *judging) byTask() objections {
	id, now := j.payment.TaskID, j.now
	if j.chain != nil && j.chain.Now.After(now) {
		now = j.chain.Now
	}
	switch stopped := settle.StopRefusal(j.tx.Head()); {
	case !j.mayUse(id):
		return deny(ruleWrongTask, "taskId is %q, but this token may propose only for task %q", id, j.caller.TaskID)
	case stopped != nil:
		return refuse(stopped)
	case j.task == nil:
		return deny(ruleUnknownTask, "taskId %q is unknown: only an operator can open a task", id)
	case j.task.Closed():
		return deny(ruleTaskClosed, "taskId %q is closed", id)
	case !now.Before(j.tx.Key(j.task.Key).ExpiresAt):
		return deny(ruleTaskExpired, "taskId %q has expired: an operator can renew it with `purser task rotate`", id)
	}
	// With the wrong chain or the wrong decimals, whatever later layers said would mislead.
	if wrongSetup := (settle.Refusal{}); errors.As(j.chainErr, &wrongSetup) {
		found := refuse(&wrongSetup).in(LayerChain)
		if wrongSetup.Rule == settle.RuleClockSkew {
			return found.outage(j.chainErr)
		}
		return found
	}
	return objections{}
}

func (j *judging) byPassport() objections {
	if j.passportErr != nil {
		return deny(rulePassport, "the agent's passport cannot be used: %v", j.passportErr)
	}
	// Without a price its limits cannot be judged, and the next layer refuses.
	if j.passport == nil || j.quote == nil {
		return objections{}
	}
	mark := "wrongCodes:" + j.task.ID
	wrongCodes, _ := strconv.Atoi(j.tx.Mark(mark)) // No mark means none.
	if wrongCodes >= maxWrongCodes {
		return deny(ruleTooManyCodes, "the task has sent %d wrong confirmation codes, and pays no more: an operator can open another", wrongCodes)
	}
	found := objections{list: j.passport.Check(passport.Request{
		Now: j.now, Currency: j.policy.Currency, Payee: j.payment.To, Value: j.value,
		AgentDay:         j.tx.Rolling(ledger.AgentScope(j.task.Agent), day, j.now),
		ConfirmationCode: j.payment.ConfirmationCode, IdempotencyKey: j.payment.IdempotencyKey,
	})}
	if j.payment.ConfirmationCode != "" && slices.Contains(found.rules(), passport.CodeConfirmationRequired) {
		j.tx.SetMark(mark, strconv.Itoa(wrongCodes+1))
	}
	return found
}

func (j *judging) byPrice() objections {
	switch {
	case errors.Is(j.quoteErr, errOtherCurrency):
		return deny(ruleNoPrice, "nothing is paid without a fresh price: %v", j.quoteErr)
	case j.quoteErr != nil:
		return deny(ruleNoPrice, "nothing is paid without a fresh price: %v", j.quoteErr).outage(j.quoteErr)
	case j.quote == nil:
		return deny(ruleNoPrice, "the task was opened while the proposal was being screened: propose it again")
	}
	return objections{}
}

func (j *judging) byPolicy() objections {
	if j.policy.superseded(j.tx) {
		return deny(rulePolicyConflict, policyConflictMessage)
	}
	payee := j.tx.Total(ledger.PayeeScope(j.payment.To))
	verdict := j.policy.Evaluate(policy.Request{
		Now: j.now, Agent: j.task.Agent, Payee: j.payment.To, Value: j.value, TaskBudget: j.task.Budget,
		HasReason: !proposal.Blank(j.payment.Reason),
	}, policy.Usage{
		Task:                j.tx.Total(ledger.TaskScope(j.task.ID)).Committed(),
		Day:                 j.tx.Rolling(ledger.AccountScope, day, j.now),
		AgentDay:            j.tx.Rolling(ledger.AgentScope(j.task.Agent), day, j.now),
		CallsLastHour:       j.tx.Rolling(ledger.CallsScope, time.Hour, j.now).IntPart(),
		PayeeLastReservedAt: payee.LastReservedAt,
		PayeeKnown:          payee.Booked.Sign() > 0,
	})
	j.holds = verdict.Holds
	found := objections{list: verdict.Denials}
	if len(found.list) == 1 && found.list[0].Rule == policy.RuleRequireReason {
		found.state = ledger.Clarify
	}
	return found
}

func (j *judging) bySimulation() objections {
	if err := errors.Join(j.chainErr, j.simulationErr); err != nil {
		return deny(ruleUnavailable, "nothing is paid without a simulation: %v", forAgent(err)).outage(err)
	}
	if refusal := j.engine.settler.MandateRefusal(j.chain.View); refusal != nil {
		return refuse(refusal).in(LayerChain)
	}
	switch sim := j.simulation; {
	case sim == nil:
		return deny(ruleUnavailable, "the payment was not simulated")
	case sim.Refusal != nil:
		return refuse(sim.Refusal)
	case sim.Mismatch == "":
	case j.policy.RequireApprovalOnSimulationMismatch:
		j.holds = append(j.holds, policy.Objection{Rule: policy.RuleSimulationMismatch, Message: "in simulation, " + sim.Mismatch})
	default:
		return deny(policy.RuleSimulationMismatch, "in simulation, %s", sim.Mismatch)
	}
	return objections{}
}

func (j *judging) byKey() objections {
	key, amount := j.taskKey, j.payment.AmountMinor
	if refusal := settle.KeyRefusal(j.chain.View, key); refusal != nil && (!j.dryRun || !j.keyReplaceable()) {
		return refuse(refusal)
	}
	left := j.tx.KeyLeft(key)
	if onchain := j.keyOnchain; onchain != nil && j.key.Address == key.Address {
		if onchain.Status == module.KeyRevoked {
			return deny(settle.RuleKeyRevoked, "key %s is revoked onchain: run `purser task rotate %s`", key.Address, key.TaskID)
		}
		_, idle := settle.IdleMinor(j.tx, j.chain.books, key.Address)
		if idle.Add(idle, onchain.Remaining); onchain.Status == module.KeyLive && idle.Cmp(left) < 0 {
			left = idle
		}
	}

	if worth := j.quote.Value(left, j.engine.config.Token.Decimals); worth.GreaterThanOrEqual(j.policy.MaxPerDay) {
		return deny(ruleKeyTooLarge, "the key's remaining cap is now worth %s, which is not below maxPerDay: run `purser task rotate %s`",
			policy.FormatAmount(worth), key.TaskID)
	}
	if amount.Cmp(left) <= 0 {
		return objections{}
	}
	remedy := "an operator can run `purser task rotate " + key.TaskID + "`"
	largest := j.chain.Mandate.Terms.MaxKeyCap
	if amount.Cmp(largest) > 0 {
		remedy = "the mandate allows no key more than " + largest.String() + ": if the policy was raised, run `purser mandate sync`"
	}
	return deny(settle.RuleKeyCap, "the task's key has %s minor units left of the %s needed; %s", left, amount, remedy)
}

func (j *judging) byMandate() objections {
	v, amount := j.chain.View, j.payment.AmountMinor
	found := refuse(settle.PayeeRefusal(v, j.payment.To), j.voucherRefusal)
	if j.engine.config.Bundler == nil && j.purchase == nil {
		found.list = append(found.list, refuse(j.chain.gas.Empty).list...)
	}

	idle, _ := settle.IdleMinor(j.tx, j.chain.books, j.taskKey.Address)
	free := idle.Add(idle, v.Mandate.CeilingLeftAt(v.Now))
	// This takes a search, so it is counted only when it can matter.
	if amount.Cmp(ceilingLeft(j.tx, free)) > 0 {
		free.Add(free, settle.PrepaidMinor(j.tx))
	}
	if left := ceilingLeft(j.tx, free); amount.Cmp(left) > 0 {
		full := refuse(settle.CeilingRefusal(amount, left)).list[0]
		full.RetryAfter = v.Mandate.RefillTime(new(big.Int).Sub(amount, left))
		found.list = append(found.list, full)
	}
	return found
}

func (j *judging) byApproval() objections {
	unanswered := slices.DeleteFunc(slices.Clone(j.holds), j.lifted)
	if len(unanswered) == 0 {
		return objections{}
	}
	if j.earlier == nil {
		j.engine.expireHolds(j.tx)
		if len(j.tx.TaskProposalsIn(j.task.ID, ledger.Held)) >= maxHoldsPerTask {
			return deny(ruleTooManyHolds, "the payment needs approval, and the task already has %d waiting for a person", maxHoldsPerTask)
		}
	}
	return objections{state: ledger.Held, list: j.holds}
}

// lifted reports whether a person was shown this very hold and approved it.
func (j *judging) lifted(hold policy.Objection) bool {
	if j.earlier == nil || !slices.Contains(j.earlier.Hold.Rules, hold.Rule) {
		return false
	}
	return hold.Rule != policy.RuleSimulationMismatch || j.earlier.Hold.Mismatch == j.simulation.Mismatch
}

func listed(payees []policy.Payee, address common.Address) bool {
	return slices.ContainsFunc(payees, func(p policy.Payee) bool { return p.Address == address })
}
