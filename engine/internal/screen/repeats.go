package screen

import (
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// answerFromEarlier links this screening to an earlier proposal: it may answer its hold, use its
// approval, or only repeat it. If that leaves nothing to judge, it returns the earlier proposal as the decision.
func (j *judging) answerFromEarlier() (*money.Payment, error) {
	if j.answer != nil {
		return j.countApproval()
	}
	if len(j.problems()) > 0 || j.task == nil || j.task.ID != j.payment.TaskID {
		return nil, nil
	}

	if j.Purchase != nil {
		j.expireHolds()
	}
	p := j.tx.Payments.ByIdempotencyKey(j.boundKey())
	if p == nil && j.Purchase != nil {
		p = j.heldPurchase()
	}
	switch {
	case p == nil:
	case p.State == money.Approved && j.coveredBy(p):
		j.earlier = p
	case !j.samePurse(p) || p.Payee != j.payment.To || p.AmountMinor.Cmp(j.payment.AmountMinor) != 0 || !j.sameRequest(p) || j.otherScheme(p):
		j.conflict = p
	default:
		j.expire(j.tx, p)
		j.tx.AuditPayment(ledger.EventRepeated, p, j.auditRecord())
		return unchanged(p), nil
	}
	return nil, nil
}

// unchanged is the reply to a repeat or an answer that changes nothing. It has no time to try again, since the next repeat would get the same reply.
func unchanged(p *money.Payment) *money.Payment {
	p.RetryAfterSeconds = 0
	return p
}

// heldPurchase finds an approval that covers this purchase. Failing that, for a purchase with no idempotency key, it finds the same one still held.
func (j *judging) heldPurchase() *money.Payment {
	for _, p := range j.tx.Payments.OfTask(j.task.ID, money.Approved) {
		if j.coveredBy(p) {
			return p
		}
	}
	for _, p := range j.tx.Payments.OfTask(j.task.ID, money.Held) {
		if j.coveredBy(p) && p.AmountMinor.Cmp(j.payment.AmountMinor) == 0 && j.payment.IdempotencyKey == "" {
			return p
		}
	}
	return nil
}

// coveredBy reports whether this is the purchase p again, at no higher price.
func (j *judging) coveredBy(p *money.Payment) bool {
	return j.Purchase != nil && j.sameRequest(p) && j.samePurse(p) && p.Payee == j.payment.To && j.payment.AmountMinor.Cmp(p.AmountMinor) <= 0
}

// sameRequest reports whether this and p buy the same thing, or are both plain payments.
func (j *judging) sameRequest(p *money.Payment) bool {
	if j.Purchase == nil {
		return p.Resource == ""
	}
	return p.Resource == store.Storable(j.Purchase.Resource) && p.RequestDigest == j.Purchase.RequestDigest
}

// otherScheme reports whether p has a voucher that this purchase's seller could not take.
func (j *judging) otherScheme(p *money.Payment) bool {
	return p.Rail.BySeller() && j.Purchase != nil && p.Slot.Kind.Registry() != j.Purchase.Offer.Kind
}

// samePurse reports whether p is for the purse that this proposal is.
func (j *judging) samePurse(p *money.Payment) bool { return j.tx.PurseName(p.Purse) == j.Setup.Name }
