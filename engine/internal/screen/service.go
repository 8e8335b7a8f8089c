package screen

import (
	"cmp"
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

// RulePayeeScreening denies a payment to an unlisted payee that the operator's service has not cleared.
const RulePayeeScreening = "payeeScreening"

// Inquiry asks the operator's service about a payment to an unlisted payee.
type Inquiry struct {
	Purse       *money.Setup
	Payee       common.Address
	AmountMinor *big.Int
	// Resource is empty unless it is a purchase.
	Resource string
}

// Clearance is the service's answer.
type Clearance struct {
	Allow  bool
	Reason string
}

// askService asks every time, since an address can be listed as bad at any moment.
func (s *Screener) askService(ctx context.Context, c *screening) {
	payment := c.parsed.Payment
	if s.AskService == nil || c.simulation == nil || c.policy.Lists(payment.To) {
		return
	}
	inquiry := Inquiry{Purse: c.Setup, Payee: payment.To, AmountMinor: payment.AmountMinor}
	if c.Purchase != nil {
		inquiry.Resource = c.Purchase.Resource
	}
	c.clearance, c.clearanceErr = s.AskService(ctx, inquiry)
}

// byPolicyAndService judges by the policy, and then by the screening service's answer. The service is not asked about a payment that was not simulated, which the next layer refuses.
func (j *judging) byPolicyAndService() objections {
	switch found := j.byPolicy(); {
	case len(found.list) > 0 || j.AskService == nil || j.simulation == nil || j.policy.Lists(j.payment.To):
		return found
	case j.clearanceErr != nil:
		return deny(RulePayeeScreening, "no unlisted payee is paid without an answer from the screening service: %v", j.clearanceErr).outage(j.clearanceErr)
	case !j.clearance.Allow:
		return deny(RulePayeeScreening, "the screening service refuses %s: %s", j.payment.To, cmp.Or(j.clearance.Reason, "it gave no reason"))
	}
	return objections{}
}
