package deploy_test

import (
	"errors"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/keys"
)

var (
	alice = common.HexToAddress("0x70997970C51812dc3A010C7d01b50e0d17dc79C8")
	bob   = common.HexToAddress("0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC")
)

func policyOf(maxPerDay string, payees ...common.Address) string {
	text := "maxPerTx: 1.50\nmaxPerTask: 2.00\nmaxPerDay: " + maxPerDay + "\nallowlist:\n"
	for _, payee := range payees {
		text += fmt.Sprintf("  - %q\n", payee)
	}
	return text
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("error %v, want one with %q", err, part)
		}
	}
}

// relay passes JSON-RPC on to a chain, except that it answers the given methods itself.
func relay(t *testing.T, chain *testkit.Chain, answers map[string]string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		for method, answer := range answers {
			if _, rest, found := strings.Cut(string(body), `"id":`); found && strings.Contains(rest, method) {
				id, _, _ := strings.Cut(rest, ",")
				fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,%s}`, id, answer)
				return
			}
		}
		reply, err := http.Post(chain.URL, "application/json", strings.NewReader(string(body)))
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		defer reply.Body.Close()
		_, _ = io.Copy(w, reply.Body)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

const noSuchMethod = `"error":{"code":-32601,"message":"method not found"}`

func TestInitDevMakesAWorkingHome(t *testing.T) {
	h := devhome.On(testkit.StartAnvil(t, testkit.ChainID(1)), policyOf("50.000001", alice, bob), deploy.DevOptions{})
	m := h.Mandate()
	terms := m.Terms
	if m.Status != module.MandateActive || terms.Ceiling.Int64() != 50_000_001 || terms.MaxKeyCap.Int64() != 25_000_000 ||
		terms.Period != 86400 || terms.MaxKeyLifetime != 7*86400 || terms.GasBudget.Sign() != 0 || len(m.Payees) != 2 ||
		terms.Issuer != h.Keystore.Issuer.Address() || terms.Guardian != h.Guardian.Address() || m.PaysContract() {
		t.Errorf("mandate %+v", m)
	}
	if life := m.ValidUntil().Sub(h.Now()); (life - 365*24*time.Hour).Abs() > time.Minute {
		t.Errorf("the mandate lasts %s", life)
	}
	cfg := h.Config
	if cfg.Token.Symbol != "USDC_TESTNET" || cfg.Token.Decimals != 6 || !cfg.Chain.Dev || cfg.Chain.ID != 1 ||
		cfg.Chain.Confirmations.Depth != 1 || cfg.Prices.Peg.String() != "1" || cfg.Module != deploy.ModuleAddress() {
		t.Errorf("config %+v", cfg)
	}
	if h.Balance(h.Account).Int64() != 1_000_000_000 || h.EtherBalance(cfg.Relayer).Sign() == 0 {
		t.Errorf("the account has %s, and the relayer %s wei", h.Balance(h.Account), h.EtherBalance(cfg.Relayer))
	}
}

func TestInitDevOptions(t *testing.T) {
	chain := testkit.StartAnvil(t, testkit.Args("--disable-default-create2-deployer"))
	h := devhome.On(chain, policyOf("50", alice)+"currency: EUR\n", deploy.DevOptions{Decimals: new(uint8(18)), GasBudgetWei: big.NewInt(7)})
	if m := h.Mandate(); m.Terms.Ceiling.Cmp(testkit.Ether(50)) != 0 || m.Terms.GasBudget.Int64() != 7 || h.EtherBalance(h.Account).Int64() != 7 ||
		h.Balance(h.Account).Cmp(testkit.Ether(1000)) != 0 || !h.Config.Prices.Peg.IsZero() {
		t.Errorf("mandate %+v, config %+v", m, h.Config)
	}
	usdc := chain.DeployUSDC()
	if h := devhome.On(chain, "", deploy.DevOptions{Token: usdc.Address}); h.Config.Token.Symbol != "USDC" || h.Mandate().Terms.Token != usdc.Address {
		t.Errorf("token %+v", h.Config.Token)
	}
}

func TestInitDevTakesMorePayeesThanFitInATransaction(t *testing.T) {
	payees := make([]common.Address, 700)
	for i := range payees {
		payees[i] = testkit.RandomAddress()
	}
	if got := len(devhome.New(t, policyOf("50", payees...)).Mandate().Payees); got != len(payees) {
		t.Errorf("%d payees", got)
	}
}

func TestInitDevChangesNothingOnBadInput(t *testing.T) {
	chain := testkit.StartAnvil(t)
	good := policyOf("50", alice)
	for cause, o := range map[string]struct{ policy, rpc string }{
		"maxPerDay":        {strings.Replace(good, "maxPerDay: 50\n", "", 1), chain.URL},
		"no key could pay": {policyOf("0.000001", alice), chain.URL},
		"2^96":             {policyOf("1"+strings.Repeat("0", 23), alice), chain.URL},
		"has passed":       {good + "sessionExpiresAt: \"2020-01-01T00:00:00Z\"\n", chain.URL},
		"is the module":    {policyOf("50", deploy.ModuleAddress()), chain.URL},
		"not a dev chain":  {good, relay(t, chain, map[string]string{"web3_clientVersion": `"result":"Geth/v1.17"`})},
		"only on anvil":    {good, relay(t, chain, map[string]string{"web3_clientVersion": noSuchMethod})},
		"RPC URL":          {good, ""},
	} {
		dir := filepath.Join(t.TempDir(), "home")
		_, err := deploy.InitDev(t.Context(), deploy.DevOptions{RPC: o.rpc, Home: dir, Policy: []byte(o.policy)})
		wantError(t, err, cause)
		if _, err := os.Stat(dir); err == nil || chain.Head().Number.Sign() != 0 {
			t.Fatalf("%s: something was written or deployed", cause)
		}
	}
}

func TestInitDevNeverLosesAHome(t *testing.T) {
	chain := testkit.StartAnvil(t)
	empty := chain.Snapshot()
	h := devhome.On(chain, policyOf("7", bob), deploy.DevOptions{})
	again := deploy.DevOptions{RPC: chain.URL, Home: h.Dir}
	if _, err := deploy.InitDev(t.Context(), again); !errors.Is(err, deploy.ErrHomeExists) || strings.Contains(err.Error(), "reset") {
		t.Fatalf("error %v", err)
	}
	chain.Revert(empty)
	_, err := deploy.InitDev(t.Context(), again)
	wantError(t, err, "was reset", "--force")
	_, err = deploy.Sync(t.Context(), h.Dir)
	wantError(t, err, "was reset")

	again.Force = true
	setup, err := deploy.InitDev(t.Context(), again)
	testkit.Check(t, err)
	old, err := keys.Open(filepath.Join(setup.MovedAside, config.KeystoreDir), nil)
	testkit.Check(t, err)
	if old.Relayer.Address() != h.Config.Relayer || setup.Relayer == h.Config.Relayer {
		t.Error("the old keys were not set aside for new ones")
	}
	h.Account = setup.Account
	if m := h.Mandate(); m.Terms.Ceiling.Int64() != 7_000_000 {
		t.Errorf("the home's policy was not kept: %+v", m)
	}
}

func TestInitsShareAChain(t *testing.T) {
	chain := testkit.StartAnvil(t)
	var group errgroup.Group
	setups := make([]*deploy.Setup, 4)
	for i := range setups {
		dir := t.TempDir()
		group.Go(func() (err error) {
			setups[i], err = deploy.InitDev(t.Context(), deploy.DevOptions{RPC: chain.URL, Home: dir})
			return err
		})
	}
	testkit.Check(t, group.Wait())
	for _, s := range setups {
		m, err := module.Reader{Chain: chain.Client, Module: s.Module, Account: s.Account}.Mandate(t.Context(), nil)
		if err != nil || m.Terms.Issuer != s.Issuer {
			t.Errorf("mandate %+v, %v", m, err)
		}
	}
}
