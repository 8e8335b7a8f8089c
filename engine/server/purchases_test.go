package server

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit/mcpagent"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
	"github.com/purserhq/purser/internal/module"
)

func TestAgentsBuyFromListedOrigins(t *testing.T) {
	t.Parallel()
	sellers := x402test.StartMarket(t)
	for _, version := range []uint8{module.V2, module.V1} {
		t.Run(fmt.Sprint("module ", version), func(t *testing.T) {
			t.Parallel()
			agentsBuyExact(t, sellers, version)
		})
	}
	t.Run("upto", func(t *testing.T) {
		t.Parallel()
		agentsBuyUpTo(t, sellers)
	})
}

func agentsBuyUpTo(t *testing.T, sellers x402test.Market) {
	home, _ := x402test.NewHomeOn(t, module.V2, basePolicy)
	x402test.AllowUpTo(home)
	r := serveOn(t, home, Options{})
	r.makeTokens()
	shop := sellers.OpenUpTo(home, market, map[string]string{"/small": small})
	home.WritePolicy(basePolicy + "origins: " + encode([]string{shop}))
	token, c, url := r.tokens[engine.RoleTask], r.as(engine.RoleTask), shop+"/small?charge="

	got := read[client.Fetched](r.send(token, "POST /v1/fetch", encode(client.Purchase{URL: url + "100", Reason: "r"}), "Prefer", "wait=60"))
	if wantStatus(t, *got.Decision, client.Paid); got.AmountMinor != small || got.PaidMinor != "100" || got.Body != "GET /small " {
		t.Errorf("bought %+v: %+v", got, got.Decision)
	}

	own := &rig{t: t, ctx: r.ctx, url: url + "20"}
	refused := own.send("", "GET ", "").want(http.StatusPaymentRequired)
	payment, err := c.PaymentHeader(r.ctx, client.Purchase{URL: own.url, Reason: "r"}, refused.header.Get("Payment-Required"), nil)
	check(t, err)
	own.send("", "GET ", "", payment.HeaderName, payment.HeaderValue).want(http.StatusOK, "GET /small")
	if d, err := c.Wait(r.ctx, payment.ID); err != nil || d.PaidMinor != "20" {
		t.Errorf("got %+v: %v", d, err)
	}

	free := mcpagent.Start(t, token, r.url+"/mcp").Call("fetch_paid", object{"url": url + "0", "reason": "r"})
	if wantIn(t, free.Text, "Bought", "charged nothing"); free.Status != "pending" || free.Retry != "no" {
		t.Errorf("got %+v", free)
	}
	r.wantReceived(120)
}

func agentsBuyExact(t *testing.T, sellers x402test.Market, moduleVersion uint8) {
	home, _ := x402test.NewHomeOn(t, moduleVersion, basePolicy)
	r := serveOn(t, home, Options{})
	r.makeTokens()
	prices := map[string]string{"/small": small, "/large": large}
	shop, shopV1 := sellers.Open(home, 2, market, prices), sellers.Open(home, 1, market, prices)
	unlisted := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("an unlisted origin was reached") }))
	defer unlisted.Close()
	odd := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		switch req.URL.Path {
		case "/away":
			http.Redirect(w, req, unlisted.URL, http.StatusFound)
		case "/hangs-up":
			panic(http.ErrAbortHandler)
		case "/huge":
			_, _ = w.Write([]byte(strings.Repeat("\x01", maxFetchedBytes+1)))
		default:
			w.Header().Set("Saw", req.Header.Get("Authorization")+req.Header.Get("Own"))
			_, _ = io.Copy(w, req.Body)
		}
	}))
	defer odd.Close()
	home.WritePolicy(basePolicy + "origins: " + encode([]string{shop, shopV1, odd.URL}))
	token, c := r.tokens[engine.RoleTask], r.as(engine.RoleTask)
	fetch := func(p client.Purchase) reply {
		p.Reason = "price snapshot"
		return r.send(token, "POST /v1/fetch", encode(p), "Prefer", "wait=60")
	}

	// The API.
	got := read[client.Fetched](fetch(client.Purchase{URL: shop + "/small", Method: "POST", Body: "hello"}))
	if wantStatus(t, *got.Decision, client.Paid); got.HTTPStatus != 200 || got.Body != "POST /small hello" || got.Headers["payment-response"] != "" {
		t.Errorf("bought %+v", got)
	}
	got = read[client.Fetched](fetch(client.Purchase{URL: odd.URL, Method: "PUT", Body: "/wA=", BodyEncoding: "base64", Headers: map[string]string{"own": "1"}}))
	if content, _ := got.Bytes(); got.Decision != nil || string(content) != "\xff\x00" || got.Headers["saw"] != "1" {
		t.Errorf("a free request gave %+v", got)
	}
	got, err := c.Fetch(r.ctx, client.Purchase{URL: odd.URL + "/huge"}, 0)
	if err != nil || !got.Incomplete || len(got.Body) != maxFetchedBytes {
		t.Errorf("a huge reply gave %d bytes, %v", len(got.Body), err)
	}
	fetch(client.Purchase{URL: unlisted.URL}).want(http.StatusOK, `"denied"`, `["origins"]`)
	fetch(client.Purchase{URL: odd.URL + "/away"}).want(http.StatusOK, `"denied"`, `["origins"]`)
	fetch(client.Purchase{URL: shop + "/small", MaxAmountMinor: "1"}).want(http.StatusOK, `["maxAmountMinor"]`)
	r.open("task-2")
	fetch(client.Purchase{URL: shop + "/small", TaskID: "task-2"}).want(http.StatusOK, `["wrongTask"]`)
	fetch(client.Purchase{URL: odd.URL + "/hangs-up"}).want(http.StatusBadGateway)
	for _, bad := range []client.Purchase{
		{}, {URL: shop, Headers: map[string]string{"x-payment": "1"}}, {URL: shop, MaxAmountMinor: "0.01"}, {URL: shop, TimeoutSeconds: 111},
		{URL: shop, BodyEncoding: "hex"},
	} {
		fetch(bad).want(http.StatusBadRequest)
	}
	r.wantReceived(250_000)

	// An agent that makes its own requests.
	for _, url := range []string{shop + "/small", shopV1 + "/small"} {
		refused := (&rig{t: t, ctx: r.ctx, url: url}).send("", "GET ", "").want(http.StatusPaymentRequired)
		payment, err := c.PaymentHeader(r.ctx, client.Purchase{URL: url, Reason: "r"}, refused.header.Get("Payment-Required"), []byte(refused.body))
		check(t, err)
		(&rig{t: t, ctx: r.ctx, url: url}).send("", "GET ", "", payment.HeaderName, payment.HeaderValue).want(http.StatusOK, "GET /small")
		d, err := c.Wait(r.ctx, payment.ID)
		check(t, err)
		wantStatus(t, d, client.Paid)
	}
	r.send(token, "POST /v1/payment-headers", encode(object{"url": shop})).want(http.StatusBadRequest, "paymentRequired")
	r.wantReceived(750_000)

	// MCP, with a purchase that a person has to approve.
	agent := mcpagent.Start(t, token, r.url+"/mcp")
	call := func(url, status, retry string, says ...string) {
		t.Helper()
		got := agent.Call("fetch_paid", object{"url": url, "reason": "r", "idempotencyKey": url})
		if wantIn(t, got.Text, says...); got.Status != status || got.Retry != retry || strings.Contains(got.Text, "digest") {
			t.Fatalf("%s: got %+v", url, got)
		}
	}
	call(odd.URL, "", "no", "nothing was paid")
	call(unlisted.URL, "denied", "no", "origins")
	call(odd.URL+"/hangs-up", "", "later", "paid nothing")
	call(shop+"/large", "held", "no", "repeat this call")
	holds, err := r.engine.Search(r.ctx, engine.Query{Status: engine.StatusHeld})
	check(t, err)
	r.send(r.tokens[engine.RoleOperator], "POST /v1/proposals/"+holds.Proposals[0].ID+"/approve", "").want(http.StatusOK, `"allowed"`)
	wantIn(t, agent.Call("fetch_paid", object{"url": shop + "/large", "reason": "r", "idempotencyKey": shop + "/large"}).Text, "Bought", "GET /large")
	_, err = c.Wait(r.ctx, holds.Proposals[0].ID)
	check(t, err)
	call(shop+"/large", "paid", "no", "Nothing more was paid")
	r.wantReceived(2_250_000)
}
