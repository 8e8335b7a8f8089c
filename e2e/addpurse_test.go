package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/harness/testkit"
)

func TestARunningServerPaysFromAPurseThatIsAdded(t *testing.T) {
	t.Parallel()
	h, far, payee := newDevHome(t, plainPolicy), testkit.StartAnvil(t), testkit.RandomAddress()
	task := h.openTask("task")
	server := h.startServing()
	defer server.stop()
	agent, err := client.New(server.URL, task.AccessToken, nil)
	testkit.Check(t, err)

	h.run("payee", "add", payee.Hex()).wantExit(0)
	added := only[deploy.AddedPurse](h.run("purse", "add", "far", "--dev", "--symbol", "DAI", "--rpc", far.URL, "--json").wantExit(0))
	proposal := strings.Replace(proposalJSON("task", payee, "250000"), `"USDC_TESTNET"`, `"DAI", "idempotencyKey": "once"`, 1)
	// The server reads config.yaml every second, and does not know the token until then.
	for deadline := time.Now().Add(patience); far.TokenBalance(added.Token, payee).Int64() != 250_000; time.Sleep(250 * time.Millisecond) {
		if d, err := agent.ProposeJSON(t.Context(), []byte(proposal), time.Second); time.Now().After(deadline) {
			t.Fatalf("the last answer was %+v, %v", d, err)
		}
	}

	far.Stop()
	h.run("freeze").wantExit(1).wantText("not frozen: far")
	if m := only[deploy.Standing](h.run("mandate", "show", "--purse", "main", "--json").wantExit(0)); m.Status != "frozen" {
		t.Errorf("the main purse is %s", m.Status)
	}
}
