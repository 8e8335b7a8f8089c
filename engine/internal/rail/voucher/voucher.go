// Package voucher is the rail on which version 1 of the module lets the seller submit the payment, as in x402.
// A key first opens a book, which debits the module for several slots. Each voucher then spends one slot.
package voucher

import (
	"context"
	"math/big"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/rail"
)

// Rail pays by vouchers. It is safe for concurrent use.
type Rail struct {
	rail.Sender
	// lastView lets Tend see, with no call, whether idle slots have passed their share of the ceiling.
	lastView atomic.Pointer[money.View]
}

// Refusal implements rail.Vouchers.
func (r *Rail) Refusal(ctx context.Context, v *money.View, o money.Offer, _ *big.Int) (*money.Refusal, error) {
	if o.Kind != money.ByEIP3009 {
		return money.Refuse(money.RuleVouchers, "x402's scheme upto needs version 2 of the module: see `purser mandate upgrade`"), nil
	}
	if v.Mandate.PaysContract() {
		return &rail.NotByContract, nil
	}
	if takes, err := r.Books.TakesVouchers(ctx); takes || err != nil {
		return nil, err
	}
	return money.Refuse(money.RuleVouchers, "vouchers need a token with EIP-3009, and this one has none"), nil
}

// Signable implements rail.Vouchers.
func (*Rail) Signable(tx *ledger.Tx, p *money.Payment) bool {
	return p.State != money.Queued || p.Rail != money.ByVoucher || tx.Books.Get(p.Voucher.BookID).State == money.BookOpen
}

// Sign implements rail.Vouchers.
func (r *Rail) Sign(ctx context.Context, v *money.View, id string, validFor time.Duration) (p *money.Payment, signature []byte, err error) {
	var book *money.Book
	var key *money.Key
	// The write comes first: a voucher must not exist unless the books know that it may.
	err = r.Ledger.UpdateAt(ctx, v.Moment, func(tx *ledger.Tx) error {
		p = tx.Payments.Get(id)
		if p.Rail != money.ByVoucher || p.Purse != v.Purse {
			return rail.ErrOtherPurse
		}
		book, key = tx.Books.Get(p.Voucher.BookID), tx.Keys.Get(p.Key)
		switch refusal := rail.VoucherRefusal(tx, v, p); {
		case p.State == money.Signed && refusal != nil:
			return *refusal
		case p.State != money.Queued || book.State != money.BookOpen:
		case refusal != nil:
			tx.Cancel(p, *refusal, &v.Mandate)
		default:
			validBefore := money.Earlier(rail.VoucherEnd(v, validFor), book.ValidUntil)
			tx.MarkSigned(p, v.Moment.Head, validBefore.Add(-time.Second))
		}
		return nil
	})
	if err != nil || p.Forgotten || p.State != money.Signed && p.State != money.Paid {
		return p, nil, err
	}
	signature, err = r.Books.SignVoucher(ctx, key, book, p)
	return p, signature, err
}

var bookDidNotOpen = money.Refusal{Rule: money.RuleVouchers, Message: "the engine could not prepay its voucher onchain"}

// Authority implements rail.Judge.
func (*Rail) Authority() money.Authority { return money.ByAuthorization }

// Payer implements rail.Judge. A nonce that is no slot of any book is the owner's.
func (*Rail) Payer(tx *ledger.Tx, s *money.Spend) (common.Address, *money.Payment) {
	slot := tx.Slots.Get(s.Nonce)
	if slot == nil || slot.BookID == (common.Hash{}) {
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
	case tx.SlotTaken(p.SlotNonce()):
		return money.SlotSpent
	}
	return money.Unseen
}
