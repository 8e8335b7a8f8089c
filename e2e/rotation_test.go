package e2e

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/kmstest"
	"github.com/purserhq/purser/internal/harness/testkit/released"
	"github.com/purserhq/purser/internal/kms"
)

// distant returns the URL of a node that is so far away.
func distant(t *testing.T, node string, roundTrip time.Duration) string {
	target, err := url.Parse(node)
	testkit.Check(t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_ = clock.System{}.Sleep(r.Context(), roundTrip)
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestBusyTasksLoseNoPaymentWhileKeysMoveToASlowKMS(t *testing.T) {
	t.Parallel()
	const tasks, amountMinor = 16, 1000
	h := newDevHome(t, plainPolicy)
	h.env = kmstest.Serve(t)
	sign := takeOwner(h.chain, h.home)
	cfg, err := config.Read(h.home)
	testkit.Check(t, err)
	cfg.Chain.RPC, cfg.Chain.Confirmations.Depth = []string{distant(t, h.chain.URL, 125*time.Millisecond)}, 2
	testkit.Check(t, os.WriteFile(filepath.Join(h.home, config.FileName), cfg.Marshal(), 0o600))
	issuer, relayer := kmstest.Signing(kms.GCP), kmstest.Signing(kms.AWS)
	for _, key := range []*kmstest.Key{issuer, relayer} {
		key.Before(func(ctx context.Context) error { return clock.System{}.Sleep(ctx, 150*time.Millisecond) })
	}
	h.run("key", "seal", "--kms", kmstest.Symmetric(kms.GCP).Name).wantExit(0)
	server := h.startServing()
	admin, err := os.ReadFile(server.TokenFile)
	testkit.Check(t, err)
	h.chain.RPC("evm_setIntervalMining", 2)
	agents := make([]*client.Client, tasks)
	for i := range agents {
		task, err := server.openTask(t, string(admin), fmt.Sprint("task-", i))
		testkit.Check(t, err)
		agents[i], err = client.New(server.URL, task.AccessToken, nil)
		testkit.Check(t, err)
	}

	var paid, proposed atomic.Int64
	// payWhile has each task pay once, and then again and again until the change is over.
	payWhile := func(change func()) {
		var paying, started sync.WaitGroup
		var over atomic.Bool
		started.Add(tasks)
		for _, agent := range agents {
			paying.Go(func() {
				for first := true; first || !over.Load(); first = false {
					d, err := agent.Propose(t.Context(), client.Proposal{
						To: market.Hex(), AmountMinor: fmt.Sprint(amountMinor), Token: "USDC_TESTNET", Reason: "data", IdempotencyKey: fmt.Sprint(proposed.Add(1)),
					}, 0)
					if first {
						started.Done()
					}
					if err == nil {
						d, err = agent.Wait(t.Context(), d.ID)
					}
					if err != nil || d.Status != "paid" {
						t.Errorf("a payment ended as %+v, %v", d, err)
						return
					}
					paid.Add(1)
				}
			})
		}
		defer paying.Wait()
		defer over.Store(true)
		started.Wait()
		change()
	}
	var plan deploy.Plan
	payWhile(func() {
		h.run("key", "rotate", "relayer", "--kms", relayer.Name).wantExit(0).wantText("The relayer is now "+relayer.Address.Hex(), "Moved ")
		plan = lines[deploy.Plan](h.run("key", "rotate", "issuer", "--kms", issuer.Name, "--json").wantExit(0))[1]
	})
	sign(&plan)
	payWhile(func() {})

	h.wantBalance(market, paid.Load()*amountMinor)
	h.wantBooks(fmt.Sprint(paid.Load() * amountMinor))
	if left := h.chain.EtherBalance(cfg.Relayer); left.Sign() != 0 || issuer.Calls.Load() < tasks {
		t.Errorf("the old relayer has %s wei, and the new issuer was asked %d times", left, issuer.Calls.Load())
	}
	if log := server.stop(); strings.Count(log, "opened again") != 2 {
		t.Errorf("the server did not follow both rotations:\n%s", log)
	}
	h.run("key", "list").wantExit(0).wantText(issuer.Name, relayer.Name, "former relayer  "+cfg.Relayer.Hex())
	t.Logf("%d payments", paid.Load())
}

func TestThePassphraseChanges(t *testing.T) {
	t.Parallel()
	h := newDevHome(t, plainPolicy)
	h.openTask("research")
	h.env = []string{"PURSER_NEW_PASSPHRASE_FILE=" + h.write("new", "correct horse\n")}
	h.run("key", "passphrase").wantExit(0)
	h.run("doctor").wantExit(0).wantText("set PURSER_PASSPHRASE_FILE to have it tried")

	h.env = []string{"PURSER_PASSPHRASE=wrong"}
	h.feed(proposalJSON("research", market, "1"), "pay", "-").wantExit(1).wantText("wrong passphrase")
	h.env = []string{"PURSER_PASSPHRASE=correct horse"}
	h.feed(proposalJSON("research", market, "1"), "pay", "-").wantExit(0)
	h.wantBalance(market, 1)
}

func TestTheHomeOfEveryReleaseGetsNewKeysWithWorkInFlight(t *testing.T) {
	t.Parallel()
	for _, release := range released.Folders(t) {
		ctx, blocks, state := t.Context(), recorded[recordedChain](t, release, "chain.json"), recorded[recordedState](t, release, "state.json")
		chain := blocks.replay(t)
		home, now := copyReleasedHome(t, release, chain.URL), clock.NewManual(chain.Now())
		relayer, err := deploy.RotateRelayer(ctx, home, openAsUser(t, home, now).Engine, deploy.RelayerOptions{})
		testkit.Check(t, err)
		issuer, err := deploy.RotateIssuer(ctx, home, deploy.IssuerOptions{})
		testkit.Check(t, err)

		u := openAsUser(t, home, now)
		u.want(engine.StatusPaid)(u.Wait(ctx, state.InFlight.ID, patience))
		chain.Send(u.Config().Token.Address, collection(state.Voucher))
		u.want(engine.StatusPaid)(u.Wait(ctx, state.Out.ID, patience))
		_, err = deploy.Sync(ctx, home)
		testkit.Check(t, err)
		u.want(engine.StatusPaid)(u.pay("after", market, "1", patience))
		mandate, err := deploy.Show(ctx, home, "")
		if testkit.Check(t, err); mandate.Issuer != issuer.New || chain.EtherBalance(relayer.Old).Sign() != 0 {
			t.Errorf("the mandate names %s, and the old relayer has %s wei", mandate.Issuer, chain.EtherBalance(relayer.Old))
		}
		u.wantAudit(state.Checkpoint)
	}
}
