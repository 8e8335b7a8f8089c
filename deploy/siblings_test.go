package deploy_test

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

// seenFrom returns h as one of its purses sees it now.
func seenFrom(h *devhome.Home, purse string) *devhome.Home {
	whole, err := config.Load(h.Dir)
	testkit.Check(h.T(), err)
	p := *h
	p.Config, err = whole.Purse(purse)
	testkit.Check(h.T(), err)
	p.Account, p.Module, p.Token = p.Config.Account.Address, p.Config.Module, p.Config.Token.Address
	return &p
}

func addTwin(t *testing.T, h *devhome.Home, name string) {
	t.Helper()
	added, err := deploy.AddPurse(t.Context(), deploy.PurseOptions{Home: h.Dir, Name: name})
	testkit.Check(t, err)
	wantError(t, errors.New(strings.Join(added.Warnings, "\n")), "must name its `purse`")
}

func TestPursesWithOneTokenOnOneAccountStayApart(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	h := devhome.New(t, policyOf("50", alice)+"purses: {research: {maxPerDay: 10.00}, support: {maxPerDay: 20.00}}\n")
	safe := h.DeployAccount(account.Safe)
	h.Attach(safe, deploy.MandateOptions{})
	addTwin(t, h, "research")
	addTwin(t, h, "support")
	wantError(t, errOf(deploy.Attach(ctx, h.Dir, deploy.MandateOptions{Purse: "research"})), "`purser deploy --purse research`")
	testkit.Check(t, errOf(deploy.ModuleForPurse(ctx, h.Dir, "research", 0, nil)))

	// Replacing is for another home's mandate, and never the main purse's.
	research, err := deploy.Attach(ctx, h.Dir, deploy.MandateOptions{Purse: "research", Replace: true})
	testkit.Check(t, err)
	support, err := deploy.Attach(ctx, h.Dir, deploy.MandateOptions{Purse: "support"})
	testkit.Check(t, err)
	wantWords(t, support, "research.attach.json", "only one of the two")
	devhome.Sign(t, safe, research.Files)
	wantError(t, errOf(deploy.Attach(ctx, h.Dir, deploy.MandateOptions{Purse: "support", MandateID: research.MandateID, Replace: true})), "belongs to the purse research")
	support, err = deploy.Attach(ctx, h.Dir, deploy.MandateOptions{Purse: "support", Replace: true})
	testkit.Check(t, err)
	devhome.Sign(t, safe, support.Files)

	upgrade, err := deploy.Upgrade(ctx, h.Dir, deploy.MandateOptions{})
	testkit.Check(t, err)
	wantWords(t, upgrade, "leaves out research, support")
	devhome.Sign(t, safe, upgrade.Files)
	report := wantFindings(t, h.Dir)
	for name, ceiling := range map[string]int64{"main": 50e6, "research": 10e6, "support": 20e6} {
		p := seenFrom(h, name)
		if m := p.Mandate(); !m.IsV2() || m.Terms.Ceiling.Int64() != ceiling {
			t.Errorf("%s has %+v", name, m)
		}
		wantPays(t, p)
	}
	sum := new(big.Int)
	for _, p := range report.Purses {
		sum.Add(sum, decimal.RequireFromString(p.WorstCaseDayMinor).BigInt())
	}
	if totals := report.WorstCaseTotals; len(totals) != 1 || totals[0].Mandates != 3 || totals[0].DayMinor != sum.String() {
		t.Errorf("totals %+v, want %s", totals, sum)
	}

	plan, err := deploy.Uninstall(ctx, deploy.UninstallOptions{Home: h.Dir, Purse: "research"})
	testkit.Check(t, err)
	devhome.Sign(t, safe, plan.Files)
	wantStatus(t, module.MandateNone, seenFrom(h, "research"))
	wantPays(t, seenFrom(h, "main"), seenFrom(h, "support"))
	plans, err := deploy.UninstallAll(ctx, h.Dir, "")
	if err != nil || len(plans) != 1 {
		t.Fatalf("%d plans, %v", len(plans), err)
	}
	wantWords(t, plans[0], "of the purse main", "of the purse support")
	devhome.Sign(t, safe, plans[0].Files)
	wantStatus(t, module.MandateNone, seenFrom(h, "main"), seenFrom(h, "support"))
}

func TestPursesShareAnApprovalInWhateverOrderTheOwnerSigns(t *testing.T) {
	t.Parallel()
	h := devhome.On(testkit.StartAnvil(t), policyOf("50", alice)+"purses: {a: {maxPerDay: 10.00}, b: {maxPerDay: 20.00}}\n", v2)
	wallet := h.DeployAccount(account.Safe)
	adapter := wallet.SafeAdapter
	wallet.SafeAdapter = common.Address{}
	h.Attach(wallet, deploy.MandateOptions{ByAllowance: true})
	addTwin(t, h, "a")
	addTwin(t, h, "b")
	var plans []*deploy.Plan
	for _, name := range []string{"a", "b"} {
		plan, err := deploy.Attach(t.Context(), h.Dir, deploy.MandateOptions{Purse: name})
		testkit.Check(t, err)
		plans = append(plans, plan)
	}
	for _, plan := range slices.Backward(plans) {
		devhome.Sign(t, wallet, plan.Files)
	}
	wantYearsWorth(t, approved(h, h.Module), 80)

	wantError(t, errOf(deploy.Attach(t.Context(), h.Dir, deploy.MandateOptions{Purse: "a", Kind: "safe", SafeAdapter: adapter})), "would end", "of the purse b")
	plan, err := deploy.Uninstall(t.Context(), deploy.UninstallOptions{Home: h.Dir, Purse: "main"})
	testkit.Check(t, err)
	devhome.Sign(t, wallet, plan.Files)
	wantPays(t, seenFrom(h, "a"), seenFrom(h, "b"))
}

func TestPursesAreThawedFromANewHome(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	stolen := devhome.On(testkit.StartAnvil(t), policyOf("50", alice), v2)
	eurc := stolen.AddPurse("eurc", nil, deploy.DevPurseOptions{Symbol: "EUSDC"})
	eurc.Freeze()
	stolen.Freeze()
	clean := homeBeside(stolen, stolen.Token)
	thaw := func(purse string) {
		plan, err := deploy.Thaw(ctx, clean.Dir, deploy.ThawOptions{MandateOptions: deploy.MandateOptions{Purse: purse, Account: stolen.Account}})
		testkit.Check(t, err)
		testkit.Check(t, errOf(stolen.Owner.Call(ctx, stolen.Account, plan.UserOpCallData)))
	}
	thaw("main")
	testkit.Check(t, errOf(deploy.AddPurse(ctx, deploy.PurseOptions{Home: clean.Dir, Name: "eurc", Token: eurc.Token, PriceFeed: eurc.PriceFeed})))
	thaw("eurc")
	if p := seenFrom(clean, "eurc"); p.Config.MandateID != eurc.Config.MandateID {
		t.Errorf("the new home took mandate %d", p.Config.MandateID)
	}
	wantPays(t, seenFrom(clean, "main"), seenFrom(clean, "eurc"))
}

func TestDoctorValuesTheWorstCaseOfAllPurses(t *testing.T) {
	t.Parallel()
	h := devhome.On(testkit.StartAnvil(t), policyOf("50", alice)+"purses: {gold: {maxPerDay: 20.00}, glod: {maxPerDay: 1.00}}\n", v2)
	gold := h.AddPurse("gold", testkit.StartAnvil(t, testkit.ChainID(5)), deploy.DevPurseOptions{Symbol: "XAU", Price: decimal.NewFromInt(4)})
	// Ceilings of 50 and 20, for two days and ten minutes.
	report := wantFindings(t, h.Dir, "purses")
	if v := report.WorstCaseValue; v.Day != "140.49" || v.Incomplete || len(report.WorstCaseTotals) != 2 || report.WorstCaseTotals[1].DayMinor != "10034723" {
		t.Errorf("value %+v of %+v", v, report.WorstCaseTotals)
	}
	wantError(t, errors.New(detailOf(report, "purses")), "glod")

	gold.Config.Chain.RPC = []string{h.URL}
	gold.SaveConfig()
	report = wantFindings(t, h.Dir, "chain", "purses", "totalLoss")
	if v := report.WorstCaseValue; report.Healthy || !report.Purses[0].Healthy || v.Day != "100.35" || !v.Incomplete {
		t.Errorf("without one chain: %+v, %+v", report.Purses, v)
	}
}

func TestAPurseWrittenByHandGetsAModuleAndAnID(t *testing.T) {
	t.Parallel()
	h := devhome.On(testkit.StartAnvil(t), policyOf("50", alice), v2)
	h.Config.Purses = map[string]config.Purse{"team": {Token: h.Config.Token, Prices: h.Config.Prices}}
	h.SaveConfig()
	testkit.Check(t, errOf(deploy.Attach(t.Context(), h.Dir, deploy.MandateOptions{Purse: "team"})))
	wantPays(t, h, seenFrom(h, "team"))

	h.WritePolicy(policyOf("50", alice) + fmt.Sprintf("  - {address: %q, expiresAt: 2020-01-01T00:00:00Z}\n", bob))
	if plan := seenFrom(h, "team").Sync(); len(plan.Calls) > 0 {
		t.Errorf("an expired payee was listed: %+v", plan)
	}
}
