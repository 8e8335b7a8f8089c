package x402_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
)

// settleThen has the real seller take the voucher, and answers in its place.
func settleThen(answer http.HandlerFunc) func(*meddler, http.ResponseWriter, *http.Request) {
	return func(m *meddler, w http.ResponseWriter, req *http.Request) {
		m.settleLate()
		answer(w, req)
	}
}

func redirectTo(url string) http.HandlerFunc {
	return http.RedirectHandler(url, http.StatusFound).ServeHTTP
}

func TestAgentsReachOnlyListedOrigins(t *testing.T) {
	t.Parallel()
	r := newRig(t, module.V2, plainPolicy)
	shop := r.shop(2)
	var reached atomic.Int64
	unlisted := r.serve(func(http.ResponseWriter, *http.Request) { reached.Add(1) })
	hop := r.serve(redirectTo(unlisted + "/inner?token=secret"))
	twoHops := r.serve(redirectTo(hop))
	toShop := r.serve(redirectTo(shop + "/cent"))
	paidHop := r.meddle(shop, settleThen(redirectTo(unlisted))).url
	loop := r.serve(redirectTo("/"))
	r.home.WritePolicy(plainPolicy + "origins: " + inJSON([]string{shop, hop, twoHops, toShop, paidHop, loop}))
	anyOrigin := r.Buyer
	r.Buyer = x402.New(r.engine, x402.Options{ListedOnly: true})

	listedAsUser := strings.Replace(unlisted, "//", "//"+strings.TrimPrefix(shop, "http://")+"@", 1)
	for _, url := range []string{unlisted, listedAsUser, unlisted + "#@" + shop, strings.Replace(shop, "http:", "https:", 1), hop, twoHops} {
		d := r.buy(get(url)).Decision
		if r.want(d, engine.StatusDenied, "origins"); d.Layer != engine.LayerPolicy || strings.ContainsAny(d.Resource, "@#") || strings.Contains(inJSON(d), "secret") {
			t.Errorf("%s: %+v", url, d)
		}
	}
	got := r.buy(get(paidHop + "/cent"))
	if r.wantUndelivered(got.Decision); got.Header.Get("Location") != unlisted || reached.Load() != 0 {
		t.Fatalf("the unlisted origin was reached %d times, and a paid redirect gave %+v", reached.Load(), got)
	}
	if got = r.buy(get(loop)); got.Decision != nil || !strings.Contains(got.Trouble, "more than 5 times") {
		t.Errorf("a loop gave %+v", got)
	}
	got = r.buy(get(toShop))
	if r.wantDelivered(got, "GET /cent "); got.Decision.Resource != "GET "+shop+"/cent" {
		t.Errorf("metered as %s", got.Decision.Resource)
	}

	r.Buyer = anyOrigin
	if got = r.buy(get(twoHops)); got.Decision != nil || got.HTTPStatus != 200 || reached.Load() != 1 {
		t.Errorf("the operator got %+v", got)
	}
	r.wantCharged(2 * cent)
}

func TestARedirectCarriesNoVoucherAwayAndPaysNothingMore(t *testing.T) {
	t.Parallel()
	r := newRig(t, module.V2, plainPolicy)
	shop := r.shop(2)
	elsewhere := r.serve(func(w http.ResponseWriter, req *http.Request) {
		if back := req.URL.Query().Get("back"); back != "" {
			redirectTo(back)(w, req)
			return
		}
		fmt.Fprintf(w, "%q", voucherOf(req)+req.Header.Get("X-Api-Key")+req.Header.Get("Authorization")+req.Referer())
	})
	request := get(r.meddle(shop, settleThen(redirectTo(elsewhere))).url + "/cent")
	request.Header = http.Header{"X-Api-Key": {"secret"}, "Authorization": {"Bearer secret"}}
	r.wantDelivered(r.buy(request), `""`)

	// The same origin may see the voucher again, unless the way there led through another.
	for _, c := range []struct {
		via      string
		requests int
	}{{"", 2}, {elsewhere + "?back=", 1}} {
		m := r.meddle(shop, settleThen(func(w http.ResponseWriter, req *http.Request) {
			if req.URL.Path == "/cent" {
				redirectTo(c.via+"http://"+req.Host+"/free")(w, req)
			}
		}))
		r.want(r.buy(get(m.url+"/cent")).Decision, engine.StatusPaid)
		r.wantSeen(m, c.requests, 1)
	}

	another := r.meddle(shop, pass)
	chained := r.meddle(shop, settleThen(redirectTo(another.url+"/dear"))).url + "/cent"
	r.wantUndelivered(r.buy(get(chained)).Decision)
	transport := r.Transport(get("").Terms)
	resp, err := (&http.Client{Transport: transport}).Get(chained)
	testkit.Check(t, err)
	resp.Body.Close()
	d, _ := x402.DecisionOf(resp)
	r.wantUndelivered(r.final(d.ID))
	r.wantSeen(another, 0, 0)
	r.wantCharged(5 * cent)
}

func TestRepliesAreBoundedInSizeAndTime(t *testing.T) {
	t.Parallel()
	r := newRig(t, module.V2, plainPolicy)
	shop := r.shop(2)
	endless := func(w http.ResponseWriter, req *http.Request) {
		for req.Context().Err() == nil {
			fmt.Fprint(w, strings.Repeat("\xff", 1000))
		}
	}
	r.Buyer = x402.New(r.engine, x402.Options{MaxReplyBytes: 3})
	got := r.buy(get(r.meddle(shop, settleThen(endless)).url + "/cent"))
	r.wantUndelivered(got.Decision)
	var wire struct {
		Status, Body, BodyEncoding string
		Incomplete                 bool
	}
	testkit.Check(t, json.Unmarshal([]byte(inJSON(got)), &wire))
	if wire.Status != "paid" || wire.Body != "////" || wire.BodyEncoding != "base64" || !wire.Incomplete {
		t.Errorf("an endless reply gave %+v", wire)
	}

	r.Buyer = x402.New(r.engine, x402.Options{Timeout: 100 * time.Millisecond})
	silent := r.serve(func(_ http.ResponseWriter, req *http.Request) { <-req.Context().Done() })
	if _, err := r.Fetch(r.ctx, get(silent+"/secret?key=secret")); !errors.Is(err, x402.ErrNoReply) || strings.Contains(err.Error(), "secret") {
		t.Errorf("a silent seller gave %v", err)
	}
	r.wantCharged(cent)
}

func TestABadRequestIsNeverMade(t *testing.T) {
	t.Parallel()
	r := newRig(t, module.V2, plainPolicy)
	url := r.unvisited()
	bad := []x402.Request{
		{URL: ""}, {URL: "file:///nothing"}, {URL: url + "/" + strings.Repeat("a", 9000)}, {URL: url, Method: "connect"}, {URL: url, Method: "GET /"},
		{URL: url, Header: http.Header{"A": {"b\r\nX-Payment: c"}}}, {URL: url, Header: http.Header{"A": {strings.Repeat("b", 17000)}}},
	}
	for _, name := range []string{
		"PAYMENT-SIGNATURE", "x-payment", "X_Payment", "Payment-Required", "X-Payment ", "Connection", "Keep-Alive", "te", "Trailer",
		"Transfer-Encoding", "Upgrade", "Proxy-Authorization", "Host", "Content-Length",
	} {
		bad = append(bad, x402.Request{URL: url, Header: http.Header{name: {"1"}}})
	}
	for _, request := range bad {
		if _, err := r.Fetch(r.ctx, request); !errors.Is(err, engine.ErrInvalid) {
			t.Errorf("%.200v: got %v", request, err)
		}
	}
	own, _ := http.NewRequest("GET", url, nil)
	own.Header.Set("X-Payment", "1")
	if _, err := r.Transport(x402.Terms{}).RoundTrip(own); !errors.Is(err, engine.ErrInvalid) { //nolint:bodyclose // There is no response.
		t.Errorf("the transport gave %v", err)
	}
}

func TestSecretsInAURLAreSentButNotStored(t *testing.T) {
	t.Parallel()
	r := newRig(t, module.V2, plainPolicy)
	m := r.meddle(r.shop(2), pass)
	got := r.buy(get(strings.Replace(m.url, "//", "//user:hunter2@", 1) + "/cent?pair=ETH&API%5Fkey=hunter2&access_token=hunter2#hunter2"))
	r.wantDelivered(got, "GET /cent ")
	told, err := r.engine.Explain(r.ctx, got.Decision.ID)
	testkit.Check(t, err)
	if want := "GET " + m.url + "/cent?pair=ETH&API%5Fkey=[redacted]&access_token=[redacted]"; told[0].Resource != want || strings.Contains(inJSON(told), "hunter2") {
		t.Errorf("stored %s", inJSON(told))
	}
	if _, password, _ := m.last.BasicAuth(); password != "hunter2" || m.last.URL.Query().Get("API_key") != "hunter2" {
		t.Errorf("the seller got %+v", m.last)
	}
}
