package server

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine/server/internal/gate"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/loose"
)

const (
	maxPurchaseBody = 1 << 20
	// maxFetchedBytes stays within a client's limit even if JSON has to escape every byte.
	maxFetchedBytes = 2 << 20
	// By default a fetch and its wait end within the minute that MCP clients allow, and they always end within writeTimeout.
	defaultFetchSeconds = 45
	longestFetchSeconds = 110
)

// purchaseFields are often written by a model, and passed on by a program that does not check their types.
var purchaseFields = loose.Fields{
	"headers": loose.Headers, "body": loose.Body, "timeoutSeconds": loose.Count, "maxAmountMinor": loose.Minor, "maxPrice": loose.Money,
	"reason": loose.Text, "reference": loose.Text, "purse": loose.Text, "taskId": loose.Text, "idempotencyKey": loose.Text, "confirmationCode": loose.Text,
	"paymentRequired": func(value jsontext.Value) (jsontext.Value, error) {
		if value.Kind() != '{' && value.Kind() != '"' {
			return nil, errNoChallenge
		}
		return loose.Body(value)
	},
}

var errNoChallenge = errors.New("must be the 402's PAYMENT-REQUIRED header as a string or, if it has none, its JSON body")

func decodePurchase[Body any](r *gate.Request) (body Body, err error) {
	if r.Content, err = purchaseFields.Mend(r.Content); err != nil {
		return body, invalid("%v", err)
	}
	return decode[Body](r)
}

func (s *Server) fetch(r *gate.Request) (x402.Result, error) {
	body, err := decodePurchase[client.Purchase](r)
	if err != nil {
		return x402.Result{}, err
	}
	buyer, request, err := s.purchase(r, body)
	if err != nil {
		return x402.Result{}, err
	}
	result, err := buyer.Fetch(r.Context(), request)
	if errors.Is(err, x402.ErrNoReply) {
		return result, gate.Refuse(http.StatusBadGateway, "%v", err)
	} else if err != nil {
		return result, err
	}

	if result.Decision != nil {
		ctx, cancel := context.WithCancel(r.Context())
		defer cancel()
		defer context.AfterFunc(s.stopping, cancel)()
		result = buyer.Await(ctx, result, preferredWait(r, defaultWait))
		result.Decision = new(s.decided(r, *result.Decision))
	}
	return result, r.AwaitTurn(len(result.Body))
}

func (s *Server) paymentHeader(r *gate.Request) (x402.Payment, error) {
	body, err := decodePurchase[struct {
		client.Purchase
		PaymentRequired string `json:"paymentRequired"`
	}](r)
	if err != nil {
		return x402.Payment{}, err
	}
	challenge := x402.Challenge{Header: body.PaymentRequired}
	if given := strings.TrimSpace(body.PaymentRequired); given == "" {
		return x402.Payment{}, invalid("paymentRequired %v", errNoChallenge)
	} else if given[0] == '{' {
		// Base64 has no brace.
		challenge = x402.Challenge{Body: []byte(given)}
	}
	buyer, request, err := s.purchase(r, body.Purchase)
	if err != nil {
		return x402.Payment{}, err
	}
	payment, err := buyer.Sign(r.Context(), request, challenge)
	if err == nil {
		payment.Decision = s.decided(r, payment.Decision)
	}
	return payment, err
}

// purchase returns an agent's request, and a buyer that keeps to its task's origins.
func (s *Server) purchase(r *gate.Request, p client.Purchase) (_ *x402.Buyer, request x402.Request, err error) {
	request = x402.Request{Method: p.Method, URL: p.URL, Header: http.Header{}, Terms: x402.Terms{
		Caller: r.Who.Caller, TaskID: p.TaskID, Reason: p.Reason, IdempotencyKey: p.IdempotencyKey, ConfirmationCode: p.ConfirmationCode,
		Purse: strings.TrimSpace(p.Purse), Reference: p.Reference,
	}}
	for name, value := range p.Headers {
		request.Header.Add(name, value)
	}
	if request.Body, err = bodyOf(p); err != nil {
		return nil, request, err
	}
	if p.MaxAmountMinor != "" {
		if request.MaxAmountMinor, err = literal.Minor(p.MaxAmountMinor); err != nil {
			return nil, request, invalid("maxAmountMinor %v", err)
		}
	}
	if request.MaxPrice, err = s.maxPrice(p.MaxPrice); err != nil {
		return nil, request, err
	}
	if p.TimeoutSeconds < 0 || p.TimeoutSeconds > longestFetchSeconds {
		return nil, request, invalid("timeoutSeconds must be from 1 to %d", longestFetchSeconds)
	}
	anywhere, public := r.SellerTransports()
	return x402.New(s.engine, x402.Options{
		ListedOnly: true, MaxReplyBytes: maxFetchedBytes, Base: anywhere, PublicBase: public, Clock: s.options.Clock,
		Timeout: time.Duration(cmp.Or(p.TimeoutSeconds, defaultFetchSeconds)) * time.Second,
	}), request, nil
}

// maxPrice reads an amount in the policy's currency, and nil for none.
func (s *Server) maxPrice(given string) (*decimal.Decimal, error) {
	if given == "" {
		return nil, nil
	}
	inForce, _ := s.engine.Policy()
	price, err := literal.Money(inForce.Currency)(strings.TrimSpace(given))
	if err != nil {
		return nil, invalid("maxPrice %v", err)
	}
	return &price, nil
}

func bodyOf(p client.Purchase) ([]byte, error) {
	switch strings.ToLower(p.BodyEncoding) {
	case "", "utf-8", "utf8", "text", "none":
		return []byte(p.Body), nil
	case client.Base64:
		if body, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(p.Body, "=\r\n")); err == nil {
			return body, nil
		}
	}
	return nil, invalid(`bodyEncoding can only be "base64", and body must then be standard base64: leave it out for text`)
}
