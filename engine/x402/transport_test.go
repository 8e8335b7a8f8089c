package x402_test

import (
	"errors"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/harness/testkit"
)

func TestTheTransportPaysAndBooksByItself(t *testing.T) {
	eachVersion(t, func(r *rig, shop string) {
		transport := r.Transport(get("").Terms)
		post := func(url string, terms x402.Terms) (status int, body string, d *engine.Decision, err error) {
			readOnce := struct{ io.Reader }{strings.NewReader("streamed")}
			req, _ := http.NewRequestWithContext(x402.WithTerms(r.ctx, terms), "POST", url, readOnce)
			resp, err := (&http.Client{Transport: transport}).Do(req)
			if err != nil {
				return 0, "", nil, err
			}
			defer resp.Body.Close()
			if decision, asked := x402.DecisionOf(resp); asked {
				d = &decision
			}
			if len(req.Header) != 0 {
				r.t.Errorf("the caller's request was changed: %v", req.Header)
			}
			content, err := io.ReadAll(resp.Body)
			return resp.StatusCode, string(content), d, err
		}

		status, body, d, err := post(shop+"/cent", x402.Terms{})
		if r.want(d, engine.StatusPending); status != 200 || body != "POST /cent streamed" || err != nil {
			r.t.Fatalf("HTTP %d %q, %v", status, body, err)
		}
		// Decision only reads, so nothing but the transport can book the purchase.
		for deadline := time.Now().Add(patience); d.Status == engine.StatusPending && time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
			*d, err = r.engine.Decision(r.ctx, d.ID)
			testkit.Check(r.t, err)
		}
		r.wantDelivered(x402.Result{Decision: d, HTTPStatus: status}, "")

		if status, body, d, _ = post(shop+"/free", x402.Terms{}); status != 200 || body != "POST /free streamed" || d != nil {
			r.t.Errorf("a free path gave HTTP %d %q and %+v", status, body, d)
		}
		status, body, d, _ = post(shop+"/dear", x402.Terms{MaxAmountMinor: big.NewInt(cent)})
		if r.want(d, engine.StatusDenied, "maxAmountMinor"); status != 402 || !strings.HasPrefix(body, "{") {
			r.t.Errorf("a refusal gave HTTP %d %q", status, body)
		}

		settleOnly := func(answer http.HandlerFunc) string {
			return r.meddle(shop, func(m *meddler, w http.ResponseWriter, req *http.Request) {
				m.seller.ServeHTTP(httptest.NewRecorder(), req)
				answer(w, req)
			}).url + "/cent"
		}
		_, _, _, err = post(settleOnly(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }), x402.Terms{})
		lost, ok := errors.AsType[*x402.UndeliveredError](err)
		if !ok {
			r.t.Fatalf("a lost reply gave %v", err)
		}
		_, _, cut, err := post(settleOnly(func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "9") }), x402.Terms{})
		if !errors.Is(err, io.ErrUnexpectedEOF) {
			r.t.Fatalf("a cut reply gave %v", err)
		}
		testkit.Check(r.t, transport.Flush(r.ctx, patience))
		for _, id := range []string{lost.Decision.ID, cut.ID} {
			flushed, err := r.engine.Decision(r.ctx, id)
			testkit.Check(r.t, err)
			r.wantUndelivered(&flushed)
		}
		r.wantCharged(3 * cent)
	})
}
