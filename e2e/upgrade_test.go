package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/released"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/wallet"
	"github.com/purserhq/purser/keys"
)

// takeOwner moves a dev home's owner key out of it, so that the home writes its calls. It returns a way to sign them.
func takeOwner(chain *testkit.Chain, home string) (sign func(*deploy.Plan)) {
	path := filepath.Join(home, "keystore", deploy.DevOwnerFile)
	key, err := keys.OpenKey(path, nil)
	testkit.Check(chain.T(), err)
	testkit.Check(chain.T(), os.Remove(path))
	return func(plan *deploy.Plan) {
		_, err := wallet.Wallet{Node: chain.Client, Key: key}.Call(chain.Context(), plan.Account, plan.UserOpCallData)
		testkit.Check(chain.T(), err)
	}
}

func TestTheHomeOfEveryReleaseUpgrades(t *testing.T) {
	t.Parallel()
	for _, release := range released.Folders(t) {
		// The payment and the voucher in flight reach the chain just ahead of the owner's calls, or too late.
		for _, fate := range []string{"ahead", "late"} {
			t.Run(fmt.Sprintf("%.7s/%s", filepath.Base(release), fate), func(t *testing.T) {
				t.Parallel()
				ctx, blocks, s := t.Context(), recorded[recordedChain](t, release, "chain.json"), recorded[recordedState](t, release, "state.json")
				chain := blocks.replay(t)
				home := copyReleasedHome(t, release, chain.URL)
				sign := takeOwner(chain, home)
				inFlight := func() {
					chain.RPC("eth_sendRawTransaction", blocks.Unmined)
					chain.AwaitMining()
				}
				// Somebody else deploys version 2, as the relayer's next nonce is the payment's.
				_, err := deploy.InitDev(ctx, deploy.DevOptions{RPC: chain.URL, Home: t.TempDir(), ModuleVersion: 2})
				testkit.Check(t, err)
				plan, err := deploy.Upgrade(ctx, home, deploy.MandateOptions{})
				testkit.Check(t, err)
				cfg, err := config.Read(home)
				testkit.Check(t, err)
				token := cfg.Token.Address
				if fate == "ahead" {
					inFlight()
					chain.Send(token, collection(s.Voucher))
				}
				sign(plan)
				if moved, err := deploy.FinishUpgrade(ctx, home); !moved || err != nil {
					t.Fatalf("the home did not move: %v", err)
				}
				if fate == "late" {
					inFlight()
					if _, err := chain.NewWallet().Call(ctx, token, collection(s.Voucher)); err == nil {
						t.Fatal("a voucher of the old mandate was collected")
					}
					chain.RPC("evm_setNextBlockTimestamp", s.Voucher.ValidBefore.Unix()+1)
					chain.Mine(1)
				}
				openAsUser(t, home, clock.NewManual(chain.Now())).carryOnUpgraded(chain, s, fate == "ahead")
			})
		}
	}
}

// carryOnUpgraded has what was in flight paid once, by version 1 if it was in time and otherwise by version 2.
func (u user) carryOnUpgraded(chain *testkit.Chain, s recordedState, inTime bool) {
	t, ctx, cfg := u.t, u.t.Context(), u.Config()
	paid := u.want(engine.StatusPaid)
	purchase := func(key string) {
		d, voucher := u.buy(key)
		chain.Send(cfg.Token.Address, collection(voucher))
		paid(u.Wait(ctx, d.ID, patience))
	}
	if cfg.ModuleVersion != module.V2 {
		t.Fatalf("the home is on %+v", cfg)
	}
	if inTime {
		paid(u.Wait(ctx, s.InFlight.ID, patience))
		paid(u.Wait(ctx, s.Out.ID, patience))
		if again := paid(u.pay("in-flight", market, "30000", patience)); again.ID != s.InFlight.ID {
			t.Errorf("its idempotency key made a second payment: %+v", again)
		}
	} else {
		if r, err := u.Reconcile(ctx, patience); err != nil || r.Pending != 0 {
			t.Fatalf("reconciled to %+v: %v", r, err)
		}
		u.want(engine.StatusFailed)(u.Wait(ctx, s.InFlight.ID, patience))
		u.want(engine.StatusFailed)(u.Wait(ctx, s.Out.ID, patience))
		paid(u.pay("in-flight-again", market, "30000", patience))
		purchase("out-again")
	}
	purchase("next")
	u.want(engine.StatusPending)(u.Approve(ctx, engine.Answer{ID: s.Held.ID, By: "ada", Digest: s.Held.Digest}))
	paid(u.Wait(ctx, s.Held.ID, patience))
	if who, err := u.Authenticate(ctx, s.TaskToken); err != nil || who.TaskID != releasedTask {
		t.Errorf("the task's token stands for %+v: %v", who, err)
	}
	u.wantAllPaidOnce(chain, s)
}

func TestAnUpgradeOnADevChainIsDoneAtOnce(t *testing.T) {
	t.Parallel()
	h := newDevHome(t, plainPolicy, "--module-version", "1")
	h.openTask("t")
	h.feed(proposalJSON("t", market, "100000"), "pay", "-", "--timeout", "0s").wantExit(3).wantText("pending")
	h.run("mandate", "upgrade").wantExit(0).wantText("starts with a full ceiling", "Done")
	h.feed(proposalJSON("t", search, "200000"), "pay", "-").wantExit(0)
	h.run("doctor").wantExit(0).wantText(deploy.ModuleAddressV2().Hex())
	h.run("mandate", "upgrade").wantExit(0).wantText("already")
	h.wantBalance(market, 100_000)
	h.wantBalance(search, 200_000)
	h.wantBooks("300000")
}

func TestAHomeFollowsAnUpgradeOnceItIsSigned(t *testing.T) {
	t.Parallel()
	for _, by := range []string{"command", "server"} {
		t.Run(by, func(t *testing.T) {
			t.Parallel()
			h := newDevHome(t, plainPolicy, "--module-version", "1")
			sign, token := takeOwner(h.chain, h.home), h.openTask("t").AccessToken
			h.run("mandate", "upgrade").wantExit(1).wantText("purser deploy --module-version 2")
			h.run("deploy", "--module-version", "2").wantExit(0)
			pay := func(to common.Address) { h.feed(proposalJSON("t", to, "100000"), "pay", "-").wantExit(0) }
			if by == "server" {
				pay = payerAt(t, h.startServing().URL, token)
			}
			plan := only[deploy.Plan](h.run("mandate", "upgrade", "--json").wantExit(0))
			pay(market)
			sign(&plan)
			pay(search)
			h.wantBalance(market, 100_000)
			h.wantBalance(search, 100_000)
			h.wantBooks("200000")
		})
	}
}

// payerAt pays through a server as an agent would: it asks again until it has an answer, and proposes anew after a refusal.
func payerAt(t *testing.T, url, token string) func(to common.Address) {
	c, err := client.New(url, token, nil)
	testkit.Check(t, err)
	var attempt int
	return func(to common.Address) {
		attempt++
		for deadline := time.Now().Add(patience); ; time.Sleep(250 * time.Millisecond) {
			p := client.Proposal{To: to.Hex(), AmountMinor: "100000", Token: "USDC_TESTNET", Reason: "data", IdempotencyKey: fmt.Sprint(attempt)}
			d, err := c.Propose(t.Context(), p, time.Second)
			switch {
			case d.Status == "paid":
				return
			case time.Now().After(deadline):
				t.Fatalf("not paid: %+v, %v", d, err)
			case d.Status == "denied" || d.Status == "failed":
				attempt++
			}
		}
	}
}
