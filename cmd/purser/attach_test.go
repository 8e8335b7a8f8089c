package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings/devfeed"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

// runInProcess needs a command line to exit with status, and returns what it printed on both streams.
func runInProcess(t *testing.T, status int, format string, args ...any) (stdout, stderr string) {
	t.Helper()
	return runUntil(t.Context(), t, status, format, args...)
}

func runUntil(ctx context.Context, t *testing.T, status int, format string, args ...any) (stdout, stderr string) {
	t.Helper()
	var streams [2]*os.File
	for i := range streams {
		var err error
		streams[i], err = os.CreateTemp(t.TempDir(), "")
		testkit.Check(t, err)
		defer streams[i].Close()
	}
	realOut, realErr := os.Stdout, os.Stderr
	os.Stdout, os.Stderr = streams[0], streams[1]
	line := "purser " + fmt.Sprintf(format, args...)
	got := run(ctx, strings.Fields(line))
	os.Stdout, os.Stderr = realOut, realErr

	out, _ := os.ReadFile(streams[0].Name())
	diagnostics, _ := os.ReadFile(streams[1].Name())
	if got != status {
		t.Fatalf("%s: exit %d, want %d\n%s%s", line, got, status, out, diagnostics)
	}
	t.Logf("$ %s\n%s%s", line, out, diagnostics)
	return string(out), string(diagnostics)
}

func jsonInProcess[T any](t *testing.T, format string, args ...any) (result T) {
	t.Helper()
	out, _ := runInProcess(t, 0, format+" --json", args...)
	testkit.Check(t, json.Unmarshal([]byte(out), &result))
	return result
}

func TestOperatorsPathOnARealChain(t *testing.T) {
	t.Run("v1", func(t *testing.T) { operatorsPath(t, "--module-version 1", deploy.ModuleAddress()) })
	t.Run("v2", func(t *testing.T) { operatorsPath(t, "", deploy.ModuleAddressV2()) })
}

func operatorsPath(t *testing.T, initFlags string, moduleAddress common.Address) {
	chain := testkit.StartAnvil(t, testkit.ChainID(777))
	usdc, safe, payee := chain.DeployUSDC(), chain.DeployAccount(account.Safe), testkit.RandomAddress()
	feed := chain.DeployCode(common.FromHex(devfeed.DevPriceFeedMetaData.Bin))
	usdc.Mint(safe.Address, 100_000_000)
	t.Chdir(t.TempDir())
	t.Setenv("PURSER_HOME", "home")
	t.Setenv("PURSER_PASSPHRASE_FILE", "passphrase")
	testkit.Check(t, os.WriteFile("passphrase", []byte("correct horse\n"), 0o600))
	testkit.Check(t, os.WriteFile("policy.yaml",
		fmt.Appendf(nil, "maxPerTx: 1\nmaxPerTask: 2\nmaxPerDay: 50\nrequireApprovalForNewPayee: false\nallowlist: [%q]\n", payee), 0o600))
	reader := module.Reader{Chain: chain.Client, Module: moduleAddress, Account: safe.Address}
	mandate := func() module.Mandate {
		m, err := reader.Mandate(t.Context(), nil)
		testkit.Check(t, err)
		return m
	}
	pay := func(task string) {
		runInProcess(t, 0, "task open %s", task)
		testkit.Check(t, os.WriteFile("proposal.json",
			fmt.Appendf(nil, `{"to":%q,"amountMinor":"250000","token":"USDC","reason":"data","taskId":%q}`, payee, task), 0o600))
		runInProcess(t, 0, "pay proposal.json")
	}

	guardian := jsonInProcess[struct{ Guardian common.Address }](t, "guardian guardian.json").Guardian
	runInProcess(t, exitFailed, "init --rpc %s", chain.URL)
	setup := jsonInProcess[deploy.Setup](t, "init --rpc %s --policy policy.yaml --token %s --price-feed %s --guardian %s %s", chain.URL, usdc.Address, feed, guardian, initFlags)
	text, err := os.ReadFile("home/config.yaml")
	testkit.Check(t, err)
	// Anvil mines no block unasked.
	testkit.Check(t, os.WriteFile("home/config.yaml", []byte(strings.Replace(string(text), "confirmations: 3", "confirmations: 1", 1)), 0o600))
	if out, _ := runInProcess(t, exitFailed, "doctor"); !strings.Contains(out, "purser deploy") || !strings.Contains(out, setup.Relayer.Hex()) {
		t.Errorf("doctor gave no remedy:\n%s", out)
	}
	chain.SetBalance(setup.Relayer, testkit.Ether(1))
	chain.SetBalance(guardian, testkit.Ether(1))
	runInProcess(t, 0, "deploy")

	plan := jsonInProcess[deploy.Plan](t, "attach --account %s --safe-adapter %s --gas-budget 0.01", safe.Address, safe.SafeAdapter)
	if reader.Version = setup.ModuleVersion; plan.MandateID != nil {
		reader.ID = *plan.MandateID
	}
	devhome.Sign(t, safe, []string{"home/owner-calls/attach.safe.json"})
	if m := mandate(); m.Terms.Guardian != guardian || m.Terms.GasBudget.Int64() != 1e16 {
		t.Fatalf("mandate %+v", m)
	}
	runInProcess(t, 0, "doctor")
	pay("first")

	runInProcess(t, 0, "freeze --home gone --rpc %s --key guardian.json", chain.URL)
	if mandate().Status != module.MandateFrozen {
		t.Fatal("not frozen")
	}
	devhome.Sign(t, safe, jsonInProcess[deploy.Plan](t, "mandate thaw").Files)
	pay("second")
	if got := usdc.Balance(payee).Int64(); got != 500_000 || mandate().Terms.Issuer == setup.Issuer {
		t.Fatalf("the payee has %d, under issuer %s", got, mandate().Terms.Issuer)
	}

	devhome.Sign(t, safe, jsonInProcess[deploy.Plan](t, "mandate renew --guardian none --target %s --function pay(uint256,address) --arguments amount,payee", feed).Files)
	if m := mandate(); m.Terms.Guardian != (common.Address{}) || m.Terms.Target.To != feed || m.Terms.Target.PayeeWord != 1 {
		t.Fatalf("mandate %+v", m)
	}

	testkit.Check(t, os.RemoveAll("home"))
	devhome.Sign(t, safe, jsonInProcess[deploy.Plan](t, "mandate uninstall --rpc %s --account %s", chain.URL, safe.Address).Files)
	if mandate().Status != module.MandateNone {
		t.Fatal("the mandate outlived the uninstall")
	}
}

func TestOwnersCommandsOnADevHome(t *testing.T) {
	h := devhome.New(t, "")
	t.Setenv("PURSER_HOME", h.Dir)
	for _, step := range []struct {
		line   string
		status uint8
	}{
		{"freeze", module.MandateFrozen}, {"mandate thaw --keep-issuer", module.MandateActive},
		{"mandate renew --target transfer", module.MandateActive}, {"mandate uninstall", module.MandateNone}, {"attach", module.MandateActive},
	} {
		if runInProcess(t, 0, "%s", step.line); h.Mandate().Status != step.status {
			t.Fatalf("after %s the status is %d", step.line, h.Mandate().Status)
		}
	}
}

func TestOwnersCommandsRefuseWrongUsage(t *testing.T) {
	t.Setenv("PURSER_HOME", filepath.Join(t.TempDir(), "none"))
	const rpc, address = "--rpc unused", "0x70997970C51812dc3A010C7d01b50e0d17dc79C8"
	for line, cause := range map[string]string{
		"attach --account 0x12":                     "--account",
		"attach --gas-budget 0.0000000000000000001": "18 decimal places",
		"attach --gas-budget -1":                    "--gas-budget",
		"attach --mandate-id 16":                    "--mandate-id",
		"init --module-version 3 " + rpc:            "--module-version",
		"attach --target " + address:                "go together",
		"mandate renew --function f()":              "go together",
		"init --issuer " + address + " " + rpc:      "go together",
		"init --dev --token " + address + " " + rpc: "does not go with --dev",
		"freeze --key k.json":                       "--rpc is required",
		"freeze " + rpc:                             "--key is required",
		"mandate uninstall " + rpc:                  "--account is required",
	} {
		if _, diagnostics := runInProcess(t, exitUsage, "%s", line); !strings.Contains(diagnostics, cause) {
			t.Errorf("%s: %s", line, diagnostics)
		}
	}
}
