package e2e

import (
	"fmt"
	"io/fs"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/harness/testkit/kmstest"
	"github.com/purserhq/purser/internal/kms"
)

func TestTheReadmesInstallAndDemoWork(t *testing.T) {
	t.Parallel()
	r, blocks := newReader(t), blocksOf(t, "README.md")
	r.dir, r.values["GOBIN"] = testkit.Root(), t.TempDir()
	r.env = []string{"PATH=" + r.values["GOBIN"] + ":" + os.Getenv("PATH")}
	if transcript := r.follow(blocks[0][2]); !strings.Contains(transcript, "CeilingExceeded") {
		t.Errorf("the installed binary did not run the demo:\n%s", transcript)
	}
	// This test is running under that command.
	r.follow(fmt.Sprintf("grep -qx %s .ci/run\n", strings.TrimSpace(blocks[1][2])))
}

func TestTheReadmeTakesASafeToTwoTokensAndNewKeys(t *testing.T) {
	t.Parallel()
	r, chain := newReader(t), testkit.StartAnvil(t, testkit.ChainID(777))
	usdc, eurc, safe := chain.DeployUSDC(), chain.DeployCircleToken("EURC"), chain.DeployAccount(account.Safe)
	usdc.Mint(safe.Address, 100_000_000)
	eurc.Mint(safe.Address, 100_000_000)
	feed := func(pair string, price int64) string {
		return chain.Deploy(testkit.Fixture(t, "NamedFeed"), pair, big.NewInt(price)).Address.Hex()
	}
	// Each role meets both clouds.
	issuer, newIssuer := kmstest.Signing(kms.AWS), kmstest.Signing(kms.GCP)
	relayer, newRelayer := kmstest.Signing(kms.GCP), kmstest.Signing(kms.AWS)
	r.env = append(r.env, kmstest.Serve(t)...)
	r.values = map[string]string{
		"RPC": chain.URL, "SAFE": safe.Address.Hex(), "PAYEE": market.Hex(), "EURC": eurc.Address.Hex(), "EURC_FEED": feed("EURC / USD", 1.1e8),
		"ISSUER_KEY": issuer.Name, "RELAYER_KEY": relayer.Name, "SEALING_KEY": kmstest.Symmetric(kms.AWS).Name,
		"NEW_ISSUER_KEY": newIssuer.Name, "NEW_RELAYER_KEY": newRelayer.Name,
	}
	// This chain has no presets, and its adapter is at another address. Only the guardian's laptop has a passphrase.
	r.swaps = append(r.swaps,
		"purser init", fmt.Sprintf("purser init --token %s --price-feed %s", usdc.Address, feed("USDC / USD", 1e8)),
		"purser attach", "purser attach --safe-adapter "+safe.SafeAdapter.Hex(),
		"purser guardian", "PURSER_PASSPHRASE='correct horse' purser guardian")
	chain.RPC("evm_setIntervalMining", 1)

	blocks, functions := blocksOf(t, "README.md"), ""
	for _, block := range blocks[2:] {
		before, commands := block[1], block[2]
		if strings.Contains(before, "sync.safe.json") {
			// Owners take longer than a payment, even on a busy machine.
			r.run("reconcile").wantExit(0)
		}
		for _, file := range regexp.MustCompile(`\S+\.safe\.json`).FindAllString(before, -1) {
			devhome.Sign(t, safe, []string{filepath.Join(r.home, "owner-calls", file)})
		}
		if before == "fund them" {
			chain.SetBalance(common.HexToAddress(r.values["RELAYER"]), testkit.Ether(1))
			chain.SetBalance(common.HexToAddress(r.values["GUARDIAN"]), testkit.Ether(1))
		}
		if strings.HasSuffix(before, "listens on 8402") {
			r.inAnotherTerminal(commands, "8402")
			continue
		}
		r.follow(functions + commands)
		functions += regexp.MustCompile(`(?ms)^\w+\(\) \{.*?^\}\n`).FindString(commands)
	}

	if got := only[engine.Reconciliation](r.run("reconcile", "--json").wantExit(0)); got.Pending != 0 || len(got.Discrepancies) > 0 {
		t.Errorf("reconciled to %+v", got)
	}
	if paidUSDC, paidEURC := usdc.Balance(market), eurc.Balance(market); paidUSDC.Int64() != 750_000 || paidEURC.Int64() != 500_000 {
		t.Errorf("the payee has %s USDC and %s EURC", paidUSDC, paidEURC)
	}
	if old, moved := chain.EtherBalance(relayer.Address), chain.EtherBalance(newRelayer.Address); old.Sign() != 0 || moved.Cmp(big.NewInt(0.9e18)) < 0 {
		t.Errorf("the old relayer has %s wei, and the new one %s", old, moved)
	}
	mandates := lines[deploy.Standing](r.run("mandate", "show", "--json").wantExit(0))
	if len(mandates) != 2 || mandates[0].Issuer != newIssuer.Address || mandates[1].Issuer != newIssuer.Address {
		t.Errorf("the mandates are %+v", mandates)
	}
	for _, check := range only[deploy.Report](r.run("doctor", "--json").wantExit(0)).Checks {
		if check.Status != deploy.StatusOK {
			t.Errorf("doctor is not clean: %+v", check)
		}
	}
	testkit.Check(t, fs.WalkDir(os.DirFS(r.home), "keystore", func(name string, _ fs.DirEntry, err error) error {
		if content, _ := os.ReadFile(filepath.Join(r.home, name)); strings.Contains(string(content), `"kdf"`) {
			t.Errorf("%s holds a key", name)
		}
		return err
	}))

	newRelayer.Disable()
	r.run("doctor").wantExit(1).wantText("AWS KMS could not sign with "+newRelayer.Name, "the key is disabled")
}
