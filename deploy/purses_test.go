package deploy_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/deploy/devchain"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

func wantPays(t *testing.T, purses ...*devhome.Home) {
	t.Helper()
	for _, p := range purses {
		raw, before := p.Bypass(), p.Balance(alice).Int64()
		s, err := raw.NewSession(t.Context(), p.Keystore.Issuer, 10, time.Hour)
		testkit.Check(t, err)
		testkit.Check(t, errOf(raw.Pay(t.Context(), s, bypass.Payment(alice, 7))))
		if got := p.Balance(alice).Int64(); got != before+7 {
			t.Fatalf("%s paid %d", p.Config.PurseName(), got-before)
		}
	}
}

func configText(t *testing.T, h *devhome.Home) []byte {
	text, err := os.ReadFile(filepath.Join(h.Dir, config.FileName))
	testkit.Check(t, err)
	return text
}

func TestDevPursesPayOnOneChainAndOnAnother(t *testing.T) {
	t.Parallel()
	h := devhome.New(t, policyOf("50", alice)+"purses: {eurc: {maxPerDay: 22.00}}\n")
	commented := append(configText(t, h), "# Ask the treasurer first.\n"...)
	testkit.Check(t, os.WriteFile(filepath.Join(h.Dir, config.FileName), commented, 0o600))

	eurc := h.AddPurse("eurc", nil, deploy.DevPurseOptions{Symbol: "EURC", Decimals: new(uint8(2)), Price: decimal.RequireFromString("1.10")})
	if m := eurc.Mandate(); eurc.Account != h.Account || !m.IsV2() || h.Mandate().IsV2() || m.Terms.Ceiling.Int64() != 20_00 || eurc.Balance(h.Account).Int64() != 1000_00 {
		t.Errorf("eurc on %s has %+v", eurc.Account, m)
	}
	// Both anvils start with the same id.
	far := h.AddPurse("far", testkit.StartAnvil(t), deploy.DevPurseOptions{Symbol: "DAI"})
	farToo := h.AddPurse("far-too", far.Chain, deploy.DevPurseOptions{Symbol: "GHO"})
	if far.ID == h.ID || far.Account == h.Account || farToo.Account != far.Account || far.EtherBalance(h.Config.Relayer).Sign() == 0 {
		t.Errorf("far is %+v", far.Config)
	}
	devnet, err := devchain.Start(0)
	testkit.Check(t, err)
	t.Cleanup(func() { devnet.Close() })
	embedded := h.AddPurse("embedded", testkit.Connect(t, devnet.URL), deploy.DevPurseOptions{Symbol: "PYUSD"})
	wantPays(t, h, eurc, far, farToo, embedded)
	wantFindings(t, h.Dir)
	if kept, _ := os.ReadFile(filepath.Join(h.Dir, config.FileName+".bak")); !bytes.Equal(kept, commented) {
		t.Errorf("the operator's file became %s", kept)
	}
}

func TestAddingADevPurseChangesNothingOnBadInput(t *testing.T) {
	t.Parallel()
	h := devhome.New(t, policyOf("50", alice))
	h.AddPurse("eurc", nil, deploy.DevPurseOptions{Symbol: "EURC"})
	used := testkit.StartAnvil(t)
	used.Send(alice, nil)
	before, head := configText(t, h), h.Head().Hash()
	for want, o := range map[string]deploy.DevPurseOptions{
		`called "main"`:          {Name: "main", Symbol: "T"},
		`called "eurc"`:          {Name: "eurc", Symbol: "EURC"},
		"case of its letters":    {Name: "EURC", Symbol: "T"},
		"a purse's name is":      {Name: "../x", Symbol: "T"},
		"the symbol":             {Name: "x", Symbol: "0xAB"},
		"at most 36 decimals":    {Name: "x", Symbol: "T", Decimals: new(uint8(37))},
		"8 decimal places":       {Name: "x", Symbol: "T", Price: decimal.New(1, -9)},
		"no key could pay":       {Name: "x", Symbol: "T", Decimals: new(uint8(0)), Price: decimal.NewFromInt(60)},
		"one for each account":   {Name: "x", Symbol: "T", ModuleVersion: 1},
		"anvil --chain-id 31338": {Name: "x", Symbol: "T", RPC: used.URL},
		"is not a dev chain":     {Name: "x", Symbol: "T", RPC: relay(t, used, map[string]string{"web3_clientVersion": `"result":"Geth/v1"`})},
	} {
		o.Home = h.Dir
		wantError(t, errOf(deploy.AddDevPurse(t.Context(), o)), want)
	}
	if !bytes.Equal(configText(t, h), before) || h.Head().Hash() != head || testkit.Connect(t, used.URL).ID != h.ID {
		t.Error("a refused purse changed the home or a chain")
	}
}

func TestAddingADevPurseCanBeRunAgain(t *testing.T) {
	t.Parallel()
	h := devhome.On(testkit.StartAnvil(t), policyOf("50", alice), v2)
	// The mandate is the one step that the owner pays for, and it comes after config.yaml is written.
	h.SetBalance(h.Owner.Address(), common.Big0)
	o := deploy.DevPurseOptions{Home: h.Dir, Name: "eurc", Symbol: "EURC"}
	wantError(t, errOf(deploy.AddDevPurse(t.Context(), o)), "apply the calls")
	h.SetBalance(h.Owner.Address(), testkit.Ether(1))
	eurc := h.AddPurse("eurc", nil, o)
	wantStatus(t, module.MandateActive, h, eurc)
	if len(h.Config.Purses) != 1 || strings.Count(string(configText(t, h)), "EURC") != 1 {
		t.Errorf("config.yaml is %s", configText(t, h))
	}
}

func TestEachPurseGetsTheOpenAllowanceThatThePolicyImplies(t *testing.T) {
	t.Parallel()
	open := policyOf("50", alice) + "unlistedPayees: {maxPerDay: 2.00}\npurses: {eurc: {maxPerDay: 1.50}}\n"
	fresh := devhome.On(testkit.StartAnvil(t), open, v2)
	h := devhome.On(fresh.Chain, open, deploy.DevOptions{})
	eurc := h.AddPurse("eurc", nil, deploy.DevPurseOptions{Symbol: "EURC", Price: decimal.RequireFromString("1.25")})
	wantFindings(t, h.Dir, "mandate")
	wantWords(t, h.Sync(), "purser mandate upgrade --purse main")
	testkit.Check(t, errOf(deploy.Upgrade(t.Context(), h.Dir, deploy.MandateOptions{})))
	reload(h)
	for p, want := range map[*devhome.Home]int64{fresh: 2e6, h: 2e6, eurc: 1.2e6} {
		if got := p.Mandate().Open(); got.Int64() != want || len(p.Sync().Calls) > 0 {
			t.Errorf("%s has an open allowance of %s, want %d", p.Config.PurseName(), got, want)
		}
	}
	// 2.00 and 1.50, for two days and ten minutes.
	if v := wantFindings(t, h.Dir).WorstCaseValue; v.OpenDay != "7.03" {
		t.Errorf("worst case %+v", v)
	}
	h.WritePolicy(strings.Replace(open, "{maxPerDay: 2.00}", "{maxPerDay: 1.00}", 1))
	if eurc.Sync(); eurc.Mandate().Open().Int64() != 0.8e6 {
		t.Errorf("sync left an open allowance of %s", eurc.Mandate().Open())
	}
}
