// Package roll is the rail on which version 2 of the module lets the seller submit the payment, as in x402.
//
// The mandate holds rolls of prepaid slots, which the engine stocks ahead of need. A purchase is given one slot. For it the issuer
// grants a new key that slot and that amount, with no transaction, and the key signs the one voucher and is forgotten.
package roll

import (
	"context"
	"fmt"
	"math/big"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/rail"
)

// Rail pays by slots of rolls. It is safe for concurrent use.
type Rail struct {
	rail.Sender
	// lastView lets Tend see, with no call, whether settled slots hold too much of the ceiling.
	lastView atomic.Pointer[money.View]
}

// Refusal implements rail.Vouchers.
func (r *Rail) Refusal(ctx context.Context, v *money.View, o money.Offer, amountMinor *big.Int) (*money.Refusal, error) {
	switch {
	case v.Mandate.PaysContract():
		return &rail.NotByContract, nil
	case v.Mandate.ByAllowance:
		return money.Refuse(money.RuleVouchers, "vouchers need an account that has installed the module, and this one pays by allowance"), nil
	}
	return r.Rolls.Refusal(ctx, &v.Mandate, o.Kind, amountMinor)
}

// Signable implements rail.Vouchers.
func (*Rail) Signable(tx *ledger.Tx, p *money.Payment) bool {
	return p.State != money.Queued || p.Rail != money.ByRoll || p.Slot.Number < tx.Rolls.Get(p.Slot.RollID).Stocked
}

// refusal says why the voucher of p must not be handed out now, or is nil.
func refusal(tx *ledger.Tx, v *money.View, roll *money.Roll, p *money.Payment) *money.Refusal {
	switch why := rail.VoucherRefusal(tx, v, p); {
	case why != nil:
		return why
	case v.Mandate.Outlived(roll.EpochNumber):
		return money.Refuse(money.RuleKeyVoid, "its voucher's prepaid slot belongs to an earlier mandate: propose it again, under a new idempotency key")
	case p.State == money.Queued && tx.SlotUnexplained(p.VoucherNonce):
		return money.Refuse(money.RuleVouchers, "its voucher's prepaid slot was spent by someone else")
	case p.State == money.Queued && roll.State != money.RollLive && p.Slot.Number >= roll.Stocked:
		return money.Refuse(money.RuleVouchers, "the engine could not prepay its voucher onchain")
	}
	return nil
}

// Sign implements rail.Vouchers. It asks the issuer while no lock is held. If the voucher
// then cannot be recorded, it is thrown away unseen, and its key is gone with it.
func (r *Rail) Sign(ctx context.Context, v *money.View, id string, validFor time.Duration) (p *money.Payment, signature []byte, err error) {
	var roll *money.Roll
	var key *money.Key
	var why *money.Refusal
	read := func(tx *ledger.Tx) error {
		if p = tx.Payments.Get(id); p.Rail != money.ByRoll || p.Purse != v.Purse {
			return rail.ErrOtherPurse
		}
		roll, key = tx.Rolls.Get(p.Slot.RollID), tx.Keys.Get(p.Key)
		if why = refusal(tx, v, roll, p); why != nil && p.State == money.Signed {
			return *why
		}
		return nil
	}
	if err := r.Ledger.View(ctx, read); err != nil {
		return p, nil, err
	}

	if p.State == money.Queued && p.Slot.Number < roll.Stocked {
		if why != nil {
			return p, nil, r.Cancel(ctx, v, []rail.Refused{{ID: id, Why: *why}})
		}
		signer, deadline, err := r.signAlone(ctx, v, roll, key, *p, validFor)
		if err != nil {
			return p, nil, err
		}
		err = r.Ledger.UpdateAt(ctx, v.Moment, func(tx *ledger.Tx) error {
			switch err := read(tx); {
			case err != nil || p.State != money.Queued:
				return err
			case why != nil:
				tx.Cancel(p, *why, &v.Mandate)
			default:
				p.Slot.Key = signer
				tx.MarkSigned(p, v.Moment.Head, deadline)
			}
			return nil
		})
		if err != nil {
			return p, nil, err
		}
	}
	if p.Forgotten || p.State != money.Signed && p.State != money.Paid {
		return p, nil, nil
	}
	signature, err = r.Rolls.Voucher(ctx, roll, p)
	return p, signature, err
}

// signAlone has a new key sign p's voucher. That key expires with the voucher, which expires no later than the task's own key.
func (r *Rail) signAlone(ctx context.Context, v *money.View, roll *money.Roll, taskKey *money.Key, p money.Payment, validFor time.Duration) (money.VoucherKey, time.Time, error) {
	m := &v.Mandate
	if m.EpochNumber != roll.EpochNumber {
		return money.VoucherKey{}, time.Time{}, fmt.Errorf("%w: it shows an earlier mandate than the slot's", ledger.ErrNodeBehind)
	}
	deadline := money.Earlier(rail.VoucherEnd(v, validFor), money.Earlier(taskKey.ExpiresAt, m.ValidUntil)).Add(-time.Second)
	p.Deadline = deadline.Unix()
	signer, err := r.Rolls.Sign(ctx, m, roll, &p, money.Later(v.Moment.Head.Time.Add(-v.Backdating()), deadline.Add(-m.MaxKeyLifetime)))
	return signer, deadline, err
}

// Authority implements rail.Judge.
func (*Rail) Authority() money.Authority { return money.BySlot }

// Payer implements rail.Judge. No log names the key that signed, so it returns the task's key of the slot's purchase.
func (*Rail) Payer(tx *ledger.Tx, s *money.Spend) (common.Address, *money.Payment) {
	if p := tx.Payments.ByVoucher(s.Nonce); p != nil {
		return p.Key, p
	}
	return common.Address{}, nil
}

// Ask implements rail.Judge.
func (*Rail) Ask(q *chain.Query, p *money.Payment) {
	if q.Slots = append(q.Slots, p.Slots()); !p.Forgotten {
		q.AddKey(p.Slot.Key.Address)
	}
}

// Death implements rail.Judge. The module does not count vouchers, so only the token or Permit2 can say whether one was used.
func (*Rail) Death(tx *ledger.Tx, p *money.Payment, t time.Time, r *money.Reading) money.Death {
	switch used := r.UsedNonces[p.VoucherNonce]; {
	case used && tx.SlotTaken(p.SlotNonce()):
		return money.SlotSpent
	case used && tx.SlotUnexplained(p.VoucherNonce):
		// Its slot is spent, and no log shows how. It stays reserved, as the money may be gone.
		return money.Alive
	case used:
		return money.Unseen
	case r.Mandate.Outlived(tx.Rolls.Get(p.Slot.RollID).EpochNumber):
		return money.EpochEnded
	case p.Forgotten:
		return money.SignatureDeath(p, tx.Purses.Get(p.Purse), t, money.KeyOnchain{})
	}
	return money.SignatureDeath(p, tx.Purses.Get(p.Purse), t, r.Keys[p.Slot.Key.Address])
}
