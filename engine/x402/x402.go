// Package x402 buys from sellers that answer HTTP 402, in versions 1 and 2 of the x402 protocol.
//
// A seller's offer becomes an ordinary proposal. If the engine passes it, the request is made again with
// one voucher, and never a second. What was paid is then read from the chain, whatever the seller says.
// The schemes are exact and, where the owner has allowed it, upto, whose highest price is what is screened.
//
// Buyer.Fetch makes a whole request, Buyer.Transport pays for those of an http.Client,
// and Buyer.Sign only turns an offer into a payment header.
package x402

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"net/http"
	"net/url"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/publicnet"
)

// The defaults of Options.
const (
	DefaultTimeout       = time.Minute
	DefaultMaxReplyBytes = 32 << 20
)

// ErrNoReply means that the seller could not be reached or gave no whole answer, before anything was signed.
var ErrNoReply = errors.New("no reply")

// Options adjust a Buyer.
type Options struct {
	// ListedOnly keeps Fetch to the origins that the policy allows the task, on every hop. Set it when agents choose the URLs.
	ListedOnly bool
	// Timeout bounds one Fetch, and elsewhere the wait for a voucher that needs a transaction first.
	Timeout time.Duration
	// MaxReplyBytes bounds the body that Fetch reads.
	MaxReplyBytes int64
	// Base makes the requests. The default is http.DefaultTransport.
	Base http.RoundTripper
	// PublicBase makes those of a ListedOnly Fetch to an origin that only anyPublicOrigin allows. The default
	// connects to none but public addresses, and uses no proxy. Whatever replaces it must judge addresses as well.
	PublicBase http.RoundTripper
	// Clock should be the engine's. It defaults to the machine's.
	Clock engine.Clock
}

// Buyer pays sellers through an engine. It is safe for concurrent use.
type Buyer struct {
	engine  *engine.Engine
	options Options
}

// New returns a Buyer that pays through e.
func New(e *engine.Engine, o Options) *Buyer {
	o.Timeout, o.MaxReplyBytes = cmp.Or(o.Timeout, DefaultTimeout), cmp.Or(o.MaxReplyBytes, DefaultMaxReplyBytes)
	if o.Base == nil {
		o.Base = http.DefaultTransport
	}
	if o.PublicBase == nil {
		o.PublicBase = publicnet.Default
	}
	if o.Clock == nil {
		o.Clock = clock.System{}
	}
	return &Buyer{e, o}
}

// Terms are the buyer's part of a purchase's proposal. None of them is sent to the seller.
type Terms struct {
	Caller engine.Caller
	// TaskID defaults to the caller's.
	TaskID string
	Reason string
	// IdempotencyKey makes a request safe to repeat: it carries the same voucher again.
	IdempotencyKey   string
	ConfirmationCode string
	// MaxAmountMinor is the highest price to pay, or nil to leave that to the policy.
	MaxAmountMinor *big.Int
}

// task is the one whose rules apply. A caller that is tied to a task cannot borrow another's by naming it.
func (t Terms) task() string { return cmp.Or(t.Caller.TaskID, t.TaskID) }

// Challenge is a seller's 402.
type Challenge struct {
	// Header is the value of PAYMENT-REQUIRED, in which version 2 makes its offer.
	Header string
	// Body holds the offer's JSON if there is no such header, as in version 1.
	Body []byte
}

// Payment is the decision on a Challenge and, if a voucher was signed, the header to repeat the request with.
type Payment struct {
	engine.Decision
	HeaderName  string `json:"headerName,omitempty"`
	HeaderValue string `json:"headerValue,omitempty"`
}

// Sign screens the offer with which a seller answered r, for a caller that makes its own requests.
// It reaches no seller. The purchase is booked by the engine's Run, Wait or Reconcile.
func (b *Buyer) Sign(ctx context.Context, r Request, c Challenge) (Payment, error) {
	req, err := r.build(ctx)
	if err != nil {
		return Payment{}, err
	}
	return b.sign(ctx, req, r.Terms, c)
}

func (b *Buyer) sign(ctx context.Context, req *http.Request, terms Terms, c Challenge) (Payment, error) {
	digest, err := requestDigest(req)
	if err != nil {
		return Payment{}, err
	}
	chosen := b.choose(ctx, c, req.URL, terms.MaxAmountMinor)
	purchase := b.purchaseOf(req.Method, req.URL, terms, chosen.problems)
	purchase.RequestDigest, purchase.ValidFor, purchase.UpTo = digest, chosen.validFor, chosen.upTo
	if chosen.amountMinor != nil {
		purchase.Proposal.To, purchase.Proposal.AmountMinor = chosen.payee.Hex(), chosen.amountMinor.String()
	}

	d, voucher, err := b.engine.Authorize(ctx, terms.Caller, purchase, b.options.Timeout)
	p := Payment{Decision: d}
	if err == nil && voucher != nil {
		p.HeaderName, p.HeaderValue, err = chosen.paymentHeader(d.ID, voucher)
	}
	return p, err
}

func (b *Buyer) purchaseOf(method string, u *url.URL, terms Terms, declined []proposal.Problem) engine.Purchase {
	return engine.Purchase{
		Resource: resourceOf(method, u), Declined: declined,
		Proposal: proposal.Proposal{
			Token: b.engine.Config().Token.Symbol, Reason: terms.Reason, TaskID: terms.TaskID,
			IdempotencyKey: terms.IdempotencyKey, ConfirmationCode: terms.ConfirmationCode,
		},
	}
}
