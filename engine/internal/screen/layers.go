package screen

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/purserhq/purser/engine/internal/fault"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/tasks"
	"github.com/purserhq/purser/engine/passport"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/engine/proposal"
)

// The engine's own rules. The policy's are named by their keys, and the chain's in package money.
const (
	RuleIdempotencyKey = "idempotencyKey"
	RuleWrongTask      = "wrongTask"
	RuleUnknownTask    = "unknownTask"
	ruleTaskExpired    = "taskExpired"
	rulePassport       = "passport"
	RuleNoPrice        = "noPrice"
	rulePolicyConflict = "policyConflict"
	ruleUnavailable    = "unavailable"
	ruleKeyTooLarge    = "keyTooLarge"
	ruleTooManyHolds   = "tooManyHolds"
	ruleTooManyCodes   = "tooManyCodes"
)

// ErrOtherCurrency means that the price source cannot quote the policy's currency. Unlike other missing prices, waiting does not help.
var ErrOtherCurrency = fmt.Errorf("%w in this currency", price.ErrNoPrice)

// maxHoldsPerTask keeps one agent from burying the queue that a person has to read.
const maxHoldsPerTask = 5

// maxWrongCodes keeps a task from guessing a confirmation code, since denials and dry runs cost it nothing.
const maxWrongCodes = 10

func (j *judging) byValidator() objections {
	if j.conflict != nil {
		return deny(RuleIdempotencyKey, "idempotencyKey is already bound to proposal %s, which differs from this one", j.conflict.ID)
	}
	var found objections
	for _, problem := range j.problems() {
		if problem.Field == proposal.FieldTo && len(j.parsed.Candidates) > 0 && len(j.candidates()) == 0 {
			problem = j.unknownName()
		}
		found.list = append(found.list, policy.Objection{Rule: problem.Field, Message: problem.Message})
	}
	switch declined := j.Purchase != nil && len(j.Purchase.Declined) > 0; {
	case declined && found.list[0].Rule == policy.RuleOrigins:
		found.layer = LayerPolicy
	case !declined && j.parsed.Clarify:
		found.event = money.AskToClarify
	}
	return found
}

func (j *judging) byTask() objections {
	id, now := j.payment.TaskID, j.now
	if j.view != nil {
		now = money.Later(now, j.view.Moment.Now())
	}
	wrongSetup, isWrong := errors.AsType[money.Refusal](j.chainErr)
	switch stopped := j.tx.TaskStopRefusal(j.Setup.Purse, id); {
	case !j.mayUse(id):
		return deny(RuleWrongTask, "taskId is %q, but this token may propose only for task %q", id, j.OnlyTask)
	case stopped != nil:
		return refuse(stopped)
	case j.task == nil:
		return deny(RuleUnknownTask, "taskId %q is unknown: only an operator can open a task", id)
	case j.task.Closed():
		return deny(tasks.RuleClosed, "taskId %q is closed", id)
	case wrongSetup.Rule == money.RuleClockSkew:
		return refuse(&wrongSetup).in(money.LayerChain).outage(j.chainErr)
	case !now.Before(j.expiresAt):
		return deny(ruleTaskExpired, "taskId %q has expired: an operator can renew it with `purser task rotate`", id)
	case isWrong:
		// With the wrong chain or the wrong decimals, whatever later layers said would mislead.
		return refuse(&wrongSetup).in(money.LayerChain)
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
	wrongCodes, _ := strconv.Atoi(j.tx.Marks.Get(mark)) // No mark means none.
	if wrongCodes >= maxWrongCodes {
		return deny(ruleTooManyCodes, "the task has sent %d wrong confirmation codes, and pays no more: an operator can open another", wrongCodes)
	}
	found := objections{list: j.passport.Check(passport.Request{
		Now: j.now, Currency: j.policy.Currency, Payee: j.payment.To, Value: j.value,
		AgentDay:         j.tx.Rolling(money.AgentScope(j.task.Agent), ledger.Day),
		ConfirmationCode: j.payment.ConfirmationCode, IdempotencyKey: j.payment.IdempotencyKey,
	})}
	if j.payment.ConfirmationCode != "" && slices.Contains(found.rules(), passport.CodeConfirmationRequired) {
		j.tx.Marks.Set(mark, strconv.Itoa(wrongCodes+1))
	}
	return found
}

func (j *judging) byPrice() objections {
	switch {
	case errors.Is(j.quoteErr, ErrOtherCurrency):
		return deny(RuleNoPrice, "nothing is paid without a fresh price: %v", j.quoteErr)
	case j.quoteErr != nil:
		return deny(RuleNoPrice, "nothing is paid without a fresh price: %v", j.quoteErr).outage(j.quoteErr)
	case j.quote == nil:
		return deny(RuleNoPrice, "the task was opened while the proposal was being screened: propose it again")
	}
	return objections{}
}

func (j *judging) bySimulation() objections {
	if err := errors.Join(j.chainErr, j.simulationErr); err != nil {
		return deny(ruleUnavailable, "nothing is paid without a simulation: %v", fault.ForAgent(err)).outage(err)
	}
	if refusal := j.view.MandateRefusal(); refusal != nil {
		return refuse(refusal).in(money.LayerChain)
	}
	switch sim := j.simulation; {
	case sim == nil:
		return deny(ruleUnavailable, "the payment was not simulated")
	case sim.Refusal != nil:
		return refuse(sim.Refusal)
	case sim.Mismatch == "":
	case j.policy.RequireApprovalOnSimulationMismatch:
		j.holds = append(j.holds, policy.Objection{Rule: policy.RuleSimulationMismatch, Message: "in simulation, " + sim.Words()})
	default:
		return deny(policy.RuleSimulationMismatch, "in simulation, %s", sim.Words())
	}
	return objections{}
}

func (j *judging) byKey() objections {
	v, key, amount := j.view, j.taskKey, j.payment.AmountMinor
	if refusal := v.KeyRefusal(key); refusal != nil && (!j.DryRun || !j.keyReplaceable()) {
		return refuse(refusal)
	}
	j.keyStretched = j.keyMaker().Stretch(j.tx, key, amount)
	left := j.tx.KeyLeft(key)
	if onchain := j.keyOnchain; onchain != nil && j.key.Address == key.Address {
		switch onchain.Status {
		case money.KeyRevoked:
			return deny(money.RuleKeyRevoked, "key %s is revoked onchain: run `purser task rotate %s`", key.Address, key.TaskID)
		case money.KeyLive:
			left = money.Lesser(left, money.Sum(onchain.RemainingMinor, j.capacity().IdleOf(key.Address)))
		}
	}

	if worth := j.quote.Value(left, v.Token.Decimals); worth.GreaterThanOrEqual(j.policy.PurseMaxPerDay(v.Name)) {
		return deny(ruleKeyTooLarge, "the key's remaining cap is now worth %s, which is not below maxPerDay: run `purser task rotate %s`",
			policy.FormatAmount(worth), key.TaskID)
	}
	if amount.Cmp(left) <= 0 {
		return objections{}
	}
	remedy := "an operator can run `purser task rotate " + key.TaskID + "`"
	if largest := v.Mandate.MaxKeyCap; amount.Cmp(largest) > 0 {
		remedy = "the mandate allows no key more than " + v.Tokens(largest) + ": if the policy was raised, run `purser mandate sync`"
	}
	if j.value.GreaterThanOrEqual(j.policy.PurseMaxPerDay(v.Name)) {
		remedy = "no key may be worth as much as maxPerDay"
	}
	return deny(money.RuleKeyCap, "this task's key has %s left, and the payment needs %s; %s", v.Tokens(left), v.Tokens(amount), remedy)
}

func (j *judging) byApproval() objections {
	j.dropNewPayeeHold()
	unanswered := slices.DeleteFunc(slices.Clone(j.holds), j.lifted)
	if len(unanswered) == 0 {
		return objections{}
	}
	if j.earlier == nil {
		j.expireHolds()
		if len(j.tx.Payments.OfTask(j.task.ID, money.Held)) >= maxHoldsPerTask {
			return deny(ruleTooManyHolds, "the payment needs approval, and the task already has %d waiting for a person", maxHoldsPerTask)
		}
	}
	return objections{event: money.Hold, list: j.holds, scopes: scopesOf(j.holds)}
}

// lifted reports whether a person was shown this very hold and approved it, and may approve what it is now worth.
func (j *judging) lifted(hold policy.Objection) bool {
	if j.earlier == nil || !slices.Contains(j.earlier.Hold.Rules, hold.Rule) || j.aboveApproversLimit() {
		return false
	}
	return hold.Rule != policy.RuleSimulationMismatch || j.earlier.Hold.Mismatch == j.simulation.Mismatch
}
