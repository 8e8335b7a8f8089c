package engine

import (
	"github.com/purserhq/purser/engine/internal/ledger"
)

// answerFromEarlier finds what this screening has to do with an earlier proposal: it may answer
// its hold, use its approval, or merely repeat it. Only in the last case is it not judged.
func (j *judging) answerFromEarlier() (d Decision, answered bool, err error) {
	if j.answer != nil {
		p, open, err := j.engine.openHold(j.tx, *j.answer)
		if err != nil {
			return d, false, err
		}
		j.earlier = p
		return unchanged(p), !open, nil
	}
	if len(j.problems()) > 0 || j.task == nil || j.task.ID != j.payment.TaskID {
		return d, false, nil
	}

	if j.purchase != nil {
		j.engine.expireHolds(j.tx)
	}
	p := j.tx.ProposalByKey(j.boundKey())
	if p == nil && j.purchase != nil {
		p = j.heldPurchase()
	}
	switch {
	case p == nil:
		return d, false, nil
	case p.State == ledger.Approved && j.within(p):
		j.earlier = p
		return d, false, nil
	case p.Payee != j.payment.To || p.AmountMinor.Cmp(j.payment.AmountMinor) != 0 || !j.sameRequest(p):
		j.conflict = p
		return d, false, nil
	}
	j.engine.expire(j.tx, p)
	j.tx.AuditProposal(j.now, ledger.EventRepeated, p, j.auditRecord())
	return unchanged(p), true, nil
}

// unchanged is the reply to a repeat or an answer that changes nothing. The next
// one will get the same, so it names no time to try again, whatever was said at first.
func unchanged(p *ledger.Proposal) Decision {
	d := decisionOf(p)
	d.RetryAfterSeconds = 0
	return d
}

// heldPurchase finds an approval that covers this purchase or, if it has no idempotency key, its twin that is still held.
func (j *judging) heldPurchase() *ledger.Proposal {
	for _, p := range j.tx.TaskProposalsIn(j.task.ID, ledger.Approved) {
		if j.within(p) {
			return p
		}
	}
	for _, p := range j.tx.TaskProposalsIn(j.task.ID, ledger.Held) {
		if j.within(p) && p.AmountMinor.Cmp(j.payment.AmountMinor) == 0 && j.payment.IdempotencyKey == "" {
			return p
		}
	}
	return nil
}

// within reports whether this is the purchase p, at no higher price.
func (j *judging) within(p *ledger.Proposal) bool {
	return j.purchase != nil && j.sameRequest(p) && p.Payee == j.payment.To && j.payment.AmountMinor.Cmp(p.AmountMinor) <= 0
}

// sameRequest reports whether this and p buy the same thing, or are both plain payments.
func (j *judging) sameRequest(p *ledger.Proposal) bool {
	if j.purchase == nil {
		return p.Resource == ""
	}
	return p.Resource == ledger.Storable(j.purchase.Resource) && p.RequestDigest == j.purchase.RequestDigest
}
