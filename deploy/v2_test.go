package deploy_test

import (
	"errors"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/keys"
)

var v2 = deploy.DevOptions{ModuleVersion: 2}

func wantWords(t *testing.T, plan *deploy.Plan, parts ...string) {
	t.Helper()
	wantError(t, errors.New(strings.Join(slices.Concat(plan.Summary, plan.Warnings), "\n")), parts...)
}

func reload(h *devhome.Home) {
	var err error
	h.Config, err = config.Load(h.Dir)
	testkit.Check(h.T(), err)
	h.Account, h.Module = h.Config.Account.Address, h.Config.Module
}

// homeBeside makes a home on version 2 with no account yet, and first's guardian. A zero token means a new one.
func homeBeside(first *devhome.Home, token common.Address) *devhome.Home {
	h := devhome.On(first.Chain, policyOf("20", alice), deploy.DevOptions{ModuleVersion: 2, Token: token})
	h.EndMandate()
	h.Config.Guardian = first.Guardian.Address()
	h.SaveConfig()
	return h
}

func attach(t *testing.T, h *devhome.Home, a testkit.SmartAccount, o deploy.MandateOptions) *deploy.Plan {
	t.Helper()
	o.Account = a.Address
	plan, err := deploy.Attach(t.Context(), h.Dir, o)
	testkit.Check(t, err)
	devhome.Sign(t, a, plan.Files)
	reload(h)
	return plan
}

func wantStatus(t *testing.T, status uint8, homes ...*devhome.Home) {
	t.Helper()
	for i, h := range homes {
		if m := h.Mandate(); m.Status != status || status != module.MandateNone && m.Terms.Issuer != h.Config.Issuer.Address {
			t.Fatalf("home %d has %+v, want its own with status %d", i, m, status)
		}
	}
}

func TestHomesOfBothVersionsShareAnAccount(t *testing.T) {
	t.Parallel()
	ctx, old := t.Context(), devhome.New(t, policyOf("144", alice))
	safe := old.DeployAccount(account.Safe)
	old.Attach(safe, deploy.MandateOptions{})
	first, second, otherToken := homeBeside(old, old.Token), homeBeside(old, old.Token), homeBeside(old, common.Address{})
	attach(t, first, safe, deploy.MandateOptions{})
	epoch := first.Mandate().Epoch
	for _, h := range []*devhome.Home{second, otherToken} {
		plan := attach(t, h, safe, deploy.MandateOptions{})
		if wantWords(t, plan, "sum over the account's"); len(plan.Calls) != 1 || *plan.MandateID != h.Config.MandateID {
			t.Fatalf("plan %+v", plan)
		}
	}
	id := second.Config.MandateID
	if attach(t, second, safe, deploy.MandateOptions{}); second.Config.MandateID != id || first.Mandate().Epoch != epoch {
		t.Fatal("attaching again moved the mandate, or touched another")
	}
	wantStatus(t, module.MandateActive, old, first, second, otherToken)

	// In a day, 144 gives 295 with version 1's 70 minutes, and each 20 gives 40.138889 with version 2's 10.
	report := wantFindings(t, first.Dir)
	if totals := report.WorstCaseTotals; report.WorstCaseDayMinor != "40138889" || len(totals) != 2 ||
		totals[0].Mandates != 3 || totals[0].DayMinor != "375277778" || totals[1].Token != otherToken.Token || totals[1].DayMinor != "40138889" {
		t.Fatalf("report %+v", report)
	}
	late := homeBeside(old, old.Token)
	for taken, cause := range map[*devhome.Home]string{first: "another home's", otherToken: "keeps token"} {
		wantError(t, errOf(deploy.Attach(ctx, late.Dir, deploy.MandateOptions{Account: safe.Address, MandateID: &taken.Config.MandateID})), cause)
	}
	wantError(t, errOf(deploy.Attach(ctx, late.Dir, deploy.MandateOptions{Account: safe.Address, Replace: true})), "--mandate-id")

	plan, err := deploy.Renew(ctx, otherToken.Dir, deploy.MandateOptions{Guardian: &bob})
	testkit.Check(t, err)
	devhome.Sign(t, safe, plan.Files)
	frozen, err := deploy.Freeze(ctx, deploy.FreezeOptions{RPC: old.URL, Guardian: old.Guardian.Key.(*keys.Key)})
	if err != nil || len(frozen.TxHashes) != 2 || len(frozen.Warnings) != 1 || !strings.Contains(frozen.Warnings[0], bob.Hex()) {
		t.Fatalf("froze %+v, %v", frozen, err)
	}
	wantStatus(t, module.MandateFrozen, old, first, second)
	thaw := deploy.ThawOptions{MandateOptions: deploy.MandateOptions{Account: safe.Address}}
	wantError(t, errOf(deploy.Thaw(ctx, late.Dir, thaw)), "--mandate-id")
	thaw.MandateID = &id
	plan, err = deploy.Thaw(ctx, late.Dir, thaw)
	testkit.Check(t, err)
	devhome.Sign(t, safe, plan.Files)
	reload(late)

	plan, err = deploy.Uninstall(ctx, deploy.UninstallOptions{Home: first.Dir})
	testkit.Check(t, err)
	devhome.Sign(t, safe, plan.Files)
	wantStatus(t, module.MandateNone, first)
	wantStatus(t, module.MandateFrozen, old)
	wantStatus(t, module.MandateActive, late, otherToken)
	wantFindings(t, late.Dir)

	plan, err = deploy.Uninstall(ctx, deploy.UninstallOptions{RPC: old.URL, Account: safe.Address, Out: t.TempDir()})
	testkit.Check(t, err)
	devhome.Sign(t, safe, plan.Files)
	wantStatus(t, module.MandateNone, old, late, otherToken)
	wantFindings(t, old.Dir, "account")
	wantFindings(t, late.Dir, "account")
}

func TestHomesThatPlanTogetherSpreadOverTheIDs(t *testing.T) {
	t.Parallel()
	h := devhome.On(testkit.StartAnvil(t), "", v2)
	h.EndMandate()
	owner, picked := h.DeployAccount(account.OpenZeppelin), map[uint8]bool{}
	for issuer := range byte(8) {
		h.Config.Issuer.Address = common.Address{issuer + 1}
		h.SaveConfig()
		plan, err := deploy.Attach(t.Context(), h.Dir, deploy.MandateOptions{Account: owner.Address})
		testkit.Check(t, err)
		again, err := deploy.Attach(t.Context(), h.Dir, deploy.MandateOptions{})
		if err != nil || *again.MandateID != *plan.MandateID {
			t.Fatalf("planning again moved mandate %d: %+v, %v", *plan.MandateID, again, err)
		}
		picked[*plan.MandateID] = true
	}
	if len(picked) == 1 {
		t.Fatalf("eight homes all picked %v", picked)
	}
}

// The commands that worked for version 1 go on working when a new home is on version 2.
func TestANewHomeTakesOverFromVersion1(t *testing.T) {
	t.Parallel()
	old := devhome.New(t, policyOf("50", alice))
	owner := old.DeployAccount(account.OpenZeppelin)
	old.Attach(owner, deploy.MandateOptions{})
	old.Freeze()
	clean := homeBeside(old, old.Token)
	plan, err := deploy.Thaw(t.Context(), clean.Dir, deploy.ThawOptions{MandateOptions: deploy.MandateOptions{Account: owner.Address}})
	testkit.Check(t, err)
	devhome.Sign(t, owner, plan.Files)
	if reload(clean); clean.Module != old.Module {
		t.Fatalf("the home is on module %s", clean.Module)
	}
	wantStatus(t, module.MandateActive, clean)

	next := homeBeside(old, old.Token)
	wantWords(t, attach(t, next, owner, deploy.MandateOptions{Replace: true}), "This ends the version 1 mandate")
	wantStatus(t, module.MandateNone, clean)
	wantStatus(t, module.MandateActive, next)
}

func TestAnOpenAllowanceIsShownAndSyncedAway(t *testing.T) {
	t.Parallel()
	h := devhome.On(testkit.StartAnvil(t), policyOf("144", alice), v2)
	view, err := modulev2.Reader{Chain: h.Client, Module: h.Module, Account: h.Account}.Mandate(t.Context(), nil)
	testkit.Check(t, err)
	view.Terms.OpenAllowance = big.NewInt(1_440_000)
	h.AsAccount(h.Module, modulev2.Binding.PackSetMandate(0, view.Terms, view.Payees, common.Hash{1}))

	report := wantFindings(t, h.Dir, "mandate")
	if report.WorstCaseDayMinor != "289000000" || report.WorstCaseOpenDayMinor != "2890000" {
		t.Errorf("report %+v", report)
	}
	wantError(t, errors.New(detailOf(report, "worstCase")), "2.89 USDC_TESTNET in a day", "thief's own address", "does not refill")
	wantWords(t, h.Sync(), "open allowance of 1.44")
	if wantFindings(t, h.Dir); h.Mandate().Open().Sign() != 0 {
		t.Fatal("sync left the open allowance")
	}
}

func detailOf(report *deploy.Report, name string) string {
	return report.Checks[slices.IndexFunc(report.Checks, func(c deploy.Check) bool { return c.Name == name })].Detail
}

func TestAPaymasterIsWithinTheGasBudgetInVersion2(t *testing.T) {
	t.Parallel()
	h := devhome.On(testkit.StartAnvil(t), "", v2)
	plan, err := deploy.Renew(t.Context(), h.Dir, deploy.MandateOptions{Paymaster: &bob})
	testkit.Check(t, err)
	wantWords(t, plan, "the paymaster can do nothing")
	plan, err = deploy.Renew(t.Context(), h.Dir, deploy.MandateOptions{GasBudgetWei: big.NewInt(2_999_999_999)})
	testkit.Check(t, err)
	wantWords(t, plan, "sponsored ones too, may spend up to 0.000000002 ETH", "if it bills in tokens")
	if report := wantFindings(t, h.Dir); report.WorstCaseUnbounded || h.Mandate().Terms.GasBudget.Int64() != 2e9 {
		t.Fatalf("report %+v, mandate %+v", report, h.Mandate())
	}
	h.AsAccount(h.Token, module.TokenBinding.PackApprove(bob, big.NewInt(7_000_000)))
	wantError(t, errors.New(detailOf(wantFindings(t, h.Dir, "worstCase"), "worstCase")), "may take 7.00 USDC_TESTNET")
}

func TestDoctorFindsEachFaultOfVersion2(t *testing.T) {
	t.Parallel()
	chain := testkit.StartAnvil(t)
	flipAByte := func(address common.Address) {
		code, _ := chain.Client.CodeAt(t.Context(), address, nil)
		code[len(code)-2]++
		chain.RPC("anvil_setCode", address, hexutil.Bytes(code))
	}
	for _, c := range []struct {
		findings string
		cause    func(h *devhome.Home)
	}{
		{"module", func(h *devhome.Home) { flipAByte(h.Module) }},
		{"module", func(h *devhome.Home) { flipAByte(modulev2.VerifierOf(h.Module)) }},
		{"module", func(h *devhome.Home) { h.Config.ModuleVersion = 1 }},
		{"otherMandate mandate", func(h *devhome.Home) { h.Config.MandateID = 1 }},
		{"mandate", func(h *devhome.Home) { h.Config.Account.Kind = "allowance" }},
		{"vouchers", func(h *devhome.Home) {
			h.Config.Chain.RPC = []string{relay(t, chain, map[string]string{
				hexutil.Encode(module.TokenBinding.PackDOMAINSEPARATOR()): `"result":"` + common.Hash{1}.Hex() + `"`,
			})}
		}},
	} {
		before := chain.Snapshot()
		h := devhome.On(chain, "", v2)
		c.cause(h)
		h.SaveConfig()
		wantFindings(t, h.Dir, strings.Fields(c.findings)...)
		chain.Revert(before)
	}
}
