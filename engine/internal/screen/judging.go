package screen

import (
	"cmp"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
)

// judging is a screening inside the write that decides it. Each layer may assume that the earlier ones have passed.
type judging struct {
	*Screener
	*screening
	tx      *ledger.Tx
	now     time.Time
	payment proposal.Payment
	// task and taskKey are nil unless the caller may use the task.
	task    *money.Task
	taskKey *money.Key
	// expiresAt is the task's end. keyIsNew and keyStretched say that taskKey was made or enlarged for this payment, and is not stored yet.
	expiresAt              time.Time
	keyIsNew, keyStretched bool
	// earlier is the hold whose approval this screening uses, if there is one.
	earlier *money.Payment
	// conflict is the earlier payment that the idempotency key is bound to, if this one differs from it.
	conflict *money.Payment
	holds    []policy.Objection
	// unlisted and open are the payment's Unlisted and Open.
	unlisted, open bool
	verdicts       []ledger.Verdict
	limits         []ledger.Figure

	// These are worked out when first needed.
	knownCapacity, knownOpen *money.Capacity
	knownAsUnlisted          *ledger.Judgement
}

func (s *Screener) newJudging(tx *ledger.Tx, c *screening) *judging {
	j := &judging{Screener: s, screening: c, tx: tx, payment: c.parsed.Payment}
	if c.view != nil {
		tx.Witness(c.view.Moment)
	}
	if j.task = tx.Tasks.Get(cmp.Or(c.OnlyTask, j.payment.TaskID)); j.task != nil {
		j.findKey()
	}
	if c.view != nil {
		c.view.Narrow(j.taskKey)
	}
	j.now = tx.Now()
	return j
}

// decide runs inside the write that reserves and audits. If any of it fails, none of it happened.
func (j *judging) decide() (*money.Payment, error) {
	if p, err := j.answerFromEarlier(); p != nil || err != nil {
		return p, err
	}
	if j.keyRotatedMeanwhile() {
		return nil, nil
	}
	for _, layer := range layers {
		found := layer.judge(j)
		found.layer = cmp.Or(found.layer, layer.name)
		j.verdicts = append(j.verdicts, found.verdict())
		if len(found.list) > 0 {
			return j.recordStopped(found), nil
		}
	}
	return j.recordPassed(), nil
}
