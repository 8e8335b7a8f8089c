package x402

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/purserhq/purser/engine"
)

const (
	// maxKeptBody bounds a request's body that can be read only once, and so is kept for the paid request.
	maxKeptBody = 32 << 20
	// gatherFor lets a run of purchases be booked with one reading of the chain.
	gatherFor = 500 * time.Millisecond
	// followFor outlasts any voucher and the confirmation of its fate.
	followFor = 30 * time.Minute
)

// Transport is an http.RoundTripper that pays. It reaches any origin, and leaves limits on time and size to its client.
//
// If an offer is not paid, the response is the seller's 402, and DecisionOf says why. No response
// waits for the chain: the Transport books its purchases in the background, until the engine is closed.
type Transport struct {
	buyer *Buyer
	terms Terms

	mu sync.Mutex
	// unbooked are the ids of the purchases that are being followed, oldest first.
	unbooked []string
}

// Transport returns a RoundTripper that pays on these terms, unless WithTerms changes them.
func (b *Buyer) Transport(terms Terms) *Transport { return &Transport{buyer: b, terms: terms} }

type (
	termsKey struct{}
	tripKey  struct{}
)

// WithTerms gives the requests made with ctx their own terms. What they leave zero comes from the Transport's.
func WithTerms(ctx context.Context, terms Terms) context.Context {
	return context.WithValue(ctx, termsKey{}, terms)
}

// DecisionOf returns the decision on the payment for a Transport's response, as of
// when its voucher was signed or refused. ok is false if no payment was asked for.
func DecisionOf(resp *http.Response) (d engine.Decision, ok bool) {
	if t := tripOf(resp); t != nil && t.payment != nil {
		return t.payment.Decision, true
	}
	return d, false
}

func tripOf(resp *http.Response) *trip {
	if resp == nil || resp.Request == nil {
		return nil
	}
	t, _ := resp.Request.Context().Value(tripKey{}).(*trip)
	return t
}

// UndeliveredError means that a request failed after its voucher was sent. The seller may have been paid.
type UndeliveredError struct {
	Decision engine.Decision
	Err      error
}

func (e *UndeliveredError) Error() string {
	return fmt.Sprintf("purchase %s was not delivered, and may have been paid: %v", e.Decision.ID, e.Err)
}

func (e *UndeliveredError) Unwrap() error { return e.Err }

// RoundTrip implements http.RoundTripper. A request and the redirects that follow it pay at most once.
func (t *Transport) RoundTrip(original *http.Request) (*http.Response, error) {
	ctx := original.Context()
	current := tripOf(original.Response)
	if current == nil {
		current = &trip{buyer: t.buyer, terms: t.termsOf(ctx), base: t.buyer.options.Base}
	}
	req := original.Clone(context.WithValue(ctx, tripKey{}, current))
	if req.Header == nil {
		req.Header = http.Header{}
	}
	if err := cmp.Or(makeRepeatable(req), refusePaymentHeaders(req.Header)); err != nil {
		if req.Body != nil {
			req.Body.Close()
		}
		return nil, err
	}

	paidBefore := current.voucherOut()
	resp, err := current.RoundTrip(req)
	if current.voucherOut() && !paidBefore {
		t.follow(current.payment.ID)
	}
	switch {
	case err != nil && current.voucherOut():
		d, noteErr := current.noteDelivery(ctx, 0, false)
		if noteErr != nil {
			d = current.payment.Decision
		}
		return nil, &UndeliveredError{d, errors.Join(err, noteErr)}
	case err != nil:
		return nil, err
	case current.voucherOut() && (resp.StatusCode/100 != 3 || resp.Header.Get("Location") == ""):
		resp.Body = &delivery{ReadCloser: resp.Body, note: func(whole bool) {
			_, _ = current.noteDelivery(ctx, resp.StatusCode, whole) // What was paid for matters more than the note of it.
		}}
	}
	resp.Request = req
	return resp, nil
}

func (t *Transport) termsOf(ctx context.Context) Terms {
	own, _ := ctx.Value(termsKey{}).(Terms)
	return Terms{
		Caller: cmp.Or(own.Caller, t.terms.Caller), TaskID: cmp.Or(own.TaskID, t.terms.TaskID), Reason: cmp.Or(own.Reason, t.terms.Reason),
		IdempotencyKey:   cmp.Or(own.IdempotencyKey, t.terms.IdempotencyKey),
		ConfirmationCode: cmp.Or(own.ConfirmationCode, t.terms.ConfirmationCode),
		MaxAmountMinor:   cmp.Or(own.MaxAmountMinor, t.terms.MaxAmountMinor),
		MaxPrice:         cmp.Or(own.MaxPrice, t.terms.MaxPrice),
		Purse:            cmp.Or(own.Purse, t.terms.Purse),
		Reference:        cmp.Or(own.Reference, t.terms.Reference),
	}
}

func makeRepeatable(req *http.Request) error {
	if req.Body == nil || req.Body == http.NoBody || req.GetBody != nil {
		return nil
	}
	content, err := io.ReadAll(io.LimitReader(req.Body, maxKeptBody+1))
	if err != nil {
		return err
	}
	if len(content) > maxKeptBody {
		return invalid("a body of more than %d bytes needs a GetBody, so that it can be sent again", maxKeptBody)
	}
	req.Body.Close()
	req.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }
	req.Body, err = req.GetBody()
	return err
}

// delivery is a paid response's body. It notes whether that arrived, at its end or when it is closed.
type delivery struct {
	io.ReadCloser
	once sync.Once
	note func(whole bool)
}

func (d *delivery) Read(p []byte) (int, error) {
	n, err := d.ReadCloser.Read(p)
	if err != nil {
		d.once.Do(func() { d.note(err == io.EOF) }) //nolint:errorlint // A reader's end is EOF itself.
	}
	return n, err
}

func (d *delivery) Close() error {
	d.once.Do(func() { d.note(true) })
	return d.ReadCloser.Close()
}

// follow has a purchase booked. One goroutine is enough, since waiting for any purchase settles them all.
func (t *Transport) follow(id string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.unbooked = append(t.unbooked, id); len(t.unbooked) > 1 {
		return
	}
	go func() {
		ctx := context.Background()
		for more := true; more; {
			_ = t.buyer.options.Clock.Sleep(ctx, gatherFor) // ctx never ends.
			batch := t.following()
			for _, id := range batch {
				_, _ = t.buyer.engine.Wait(ctx, id, followFor) // If it fails, the next engine finishes the purchase.
			}
			t.mu.Lock()
			t.unbooked = t.unbooked[len(batch):]
			more = len(t.unbooked) > 0
			t.mu.Unlock()
		}
	}()
}

func (t *Transport) following() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.unbooked
}

// Flush waits up to timeout for the purchases that sellers have settled to be booked. Call it before closing
// the engine, or they stay reserved until the next engine on the database books them.
func (t *Transport) Flush(ctx context.Context, timeout time.Duration) error {
	clock, grace := t.buyer.options.Clock, shortGrace
	deadline := clock.Now().Add(timeout)
	for _, id := range t.following() {
		if _, err := t.buyer.engine.WaitForSeller(ctx, id, grace, deadline.Sub(clock.Now())); err != nil {
			return err
		}
		grace = 0
	}
	return ctx.Err()
}
