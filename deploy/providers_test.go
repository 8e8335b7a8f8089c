package deploy_test

import (
	"strings"
	"testing"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/keys"
)

// faulty is the URL of a provider in front of chain.
func faulty(t *testing.T, chain *testkit.Chain, rules ...faultproxy.Rule) string {
	proxy, err := faultproxy.Start(chain.URL)
	testkit.Check(t, err)
	t.Cleanup(proxy.Close)
	proxy.Inject(rules...)
	return proxy.URL()
}

func TestFreezeGetsPastASickProvider(t *testing.T) {
	h := devhome.New(t, "")
	for _, method := range []string{
		"", "eth_getCode", "eth_getLogs", "eth_call", "eth_getBalance", "eth_estimateGas", "eth_getTransactionCount",
		"eth_maxPriorityFeePerGas", "eth_getBlockByNumber", "eth_sendRawTransaction",
	} {
		t.Run(method, func(t *testing.T) {
			defer h.Revert(h.Snapshot())
			sick := faulty(t, h.Chain, faultproxy.Rule{Method: method, Fault: faultproxy.RPCError(-32603, "Internal error")})
			_, err := deploy.Freeze(t.Context(), deploy.FreezeOptions{RPC: sick + "," + h.URL, Guardian: h.Guardian.Key.(*keys.Key)})
			if err != nil || h.Mandate().Status != module.MandateFrozen {
				t.Fatalf("not frozen: %v", err)
			}
		})
	}
}

func TestFreezeNeverFailsOverToAnotherChain(t *testing.T) {
	h, other := devhome.New(t, ""), testkit.StartAnvil(t, testkit.ChainID(777))
	sick := faulty(t, h.Chain, faultproxy.Rule{Method: "eth_getCode", Times: 1, Fault: faultproxy.Status(503)})
	_, err := deploy.Freeze(t.Context(), deploy.FreezeOptions{RPC: sick + "," + other.URL, Guardian: h.Guardian.Key.(*keys.Key), Account: h.Account})
	if err != nil || h.Mandate().Status != module.MandateFrozen {
		t.Fatalf("not frozen: %v", err)
	}
}

func TestCommandsDoWithoutOptionalMethods(t *testing.T) {
	h := devhome.New(t, policyOf("50", alice))
	var forbidden []faultproxy.Rule
	for _, method := range []string{"eth_simulateV1", "eth_maxPriorityFeePerGas", "web3_clientVersion"} {
		forbidden = append(forbidden, faultproxy.Rule{Method: method, Fault: faultproxy.Status(403)})
	}
	url := faulty(t, h.Chain, forbidden...)
	h.Config.Chain.RPC = []string{url}
	h.SaveConfig()

	epoch := h.Mandate().Epoch
	plan, err := deploy.Renew(t.Context(), h.Dir, deploy.MandateOptions{})
	testkit.Check(t, err)
	if h.Mandate().Epoch == epoch || !strings.Contains(strings.Join(plan.Warnings, ""), "could not rehearse") {
		t.Errorf("plan %+v", plan)
	}
	wantFindings(t, h.Dir)
	wantError(t, errOf(deploy.InitDev(t.Context(), deploy.DevOptions{RPC: url, Home: t.TempDir()})), "not a dev chain")
}
