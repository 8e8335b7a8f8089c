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

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/inside"
	"github.com/purserhq/purser/internal/literal"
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
	// MaxPrice is the highest price to pay, in the policy's currency, or nil to leave that to the policy.
	MaxPrice *decimal.Decimal
	// MaxAmountMinor is the same in minor units. Unless Purse says of which token, an offer must be
	// within it whichever was meant: that of the task's first purse, or any that the seller takes.
	MaxAmountMinor *big.Int
	// Purse, if set, is the only one to pay from.
	Purse string
	// Reference is stored and reported, and never judged.
	Reference string

	// listedOnly is set by a Fetch that has that option.
	listedOnly bool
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
	offers, err := b.offersOf(ctx, c, req.URL, terms)
	if err != nil {
		return Payment{}, err
	}
	purchase := purchaseOf(req.Method, req.URL, terms)
	purchase.RequestDigest = digest
	choice := engine.Choice{MaxPrice: terms.MaxPrice, MaxAmountMinor: terms.MaxAmountMinor, PurseNamed: terms.Purse != ""}
	for _, o := range offers {
		choice.Ways = append(choice.Ways, o.purchase(purchase))
	}

	taken, d, voucher, err := b.engine.AuthorizeOne(ctx, terms.Caller, choice, b.options.Timeout)
	p := Payment{Decision: d}
	if err == nil && voucher != nil {
		p.HeaderName, p.HeaderValue, err = offers[taken].paymentHeader(d.ID, voucher)
	}
	return p, err
}

// offersOf returns at least one offer. If the seller has none that can be read, it only says why.
func (b *Buyer) offersOf(ctx context.Context, c Challenge, seller *url.URL, terms Terms) ([]offer, error) {
	spender, err := inside.Of(b.engine).SpenderOf(ctx, terms.task())
	if err != nil {
		return nil, err
	}
	against := buying{purses: b.purses(terms.Purse)}
	against.policy, _ = b.engine.Policy() // A broken file leaves the last good policy in force.
	var allowed bool
	var none offer
	against.origin, allowed = against.policy.SellerFor(spender, seller)
	switch from, err := c.decode(); {
	case !allowed:
		none.decline(policy.RuleOrigins, "%s %s", shownOrigin(seller), notAllowed)
	case len(against.purses) == 0:
		none.decline(proposal.FieldPurse, "purse %s is unknown: leave it out, and the one that fits the offer pays", literal.Quote(terms.Purse))
	case err != nil:
		none.decline(ruleOffer, "%v", err)
	default:
		return against.offersOf(from), nil
	}
	return []offer{none}, nil
}

// purses returns the purse of a name, or all of them for none.
func (b *Buyer) purses(name string) (purses []*config.Config) {
	for _, p := range b.engine.Purses() {
		if purse, err := b.engine.Config().Purse(p.Name); err == nil && (name == "" || name == p.Name) {
			purses = append(purses, purse)
		}
	}
	return purses
}

// purchaseOf is a purchase with no offer yet.
func purchaseOf(method string, u *url.URL, terms Terms) engine.Purchase {
	return engine.Purchase{
		Resource: resourceOf(method, u), ListedOnly: terms.listedOnly,
		Proposal: proposal.Proposal{
			Reason: terms.Reason, TaskID: terms.TaskID, Reference: terms.Reference, IdempotencyKey: terms.IdempotencyKey, ConfirmationCode: terms.ConfirmationCode,
		},
	}
}
