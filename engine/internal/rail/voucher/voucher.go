// Package voucher is the rail on which the seller submits the payment, as in x402.
// A key first opens a book, which debits the module for several slots. Each voucher then spends one slot.
package voucher

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/rail"
)

// shortestValidity leaves a facilitator time to verify and settle.
const shortestValidity = 30 * time.Second

// Rail pays by vouchers. It is safe for concurrent use.
type Rail struct {
	rail.Sender
	// lastView lets Tend see, with no call, whether idle slots have passed their share of the ceiling.
	lastView atomic.Pointer[money.View]
}

// Refusal says why this account cannot pay by voucher, or is nil.
func (r *Rail) Refusal(ctx context.Context, v *money.View) (*money.Refusal, error) {
	if v.Mandate.PaysContract() {
		return money.Refuse(money.RuleVouchers, "vouchers need a mandate whose target is the token's transfer, and this one names a payment contract"), nil
	}
	if takes, err := r.Module.TakesVouchers(ctx); takes || err != nil {
		return nil, err
	}
	return money.Refuse(money.RuleVouchers, "vouchers need a token with EIP-3009, and this one has none"), nil
}

// Signable reports whether a purchase no longer waits for its book.
func Signable(tx *ledger.Tx, p *money.Payment) bool {
	return p.State != money.Queued || tx.Books.Get(p.Voucher.BookID).State == money.BookOpen
}

// Sign returns a reserved purchase with the signature of its voucher, valid for about validFor. Asked again, it returns
// the same one. There is no signature if the purchase has failed, and the error is a Refusal if it may not be handed out again.
func (r *Rail) Sign(ctx context.Context, v *money.View, id string, validFor time.Duration) (p *money.Payment, signature []byte, err error) {
	var book *money.Book
	var key *money.Key
	// The write comes first: a voucher must not exist unless the books know that it may.
	err = r.Ledger.UpdateAt(ctx, v.Moment, func(tx *ledger.Tx) error {
		p = tx.Payments.Get(id)
		if p.Rail != money.ByVoucher || p.Purse != v.Purse {
			return *money.Refuse(money.RuleVouchers, "its voucher is from before a restore, or a change of module or token, and cannot be made again")
		}
		book, key = tx.Books.Get(p.Voucher.BookID), tx.Keys.Get(p.Key)
		refusal := rail.SigningRefusal(tx, v, key, p.Payee)
		if refusal == nil && tx.Books.Slot(p.VoucherNonce).TakenBlock != 0 {
			refusal = money.Refuse(money.RuleVouchers, "its slot was cancelled by the account's owner, or spent by someone else")
		}
		switch {
		case p.State == money.Signed && refusal != nil:
			return *refusal
		case p.State == money.Signed && p.Deadline < v.Moment.Now().Unix():
			return *money.Refuse(money.RuleLapsed, "the voucher has expired, and no confirmed block shows yet whether it was used")
		case p.State != money.Queued || book.State != money.BookOpen:
		case refusal != nil:
			tx.Cancel(p, *refusal, &v.Mandate)
		default:
			validBefore := money.Earlier(v.Moment.Deadline(max(validFor, shortestValidity)), book.ValidUntil)
			tx.MarkSigned(p, v.Moment.Head, validBefore.Add(-time.Second))
		}
		return nil
	})
	if err != nil || p.Forgotten || p.State != money.Signed && p.State != money.Paid {
		return p, nil, err
	}
	signature, err = r.Signer.SignVoucher(ctx, key, book, p)
	return p, signature, err
}

// Withdraw fails a purchase for the reason given, unless its voucher is signed.
func (r *Rail) Withdraw(ctx context.Context, id string, why error) error {
	refusal := bookDidNotOpen
	if why != nil && !errors.As(why, &refusal) {
		refusal.Message = "the voucher could not be signed: " + why.Error()
	}
	return r.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		if p := tx.Payments.Get(id); p.State == money.Queued {
			tx.Cancel(p, refusal, nil)
		}
		return nil
	})
}

var bookDidNotOpen = money.Refusal{Rule: money.RuleVouchers, Message: "its book of vouchers did not open"}

// Used reports whether the newest block shows a purchase's voucher as used.
func (r *Rail) Used(ctx context.Context, id string) (bool, error) {
	p, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) *money.Payment { return tx.Payments.Get(id) })
	if err != nil || p == nil || p.Rail != money.ByVoucher || p.Purse != r.Setup.Purse {
		return false, err
	}
	v, err := r.View(ctx, chain.Query{Nonces: []common.Hash{p.VoucherNonce}})
	return err == nil && v.UsedNonces[p.VoucherNonce], err
}

// Authority implements rail.Judge.
func (*Rail) Authority() money.Authority { return money.ByAuthorization }

// Payer implements rail.Judge. A nonce that is no slot of any book is the owner's.
func (*Rail) Payer(tx *ledger.Tx, s *money.Spend) (common.Address, *money.Payment) {
	slot := tx.Books.Slot(s.Nonce)
	if slot == nil {
		return common.Address{}, nil
	}
	return tx.Books.Get(slot.BookID).Key, tx.Payments.ByVoucher(s.Nonce)
}

// Ask implements rail.Judge.
func (*Rail) Ask(q *chain.Query, p *money.Payment) {
	q.AddKey(p.Key)
	q.Nonces = append(q.Nonces, p.VoucherNonce)
}

// Death implements rail.Judge. The module does not count vouchers, so only the token can vouch for the logs.
func (*Rail) Death(tx *ledger.Tx, p *money.Payment, t time.Time, r *money.Reading) money.Death {
	switch {
	case !r.UsedNonces[p.VoucherNonce]:
		return money.SignatureDeath(p, tx.Purses.Get(p.Purse), t, r.Keys[p.Key])
	case tx.Books.Slot(p.VoucherNonce).TakenBlock != 0:
		return money.SlotSpent
	}
	return money.Unseen
}
