package client

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/http"
	"time"
)

// Base64 is the BodyEncoding of a body that is not text.
const Base64 = "base64"

// Purchase is an HTTP request to a seller that may answer 402, and the terms on which to pay it.
type Purchase struct {
	URL string `json:"url"`
	// Method defaults to GET, or to POST if there is a Body.
	Method  string            `json:"method,omitempty"`
	Headers map[string]string `json:"headers,omitempty"`
	Body    string            `json:"body,omitempty"`
	// BodyEncoding is empty or Base64.
	BodyEncoding string `json:"bodyEncoding,omitempty"`
	// TimeoutSeconds is how long the seller may take. The default is 45.
	TimeoutSeconds int `json:"timeoutSeconds,omitempty"`

	Reason string `json:"reason"`
	// MaxPrice is the highest price to pay, in the policy's currency, such as "0.05". By default only the policy limits it.
	MaxPrice string `json:"maxPrice,omitempty"`
	// MaxAmountMinor is the same in minor units. Where that could mean several tokens, give Purse too.
	MaxAmountMinor string `json:"maxAmountMinor,omitempty"`
	// Purse, if set, is the only one to pay from. By default it is whichever fits the seller's offer.
	Purse string `json:"purse,omitempty"`
	// TaskID, Reference, IdempotencyKey and ConfirmationCode are as in a Proposal.
	Reference        string `json:"reference,omitempty"`
	TaskID           string `json:"taskId,omitempty"`
	IdempotencyKey   string `json:"idempotencyKey,omitempty"`
	ConfirmationCode string `json:"confirmationCode,omitempty"`
}

// Fetched is a seller's reply, with the decision on its payment.
type Fetched struct {
	// Decision is nil if no payment was asked for.
	*Decision
	// HTTPStatus is zero if no reply came, or no request was made.
	HTTPStatus int `json:"httpStatus"`
	// Headers, whose names are in lower case, and Body are the seller's, and not to be trusted.
	Headers      map[string]string `json:"headers,omitempty"`
	Body         string            `json:"body"`
	BodyEncoding string            `json:"bodyEncoding,omitempty"`
	// Incomplete means that Body is only the start of the reply's.
	Incomplete bool `json:"incomplete,omitempty"`
	// Trouble says why the reply is not what was asked for, if it is not.
	Trouble string `json:"trouble,omitempty"`
}

// Bytes returns the body as the seller sent it.
func (f Fetched) Bytes() ([]byte, error) {
	if f.BodyEncoding == Base64 {
		return base64.StdEncoding.DecodeString(f.Body)
	}
	return []byte(f.Body), nil
}

// Payment is the decision on a 402 and, if it is to be paid, the header to repeat the request with.
type Payment struct {
	Decision
	HeaderName  string `json:"headerName,omitempty"`
	HeaderValue string `json:"headerValue,omitempty"`
}

// Fetch has the server make a request and pay its 402, and then waits up to wait for the payment to be booked.
func (c *Client) Fetch(ctx context.Context, p Purchase, wait time.Duration) (Fetched, error) {
	return call[Fetched](ctx, c, http.MethodPost, "/v1/fetch", p, wait)
}

// FetchJSON is Fetch for a purchase that a model wrote.
func (c *Client) FetchJSON(ctx context.Context, p json.RawMessage, wait time.Duration) (Fetched, error) {
	return call[Fetched](ctx, c, http.MethodPost, "/v1/fetch", p, wait)
}

// PaymentHeader asks for the payment of a 402 that the caller got for p. header is
// the 402's PAYMENT-REQUIRED, and body is used if that is empty, as in version 1 of x402.
func (c *Client) PaymentHeader(ctx context.Context, p Purchase, header string, body []byte) (Payment, error) {
	if header != "" {
		body, _ = json.Marshal(header) // A string always encodes.
	} else if !json.Valid(body) {
		return Payment{}, errors.New("the 402 has no PAYMENT-REQUIRED header, and its body is not JSON")
	}
	return call[Payment](ctx, c, http.MethodPost, "/v1/payment-headers", struct {
		Purchase
		PaymentRequired json.RawMessage `json:"paymentRequired"`
	}{p, body}, 0)
}
