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

// approver is what stands behind the name in an answer.
type approver struct {
	// person is the same for all of one person's names, such as cli:ana and approver:Ana.
	person string
	// maxValue is zero for no limit.
	maxValue decimal.Decimal
}

func approverOf(tx *ledger.Tx, by string) approver {
	t := cmp.Or(tasks.TokenOf(tx, by), &store.Token{})
	return approver{strings.ToLower(cmp.Or(t.Person, by[strings.Index(by, ":")+1:])), t.MaxValue}
}

func (a approver) covers(value decimal.Decimal) bool {
	return a.maxValue.IsZero() || value.LessThanOrEqual(a.maxValue)
}

// countApproval returns nil if this approval completes those that the hold needs, so that the proposal
// is to be judged again. Otherwise it returns the proposal, after recording the first of two approvals.
func (j *judging) countApproval() (p *money.Payment, err error) {
	if p, err = answered(j.tx, *j.answer, j.expire); err != nil {
		return nil, err
	}
	if j.earlier, j.noEffect = p, p.State != money.Held; j.noEffect {
		return unchanged(p), nil
	}
	who, first := approverOf(j.tx, j.By), approverOf(j.tx, p.Hold.FirstApprover)
	// Without a price nothing is paid, and a first approval is weighed again with the second.
	value := p.Value
	if j.quote != nil {
		value = j.value
	}
	switch {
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

// with returns names with one more, unless that is empty or among them already.
func with(names []string, name string) []string {
	if name == "" || slices.Contains(names, name) {
		return names
	}
	return append(slices.Clip(names), name)
}
