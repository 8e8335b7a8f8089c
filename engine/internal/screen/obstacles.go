package screen

import (
	"slices"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/retry"
)

const (
	// Nobody knows when an outage will end. These keep agents from asking in a tight loop, or giving up.
	outageWait        = 5 * time.Second
	longestOutageWait = time.Hour
)

// temporaryRules are those that an operator or the owner can lift, and that say nothing against the payment itself.
// An approved hold that meets one of them, or an objection with a time to wait, stays held. Any other rule denies it for good.
var temporaryRules = []string{
	// An outage, or a setup that needs mending.
	ruleUnavailable, RuleNoPrice, rulePassport, rulePolicyConflict, money.RuleClockSkew, money.RuleWrongChain, money.RuleDecimals, money.RuleConfigChanged,
	// A pause.
	money.RuleStopped, money.RuleFrozen, money.RuleTokenPaused,
	// Funds to top up.
	money.RuleRelayerFunds, money.RuleAccountFunds,
	// A mandate to bring in line with the policy.
	money.RuleNoMandate, money.RuleMandateExpired, money.RuleMandateToken, money.RuleMandateIssuer, money.RuleMandatePayees,
	// A key to rotate. One that was revoked onchain is not among them, as that may be the answer to a theft.
	ruleTaskExpired, ruleKeyTooLarge, money.RuleKeyCap, money.RuleKeyStopped, money.RuleKeyVoid, money.RuleKeyExpired,
}

// timed reports whether waiting lifts an objection, as with a cooldown, closed hours or a full rolling window.
func timed(o policy.Objection) bool { return o.RetryAfter > 0 || o.Overflow != nil }

// temporary reports whether time or an operator can lift every objection.
func (o objections) temporary() bool {
	return !slices.ContainsFunc(o.list, func(x policy.Objection) bool { return !timed(x) && !slices.Contains(temporaryRules, x.Rule) })
}

// outage gives the objections a time to wait, since their cause may end by itself. It is the provider's Retry-After, if that is longer than ours.
func (o objections) outage(cause error) objections {
	asked, _ := retry.Wait(cause)
	for i := range o.list {
		o.list[i].RetryAfter = min(max(asked, outageWait), longestOutageWait)
	}
	return o
}

// postpone audits an approval that met a temporary obstacle, and leaves the hold or the approved purchase as it is stored.
// Only this reply names the obstacle, so that nobody reads of it after it has gone. A Freeing is scheduled again.
func (j *judging) postpone(found objections) *money.Payment {
	wait := j.retryAfterSeconds(found)
	if j.freeing {
		j.putOffFreeing(wait)
	}
	p := *j.earlier
	p.Outcome = found.outcome()
	p.RetryAfterSeconds, p.Remaining = wait, j.tx.Remaining(j.policy.Policy, j.task, j.taskKey, j.mandate())
	j.tx.AuditPayment(ledger.EventDeferred, &p, j.basis())
	return &p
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
			wait = max(wait, j.tx.WaitOut(j.policy.Policy, j.task, overflow))
		}
	}
	return int64((wait + time.Second - 1) / time.Second)
}
