package deploy_test

import (
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/userop"
	"github.com/purserhq/purser/keys"
)

func TestUpgradeOnRealAccounts(t *testing.T) {
	for _, kind := range account.Kinds {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			ctx, r := t.Context(), newRig(t, kind, module.V1, withGasBudget)
			wantError(t, errOf(deploy.Upgrade(ctx, r.Dir, deploy.MandateOptions{})), "purser deploy --module-version 2")
			testkit.Check(t, errOf(deploy.ModuleForPurse(ctx, r.Dir, "", 2, nil)))
			plan, err := deploy.Upgrade(ctx, r.Dir, deploy.MandateOptions{})
			testkit.Check(t, err)
			wantWords(t, plan, "starts with a full ceiling")

			s := r.session(r.Keystore.Issuer, 100)
			r.paysBothWays(s, alice)
			wantFindings(t, r.Dir, "upgrade")
			if moved, err := deploy.FinishUpgrade(ctx, r.Dir); moved || err != nil {
				t.Fatalf("before the owner signed: %t, %v", moved, err)
			}
			r.sign(plan, nil)
			r.refusesBothWays(s, alice, 1, "NoMandate")
			for _, want := range []bool{true, false} {
				if moved, err := deploy.FinishUpgrade(ctx, r.Dir); moved != want || err != nil {
					t.Fatalf("after the owner signed: %t, %v", moved, err)
				}
			}

			reload(r.Home)
			r.raw = r.Bypass()
			if m := r.Mandate(); m.Module != deploy.ModuleAddressV2() || m.Terms.Guardian != r.Guardian.Address() ||
				m.Terms.GasBudget.Cmp(testkit.Ether(1)) != 0 || exists(plan.Files[0]) {
				t.Fatalf("mandate %+v", m)
			}
			if left, err := (account.Account{Node: r.Client, Address: r.Account, Kind: kind}).Uninstall(ctx, deploy.ModuleAddress()); len(left) != 0 || err != nil {
				t.Fatalf("version 1 is still installed: %v, %v", left, err)
			}
			s = r.session(r.Keystore.Issuer, 100)
			r.paysBothWays(s, alice)
			r.buysByVoucher(s)
			wantFindings(t, r.Dir)
		})
	}
}

func TestADevHomeUpgradesAtOnceAndKeepsItsTerms(t *testing.T) {
	t.Parallel()
	ctx, chain := t.Context(), testkit.StartAnvil(t, testkit.Args("--disable-default-create2-deployer"))
	target, err := deploy.PaymentTarget(chain.Deploy(testkit.Fixture(t, "Checkout")).Address, "pay(uint256,address)", []string{"amount", "payee"})
	testkit.Check(t, err)
	h := devhome.On(chain, policyOf("50", alice), deploy.DevOptions{Target: target, Paymaster: bob})
	h.Config.Bundler = &config.Bundler{URL: h.URL, EntryPoint: userop.AddressV07, EntryPointVersion: userop.V07, PaymasterURL: h.URL}
	h.SaveConfig()
	old := h.Reader()
	wantError(t, errOf(deploy.Upgrade(ctx, h.Dir, deploy.MandateOptions{})), "--gas-budget")

	for _, applied := range []bool{true, false} {
		plan, err := deploy.Upgrade(ctx, h.Dir, deploy.MandateOptions{GasBudgetWei: testkit.Ether(1)})
		if err != nil || plan.Applied != applied || len(plan.Files) > 0 {
			t.Fatalf("plan %+v, %v", plan, err)
		}
	}
	reload(h)
	if m := h.Mandate(); !m.IsV2() || m.Status != module.MandateActive || m.Terms.Paymaster != bob || m.Terms.Target.To != target.To || m.Terms.Target.PayeeWord != 1 {
		t.Fatalf("mandate %+v", m)
	}
	if m, err := old.Mandate(ctx, nil); err != nil || m.Status != module.MandateNone || h.Config.Upgrade != nil {
		t.Fatalf("the old mandate is %+v, %v", m, err)
	}
}

// refusing has a home's node say that calls with data's selector revert.
func refusing(t *testing.T, h *devhome.Home, data []byte) {
	h.Config.Chain.RPC = []string{relay(t, h.Chain, map[string]string{`"input":"` + hexutil.Encode(data[:4]): `"error":{"code":3,"message":"execution reverted"}`})}
	h.SaveConfig()
}

func TestAnUpgradeLeavesAModuleThatTheAccountWillNotRemove(t *testing.T) {
	t.Parallel()
	h := devhome.New(t, "")
	old := h.Reader()
	refusing(t, h, module.AccountBinding.PackUninstallModule(common.Big1, h.Module, nil))
	plan, err := deploy.Upgrade(t.Context(), h.Dir, deploy.MandateOptions{})
	testkit.Check(t, err)
	wantWords(t, plan, "stays installed")
	reload(h)
	if m, err := old.Mandate(t.Context(), nil); err != nil || m.Status != module.MandateNone || !h.Mandate().IsV2() {
		t.Fatalf("the mandates are %+v and %+v: %v", m, h.Mandate(), err)
	}
}

func TestAnUpgradeCannotUndoAFreeze(t *testing.T) {
	t.Parallel()
	ctx, h := t.Context(), devhome.New(t, "")
	// With its owner's key out of reach, the home writes the calls.
	h.Config.Chain.Dev = false
	h.SaveConfig()
	testkit.Check(t, errOf(deploy.ModuleForPurse(ctx, h.Dir, "", 2, nil)))
	plan, err := deploy.Upgrade(ctx, h.Dir, deploy.MandateOptions{})
	testkit.Check(t, err)
	h.Freeze()

	wantError(t, errOf(deploy.Upgrade(ctx, h.Dir, deploy.MandateOptions{})), "frozen", "thaw")
	wantRevert(t, errOf(h.Owner.Call(ctx, h.Account, plan.UserOpCallData)), "MandateFrozen")
	thaw, err := deploy.Thaw(ctx, h.Dir, deploy.ThawOptions{})
	testkit.Check(t, err)
	if wantWords(t, thaw, "do not sign them"); exists(filepath.Join(h.Dir, "owner-calls/upgrade.json")) {
		t.Fatal("calls that name the old issuer are still there to be signed")
	}
}

func TestAMandateLeftOnVersion1IsFoundFrozenAndEnded(t *testing.T) {
	t.Parallel()
	ctx, h := t.Context(), devhome.New(t, "")
	old := h.Reader()
	h.Config.Module, h.Config.ModuleVersion = deploy.ModuleAddressV2(), 2
	h.SaveConfig()
	testkit.Check(t, errOf(deploy.Module(ctx, h.Dir, nil)))
	testkit.Check(t, errOf(deploy.Attach(ctx, h.Dir, deploy.MandateOptions{})))
	reload(h)
	wantBoth := func(status uint8) {
		t.Helper()
		if m, err := old.Mandate(ctx, nil); err != nil || m.Status != status || h.Mandate().Status != status {
			t.Fatalf("the mandates are %+v and %+v: %v", m, h.Mandate(), err)
		}
	}
	if report := wantFindings(t, h.Dir, "otherMandate"); report.WorstCaseTotals[0].Mandates != 2 {
		t.Fatalf("report %+v", report)
	}

	o := deploy.FreezeOptions{RPC: h.URL, Guardian: h.Guardian.Key.(*keys.Key), Account: h.Account, Module: common.Address{1}}
	wantError(t, errOf(deploy.Freeze(ctx, o)), "no module")
	o.Module, o.UsualModules = h.Module, true
	testkit.Check(t, errOf(deploy.Freeze(ctx, o)))
	wantBoth(module.MandateFrozen)
	testkit.Check(t, errOf(deploy.Uninstall(ctx, deploy.UninstallOptions{Home: h.Dir})))
	wantBoth(module.MandateNone)
}
