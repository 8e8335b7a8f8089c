package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/harness/testkit"
)

func jsonLines[T any](t *testing.T, out string) (all []T) {
	t.Helper()
	for line := range strings.Lines(out) {
		var one T
		testkit.Check(t, json.Unmarshal([]byte(line), &one))
		all = append(all, one)
	}
	return all
}

// wantMandates needs the purses' mandates, in order, to have a status and a ceiling each, and the home's issuer unless they are frozen or gone.
func wantMandates(t *testing.T, want ...string) {
	t.Helper()
	cfg, err := config.Read("home")
	testkit.Check(t, err)
	out, _ := runInProcess(t, 0, "mandate show --json")
	var got []string
	for _, m := range jsonLines[deploy.Standing](t, out) {
		got = append(got, strings.TrimSpace(m.Status+" "+m.CeilingMinor))
		if m.Status == "active" && m.Issuer != cfg.Issuer.Address {
			t.Errorf("%s has the issuer %s", m.Name, m.Issuer)
		}
	}
	if !slices.Equal(got, want) {
		t.Fatalf("mandates %q, want %q", got, want)
	}
}

func TestCommandsCoverEveryPurseOrTheNamedOne(t *testing.T) {
	near, far := testkit.StartAnvil(t), testkit.StartAnvil(t)
	t.Chdir(t.TempDir())
	t.Setenv("PURSER_HOME", "home")
	policy := fmt.Appendf(nil, "maxPerTx: 1\nmaxPerTask: 2\nmaxPerDay: 50\nallowlist: [%q]\n", testkit.RandomAddress())
	testkit.Check(t, os.WriteFile("policy.yaml", policy, 0o600))
	setup := jsonInProcess[deploy.Setup](t, "init --dev --rpc %s --policy policy.yaml --module-version 1", near.URL)

	for _, wrong := range []string{"--dev", "--symbol T", "--dev --symbol T --price 0", "--dev --symbol T --heartbeat 1h", "--dev --symbol T --rpc="} {
		runInProcess(t, exitUsage, "purse add x %s", wrong)
	}
	eurc := jsonInProcess[map[string]any](t, "purse add eurc --dev --symbol EURC --decimals 2 --price 1.25")
	if eurc["chainId"] != float64(near.ID) || eurc["account"] != strings.ToLower(setup.Account.Hex()) || eurc["module"] == nil || eurc["token"] == nil {
		t.Errorf("added %v", eurc)
	}
	if _, warnings := runInProcess(t, 0, "purse add far --dev --symbol DAI --decimals 0 --rpc %s", far.URL); !strings.Contains(warnings, "--chain-id 31338") {
		t.Errorf("nothing was said of the chain's id: %s", warnings)
	}
	runInProcess(t, 0, "purse list")
	runInProcess(t, 0, "doctor")
	runInProcess(t, exitFailed, "mandate sync --purse nobody")
	runInProcess(t, exitUsage, "freeze --purse=")
	runInProcess(t, exitUsage, "mandate renew --gas-budget 1")

	testkit.Check(t, os.WriteFile(filepath.Join("home", config.PolicyFileName), append(policy, "purses: {eurc: {maxPerDay: 10}, far: {maxPerDay: 20}}"...), 0o600))
	runInProcess(t, 0, "mandate sync --purse far")
	wantMandates(t, "active 50000000", "active 4000", "active 20")
	runInProcess(t, 0, "mandate sync")
	runInProcess(t, 0, "mandate upgrade")
	runInProcess(t, 0, "freeze --purse eurc")
	wantMandates(t, "active 50000000", "frozen 800", "active 20")
	runInProcess(t, 0, "mandate thaw --purse eurc")
	wantMandates(t, "active 50000000", "active 800", "active 20")

	payee := testkit.RandomAddress()
	runInProcess(t, exitUsage, "payee add nobody")
	runInProcess(t, 0, "payee add %s --name Search --origin https://search.example", payee)
	shown, _ := runInProcess(t, 0, "mandate show --json")
	for _, m := range jsonLines[deploy.Standing](t, shown) {
		if !slices.Contains(m.Payees, payee) {
			t.Errorf("%s does not list the payee", m.Name)
		}
	}

	listed, _ := runInProcess(t, 0, "purse list --json")
	runInProcess(t, 0, "task open first")
	runInProcess(t, 0, "backup copy")
	runInProcess(t, 0, "restore copy --home restored")
	if restored, _ := runInProcess(t, 0, "purse list --json --home restored"); restored != listed || len(jsonLines[deploy.Purse](t, listed)) != 3 {
		t.Errorf("restored\n%sof\n%s", restored, listed)
	}

	// The main purse's node is now on the wrong chain, which is as good as down.
	t.Setenv(config.EnvRPC, far.URL)
	if _, failure := runInProcess(t, exitFailed, "freeze"); !strings.Contains(failure, "not frozen: main, eurc") {
		t.Errorf("freeze said %s", failure)
	}
	t.Setenv(config.EnvRPC, "")
	wantMandates(t, "active 50000000", "active 800", "frozen 20")
	runInProcess(t, 0, "freeze")
	wantMandates(t, "frozen 50000000", "frozen 800", "frozen 20")
	runInProcess(t, 0, "mandate thaw")
	runInProcess(t, 0, "mandate uninstall --purse eurc")
	wantMandates(t, "active 50000000", "none", "active 20")
	runInProcess(t, 0, "mandate uninstall")
	wantMandates(t, "none", "none", "none")
}
