package engine

import (
	"context"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/policy"
)

// Answer is a person's reply to a hold.
type Answer struct {
	// ID is the held proposal's.
	ID string
	// By names the person in the audit log.
	By string
	// Digest, if set, is the Digest of the decision that the person was shown.
	// If the hold has changed since, the answer is refused with ErrConflict.
	Digest string
}

// Approve lifts the holds that were shown, and screens the proposal again against the budget, price, policy
// and key of this moment. If it passes it is pending, as from Propose. Answering a proposal that is no
// longer held changes nothing and returns its decision, so two approvals pay once.
//
// An obstacle that time or an operator lifts, such as a cooldown or an outage, leaves the hold as it was. The decision
// is then held, with the obstacle's layer, rules and message, and RetryAfterSeconds if that is known: approve it again.
func (e *Engine) Approve(ctx context.Context, a Answer) (Decision, error) {
	p, err := e.proposal(ctx, a.ID)
	if err != nil {
		return Decision{}, err
	}
	if p.State != ledger.Held {
		return unchanged(p), nil
	}
	if a.Digest == "" {
		// Of two approvals at once, the second must not lift a hold that the first uncovered.
		a.Digest = holdDigest(p)
	}
	s := &screening{caller: Caller{Name: a.By, TaskID: p.TaskID}, raw: p.Hold.Raw, answer: &a}
	if s.heldCode, err = e.unsealCode(p.Hold.SealedCode); err != nil {
		return Decision{}, err
	}
	if p.Resource != "" {
		s.purchase = &Purchase{Resource: p.Resource, RequestDigest: p.RequestDigest}
	}
	return e.screen(ctx, s)
}

// Reject denies a held proposal, or takes back the approval of a purchase that is not made yet.
// For any other proposal it changes nothing and returns its decision.
func (e *Engine) Reject(ctx context.Context, a Answer) (d Decision, err error) {
	err = e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		p, open, err := e.openHold(tx, a)
		if err != nil {
			return err
		}
		if open || p.State == ledger.Approved {
			e.endHold(tx, p, a.By, ruleRejected, "an operator rejected the payment")
		}
		d = unchanged(p)
		return nil
	})
	return d, err
}

// openHold returns the proposal that a answers, and whether it is still held.
func (e *Engine) openHold(tx *ledger.Tx, a Answer) (p *ledger.Proposal, open bool, err error) {
	if p = tx.Proposal(a.ID); p == nil {
		return nil, false, errNoProposal(a.ID)
	}
	e.expire(tx, p)
	if p.State == ledger.Held && a.Digest != "" && a.Digest != holdDigest(p) {
		return nil, false, errorf(ErrConflict, "proposal %s has changed since it was shown: look at it again", p.ID)
	}
	return p, p.State == ledger.Held, nil
}

// proposal reads a proposal, after ending it if it is a hold that has run out.
func (e *Engine) proposal(ctx context.Context, id string) (*ledger.Proposal, error) {
	p, err := ledger.Read(ctx, e.ledger, func(tx *ledger.Tx) *ledger.Proposal { return tx.Proposal(id) })
	switch {
	case err != nil:
		return nil, err
	case p == nil:
		return nil, errNoProposal(id)
	case overdue(p, e.clock.Now()):
		err = e.ledger.Update(ctx, func(tx *ledger.Tx) error {
			p = tx.Proposal(id)
			e.expire(tx, p)
			return nil
		})
	}
	return p, err
}

// sweepHolds ends the holds that have run out. It writes only if there are any.
func (e *Engine) sweepHolds(ctx context.Context) error {
	due, err := ledger.Read(ctx, e.ledger, func(tx *ledger.Tx) bool { return len(tx.ExpiredHolds(tx.Now(e.clock.Now()))) > 0 })
	if err != nil || !due {
		return err
	}
	return e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		e.expireHolds(tx)
		return nil
	})
}

func (e *Engine) expireHolds(tx *ledger.Tx) {
	for _, p := range tx.ExpiredHolds(tx.Now(e.clock.Now())) {
		e.expire(tx, p)
	}
}

func (e *Engine) expire(tx *ledger.Tx, p *ledger.Proposal) {
	if !overdue(p, tx.Now(e.clock.Now())) {
		return
	}
	message := "nobody answered before the hold expired"
	if p.State == ledger.Approved {
		message = "the approval expired before the request was made again"
	}
	e.endHold(tx, p, "", policy.RuleApprovalTimeout, message)
}

func overdue(p *ledger.Proposal, now time.Time) bool {
	return (p.State == ledger.Held || p.State == ledger.Approved) && !now.Before(p.ExpiresAt)
}

// endHold denies a hold. Its idempotency key stays bound.
func (e *Engine) endHold(tx *ledger.Tx, p *ledger.Proposal, by, rule, message string) {
	p.State, p.Hold, p.ExpiresAt = ledger.Denied, nil, time.Time{}
	p.Outcome = ledger.Outcome{Layer: string(LayerApproval), Rules: []string{rule}, Message: message, Remaining: e.remainingOf(tx, p, nil)}
	tx.PutProposal(p)
	tx.AuditProposal(e.clock.Now(), ledger.Event(p.State), p, ledger.Record{By: by})
}

func errNoProposal(id string) error { return errorf(ErrNotFound, "there is no proposal %.80q", id) }
