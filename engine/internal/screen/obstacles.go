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

// passingRules say nothing against the payment itself, and an operator or the owner can lift them. With the
// objections that name a time to wait, they are the obstacles that an approval outlasts. Any other rule is final.
var passingRules = []string{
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

// passing reports whether time or an operator can lift every objection.
func (o objections) passing() bool {
	return !slices.ContainsFunc(o.list, func(x policy.Objection) bool { return !timed(x) && !slices.Contains(passingRules, x.Rule) })
}

// outage marks the objections as caused by a failure that may end by itself. A provider that named a wait is heeded.
func (o objections) outage(cause error) objections {
	asked, _ := retry.Wait(cause)
	for i := range o.list {
		o.list[i].RetryAfter = min(max(asked, outageWait), longestOutageWait)
	}
	return o
}

// postpone audits an approval that met a passing obstacle. The hold, or the approved purchase, stays
// as it was, but for when it is freed: only this one reply tells of the obstacle, so nobody reads of it once it has gone.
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
