package server

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine/server/internal/gate"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/literal"
)

const (
	maxPurchaseBody = 1 << 20
	// maxFetchedBytes stays within a client's limit even if JSON has to escape every byte.
	maxFetchedBytes = 2 << 20
	// By default a fetch and its wait end within the minute that MCP clients allow, and they always end within writeTimeout.
	defaultFetchSeconds = 45
	longestFetchSeconds = 110
)

func (s *Server) fetch(r *gate.Request) (x402.Result, error) {
	body, err := decode[client.Purchase](r)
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
	body, err := decode[struct {
		client.Purchase
		PaymentRequired jsontext.Value `json:"paymentRequired"`
	}](r)
	if err != nil {
		return x402.Payment{}, err
	}
	var challenge x402.Challenge
	if body.PaymentRequired.Kind() == '{' {
		challenge.Body = body.PaymentRequired
	} else if json.Unmarshal(body.PaymentRequired, &challenge.Header) != nil || challenge.Header == "" {
		return x402.Payment{}, invalid("paymentRequired must be the 402's PAYMENT-REQUIRED header as a string or, if it has none, its JSON body")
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

// purchase returns an agent's request, and a buyer that keeps to the listed origins.
func (s *Server) purchase(r *gate.Request, p client.Purchase) (_ *x402.Buyer, request x402.Request, err error) {
	request = x402.Request{Method: p.Method, URL: p.URL, Header: http.Header{}, Body: []byte(p.Body), Terms: x402.Terms{
		Caller: r.Who.Caller, TaskID: p.TaskID, Reason: p.Reason, IdempotencyKey: p.IdempotencyKey, ConfirmationCode: p.ConfirmationCode,
	}}
	for name, value := range p.Headers {
		request.Header.Add(name, value)
	}
	if p.BodyEncoding != "" {
		if request.Body, err = base64.StdEncoding.DecodeString(p.Body); err != nil || p.BodyEncoding != client.Base64 {
			return nil, request, invalid(`bodyEncoding can only be "base64", and body must then be standard base64`)
		}
	}
	if p.MaxAmountMinor != "" {
		if request.MaxAmountMinor, err = literal.Minor(p.MaxAmountMinor); err != nil {
			return nil, request, invalid("maxAmountMinor %v", err)
		}
	}
	if p.TimeoutSeconds < 0 || p.TimeoutSeconds > longestFetchSeconds {
		return nil, request, invalid("timeoutSeconds must be from 1 to %d", longestFetchSeconds)
	}
	return x402.New(s.engine, x402.Options{
		ListedOnly: true, MaxReplyBytes: maxFetchedBytes, Base: r.SellerTransport(), Clock: s.options.Clock,
		Timeout: time.Duration(cmp.Or(p.TimeoutSeconds, defaultFetchSeconds)) * time.Second,
	}), request, nil
}
