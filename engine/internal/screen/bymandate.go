package screen

import (
	"time"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/relay"
	"github.com/purserhq/purser/engine/policy"
)

// settlingWait is when to try again for a slot, if other vouchers must settle first.
const settlingWait = 15 * time.Second

func (j *judging) byMandate() objections {
	v, amount := j.view, j.payment.AmountMinor
	j.choosePool()
	found := refuse(v.PayeeRefusal(j.payment.To, j.open), j.voucherRefusal)
	if j.Purchase == nil {
		if j.open && len(found.list) == 0 && !v.Void(j.taskKey) {
			found = refuse(money.OpenKeyRefusal(j.taskKey))
		}
		if v.Direct == money.ByOrder && !v.RelayerCanPay(1) {
			found.list = append(found.list, refuse(relay.NoGas(j.tx, v.Setup)).list...)
		}
	} else if len(found.list) == 0 {
		var noSlot *money.Refusal
		if amount, noSlot = j.Vouchers.Fit(j.tx, v, j.available(), j.offer(), j.taskKey, amount); noSlot != nil {
			if found = refuse(noSlot); noSlot.Rule == money.RuleVouchers {
				found.list[0].RetryAfter = settlingWait
			}
			return found
		}
	}
	pools := []*money.Capacity{j.capacity()}
	if j.open && len(found.list) == 0 {
		pools = append(pools, j.openCapacity())
	}
	for _, pool := range pools {
		if full, wait := pool.Shortfall(amount); full != nil {
			found.list = append(found.list, policy.Objection{Rule: full.Rule, Message: full.Message, RetryAfter: wait})
		}
	}
	return found
}

// choosePool decides whether the open allowance pays, which it does for a payee that the mandate does not list.
// That includes a payee that the policy has just listed: until the owner signs, it is paid within the limits for unlisted payees.
func (j *judging) choosePool() {
	to := j.payment.To
	if j.view.Mandate.Lists(to) {
		return
	}
	if !j.unlisted && j.policy.MayPayUnlisted(j.task.Spender()) && j.view.PayeeRefusal(to, true) == nil {
		j.unlisted = len(j.asUnlisted().Denials) == 0
	}
	j.open = j.unlisted
}

// offer is the purchase's, for the kind of roll that is to pay it.
func (j *judging) offer() money.Offer {
	offer := j.Purchase.Offer
	if j.open {
		offer.Kind |= money.ForAnyone
	}
	return offer
}
