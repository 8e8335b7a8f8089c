package screen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/fault"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/tasks"
	"github.com/purserhq/purser/engine/policy"
)

// approver is the person and the token behind the name in an answer.
type approver struct {
	// person is the same for all of one person's names, such as cli:ana and approver:Ana.
	person string
	// maxValue is zero for no limit.
	maxValue decimal.Decimal
	// ended is set if its token is revoked or has expired.
	ended bool
}

func approverOf(tx *ledger.Tx, by string) approver {
	t := cmp.Or(tasks.TokenOf(tx, by), &store.Token{})
	ended := !t.RevokedAt.IsZero() || !t.ExpiresAt.IsZero() && !tx.Now().Before(t.ExpiresAt)
	return approver{strings.ToLower(cmp.Or(t.Person, by[strings.Index(by, ":")+1:])), t.MaxValue, ended}
}

func (a approver) covers(value decimal.Decimal) bool {
	return a.maxValue.IsZero() || value.LessThanOrEqual(a.maxValue)
}

// countApproval returns nil if this approval completes those that the hold needs, so that the proposal
// is to be judged again. Otherwise it returns the proposal, after recording the first of two approvals.
func (j *judging) countApproval() (p *money.Payment, err error) {
	if p, err = holdOf(j.tx, *j.answer, j.expire); err != nil {
		return nil, err
	}
	if j.earlier, j.noEffect = p, p.State != money.Held; j.noEffect {
		return unchanged(p), nil
	}
	who, first := approverOf(j.tx, j.By), approverOf(j.tx, p.Hold.FirstApprover)
	// With no fresh price, use the value that it was held at. That pays nothing, and a first approval is checked again with the second.
	value := p.Value
	if j.quote != nil {
		value = j.value
	}
	switch {
	case j.freeing && !j.mayFree(p, !who.ended && who.covers(value)):
		j.noEffect = true
	case !who.covers(value):
		return nil, fault.Errorf(fault.ErrForbidden, "the payment is worth %s %s, and this token may approve up to %s",
			policy.FormatAmount(value), j.policy.Currency, policy.FormatAmount(who.maxValue))
	case !p.Hold.NeedsTwo():
		return nil, nil
	case who.person == "":
		return nil, fault.Errorf(fault.ErrInvalid, "two people must approve proposal %s, so the answer must say who gives it", p.ID)
	case p.Hold.FirstApprover == "" || !first.covers(value):
		p.Hold.FirstApprover = j.By
		j.tx.Payments.Put(p)
		j.tx.AuditPayment(ledger.EventFirstApproval, p, j.basis())
	case who.person == first.person:
		j.noEffect = true
	default:
		return nil, nil
	}
	return p, nil
}

// aboveApproversLimit reports whether an approved purchase has come to be worth more than one of its approvers may approve.
func (j *judging) aboveApproversLimit() bool {
	return j.answer == nil && slices.ContainsFunc(j.earlier.Approvers, func(by string) bool { return !approverOf(j.tx, by).covers(j.value) })
}

// approvers are those whose approvals this screening uses.
func (j *judging) approvers() []string {
	switch {
	case j.earlier == nil:
		return nil
	case j.answer == nil:
		return j.earlier.Approvers
	}
	return withName(withName(j.earlier.Approvers, j.earlier.Hold.FirstApprover), j.By)
}

// approversKept returns who stays listed as an approver when a proposal is held again. That is
// nobody if none of their approvals still applies, or if two people must now approve it afresh.
func (j *judging) approversKept(found objections) []string {
	if slices.Contains(found.rules(), policy.RuleTwoApprovalsAbove) || !slices.ContainsFunc(found.list, j.lifted) {
		return nil
	}
	return j.approvers()
}

// withName returns names with one more, unless that is empty or among them already.
func withName(names []string, name string) []string {
	if name == "" || slices.Contains(names, name) {
		return names
	}
	return append(slices.Clip(names), name)
}
