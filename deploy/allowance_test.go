package deploy_test

import (
	"bytes"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/internal/userop"
	"github.com/purserhq/purser/keys"
)

func approved(h *devhome.Home, spender common.Address) int64 {
	left, err := module.Token{Chain: h.Client, Address: h.Token}.Allowance(h.Context(), h.Account, spender)
	testkit.Check(h.T(), err)
	return left.Int64()
}

// wantYearsWorth allows for the seconds that a test takes.
func wantYearsWorth(t *testing.T, gotMinor, perDay int64) {
	t.Helper()
	if want := perDay*366_000_000 + perDay*1_000_000/144; gotMinor < want-1_000_000 || gotMinor > want+1_000 {
		t.Fatalf("the approval is %d, want about %d", gotMinor, want)
	}
}

func TestLifeByAllowance(t *testing.T) {
	for name, makeWallet := range devhome.PlainWallets {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ctx, chain := t.Context(), testkit.StartAnvil(t)
			usdc := chain.DeployUSDC()
			r := &rig{t: t, owner: makeWallet(chain), Home: devhome.On(chain, policyOf("50", alice), deploy.DevOptions{Token: usdc.Address, ModuleVersion: 2})}
			r.EndMandate()
			r.Account = r.owner.Address
			usdc.Mint(r.Account, 100_000_000)
			if name != "safe" {
				wantError(t, errOf(deploy.Attach(ctx, r.Dir, deploy.MandateOptions{Account: r.Account})), "--by-allowance")
			}

			plan, err := deploy.Attach(ctx, r.Dir, deploy.MandateOptions{Account: r.Account, ByAllowance: true})
			r.sign(plan, err)
			wantWords(t, plan, "installs nothing", "no x402", "until they expire")
			if len(plan.Calls) != 2 || plan.Kind != "allowance" || plan.OneByOne != (name != "safe") || plan.UserOpCallData != nil || (len(plan.Files) == 2) != (name == "safe") {
				t.Fatalf("plan %+v", plan)
			}
			reload(r.Home)
			r.raw = r.Bypass()
			wantYearsWorth(t, approved(r.Home, r.Module), 50)
			wantFindings(t, r.Dir)
			s := r.session(r.Keystore.Issuer, 100)
			testkit.Check(t, r.direct(s, alice, 10))

			for left, healthy := range map[int64]bool{0: false, 300_000_000: true} {
				r.owner.Run(module.CallTo(r.Token, module.TokenBinding.PackApprove(r.Module, big.NewInt(left))))
				if report := wantFindings(t, r.Dir, "approval"); report.Healthy != healthy {
					t.Fatalf("with %d approved: %+v", left, report)
				}
				r.sign(deploy.Sync(ctx, r.Dir))
				testkit.Check(t, r.direct(s, alice, 10))
			}
			if plan := r.Sync(); len(plan.Calls) != 0 {
				t.Fatalf("after topping up: %+v", plan)
			}
			r.WritePolicy(policyOf("20", alice))
			r.sign(deploy.Sync(ctx, r.Dir))
			wantYearsWorth(t, approved(r.Home, r.Module), 20)

			// A home that is made after a theft learns from the mandate how it pays.
			testkit.Check(t, errOf(deploy.Freeze(ctx, deploy.FreezeOptions{RPC: r.URL, Guardian: r.Guardian.Key.(*keys.Key)})))
			clean := homeBeside(r.Home, r.Token)
			r.sign(deploy.Thaw(ctx, clean.Dir, deploy.ThawOptions{MandateOptions: deploy.MandateOptions{Account: r.Account}}))
			testkit.Check(t, r.direct(r.session(clean.Keystore.Issuer, 100), alice, 10))
			wantFindings(t, clean.Dir)

			// A paused token refuses approvals, which must not keep the mandate alive.
			leave := deploy.UninstallOptions{RPC: r.URL, Account: r.Account, Out: t.TempDir()}
			usdc.Pause()
			r.sign(deploy.Uninstall(ctx, leave))
			usdc.Unpause()
			wantRevert(t, r.direct(r.session(clean.Keystore.Issuer, 100), alice, 10), "NoMandate")
			r.sign(deploy.Uninstall(ctx, leave))
			if left := approved(r.Home, r.Module); left != 0 || r.Balance(alice).Int64() != 40 {
				t.Fatalf("%d is still approved, and the payee has %s", left, r.Balance(alice))
			}
		})
	}
}

func TestTermsThatCannotWorkAreRefusedByName(t *testing.T) {
	t.Parallel()
	chain := testkit.StartAnvil(t)
	old, h := devhome.On(chain, "", deploy.DevOptions{}), devhome.On(chain, "", v2)
	checkout := &bindings.Target{To: h.PriceFeed, AmountWord: 1, Words: make([][32]byte, 2)}
	for _, c := range []struct {
		home  *devhome.Home
		o     deploy.MandateOptions
		cause string
	}{
		{old, deploy.MandateOptions{ByAllowance: true}, "--by-allowance needs version 2"},
		{old, deploy.MandateOptions{AllowUpto: new(true)}, "--allow-upto needs version 2"},
		{old, deploy.MandateOptions{MandateID: new(uint8(1))}, "--mandate-id needs version 2"},
		{h, deploy.MandateOptions{ByAllowance: true, AllowUpto: new(true)}, "no upto"},
		{h, deploy.MandateOptions{ByAllowance: true, Target: checkout}, "payment contract"},
		{h, deploy.MandateOptions{ByAllowance: true, Paymaster: &bob}, "no paymaster"},
		{h, deploy.MandateOptions{ByAllowance: true, Kind: "safe"}, "--kind"},
		{h, deploy.MandateOptions{AllowUpto: new(true), Target: checkout}, "no upto"},
		{h, deploy.MandateOptions{AllowUpto: new(true)}, modulev2.Permit2.Hex()},
		{h, deploy.MandateOptions{MandateID: new(uint8(16))}, "0 to 15"},
		{h, deploy.MandateOptions{MandateID: new(uint8(1))}, "this home has mandate 0"},
		{h, deploy.MandateOptions{GasBudgetWei: testkit.Ether(300_000)}, "2^48 gwei"},
	} {
		wantError(t, errOf(deploy.Attach(t.Context(), c.home.Dir, c.o)), c.cause)
	}
	h.Config.Bundler = &config.Bundler{URL: h.URL, EntryPoint: userop.AddressV07, EntryPointVersion: userop.V07}
	h.SaveConfig()
	wantError(t, errOf(deploy.Attach(t.Context(), h.Dir, deploy.MandateOptions{ByAllowance: true})), "bundler")
	h.EndMandate()
	wantError(t, errOf(deploy.Attach(t.Context(), h.Dir, deploy.MandateOptions{ByAllowance: true, Account: h.Config.Relayer})), "engine's own keys")
	if epochs := h.Mandate().EpochNumber; epochs != 1 {
		t.Fatalf("the mandate was set %d times", epochs)
	}
}

func TestASafeMovesFromAllowanceToTheInstalledModule(t *testing.T) {
	t.Parallel()
	ctx, h := t.Context(), devhome.On(testkit.StartAnvil(t), policyOf("50", alice), v2)
	safe := h.DeployAccount(account.Safe)
	plain := safe
	plain.SafeAdapter = common.Address{}
	h.Attach(plain, deploy.MandateOptions{ByAllowance: true})
	other := homeBeside(h, h.Token)
	attach(t, other, safe, deploy.MandateOptions{ByAllowance: true})
	wantYearsWorth(t, approved(h, h.Module), 50+20)

	install := deploy.MandateOptions{Kind: "safe", SafeAdapter: safe.SafeAdapter}
	wantError(t, errOf(deploy.Attach(ctx, h.Dir, install)), "installing it would end", other.Config.Issuer.Address.Hex())
	install.Replace = true
	plan, err := deploy.Attach(ctx, h.Dir, install)
	testkit.Check(t, err)
	wantWords(t, plan, "Installing the module ends", "end 1 mandate besides")
	wantError(t, errOf(deploy.Sync(ctx, h.Dir)), "whether to pay by allowance")
	devhome.Sign(t, safe, plan.Files)
	if h.Mandate().ByAllowance || other.Mandate().Status != module.MandateNone || approved(h, h.Module) != 0 {
		t.Fatalf("mandate %+v, with %d approved", h.Mandate(), approved(h, h.Module))
	}
	wantFindings(t, h.Dir)
}

func TestAnApprovalIsClearedFirstIfTheTokenInsists(t *testing.T) {
	t.Parallel()
	h := devhome.On(testkit.StartAnvil(t), policyOf("50", alice), v2)
	h.AsAccount(h.Token, module.TokenBinding.PackApprove(h.Module, common.Big1))
	clearing := module.TokenBinding.PackApprove(h.Module, common.Big0)
	refusing(t, h, clearing)
	plan, err := deploy.Attach(t.Context(), h.Dir, deploy.MandateOptions{ByAllowance: true})
	if err != nil || len(plan.Calls) != 3 || !bytes.Equal(plan.Calls[0].Data, clearing) {
		t.Fatalf("plan %+v, %v", plan, err)
	}
	wantYearsWorth(t, approved(h, h.Module), 50)
}

func TestUptoIsAllowedKeptAndWithdrawn(t *testing.T) {
	t.Parallel()
	ctx, h := t.Context(), devhome.On(testkit.StartAnvil(t), policyOf("50", alice), v2)
	h.DeployUpto()
	plan, err := deploy.Renew(ctx, h.Dir, deploy.MandateOptions{AllowUpto: new(true)})
	testkit.Check(t, err)
	wantWords(t, plan, "This trusts contract "+modulev2.UptoProxy.Hex(), modulev2.Permit2.Hex())
	wantYearsWorth(t, approved(h, modulev2.Permit2), 50)
	wantFindings(t, h.Dir)

	h.Warp(time.Hour)
	h.WritePolicy(policyOf("20", alice))
	if h.Sync(); h.Mandate().Spender != modulev2.UptoProxy {
		t.Fatal("sync withdrew upto")
	}
	wantYearsWorth(t, approved(h, modulev2.Permit2), 50)

	testkit.Check(t, errOf(deploy.Renew(ctx, h.Dir, deploy.MandateOptions{AllowUpto: new(false)})))
	if m := h.Mandate(); m.Spender != (common.Address{}) || approved(h, modulev2.Permit2) != 0 {
		t.Fatalf("spender %s, with %d approved", m.Spender, approved(h, modulev2.Permit2))
	}
}
