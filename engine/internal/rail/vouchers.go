package rail

import (
	"context"
	"errors"
	"math/big"
	"time"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// Vouchers is a rail on which the seller submits the payment, as in x402. Each version of the module has one.
type Vouchers interface {
	Judge
	// Refusal says why this account cannot pay such an offer, or is nil.
	Refusal(ctx context.Context, v *money.View, o money.Offer, amountMinor *big.Int) (*money.Refusal, error)
	// Fit returns what a purchase would take from the ceiling, which has available, or why it can have no slot now.
	// The rule is RuleVouchers if that ends as other vouchers settle.
	Fit(tx *ledger.Tx, v *money.View, available *big.Int, o money.Offer, key *money.Key, amountMinor *big.Int) (*big.Int, *money.Refusal)
	// Assign gives a purchase that fits a slot, just before it is reserved. No slot is ever given twice.
	Assign(tx *ledger.Tx, v *money.View, available *big.Int, o money.Offer, key *money.Key, p *money.Payment)
	// Tend is the lane that puts slots onchain, and gives them up.
	Tend(ctx context.Context) error
	// Signable reports whether a purchase no longer waits for its slot to be onchain.
	Signable(tx *ledger.Tx, p *money.Payment) bool
	// Sign returns a reserved purchase with the signature of its voucher, valid for about validFor. Asked again, it returns the
	// same one. There is no signature if the purchase has failed, and the error is a Refusal if it may not be handed out again.
	Sign(ctx context.Context, v *money.View, id string, validFor time.Duration) (*money.Payment, []byte, error)
}

// VoucherEnd is when a voucher that is signed now stops working. It leaves a facilitator time to verify and settle.
func VoucherEnd(v *money.View, validFor time.Duration) time.Time {
	const shortest = 30 * time.Second
	return v.Moment.Deadline(max(validFor, shortest))
}

// VoucherRefusal says why the voucher of p, a purchase on this rail, must not be handed out now, or is nil.
func VoucherRefusal(tx *ledger.Tx, v *money.View, p *money.Payment) *money.Refusal {
	switch refusal := SigningRefusal(tx, v, tx.Keys.Get(p.Key), p.Payee, p.Open); {
	case refusal != nil:
		return refusal
	case tx.SlotTaken(p.SlotNonce()):
		return money.Refuse(money.RuleVouchers, "its slot was cancelled by the account's owner, or spent by someone else")
	case p.State == money.Signed && p.Deadline < v.Moment.Now().Unix():
		return money.Refuse(money.RuleLapsed, "the voucher has expired, and no confirmed block shows yet whether it was used")
	case p.State == money.Queued && tx.Now().Sub(p.ReservedAt) > money.SignatureLife:
		return money.Refuse(money.RuleLapsed, "the agent did not ask for the voucher in time")
	}
	return nil
}

// ErrOtherPurse refuses a purchase that another purse reserved, or that only the logs showed.
var ErrOtherPurse = money.Refusal{Rule: money.RuleVouchers, Message: "its voucher is from before a restore, or a change of module or token, and cannot be made again"}

// Withdraw fails a purchase for the reason given, unless its voucher is signed.
func (s Sender) Withdraw(ctx context.Context, id string, why error) error {
	refusal := money.Refusal{Rule: money.RuleVouchers, Message: "the voucher could not be signed"}
	if why != nil && !errors.As(why, &refusal) {
		refusal.Message += ": " + why.Error()
	}
	return s.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		if p := tx.Payments.Get(id); p.State == money.Queued {
			tx.Cancel(p, refusal, nil)
		}
		return nil
	})
}

// Used reports whether the newest block shows a purchase's voucher as used.
func (s Sender) Used(ctx context.Context, rail Vouchers, id string) (bool, error) {
	p, err := ledger.Read(ctx, s.Ledger, func(tx *ledger.Tx) *money.Payment { return tx.Payments.Get(id) })
	if err != nil || p == nil || !p.Rail.BySeller() || p.Purse != s.Setup.Purse {
		return false, err
	}
	var q chain.Query
	rail.Ask(&q, p)
	v, err := s.View(ctx, q)
	return err == nil && v.UsedNonces[p.VoucherNonce], err
}

// NotByContract refuses a purchase under a mandate that pays through a contract.
var NotByContract = money.Refusal{Rule: money.RuleVouchers, Message: "vouchers need a mandate whose target is the token's transfer, and this one names a payment contract"}
