package engine

import (
	"slices"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
)

// oversizeKept is how much of a proposal that is over the size limit the audit log keeps.
const oversizeKept = 1 << 10

// stop records a proposal that a layer denied, held or could not understand.
func (j *judging) stop(found objections) Decision {
	if found.state == "" {
		found.state = ledger.Denied
	}
	if j.earlier != nil && found.state == ledger.Denied && found.passing() {
		return j.postpone(found)
	}
	p := j.row(found.state == ledger.Held)
	p.Outcome = ledger.Outcome{Layer: string(found.layer), Rules: found.rules(), Message: found.message()}
	p.State = found.state
	switch found.state {
	case ledger.Denied:
		p.RetryAfterSeconds, p.Hold, p.ExpiresAt = j.retryAfterSeconds(found), nil, time.Time{}
	case ledger.Clarify:
		p.Candidates, p.Hold, p.ExpiresAt = j.candidates(), nil, time.Time{}
	case ledger.Held:
		p.Hold = &ledger.Hold{Raw: replaceCode(j.raw, ""), SealedCode: j.sealedCode, Rules: p.Rules, Mismatch: j.simulation.Mismatch}
		if j.answer == nil {
			p.ExpiresAt = j.holdEnd()
		}
	}
	return j.finish(p)
}

// pass reserves a proposal that every layer let through.
func (j *judging) pass() Decision {
	p := j.row(true)
	p.Outcome = ledger.Outcome{Layer: string(LayerChain), Message: "reserved, and waiting to be signed"}
	switch {
	case j.dryRun:
		p.State, p.Message = ledger.Approved, "the payment would be made"
	case j.answer != nil && j.purchase != nil:
		// The seller's offer has gone stale, and only the agent can use what it buys.
		p.State, p.ExpiresAt = ledger.Approved, j.holdEnd()
		p.Layer, p.Message = string(LayerApproval), "approved: the agent may make the request once more, at no higher price"
	default:
		p.Key = j.taskKey.Address
		if j.purchase != nil {
			j.engine.settler.GiveSlot(j.tx, j.chain.View, j.taskKey, p)
		}
		j.tx.Head().LastPrice = j.quote.Price
		j.tx.Reserve(p, j.now)
	}
	return j.finish(p)
}

// row returns the ledger's row for this proposal. binds is set if it is to be held or reserved.
func (j *judging) row(binds bool) *ledger.Proposal {
	p := &ledger.Proposal{ID: ledger.NewID(j.now), CreatedAt: j.now, Proposer: j.caller.Name}
	switch {
	case j.dryRun:
	case j.answer != nil:
		p = j.earlier
	case j.earlier != nil && binds && j.earlier.IdempotencyKey == j.boundKey():
		p = j.earlier
	case j.earlier != nil && binds:
		j.engine.endHold(j.tx, j.earlier, j.caller.Name, ruleIdempotencyKey, "its approval was used by proposal "+p.ID)
	}
	if binds {
		p.IdempotencyKey = j.boundKey()
	}
	if j.task != nil {
		p.TaskID, p.Agent, p.User = j.task.ID, j.task.Agent, j.task.User
	}
	if j.purchase != nil {
		p.Resource, p.RequestDigest = j.purchase.Resource, j.purchase.RequestDigest
	}
	p.Payee, p.AmountMinor, p.Reason = j.payment.To, j.payment.AmountMinor, j.payment.Reason
	if j.quote != nil {
		p.Value, p.Priced = j.value, true
	}
	return p
}

// finish stores p and writes the audit entry, without which nothing is stored.
func (j *judging) finish(p *ledger.Proposal) Decision {
	if j.task != nil {
		p.Remaining = remaining(j.tx, j.policy.Policy, j.task, j.taskKey, j.view(), j.now)
	}
	event := ledger.EventChecked
	if !j.dryRun {
		event = ledger.Event(p.State)
		j.tx.PutProposal(p)
	}
	j.tx.AuditProposal(j.now, event, p, j.auditRecord())
	d := decisionOf(p)
	if j.dryRun {
		d.Digest = ""
	}
	return d
}

func (j *judging) auditRecord() ledger.Record {
	r := ledger.Record{By: j.caller.Name, PolicyHash: j.policy.Hash, Price: j.quote, Verdicts: j.verdicts}
	raw := j.raw
	if len(raw) > proposal.MaxBytes {
		raw = raw[:oversizeKept]
	}
	r.SetRaw(replaceCode(raw, "[withheld]"))
	if j.passport != nil {
		r.PassportDigest = j.passport.Digest()
	}
	if j.chain != nil {
		r.BalanceMinor = j.chain.balanceMinor.String()
	}
	return r
}

// holdEnd is the approval timeout, or the task's expiry if that comes first.
func (j *judging) holdEnd() time.Time {
	end := j.now.Add(j.policy.ApprovalTimeout)
	if j.taskKey.ExpiresAt.Before(end) {
		return j.taskKey.ExpiresAt
	}
	return end
}

// candidates are the matching payees that this task's agent may pay.
func (j *judging) candidates() []policy.Payee {
	if j.task == nil {
		return j.parsed.Candidates
	}
	allowed := j.policy.Limits(j.task.Agent).Allowlist
	return slices.DeleteFunc(slices.Clone(j.parsed.Candidates), func(p policy.Payee) bool { return !listed(allowed, p.Address) })
}
