package x402_test

import (
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
)

func TestEachKindOfAccountBuysFromTheReferenceSellers(t *testing.T) {
	t.Parallel()
	buy := func(r *rig) {
		for _, version := range []int{2, 1} {
			shop := r.shop(version)
			r.wantDelivered(r.buy(get(shop+"/cent")), "GET /cent ")
			put := get(shop + "/dear")
			put.Method, put.Body = "put", []byte("a body")
			r.wantDelivered(r.buy(put), "PUT /dear a body")
		}
		r.wantCharged(6 * cent)
	}
	for _, kind := range account.Kinds {
		onKind(t, kind, module.V2, buy)
		onKind(t, kind, module.V1, buy)
	}
}

// mishaps are played in turn on one chain, and return what each was charged.
var mishaps = []struct {
	name string
	play func(r *rig, shop string) (chargedMinor int64)
}{
	{"the reply is lost after settlement", func(r *rig, shop string) int64 {
		m := r.meddle(shop, func(m *meddler, _ http.ResponseWriter, req *http.Request) {
			m.seller.ServeHTTP(httptest.NewRecorder(), req)
			panic(http.ErrAbortHandler)
		})
		got := r.buy(get(m.url + "/cent"))
		r.wantUndelivered(got.Decision)
		if requests, vouchers := m.seen(); requests < 3 || vouchers != 1 || got.HTTPStatus != 0 || got.Trouble == "" {
			r.t.Fatalf("%d vouchers in %d requests ended as %+v", vouchers, requests, got)
		}
		return cent
	}},
	{"the facilitator fails once", func(r *rig, shop string) int64 {
		m := r.meddle(shop, func(m *meddler, w http.ResponseWriter, req *http.Request) {
			if requests, _ := m.seen(); requests == 1 {
				http.Error(w, "the facilitator is down", http.StatusBadGateway)
			} else {
				pass(m, w, req)
			}
		})
		post := get(m.url + "/cent")
		post.Method, post.Body = "POST", []byte("again")
		r.wantDelivered(r.buy(post), "POST /cent again")
		r.wantSeen(m, 2, 1)
		return cent
	}},
	{"the seller answers 500 and settles later", func(r *rig, shop string) int64 {
		m := r.meddle(shop, fail)
		got := r.fetch(get(m.url + "/cent"))
		r.want(got.Decision, engine.StatusPending)
		r.wantSeen(m, 1, 1)
		if status := m.settleLate(); status != 200 || !strings.Contains(got.Decision.Message, "can collect until") {
			r.t.Fatalf("settling late: HTTP %d, after %q", status, got.Decision.Message)
		}
		r.wantUndelivered(r.final(got.Decision.ID))
		return cent
	}},
	{"the seller settles and answers 402 again", func(r *rig, shop string) int64 {
		m := r.meddle(shop, func(m *meddler, w http.ResponseWriter, req *http.Request) {
			m.seller.ServeHTTP(httptest.NewRecorder(), req)
			pass(m, w, req)
		})
		got := r.buy(get(m.url + "/cent"))
		r.wantUndelivered(got.Decision)
		r.wantSeen(m, 1, 1)
		if got.HTTPStatus != 402 || !strings.Contains(got.Trouble, "saying") {
			r.t.Fatalf("got %+v", got)
		}
		return cent
	}},
	{"the price rises between the two requests", func(r *rig, shop string) int64 {
		m := r.meddle(shop, func(m *meddler, w http.ResponseWriter, req *http.Request) {
			req.URL.Path = "/dear"
			pass(m, w, req)
		})
		got := r.fetch(get(m.url + "/cent"))
		r.want(got.Decision, engine.StatusPending)
		r.wantSeen(m, 1, 1)
		if got.HTTPStatus != 402 {
			r.t.Fatalf("got %+v", got)
		}
		return 0
	}},
	{"the seller asks for a year's validity", func(r *rig, shop string) int64 {
		o := r.offer()
		o["maxTimeoutSeconds"] = 365 * 24 * 3600
		payment, err := r.Sign(r.ctx, get(shop+"/cent"), x402.Challenge{Header: required(o)})
		testkit.Check(r.t, err)
		v := decodeVoucher(r.t, payment.HeaderValue)
		r.home.Send(r.home.Token, v.call())
		if life := time.Unix(v.Authorization.ValidBefore, 0).Sub(r.home.Now()); life > 5*time.Minute+time.Second || life < 4*time.Minute {
			r.t.Fatalf("the voucher lives %s", life)
		}
		r.want(r.final(payment.ID), engine.StatusPaid)
		return cent
	}},
	{"the seller claims a settlement that it never makes", func(r *rig, shop string) int64 {
		m := r.meddle(shop, func(_ *meddler, w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Payment-Response", base64.StdEncoding.EncodeToString([]byte(`{"success":true,"transaction":"0x01"}`)))
		})
		r.want(r.Await(r.ctx, r.fetch(get(m.url+"/cent")), 50*time.Millisecond).Decision, engine.StatusPending)
		return 0
	}},
}

func (r *rig) wantUndelivered(d *engine.Decision) {
	r.t.Helper()
	r.want(d, engine.StatusPaid)
	if d.Delivered == nil || *d.Delivered || !strings.HasSuffix(d.Message, "but not delivered") {
		r.t.Fatalf("got %+v, want paid but not delivered", d)
	}
}

func TestMishapsChargeAtMostOnce(t *testing.T) {
	eachKind(t, func(r *rig, version int) {
		shop := r.shop(version)
		var charged int64
		for _, mishap := range mishaps {
			r.t.Log(mishap.name)
			if charged += mishap.play(r, shop); r.home.Balance(payee).Int64() != charged {
				r.t.Fatalf("the payee has %s, want %d", r.home.Balance(payee), charged)
			}
		}
		// Two vouchers are still out, and stay reserved until the chain's time has passed them.
		r.wantTaskLeft("1.93")
		r.outlive()
		r.wantCharged(charged)
		r.wantTaskLeft("1.95")
	})
}

func TestFiftyPurchasesAtOnce(t *testing.T) {
	eachKind(t, func(r *rig, version int) {
		shop, buyers := r.shop(version), []*rig{r, rigOn(r.t, r.home)}
		r.open("task-2")
		var wg sync.WaitGroup
		results, errs := make([]x402.Result, 50), make([]error, 50)
		for i := range results {
			wg.Go(func() {
				request := get(fmt.Sprint(shop, "/cent?n=", i))
				if i >= 25 {
					// The budget has room for 20 of these.
					request = get(shop + "/dime")
					request.TaskID = "task-2"
				}
				results[i], errs[i] = buyers[i%2].Fetch(r.ctx, request)
			})
		}
		wg.Wait()
		denied := 0
		for i, result := range results {
			testkit.Check(r.t, errs[i])
			if i >= 25 && result.Decision.Status == engine.StatusDenied {
				r.want(result.Decision, engine.StatusDenied, "maxPerTask")
				denied++
			} else {
				r.wantDelivered(r.Await(r.ctx, result, patience), map[bool]string{true: "GET /cent ", false: "GET /dime "}[i < 25])
			}
		}
		if denied != 5 {
			r.t.Errorf("%d were denied, want 5", denied)
		}
		r.wantCharged(25*cent + 200*cent)
	})
}

func TestARepeatedKeyCarriesTheSameVoucher(t *testing.T) {
	eachVersion(t, func(r *rig, shop string) {
		m := r.meddle(shop, func(m *meddler, w http.ResponseWriter, req *http.Request) {
			if requests, _ := m.seen(); requests == 1 {
				fail(m, w, req)
			} else {
				pass(m, w, req)
			}
		})
		request := get(m.url + "/cent?api_key=one")
		request.Method, request.Body, request.IdempotencyKey = "POST", []byte("first"), "order-1"
		first := r.buy(request)
		r.want(first.Decision, engine.StatusPending)

		testkit.Check(r.t, r.engine.Stop(r.ctx, "test"))
		if stopped := r.buy(request); !strings.Contains(stopped.Decision.Message, "payments were stopped") {
			r.t.Fatalf("a stopped engine answered %+v", stopped.Decision)
		}
		r.wantSeen(m, 1, 1)
		testkit.Check(r.t, r.engine.Resume(r.ctx, "test"))

		second := r.buy(request)
		r.wantDelivered(second, "POST /cent first")
		third := r.buy(request)
		r.want(third.Decision, engine.StatusPaid)
		if second.Decision.ID != first.Decision.ID || third.Decision.ID != first.Decision.ID || third.HTTPStatus != 402 || !*third.Decision.Delivered {
			r.t.Fatalf("repeats gave %+v and %+v", second, third)
		}

		otherBody, otherSecret := request, request
		otherBody.Body, otherSecret.URL = []byte("second"), m.url+"/cent?api_key=two"
		r.want(r.buy(otherBody).Decision, engine.StatusDenied, "idempotencyKey")
		r.want(r.buy(otherSecret).Decision, engine.StatusDenied, "idempotencyKey")
		r.wantSeen(m, 3, 1)
		r.wantCharged(cent)
	})
}

func TestSignGivesAHeaderThatTheSellerTakes(t *testing.T) {
	eachVersion(t, func(r *rig, shop string) {
		send := func(name, value string) (*http.Response, []byte) {
			req, _ := http.NewRequest("GET", shop+"/cent", nil)
			req.Header.Set(name, value)
			resp, err := http.DefaultClient.Do(req)
			testkit.Check(r.t, err)
			defer resp.Body.Close()
			body, _ := io.ReadAll(resp.Body)
			return resp, body
		}
		resp, body := send("Accept", "*/*") //nolint:bodyclose // It is closed above.
		payment, err := r.Sign(r.ctx, get(shop+"/cent"), x402.Challenge{Header: resp.Header.Get("Payment-Required"), Body: body})
		testkit.Check(r.t, err)
		sent, _ := base64.StdEncoding.DecodeString(payment.HeaderValue)
		if payment.HeaderName == "PAYMENT-SIGNATURE" && !strings.Contains(string(sent), `"id":"pay_`+payment.ID) || strings.Contains(string(sent), "snapshot") {
			r.t.Errorf("the header holds %s", sent)
		}
		if resp, body = send(payment.HeaderName, payment.HeaderValue); resp.StatusCode != 200 { //nolint:bodyclose // It is closed above.
			r.t.Fatalf("HTTP %d: %s", resp.StatusCode, body)
		}
		r.wantCharged(cent)
	})
}
