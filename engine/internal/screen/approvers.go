package screen

import (
	"slices"
	"strings"

	"github.com/purserhq/purser/engine/internal/fault"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// approver is what stands behind the name in an answer.
type approver struct {
	// person is the same for all of one person's names, such as cli:ana and approver:Ana.
	person string
}

func approverOf(tx *ledger.Tx, by string) approver {
	return approver{person: strings.ToLower(by[strings.Index(by, ":")+1:])}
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
	switch {
	case !p.Hold.NeedsTwo():
		return nil, nil
	case who.person == "":
		return nil, fault.Errorf(fault.ErrInvalid, "two people must approve proposal %s, so the answer must say who gives it", p.ID)
	case p.Hold.FirstApprover == "":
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
