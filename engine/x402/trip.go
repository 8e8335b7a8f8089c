package x402

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/compressed"
)

const (
	// presentations is how often one voucher is sent before its seller is given up on.
	presentations = 3
	// With the pause doubling, lagPresentations give a facilitator's node nearly 8 seconds to catch up.
	lagPresentations = 6
	firstPause       = 250 * time.Millisecond
)

// lagReasons are what facilitators say of a good voucher while their node has yet to see its slot paid for.
var lagReasons = []string{
	"invalid_exact_evm_signature", "invalid_exact_evm_payload_signature", "invalid_exact_evm_transaction_simulation_failed",
	"invalid_permit2_signature", "permit2_simulation_failed",
}

// trip is one request with its redirects, and pays at most once.
type trip struct {
	buyer *Buyer
	terms Terms
	// base makes each request.
	base http.RoundTripper

	// payment is set once an offer was decided on.
	payment *Payment
	// seller is where the voucher may go. It is nil before there is one, and after a redirect has left that origin.
	seller *url.URL
	// word is what the seller last said of the voucher.
	word settlement
}

// engineError is a failure on our side, as opposed to the seller's or the network's.
type engineError struct{ error }

func (e engineError) Unwrap() error { return e.error }

func (t *trip) voucherOut() bool { return t.payment != nil && t.payment.HeaderName != "" }

// RoundTrip makes one hop. req's body, if it has one, must have a GetBody.
func (t *trip) RoundTrip(req *http.Request) (*http.Response, error) {
	if t.seller != nil && sameOrigin(t.seller, req.URL) {
		return t.present(req)
	}
	t.seller = nil
	resp, err := t.base.RoundTrip(req)
	if err != nil || resp.StatusCode != http.StatusPaymentRequired || t.payment != nil {
		return resp, err
	}

	challenge, err := challengeOf(resp)
	if err != nil {
		return nil, err
	}
	payment, err := t.buyer.sign(req.Context(), req, t.terms, challenge)
	if err != nil {
		resp.Body.Close()
		return nil, engineError{err}
	}
	if t.payment = &payment; !t.voucherOut() {
		return resp, nil
	}
	resp.Body.Close()
	t.seller = req.URL
	return t.present(req)
}

// present sends req with the voucher, and again with the same one while its fate is in doubt.
func (t *trip) present(req *http.Request) (*http.Response, error) {
	for attempt, pause := 1, firstPause; ; attempt, pause = attempt+1, 2*pause {
		paid := req.Clone(req.Context())
		paid.Header.Set(t.payment.HeaderName, t.payment.HeaderValue)
		if req.GetBody != nil {
			var err error
			if paid.Body, err = req.GetBody(); err != nil {
				return nil, err
			}
		}
		resp, err := t.base.RoundTrip(paid)
		if err == nil {
			err = t.listen(resp)
		}
		most := presentations
		if err == nil && t.mayLag(resp) {
			most = lagPresentations
		} else if err == nil && !t.inDoubt(resp) {
			return resp, nil
		}
		if attempt >= most || t.buyer.options.Clock.Sleep(req.Context(), pause) != nil {
			if err != nil {
				return nil, err
			}
			return resp, nil
		}
		if err == nil {
			resp.Body.Close()
		}
	}
}

func (t *trip) inDoubt(resp *http.Response) bool {
	switch resp.StatusCode {
	case http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return !t.word.Success
	case http.StatusPaymentRequired:
		return t.word.ErrorReason == settlementPending
	}
	return false
}

// mayLag reports whether a refusal could come from a node that is behind ours. A voucher that is known to be used is refused for good.
func (t *trip) mayLag(resp *http.Response) bool {
	return resp.StatusCode == http.StatusPaymentRequired && slices.Contains(lagReasons, t.word.ErrorReason) &&
		!t.word.Success && t.payment.Status == engine.StatusPending
}

// listen keeps the seller's word, which is only ever a hint of how long to wait and a reason to show.
func (t *trip) listen(resp *http.Response) error {
	word := readSettlement(cmp.Or(resp.Header.Get(headerResponse), resp.Header.Get(headerResponseV1)))
	if word.ErrorReason == "" && resp.StatusCode == http.StatusPaymentRequired {
		challenge, err := challengeOf(resp)
		if err != nil {
			return err
		}
		again, _ := challenge.decode()
		word.ErrorReason = again.Error
	}
	word.Success = word.Success || t.word.Success
	t.word = word
	return nil
}

// challengeOf reads a 402's offer, and leaves its body to be read from the start. If it fails, the body is closed.
func challengeOf(resp *http.Response) (Challenge, error) {
	// Two headers would be joined like this by the reference client, and are then malformed.
	c := Challenge{Header: strings.Join(resp.Header.Values(headerRequired), ",")}
	if c.Header != "" {
		return c, nil
	}
	content, err := io.ReadAll(io.LimitReader(resp.Body, maxBodyBytes+1))
	if err != nil {
		resp.Body.Close()
		return c, err
	}
	resp.Body = readCloser{io.MultiReader(bytes.NewReader(content), resp.Body), resp.Body}
	// The client of a Transport may have asked for a compressed reply, and undoes that itself.
	packed := &http.Response{Header: resp.Header.Clone(), Body: io.NopCloser(bytes.NewReader(content))}
	compressed.Undo(packed)
	defer packed.Body.Close()
	c.Body, _ = io.ReadAll(io.LimitReader(packed.Body, maxBodyBytes+1)) // What is cut short is then declined as malformed.
	return c, nil
}

type readCloser struct {
	io.Reader
	io.Closer
}

// noteDelivery records how a trip with a voucher ended, even if its caller has gone.
func (t *trip) noteDelivery(ctx context.Context, httpStatus int, whole bool) (engine.Decision, error) {
	return t.buyer.engine.NoteDelivery(context.WithoutCancel(ctx), t.payment.ID, httpStatus, whole && served(httpStatus))
}

func served(httpStatus int) bool { return httpStatus/100 == 2 || httpStatus == http.StatusNotModified }
