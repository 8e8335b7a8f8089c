package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math/big"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/fault"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/proposal"
)

// Purchase is a payment that the seller submits, as in x402.
type Purchase struct {
	// Proposal is the seller's offer, in the words of an ordinary proposal.
	Proposal proposal.Proposal
	// Resource is what is bought: the request's method and URL.
	Resource string
	// RequestDigest stands for what Resource leaves out, such as the body. An approval
	// or an idempotency key covers only a purchase with the same Resource and RequestDigest.
	RequestDigest string
	// ValidFor is how long the seller wants to have for settling. It gets between 30 seconds and 5 minutes.
	ValidFor time.Duration
	// Declined, if not empty, denies the purchase for these reasons, so that the refusal is audited like any other.
	Declined []proposal.Problem
	// UpTo, if set, makes the proposal's amount a highest price, as in x402's scheme upto. That much is reserved, and what the seller charges is booked.
	UpTo *UpTo
	// Domain is what the seller takes the token's to be. AuthorizeOne declines a purchase in which that is wrong.
	Domain TokenDomain
	// ListedOnly says that the caller keeps to the origins that Policy.OriginFor allows. It is only audited, so that a replay can do the same.
	ListedOnly bool
}

func (p Purchase) offer() money.Offer {
	if p.UpTo == nil {
		return money.Offer{}
	}
	return money.Offer{Kind: money.ByPermit2, Facilitator: p.UpTo.Facilitator}
}

func (p Purchase) request(caller Caller) (screen.Request, error) {
	raw, err := json.Marshal(p.Proposal)
	return screen.Request{
		By: caller.Name, OnlyTask: caller.TaskID, Raw: raw,
		Purchase: &screen.Purchase{Resource: p.Resource, RequestDigest: p.RequestDigest, Offer: p.offer(), Declined: p.Declined, ListedOnly: p.ListedOnly},
	}, err
}

// UpTo is the terms of a purchase whose price is known only afterwards.
type UpTo struct {
	// Facilitator is the only address that may settle it.
	Facilitator common.Address
}

// Voucher is a signed EIP-3009 authorization for exactly the payment that was screened. Its validAfter is zero.
// For a purchase with UpTo it is a signed Permit2 transfer of at most ValueMinor, and Permit is set.
type Voucher struct {
	From, To    common.Address
	ValueMinor  *big.Int
	ValidBefore time.Time
	Nonce       common.Hash
	Signature   []byte
	Permit      *Permit
}

// Permit is what a Permit2 transfer names besides the fields of its Voucher.
type Permit struct {
	Token, Spender, Facilitator common.Address
	// Deadline is the last second in which it works.
	Deadline time.Time
}

// Authorize screens a purchase and, if it passes, reserves it and returns its voucher. It waits up to timeout for
// a slot to be put onchain, if none is. The purchase then stays pending until the chain shows the voucher used or expired.
// Repeating an idempotency key returns the same voucher, never a second one. Without a voucher, the decision says why.
func (e *Engine) Authorize(ctx context.Context, caller Caller, purchase Purchase, timeout time.Duration) (Decision, *Voucher, error) {
	if purchase.Resource == "" {
		return Decision{}, nil, errorf(ErrInvalid, "a purchase needs a resource")
	}
	if purchase.UpTo != nil && purchase.UpTo.Facilitator == (common.Address{}) {
		return Decision{}, nil, errorf(ErrInvalid, "a purchase up to a highest price needs a facilitator")
	}
	request, err := purchase.request(caller)
	if err != nil {
		return Decision{}, nil, err
	}
	screened, err := e.core.Screener.Screen(ctx, request)
	d, err := e.decided(screened, err)
	if err != nil || d.Status != StatusPending && d.Status != StatusPaid || screened.View == nil {
		return d, nil, err
	}

	purse := e.core.Purse(screened.View.Name)
	signed, obstacle := e.signVoucher(ctx, purse, screened, purchase.ValidFor, timeout)
	// The caller must hear of the reservation even if its time has run out.
	ctx = context.WithoutCancel(ctx)
	if signed == nil && !screened.Keyed {
		// Without an idempotency key, nobody can come back for the voucher.
		err = purse.Sender.Withdraw(ctx, d.ID, fault.ForAgent(obstacle))
	}
	if err != nil {
		return d, nil, err
	}
	if d, err = e.Decision(ctx, d.ID); err != nil || signed == nil {
		return withObstacle(d, obstacle), nil, err
	}
	return d, signed, nil
}

// signVoucher waits for a reserved purchase's slot. If it returns no voucher, obstacle may say why.
func (e *Engine) signVoucher(ctx context.Context, purse *core.Purse, screened screen.Result, validFor, timeout time.Duration) (_ *Voucher, obstacle error) {
	var ready, waited bool
	_, obstacle, err := e.awaitPayment(ctx, screened.ID, timeout, func(tx *ledger.Tx, p *money.Payment) bool {
		ready = purse.Vouchers.Signable(tx, p)
		waited = waited || !ready
		return ready
	})
	if !ready {
		return nil, cmp.Or(err, obstacle, errors.New("the transaction that prepays its voucher was not mined in time"))
	}
	view := screened.View
	if waited || e.options.ChainCache > 0 {
		if view, err = purse.Sender.View(ctx, chain.Query{}); err != nil {
			return nil, err
		}
	}
	p, signature, err := purse.Vouchers.Sign(ctx, view, screened.ID, validFor)
	if signature == nil {
		return nil, err
	}
	signed := &Voucher{
		From: view.Account, To: p.Payee, ValueMinor: p.AmountMinor, ValidBefore: time.Unix(p.Deadline+1, 0).UTC(), Nonce: p.VoucherNonce, Signature: signature,
	}
	if p.UpTo() {
		signed.Permit = &Permit{Token: view.Token.Address, Spender: view.Mandate.Spender, Facilitator: p.Slot.Facilitator, Deadline: time.Unix(p.Deadline, 0).UTC()}
	}
	return signed, nil
}

// WaitForSeller is Wait for a purchase, which only its seller can complete. Unless
// the newest block shows the voucher used by then, it gives up after grace.
func (e *Engine) WaitForSeller(ctx context.Context, id string, grace, timeout time.Duration) (Decision, error) {
	d, err := e.Wait(ctx, id, min(grace, timeout))
	if err != nil || d.Status != StatusPending || timeout <= grace {
		return d, err
	}
	purse := e.core.Purse(d.Purse)
	if purse == nil {
		return d, nil
	}
	if used, obstacle := purse.Sender.Used(ctx, purse.Vouchers, id); !used {
		return withObstacle(d, obstacle), nil
	}
	return e.Wait(ctx, id, timeout-grace)
}

// NoteDelivery records how the seller answered a request that carried a voucher. httpStatus is
// zero if no answer came. It changes no budget: only the chain says whether the seller was paid.
func (e *Engine) NoteDelivery(ctx context.Context, id string, httpStatus int, delivered bool) (d Decision, err error) {
	err = e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		p := tx.Payments.Get(id)
		if p == nil || !p.Rail.BySeller() {
			return errorf(ErrNotFound, "there is no purchase %.80q", id)
		}
		// What was delivered once stays delivered, whatever a repeat brings.
		if p.Delivery == nil || !p.Delivery.Delivered {
			p.Delivery = &money.Delivery{HTTPStatus: httpStatus, Delivered: delivered}
			tx.Payments.Put(p)
			tx.AuditPayment(ledger.EventDelivery, p, ledger.Record{Delivery: p.Delivery})
		}
		d = e.decisionOf(p)
		return nil
	})
	e.lanes.Wake()
	return d, err
}

// deliveryNote is what a decision's message adds about a purchase that the seller did not serve.
func deliveryNote(p *money.Payment) string {
	switch {
	case p.Delivery.Delivered:
	case p.State == money.Paid:
		return ", but not delivered"
	case p.State == money.Signed && !p.Stranded:
		return "; not delivered, but the seller can collect until " + time.Unix(p.Deadline, 0).UTC().Format(time.RFC3339) + likelyCause(p.Delivery)
	case p.State == money.Failed:
		return likelyCause(p.Delivery)
	}
	return ""
}

// likelyCause explains a seller that answered a voucher with 500 and has not collected it, as those on mppx do.
func likelyCause(d *money.Delivery) string {
	if d.HTTPStatus != http.StatusInternalServerError {
		return ""
	}
	return "; it answered with HTTP 500, and a likely cause is that it takes only signatures of plain keys, and none of a smart account"
}
