package x402_test

import (
	"context"
	"fmt"
	"math/big"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
	"github.com/purserhq/purser/internal/module"
)

const (
	patience = time.Minute
	cent     = 10_000
)

var (
	payee    = common.HexToAddress("0x70997970C51812dc3A010C7d01b50e0d17dc79C8")
	other    = common.HexToAddress("0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC")
	stranger = common.HexToAddress("0x90F79bf6EB2c4f870365E785982E1f101E93b906")
	operator = engine.Caller{Name: "test"}
	prices   = map[string]string{"/cheap": "5000", "/cent": "10000", "/dear": "20000", "/dime": "100000"}
	market   func() x402test.Market
)

const allowlist = `
requireApprovalForNewPayee: false
allowlist:
  - {address: "0x70997970C51812dc3A010C7d01b50e0d17dc79C8", name: Market data}
  - {address: "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC", name: Market search}
`

const plainPolicy = "maxPerTx: 1.50\nmaxPerTask: 2.00\nmaxPerDay: 50.00" + allowlist

func TestMain(m *testing.M) {
	var code int
	testkit.Main(func(t testkit.T) {
		market = sync.OnceValue(func() x402test.Market { return x402test.StartMarket(t) })
		code = m.Run()
	})
	os.Exit(code)
}

// rig is an engine with an open task, on a chain with real USDC.
type rig struct {
	*x402.Buyer
	t      *testing.T
	ctx    context.Context
	engine *engine.Engine
	home   *devhome.Home
}

func newRig(t *testing.T, moduleVersion uint8, policyYAML string) *rig {
	t.Helper()
	home, _ := x402test.NewHomeOn(t, moduleVersion, policyYAML)
	r := rigOn(t, home)
	r.open("task-1")
	return r
}

func rigOn(t *testing.T, home *devhome.Home) *rig { return rigWith(t, home, engine.Options{}) }

func rigWith(t *testing.T, home *devhome.Home, o engine.Options) *rig {
	t.Helper()
	e, err := engine.Open(t.Context(), home.Dir, o)
	testkit.Check(t, err)
	t.Cleanup(func() { testkit.Check(t, e.Close()) })
	return &rig{Buyer: x402.New(e, x402.Options{}), t: t, ctx: t.Context(), engine: e, home: home}
}

// eachModule runs test for each version of the module.
func eachModule(t *testing.T, test func(t *testing.T, moduleVersion uint8)) {
	t.Parallel()
	for _, moduleVersion := range []uint8{module.V2, module.V1} {
		t.Run(fmt.Sprint("module ", moduleVersion), func(t *testing.T) { test(t, moduleVersion) })
	}
}

// eachVersion runs test against the reference seller of each version of x402, on each version of the module.
func eachVersion(t *testing.T, test func(r *rig, shop string)) {
	eachModule(t, func(t *testing.T, moduleVersion uint8) {
		for _, version := range []int{2, 1} {
			t.Run(fmt.Sprint("v", version), func(t *testing.T) {
				t.Parallel()
				r := newRig(t, moduleVersion, plainPolicy)
				test(r, r.shop(version))
			})
		}
	})
}

// eachKind runs test on each kind of real account, with the versions of the module and of x402 taking turns.
func eachKind(t *testing.T, test func(r *rig, version int)) {
	t.Parallel()
	for i, kind := range account.Kinds {
		onKind(t, kind, module.V1+uint8(i/2%2), func(r *rig) { test(r, 2-i%2) })
	}
}

// onKind runs test on a real account. In version 2, its owner has allowed upto.
func onKind(t *testing.T, kind account.Kind, moduleVersion uint8, test func(r *rig)) {
	t.Run(fmt.Sprint(kind, " with module ", moduleVersion), func(t *testing.T) {
		t.Parallel()
		home, _ := x402test.NewHomeOn(t, moduleVersion, plainPolicy, testkit.LargeContracts())
		var o deploy.MandateOptions
		if moduleVersion == module.V2 {
			home.DeployUpto()
			o.AllowUpto = new(true)
		}
		home.Attach(home.DeployAccount(kind), o)
		r := rigOn(t, home)
		r.open("task-1")
		test(r)
	})
}

func (r *rig) open(id string) engine.Task {
	r.t.Helper()
	task, err := r.engine.OpenTask(r.ctx, engine.TaskRequest{ID: id, User: "user-1"})
	testkit.Check(r.t, err)
	return task
}

func (r *rig) shop(version int) string { return market().Open(r.home, version, payee, prices) }

// serve starts a server of the test's own, and returns its URL.
func (r *rig) serve(handle http.HandlerFunc) string {
	server := httptest.NewServer(handle)
	r.t.Cleanup(server.Close)
	return server.URL
}

// unvisited returns the URL of a server that must get no request.
func (r *rig) unvisited() string {
	return r.serve(func(_ http.ResponseWriter, req *http.Request) { r.t.Errorf("a request was made: %+v", req) })
}

// meddler stands before a real seller, and decides what becomes of the requests that carry a voucher.
type meddler struct {
	url    string
	seller http.Handler

	mu       sync.Mutex
	vouchers []string
	last     *http.Request
}

func (r *rig) meddle(shop string, paid func(m *meddler, w http.ResponseWriter, req *http.Request)) *meddler {
	target, err := url.Parse(shop)
	testkit.Check(r.t, err)
	m := &meddler{seller: httputil.NewSingleHostReverseProxy(target)}
	m.url = r.serve(func(w http.ResponseWriter, req *http.Request) {
		if voucherOf(req) == "" {
			m.seller.ServeHTTP(w, req)
			return
		}
		m.mu.Lock()
		m.vouchers, m.last = append(m.vouchers, voucherOf(req)), req.Clone(r.ctx)
		m.mu.Unlock()
		paid(m, w, req)
	})
	return m
}

func voucherOf(req *http.Request) string {
	return req.Header.Get("Payment-Signature") + req.Header.Get("X-Payment")
}

func pass(m *meddler, w http.ResponseWriter, req *http.Request) { m.seller.ServeHTTP(w, req) }

func fail(_ *meddler, w http.ResponseWriter, _ *http.Request) { http.Error(w, "sorry", 500) }

// settleLate hands the seller the last voucher, and returns its answer's status.
func (m *meddler) settleLate() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	reply := httptest.NewRecorder()
	m.seller.ServeHTTP(reply, m.last)
	return reply.Code
}

// seen returns how many requests carried a voucher, and how many different vouchers they had.
func (m *meddler) seen() (requests, vouchers int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.vouchers), len(slices.Compact(slices.Sorted(slices.Values(m.vouchers))))
}

func (r *rig) wantSeen(m *meddler, requests, vouchers int) {
	r.t.Helper()
	if gotRequests, gotVouchers := m.seen(); gotRequests != requests || gotVouchers != vouchers {
		r.t.Fatalf("the seller saw %d vouchers in %d requests, want %d in %d", gotVouchers, gotRequests, vouchers, requests)
	}
}

func get(url string) x402.Request {
	return x402.Request{URL: url, Terms: x402.Terms{Caller: operator, TaskID: "task-1", Reason: "price snapshot"}}
}

// fetch does not wait for the chain, and buy does.
func (r *rig) fetch(request x402.Request) x402.Result {
	r.t.Helper()
	result, err := r.Fetch(r.ctx, request)
	testkit.Check(r.t, err)
	return result
}

func (r *rig) buy(request x402.Request) x402.Result {
	r.t.Helper()
	return r.Await(r.ctx, r.fetch(request), patience)
}

func (r *rig) final(id string) *engine.Decision {
	r.t.Helper()
	d, err := r.engine.Wait(r.ctx, id, patience)
	testkit.Check(r.t, err)
	return &d
}

func (r *rig) want(d *engine.Decision, status engine.Status, rules ...string) {
	r.t.Helper()
	if d == nil || d.Status != status || !slices.Equal(d.Rules, rules) {
		r.t.Fatalf("got %+v, want %s %v", d, status, rules)
	}
}

func (r *rig) wantDelivered(result x402.Result, body string) {
	r.t.Helper()
	if d := result.Decision; d == nil || d.Delivered == nil || !*d.Delivered || result.HTTPStatus != 200 || string(result.Body) != body {
		r.t.Fatalf("got HTTP %d %q (%s) and %+v, want %q delivered", result.HTTPStatus, result.Body, result.Trouble, d, body)
	}
	r.want(result.Decision, engine.StatusPaid)
}

// wantCharged wants the chain and the books to agree that minor units were paid, with nothing pending.
func (r *rig) wantCharged(minor int64) {
	r.t.Helper()
	got, err := r.engine.Reconcile(r.ctx, patience)
	testkit.Check(r.t, err)
	if want := fmt.Sprint(minor); got.BookedMinor != want || got.OnchainMinor != want || got.Pending != 0 || len(got.Discrepancies) != 0 {
		r.t.Fatalf("reconciled to %+v, want %d on both sides", got, minor)
	}
	received := new(big.Int).Add(r.home.Balance(payee), r.home.Balance(other)).Int64()
	if spent := 1_000_000_000 - r.home.Balance(r.home.Account).Int64(); spent != minor || received != minor {
		r.t.Fatalf("the account spent %d and the payees received %d, want %d", spent, received, minor)
	}
}

// wantTaskLeft checks the budget, which reservations count against.
func (r *rig) wantTaskLeft(want string) {
	r.t.Helper()
	r.wantLeft("task-1", want)
}

func (r *rig) wantLeft(id, want string) {
	r.t.Helper()
	task, err := r.engine.Task(r.ctx, id)
	testkit.Check(r.t, err)
	if task.Remaining.Task != want {
		r.t.Fatalf("%s has %s left, want %s", id, task.Remaining.Task, want)
	}
}

// outlive lets every voucher expire by the chain's time.
func (r *rig) outlive() { r.home.Warp(5*time.Minute + 30*time.Second) }
