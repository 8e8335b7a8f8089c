package screen

import (
	"cmp"
	"slices"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/tasks"
	"github.com/purserhq/purser/engine/internal/wanted"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
)

// oversizeKept is how much of a proposal that is over the size limit the audit log keeps.
const oversizeKept = 1 << 10

// recordStopped records a proposal that a layer denied, held or could not understand.
func (j *judging) recordStopped(found objections) *money.Payment {
	event := cmp.Or(found.event, money.Deny)
	if j.earlier != nil && event == money.Deny && found.temporary() {
		return j.postpone(found)
	}
	kept := j.approversKept(found)
	if event == money.Hold {
		j.scheduleFreeing(time.Time{})
	}
	p := j.row(event == money.Hold)
	p.Outcome = found.outcome()
	switch event {
	case money.Deny:
		p.RetryAfterSeconds = j.retryAfterSeconds(found)
	case money.AskToClarify:
		p.Candidates = j.candidates()
	case money.Hold:
		p.Approvers = kept
		p.Hold = money.Question{Raw: replaceCode(j.Raw, ""), SealedCode: j.sealedCode, Rules: p.Rules, Mismatch: j.simulation.Mismatch}
		if j.Purchase != nil {
			p.Hold.Offer = j.Purchase.Offer
		}
		if j.answer == nil {
			p.ExpiresAt = j.holdEnd()
		}
	}
	if j.DryRun {
		p.State = money.Transitions[event].To
	} else {
		j.tx.Move(p, event)
	}
	return j.finish(p)
}

// recordPassed reserves a proposal that every layer let through.
func (j *judging) recordPassed() *money.Payment {
	approvers := j.approvers()
	j.scheduleFreeing(j.now)
	p := j.row(true)
	p.Approvers = approvers
	p.Outcome = money.Outcome{Layer: money.LayerChain, Message: "reserved, and waiting to be signed"}
	switch {
	case j.DryRun:
		p.State, p.Message = money.Approved, "the payment would be made"
	case j.answer != nil && j.Purchase != nil:
		// Only approve it. The seller's offer is stale by now, and the agent must repeat the request to receive what it buys.
		p.ExpiresAt, p.Layer, p.Message = j.holdEnd(), LayerApproval, "approved: the agent may make the request once more, at no higher price"
		j.tx.Move(p, money.Approve)
	default:
		j.keepKey()
		p.Unlisted, p.Open = j.unlisted, j.open
		if p.Rail = j.view.Direct; j.Purchase != nil {
			j.Vouchers.Assign(j.tx, j.view, j.available(), j.offer(), j.taskKey, p)
		}
		j.tx.NotePrice(j.view.Purse, j.quote.Price)
		j.tx.Reserve(p, j.taskKey)
	}
	return j.finish(p)
}

// row returns the payment for this proposal. binds is set if it is to be held or reserved.
func (j *judging) row(binds bool) *money.Payment {
	p := &money.Payment{ID: j.NewID(j.now), CreatedAt: j.now, Proposer: j.By}
	switch {
	case j.DryRun:
	case j.answer != nil, j.earlier != nil && binds && j.earlier.IdempotencyKey == j.boundKey():
		p = j.earlier
	case j.earlier != nil && binds:
		tasks.EndHold(j.tx, j.earlier, ledger.Record{By: j.By}, RuleIdempotencyKey, "its approval was used by proposal "+p.ID)
	}
	if binds {
		p.IdempotencyKey = j.boundKey()
	}
	if j.task != nil {
		p.TaskID, p.Agent, p.User, p.Team = j.task.ID, j.task.Agent, j.task.User, j.task.Team
	}
	if j.Purchase != nil {
		p.Resource, p.RequestDigest = j.Purchase.Resource, j.Purchase.RequestDigest
	}
	p.Payee, p.AmountMinor, p.Reason, p.Reference = j.payment.To, j.payment.AmountMinor, j.payment.Reason, j.payment.Reference
	if i := slices.IndexFunc(j.policy.Allowlist, func(payee policy.Payee) bool { return payee.Address == p.Payee }); i >= 0 {
		p.PayeeName = j.policy.Allowlist[i].Name
	}
	if j.chosen {
		p.Purse = j.Setup.Purse
	}
	if j.earlier != nil && binds {
		p.WasHeld = true
	}
	if j.quote != nil {
		p.Value, p.Priced = j.value, true
	}
	return p
}

// finish stores p and writes the audit entry, without which nothing is stored. A dry run is only audited.
func (j *judging) finish(p *money.Payment) *money.Payment {
	if j.task != nil {
		p.Remaining = j.tx.Remaining(j.policy.Policy, j.task, j.taskKey, j.mandate())
	}
	kind := ledger.EventChecked
	if !j.DryRun {
		kind = store.Kind(p.State)
		j.tx.Payments.Put(p)
	}
	j.tx.AuditPayment(kind, p, j.auditRecord())
	if !j.DryRun && j.earlier == nil {
		wanted.Note(j.tx, j.policy.Policy, p)
	}
	return p
}

// basis says who asked, and under which policy and price.
func (j *judging) basis() ledger.Record {
	r := ledger.Record{By: j.By}
	if j.answer != nil {
		r = j.answer.record()
	}
	r.PolicyHash, r.Price = j.policy.Hash, j.quote
	return r
}

func (j *judging) auditRecord() ledger.Record {
	r := j.basis()
	r.Verdicts = j.verdicts
	raw := j.Raw
	if len(raw) > proposal.MaxBytes {
		raw = raw[:oversizeKept]
	}
	r.SetRaw(replaceCode(raw, "[withheld]"))
	r.ListedOnly = j.Purchase != nil && j.Purchase.ListedOnly
	r.Limits = j.limits
	if j.passport != nil {
		r.PassportDigest = j.passport.Digest()
	}
	if j.view != nil {
		r.BalanceMinor = j.view.BalanceMinor.String()
	}
	return r
}

// holdEnd is the approval timeout, or the task's expiry if that comes first.
func (j *judging) holdEnd() time.Time {
	return money.Earlier(j.now.Add(j.policy.ApprovalTimeout), j.taskKey.ExpiresAt)
}
