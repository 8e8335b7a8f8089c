package deploy_test

import (
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/userop"
)

// wantFindings needs exactly the named checks to object, each with a remedy.
func wantFindings(t *testing.T, home string, names ...string) *deploy.Report {
	t.Helper()
	report, err := deploy.Doctor(t.Context(), home)
	testkit.Check(t, err)
	var found []string
	for _, check := range report.Checks {
		if check.Status != deploy.StatusOK {
			found = append(found, check.Name)
		}
		if (check.Status == deploy.StatusOK) != (check.Remedy == "") {
			t.Errorf("check %+v", check)
		}
	}
	if !slices.Equal(found, names) {
		t.Fatalf("findings %v, want %v: %+v", found, names, report.Checks)
	}
	return report
}

func TestDoctorsFigures(t *testing.T) {
	chain := testkit.StartAnvil(t)
	expiry := chain.Now().Add(30 * 24 * time.Hour).Format(time.RFC3339)
	h := devhome.On(chain, policyOf("144", alice)+"sessionExpiresAt: \""+expiry+"\"\n", deploy.DevOptions{})
	report := wantFindings(t, h.Dir)
	// 144 a day is 0.1 a minute: the ceiling, a day's refill, and 70 minutes more.
	if !report.Healthy || report.BalanceMinor != "1000000000" || report.WorstCaseDayMinor != "295000000" {
		t.Errorf("report %+v", report)
	}
	if all, _ := new(big.Int).SetString(report.WorstCaseExpiryMinor, 10); all.Int64() > 4471_000_000 || all.Int64() < 4470_000_000 {
		t.Errorf("until expiry: %s", all)
	}
}

func TestDoctorFindsEachFault(t *testing.T) {
	chain := testkit.StartAnvil(t)
	chain.DeployEntryPoint(userop.V07)
	serving := relay(t, chain, map[string]string{"eth_supportedEntryPoints": `"result":["` + userop.AddressV07.Hex() + `"]`})
	bundler := func(url string) *config.Bundler {
		return &config.Bundler{URL: url, EntryPoint: userop.AddressV07, EntryPointVersion: userop.V07}
	}
	for _, c := range []struct {
		fault    string
		cause    func(h *devhome.Home)
		healthy  bool
		findings []string
	}{
		{"stale price", func(h *devhome.Home) { h.SetPriceAt("1", h.Now().Add(-2*time.Hour)) }, false, []string{"price"}},
		{"feed of another asset", func(h *devhome.Home) { h.Config.Token.Symbol = "DAI" }, false, []string{"feed", "token"}},
		{"wrong decimals", func(h *devhome.Home) { h.Config.Token.Decimals = 18 }, false, []string{"token"}},
		{"no module", func(h *devhome.Home) { h.Config.Module = bob }, false, []string{"module"}},
		{"another contract", func(h *devhome.Home) { h.Config.Module = h.Token }, false, []string{"module"}},
		{"one byte of the module", func(h *devhome.Home) {
			code, _ := h.Client.CodeAt(t.Context(), h.Module, nil)
			code[len(code)/2]++
			h.RPC("anvil_setCode", h.Module, hexutil.Bytes(code))
		}, false, []string{"module"}},
		{"wrong kind", func(h *devhome.Home) { h.Config.Account.Kind = "nexus" }, false, []string{"account"}},
		{"wider policy", func(h *devhome.Home) { h.WritePolicy(policyOf("60", alice)) }, true, []string{"mandate"}},
		{"frozen", (*devhome.Home).Freeze, false, []string{"mandate"}},
		{"expired", func(h *devhome.Home) { h.Warp(366 * 24 * time.Hour) }, false, []string{"mandate"}},
		{"another issuer", func(h *devhome.Home) { h.Config.Issuer.Address = bob }, false, []string{"issuer"}},
		{"lost issuer", func(h *devhome.Home) { os.Remove(filepath.Join(h.Dir, "keystore/issuer.json")) }, false, []string{"issuer"}},
		{"low balance", func(h *devhome.Home) {
			h.AsAccount(h.Token, module.TokenBinding.PackTransfer(bob, big.NewInt(999_000_000)))
		}, true, []string{"balance"}},
		{"low relayer", func(h *devhome.Home) { h.SetBalance(h.Config.Relayer, big.NewInt(1e15)) }, true, []string{"relayer"}},
		{"dry relayer", func(h *devhome.Home) { h.SetBalance(h.Config.Relayer, big.NewInt(1)) }, false, []string{"relayer"}},
		{"dry guardian", func(h *devhome.Home) { h.SetBalance(h.Guardian.Address(), big.NewInt(1)) }, true, []string{"guardian"}},
		{"high fees", func(h *devhome.Home) { h.Config.Chain.MaxFeePerGasWei = big.NewInt(1) }, false, []string{"fees"}},
		{"clock skew", func(h *devhome.Home) { h.Config.Chain.Dev = false; h.Warp(time.Hour) }, false, []string{"clock", "price"}},
		{"not a bundler", func(h *devhome.Home) { h.Config.Bundler = bundler(h.URL) }, false, []string{"operationGas", "bundler"}},
		{"no gas budget", func(h *devhome.Home) { h.Config.Bundler = bundler(serving) }, false, []string{"operationGas"}},
	} {
		t.Run(c.fault, func(t *testing.T) {
			defer chain.Revert(chain.Snapshot())
			h := devhome.On(chain, policyOf("50", alice), deploy.DevOptions{})
			c.cause(h)
			h.SaveConfig()
			if report := wantFindings(t, h.Dir, c.findings...); report.Healthy != c.healthy {
				t.Errorf("report %+v", report)
			}
		})
	}

	odd := chain.Deploy(testkit.Fixture(t, "OddToken"), uint8(6))
	h := devhome.On(chain, "", deploy.DevOptions{Token: odd.Address, GasBudgetWei: testkit.Ether(1)})
	h.Config.Bundler = bundler(serving)
	h.SaveConfig()
	wantFindings(t, h.Dir, "feed", "balance", "vouchers")
}
