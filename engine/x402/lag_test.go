package x402_test

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
	"github.com/purserhq/purser/internal/module"
)

// behind is the home as a facilitator sees it whose node is one block behind ours.
func (r *rig) behind() *devhome.Home {
	proxy, err := faultproxy.Start(r.home.URL)
	testkit.Check(r.t, err)
	r.t.Cleanup(proxy.Close)
	proxy.Lag(1)
	behind := *r.home
	behind.Chain = testkit.Connect(r.t, proxy.URL())
	return &behind
}

func TestAFacilitatorOneBlockBehindGetsTheSameVoucherAgain(t *testing.T) {
	t.Parallel()
	for name, version := range map[string]int{"v1": 1, "v2": 2} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, module.V1, plainPolicy)
			m := r.meddle(market().Open(r.behind(), version, payee, prices), pass)
			r.home.RPC("evm_setIntervalMining", 2)
			// Each price needs a book of its own.
			for _, path := range []string{"/cheap", "/cent", "/dear"} {
				r.wantDelivered(r.buy(get(m.url+path)), "GET "+path+" ")
			}
			if requests, vouchers := m.seen(); vouchers != 3 || requests == 3 {
				t.Errorf("the seller saw %d vouchers in %d requests", vouchers, requests)
			}
			r.wantCharged(35_000)
		})
	}
}

func TestManyTasksBuyAtOnceOnSlowBlocksFromFacilitatorsThatLag(t *testing.T) {
	t.Parallel()
	home, _ := x402test.NewHomeOn(t, module.V2, plainPolicy)
	x402test.AllowUpTo(home)
	home.Config.Chain.Confirmations = config.Confirmations{Depth: 2}
	home.SaveConfig()
	r := rigOn(t, home)
	behind := r.behind()
	shops := []*meddler{
		r.meddle(market().Open(behind, 2, payee, prices), pass), r.meddle(market().Open(behind, 1, payee, prices), pass),
		r.meddle(market().OpenUpTo(behind, payee, prices), pass),
	}
	paths := []string{"/cheap", "/cent", "/dear", "/dime"}
	results, errs := make([]x402.Result, 12), make([]error, 12)
	for i := range results {
		r.open(fmt.Sprint("task-", i))
	}
	home.RPC("evm_setIntervalMining", 2)

	var wg sync.WaitGroup
	for i := range results {
		wg.Go(func() {
			// Only the seller of upto heeds the charge.
			request := get(shops[i%3].url + paths[i%4] + map[bool]string{true: fmt.Sprint("?charge=", i)}[i%3 == 2])
			request.TaskID = fmt.Sprint("task-", i)
			results[i], errs[i] = r.Fetch(r.ctx, request)
		})
	}
	wg.Wait()
	for i, result := range results {
		testkit.Check(t, errs[i])
		result.Decision = r.final(result.Decision.ID)
		r.wantDelivered(result, "GET "+paths[i%4]+" ")
		r.wantPaid(result.Decision.ID, map[bool]string{true: fmt.Sprint(i), false: prices[paths[i%4]]}[i%3 == 2])
	}
	for _, shop := range shops {
		if _, vouchers := shop.seen(); vouchers != 4 {
			t.Errorf("a seller saw %d vouchers for 4 purchases", vouchers)
		}
	}
	r.wantCharged(2*135_000 + 2 + 5 + 8 + 11)
}

func TestAFacilitatorThatNeverCatchesUpIsGivenUpOn(t *testing.T) {
	t.Parallel()
	exact := func(r *rig) string { return market().Open(r.behind(), 2, payee, prices) }
	for name, c := range map[string]struct {
		rig  func(*testing.T) *rig
		shop func(*rig) string
	}{
		"a book": {func(t *testing.T) *rig { return newRig(t, module.V1, plainPolicy) }, exact},
		"a roll": {func(t *testing.T) *rig { return newRig(t, module.V2, plainPolicy) }, exact},
		"upto":   {newUpToRig, func(r *rig) string { return market().OpenUpTo(r.behind(), payee, prices) }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := c.rig(t)
			m := r.meddle(c.shop(r), pass)
			r.Buyer = x402.New(r.engine, x402.Options{Clock: clock.NewManual(time.Now())})
			got := r.fetch(get(m.url + "/cent"))
			if r.want(got.Decision, engine.StatusPending); got.HTTPStatus != http.StatusPaymentRequired {
				t.Fatalf("got %+v", got)
			}
			r.wantSeen(m, 6, 1)
			r.outlive()
			r.wantCharged(0)
		})
	}
}
