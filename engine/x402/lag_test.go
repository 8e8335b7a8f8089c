package x402_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
)

// laggingShop is a reference seller whose facilitator's node is some blocks behind ours.
func (r *rig) laggingShop(version int, blocks uint64) string {
	proxy, err := faultproxy.Start(r.home.URL)
	testkit.Check(r.t, err)
	r.t.Cleanup(proxy.Close)
	proxy.Lag(blocks)
	behind := *r.home
	behind.Chain = testkit.Connect(r.t, proxy.URL())
	return market().Open(&behind, version, payee, prices)
}

func TestAFacilitatorOneBlockBehindGetsTheSameVoucherAgain(t *testing.T) {
	t.Parallel()
	for name, version := range map[string]int{"v1": 1, "v2": 2} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, plainPolicy)
			m := r.meddle(r.laggingShop(version, 1), pass)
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

func TestAFacilitatorThatNeverCatchesUpIsGivenUpOn(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainPolicy)
	m := r.meddle(r.laggingShop(2, 1), pass)
	r.Buyer = x402.New(r.engine, x402.Options{Clock: clock.NewManual(time.Now())})
	got := r.fetch(get(m.url + "/cent"))
	if r.want(got.Decision, engine.StatusPending); got.HTTPStatus != http.StatusPaymentRequired {
		t.Fatalf("got %+v", got)
	}
	r.wantSeen(m, 6, 1)
	r.outlive()
	r.wantCharged(0)
}
