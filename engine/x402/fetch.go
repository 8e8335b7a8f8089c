package x402

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/inside"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/plaintext"
	"github.com/purserhq/purser/internal/publicnet"
	"github.com/purserhq/purser/internal/redact"
)

const (
	maxRedirects = 5
	// A seller that served or claims to have settled gets longGrace to show up onchain, and any other shortGrace.
	longGrace  = 10 * time.Second
	shortGrace = time.Second

	plainKeysOnly = "; a likely cause is that it takes only signatures of plain keys, and none of a smart account"
)

// harmlessHeaders may follow a redirect to another origin. Any other could be a credential.
var harmlessHeaders = []string{"Accept", "Accept-Language", "Content-Type", "Range", "User-Agent"}

// Result is how a Fetch ended. Its JSON is the decision's, with the fields of the reply added.
type Result struct {
	// Decision is nil if the request was made and no payment was asked for.
	Decision *engine.Decision
	// HTTPStatus is zero if no reply came, or no request was made.
	HTTPStatus int
	// Header and Body are the seller's, and not to be trusted.
	Header http.Header
	Body   []byte
	// Incomplete means that Body is only the start of the reply's.
	Incomplete bool
	// Trouble says why the reply is not what was asked for, if it is not.
	Trouble string

	// grace is how long the seller's settlement is worth waiting for. It is zero if none is expected.
	grace time.Duration
}

// Fetch makes a request and, if the seller asks for a payment that the engine passes, makes it again with a voucher.
// It does not wait for the chain: see Await. Once a voucher is out, whatever goes wrong is in the Result and is no error.
func (b *Buyer) Fetch(ctx context.Context, r Request) (Result, error) {
	limited, cancel := context.WithTimeout(ctx, b.options.Timeout)
	defer cancel()
	req, err := r.build(limited)
	if err != nil {
		return Result{}, err
	}
	if err := describeBody(req.Header, r.Body); err != nil {
		return Result{}, err
	}
	c := &courier{Buyer: b}
	r.listedOnly = b.options.ListedOnly
	if c.spender, err = inside.Of(b.engine).SpenderOf(ctx, r.task()); err != nil {
		return Result{}, err
	}
	if !c.mayReach(req.URL) {
		return b.refuseOrigin(ctx, Result{}, req, r.Terms, notAllowed)
	}

	t := &trip{buyer: b, terms: r.Terms, base: c}
	var unfollowed *http.Request
	client := http.Client{Transport: t, CheckRedirect: func(next *http.Request, via []*http.Request) error {
		if len(via) > maxRedirects || !c.mayReach(next.URL) {
			unfollowed = next
			return http.ErrUseLastResponse
		}
		next.Header.Del("Referer")
		if slices.ContainsFunc(via, func(earlier *http.Request) bool { return !sameOrigin(earlier.URL, next.URL) }) {
			maps.DeleteFunc(next.Header, func(name string, _ []string) bool { return !slices.Contains(harmlessHeaders, name) })
		}
		return nil
	}}
	var result Result
	resp, err := client.Do(req)
	if ours, ok := errors.AsType[engineError](err); ok {
		return result, ours.error
	} else if err == nil {
		defer resp.Body.Close()
		result.read(resp, b.options.MaxReplyBytes)
	} else if errors.Is(err, publicnet.ErrNotPublic) && t.payment == nil {
		return b.refuseOrigin(ctx, result, c.last, r.Terms, notPublic)
	} else if result.Trouble = cause(err); t.payment == nil {
		return Result{}, fmt.Errorf("%w from %s: %s", ErrNoReply, redact.URL(r.URL), result.Trouble)
	}

	switch {
	case unfollowed == nil:
	case c.mayReach(unfollowed.URL):
		result.Trouble = fmt.Sprintf("the seller redirected more than %d times", maxRedirects)
	case t.payment == nil:
		return b.refuseOrigin(ctx, result, unfollowed, r.Terms, notAllowed)
	default:
		result.Trouble = "the seller redirected to an origin that the policy does not list"
	}
	if t.payment != nil {
		result.Decision = &t.payment.Decision
	}
	if t.voucherOut() {
		t.conclude(ctx, &result)
	}
	return result, nil
}

// conclude records whether a voucher bought anything.
func (t *trip) conclude(ctx context.Context, r *Result) {
	r.grace = shortGrace
	if served(r.HTTPStatus) || t.word.Success || t.word.ErrorReason == settlementPending {
		r.grace = longGrace
	}
	if r.Trouble == "" && !served(r.HTTPStatus) {
		r.Trouble = fmt.Sprintf("the seller answered the voucher with HTTP %d", r.HTTPStatus)
		if t.word.ErrorReason != "" {
			r.Trouble += ", saying " + literal.Quote(t.word.ErrorReason)
		}
		if !t.word.Success && (r.HTTPStatus == http.StatusInternalServerError || strings.Contains(strings.ToLower(t.word.ErrorReason), "signature")) {
			r.Trouble += plainKeysOnly
		}
	}
	if d, err := t.noteDelivery(ctx, r.HTTPStatus, !r.Incomplete); err == nil {
		r.Decision = &d
	} else {
		r.Decision.Message += "; the database failed to record the delivery"
	}
	if t.word.chargedNothing() && r.Decision.Status == engine.StatusPending {
		r.grace = 0
		r.Decision.Message += "; the seller says that it charged nothing, but the price stays reserved until the voucher expires"
	}
}

// Await returns r with the decision that the chain gives it within timeout. It gives
// up early, with the purchase still pending, when no block shows the seller settling.
func (b *Buyer) Await(ctx context.Context, r Result, timeout time.Duration) Result {
	if r.grace == 0 || r.Decision.Status != engine.StatusPending {
		return r
	}
	// If waiting fails, the caller still gets what it paid for, and the id to ask about.
	if d, err := b.engine.WaitForSeller(ctx, r.Decision.ID, r.grace, timeout); err == nil {
		if r.Decision = &d; d.Status == engine.StatusPaid {
			r.Trouble = strings.TrimSuffix(r.Trouble, plainKeysOnly)
		}
	}
	return r
}

// Why an origin is refused.
const (
	notAllowed = "is not among the policy's origins for this task"
	notPublic  = "is not among the policy's origins, and has no public address"
)

// refuseOrigin adds to r the audited denial of a request that was not made.
func (b *Buyer) refuseOrigin(ctx context.Context, r Result, req *http.Request, terms Terms, why string) (Result, error) {
	purchase := purchaseOf(req.Method, req.URL, terms)
	purchase.Declined = []proposal.Problem{{Field: policy.RuleOrigins, Message: shownOrigin(req.URL) + " " + why + ", so no request was made to it"}}
	d, _, err := b.engine.Authorize(ctx, terms.Caller, purchase, 0)
	r.Decision = &d
	return r, err
}

func shownOrigin(u *url.URL) string {
	return plaintext.Terminal(fmt.Sprintf("%.200s", redact.URL(u.String())))
}

func (r *Result) read(resp *http.Response, limit int64) {
	r.HTTPStatus, r.Header = resp.StatusCode, resp.Header
	var err error
	r.Body, err = io.ReadAll(io.LimitReader(resp.Body, limit+1))
	if int64(len(r.Body)) > limit {
		r.Body, r.Incomplete, r.Trouble = r.Body[:limit], true, fmt.Sprintf("the reply is larger than %d bytes, and was cut there", limit)
	} else if err != nil {
		r.Incomplete, r.Trouble = true, "the reply broke off: "+cause(err)
	}
}

// cause is a network error without the URL, and with little of whatever the seller put in it.
func cause(err error) string {
	if errors.Is(err, context.DeadlineExceeded) {
		return "the time ran out"
	}
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	return plaintext.Terminal(fmt.Sprintf("%.200s", err))
}

// MarshalJSON writes a body that is not text in base64, and says so in bodyEncoding.
func (r Result) MarshalJSON() ([]byte, error) {
	wire := struct {
		*engine.Decision
		HTTPStatus   int               `json:"httpStatus"`
		Headers      map[string]string `json:"headers,omitempty"`
		Body         string            `json:"body"`
		BodyEncoding string            `json:"bodyEncoding,omitempty"`
		Incomplete   bool              `json:"incomplete,omitempty"`
		Trouble      string            `json:"trouble,omitempty"`
	}{Decision: r.Decision, HTTPStatus: r.HTTPStatus, Headers: shownHeaders(r.Header), Body: string(r.Body), Incomplete: r.Incomplete, Trouble: r.Trouble}
	if !utf8.Valid(r.Body) || slices.Contains(r.Body, 0) {
		wire.Body, wire.BodyEncoding = base64.StdEncoding.EncodeToString(r.Body), "base64"
	}
	return json.Marshal(wire)
}

// shownHeaders are as many of a reply's own headers as fit the limit.
func shownHeaders(h http.Header) map[string]string {
	shown, left := map[string]string{}, maxHeaderBytes
	for _, name := range slices.Sorted(maps.Keys(h)) {
		value := strings.Join(h[name], ", ")
		if size := len(name) + len(value); size <= left && !paymentHeaders.MatchString(name) && !connectionHeaders.MatchString(name) {
			shown[strings.ToLower(name)], left = value, left-size
		}
	}
	return shown
}
