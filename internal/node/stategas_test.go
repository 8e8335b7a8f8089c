package node_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/node"
)

func TestTheSurchargeOnNewStorageIsMeasuredHourly(t *testing.T) {
	t.Parallel()
	want := func(c *node.Client, gas uint64) {
		t.Helper()
		if got, err := c.SlotSurcharge(t.Context()); err != nil || got != gas {
			t.Fatalf("the surcharge is %d, %v; want %d", got, err, gas)
		}
	}
	prague := proxyFor(t, testkit.StartAnvil(t).URL)
	client, clock := dial(t, node.Options{Attempts: 1}, prague)
	prague.Inject(faultproxy.Rule{Times: 1, Fault: faultproxy.Status(http.StatusServiceUnavailable)})
	want(client, 87_920)
	clock.Advance(5 * time.Minute)
	want(client, 0)
	want(client, 0)
	wantCalls(t, prague, "eth_call", 2)

	// An outage leaves the last answer in place.
	clock.Advance(time.Hour)
	prague.Inject(faultproxy.Rule{Times: 1, Fault: faultproxy.Status(http.StatusServiceUnavailable)})
	want(client, 0)
	wantCalls(t, prague, "eth_call", 3)

	// A node that will not run the probe is taken to be under Amsterdam's rules.
	for _, refusal := range []faultproxy.Fault{faultproxy.RPCError(-32602, "missing field `to`"), faultproxy.Status(http.StatusForbidden), faultproxy.Status(http.StatusBadRequest)} {
		prague.Heal()
		prague.Inject(faultproxy.Rule{Fault: refusal})
		client, _ = dial(t, node.Options{Attempts: 1}, prague)
		want(client, 87_920)
	}
	for answer, gas := range map[string]uint64{fmt.Sprintf("%064x", 250_008): 227_900, fmt.Sprintf("%064x", 5000): 0, "": 87_920, "ffffffffffffffffff": 87_920} {
		client, _ = dial(t, node.Options{}, proxyFor(t, cannedNode(t, map[string]string{"eth_call": `"0x` + answer + `"`})))
		want(client, gas)
	}
}
