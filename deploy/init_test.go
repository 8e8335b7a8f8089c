package deploy_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/bindings/devfeed"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/keys"
)

func passphrase() (string, error) { return "correct horse", nil }

func realOptions(t *testing.T, chain *testkit.Chain) deploy.InitOptions {
	return deploy.InitOptions{
		RPC: chain.URL, Home: filepath.Join(t.TempDir(), "home"), Policy: []byte(policyOf("50", alice)), Passphrase: passphrase,
		Token: chain.DeployUSDC().Address, PriceFeed: chain.DeployCode(common.FromHex(devfeed.DevPriceFeedMetaData.Bin)),
	}
}

func TestInitAndDeployOnARealChain(t *testing.T) {
	t.Parallel()
	ctx, chain := t.Context(), testkit.StartAnvil(t, testkit.ChainID(777))
	o := realOptions(t, chain)
	o.Policy = nil
	setup, err := deploy.Init(ctx, o)
	testkit.Check(t, err)
	keystore := filepath.Join(o.Home, config.KeystoreDir)
	if _, err := keys.Open(keystore, nil); err == nil || exists(filepath.Join(keystore, deploy.DevOwnerFile)) {
		t.Fatal("a real home has unprotected keys")
	}
	if err := errOf(deploy.Init(ctx, o)); !errors.Is(err, deploy.ErrHomeExists) {
		t.Fatalf("error %v", err)
	}

	wantError(t, errOf(deploy.Module(ctx, o.Home, passphrase)), setup.Relayer.Hex(), "no ETH")
	chain.SetBalance(setup.Relayer, testkit.Ether(1))
	deployed, err := deploy.Module(ctx, o.Home, passphrase)
	if err != nil || deployed.TxHash == nil || deployed.Module != deploy.ModuleAddress() {
		t.Fatalf("deployed %+v, %v", deployed, err)
	}
	if again, err := deploy.Module(ctx, o.Home, nil); err != nil || again.TxHash != nil {
		t.Fatalf("deployed again %+v, %v", again, err)
	}

	// The starter policy must not let anybody be paid.
	owner := chain.DeployAccount(account.OpenZeppelin)
	wantError(t, errOf(deploy.Attach(ctx, o.Home, deploy.MandateOptions{Account: owner.Address})), "allowlist")
	testkit.Check(t, os.WriteFile(filepath.Join(o.Home, config.PolicyFileName), []byte(policyOf("50", alice)), 0o600))
	wantFindings(t, o.Home, "account")
	wantError(t, errOf(deploy.Sync(ctx, o.Home)), "purser attach")
	plan, err := deploy.Attach(ctx, o.Home, deploy.MandateOptions{Account: owner.Address})
	testkit.Check(t, err)
	devhome.Sign(t, owner, plan.Files)
	wantFindings(t, o.Home, "balance", "guardian")
}

func TestInitUsesPresetsAndChecksThem(t *testing.T) {
	t.Parallel()
	ctx, chain := t.Context(), testkit.StartAnvil(t, testkit.ChainID(84532))
	custom := realOptions(t, chain)
	o := custom
	o.Token, o.PriceFeed = common.Address{}, common.Address{}
	o.Issuer, o.Guardian = config.Issuer{Address: bob, RemoteSigner: chain.URL}, alice
	wantError(t, errOf(deploy.Init(ctx, o)), "0x036CbD53842c5426634e7929541eC2318f3dCF7e", "no contract")

	for cause, edit := range map[string]func(*deploy.InitOptions){
		"--price-feed":        func(o *deploy.InitOptions) { o.PriceFeed = common.Address{} },
		"not for USDC in EU":  func(o *deploy.InitOptions) { o.Policy = append(o.Policy, "currency: EUR\n"...) },
		"need a passphrase":   func(o *deploy.InitOptions) { o.Passphrase = nil },
		"URL and its address": func(o *deploy.InitOptions) { o.Issuer.Address = bob },
	} {
		bad := custom
		edit(&bad)
		wantError(t, errOf(deploy.Init(ctx, bad)), cause)
	}

	dev := devhome.On(chain, "", deploy.DevOptions{})
	for to, from := range map[string]common.Address{"0xd30e2101a97dcbAeBCBC04F14C3f624E67A35165": dev.PriceFeed, "0x036CbD53842c5426634e7929541eC2318f3dCF7e": dev.Token} {
		code, _ := chain.Client.CodeAt(ctx, from, nil)
		chain.RPC("anvil_setCode", to, hexutil.Bytes(code))
		const symbolSlot = "0x4"
		symbol, _ := chain.Client.StorageAt(ctx, from, common.HexToHash(symbolSlot), nil)
		chain.RPC("anvil_setStorageAt", to, symbolSlot, common.BytesToHash(symbol))
	}
	testkit.Check(t, errOf(deploy.Init(ctx, o)))
	cfg, err := config.Load(o.Home)
	testkit.Check(t, err)
	if cfg.Chain.Dev || cfg.Token.Decimals != 6 || cfg.Prices.Peg.String() != "1" || cfg.Issuer != o.Issuer || cfg.Guardian != alice ||
		exists(filepath.Join(o.Home, "keystore/issuer.json")) {
		t.Errorf("config %+v", cfg)
	}
}

func TestFreezeNeverGuesses(t *testing.T) {
	ctx, h := t.Context(), devhome.New(t, "")
	o := deploy.FreezeOptions{RPC: h.URL, Guardian: h.Keystore.Relayer}
	wantError(t, errOf(deploy.Freeze(ctx, o)), "no mandate on chain")
	o.Account = h.Account
	wantError(t, errOf(deploy.Freeze(ctx, o)), "the guardian of account")

	decoy := devhome.On(h.Chain, "", deploy.DevOptions{})
	testkit.Check(t, errOf(deploy.Renew(ctx, decoy.Dir, deploy.MandateOptions{Guardian: new(h.Guardian.Address())})))
	o = deploy.FreezeOptions{RPC: h.URL, Guardian: h.Guardian.Key.(*keys.Key)}
	wantError(t, errOf(deploy.Freeze(ctx, o)), h.Account.Hex(), decoy.Account.Hex(), "--account")
	testkit.Check(t, errOf(deploy.Renew(ctx, decoy.Dir, deploy.MandateOptions{Guardian: &bob})))

	h.SetBalance(h.Guardian.Address(), common.Big0)
	wantError(t, errOf(deploy.Freeze(ctx, o)), "no ETH")
	h.SetBalance(h.Guardian.Address(), testkit.Ether(1))
	for _, sends := range []bool{true, false} {
		frozen, err := deploy.Freeze(ctx, o)
		if err != nil || (frozen.TxHash != nil) != sends || h.Mandate().Status != module.MandateFrozen || decoy.Mandate().Status != module.MandateActive {
			t.Fatalf("froze %+v, %v", frozen, err)
		}
	}
}

func TestThawFromANewHost(t *testing.T) {
	t.Parallel()
	ctx, lost := t.Context(), devhome.New(t, policyOf("50", alice))
	owner := lost.DeployAccount(account.Nexus)
	lost.Attach(owner, deploy.MandateOptions{})
	wantError(t, errOf(deploy.Thaw(ctx, lost.Dir, deploy.ThawOptions{})), "no frozen mandate")
	lost.Freeze()

	o := realOptions(t, lost.Chain)
	o.Token, o.RPC = lost.Token, relay(t, lost.Chain, map[string]string{"eth_simulateV1": noSuchMethod})
	setup, err := deploy.Init(ctx, o)
	testkit.Check(t, err)
	plan, err := deploy.Thaw(ctx, o.Home, deploy.ThawOptions{MandateOptions: deploy.MandateOptions{Account: owner.Address}})
	testkit.Check(t, err)
	if !strings.Contains(strings.Join(plan.Warnings, ""), "could not rehearse") {
		t.Errorf("warnings %q", plan.Warnings)
	}
	devhome.Sign(t, owner, plan.Files)
	if m := lost.Mandate(); m.Status != module.MandateActive || m.Terms.Issuer != setup.Issuer || m.Terms.Guardian != lost.Guardian.Address() {
		t.Fatalf("mandate %+v", m)
	}

	// On the same host the issuer is replaced once, under the keystore's passphrase.
	lost.Freeze()
	wrong := deploy.ThawOptions{Passphrase: func() (string, error) { return "guess", nil }}
	if err := errOf(deploy.Thaw(ctx, o.Home, wrong)); !errors.Is(err, keys.ErrWrongPassphrase) {
		t.Fatalf("error %v", err)
	}
	first, err := deploy.Thaw(ctx, o.Home, deploy.ThawOptions{Passphrase: passphrase})
	testkit.Check(t, err)
	testkit.Check(t, errOf(deploy.Thaw(ctx, o.Home, deploy.ThawOptions{})))
	devhome.Sign(t, owner, first.Files)
	store, err := keys.Open(filepath.Join(o.Home, config.KeystoreDir), passphrase)
	testkit.Check(t, err)
	if issuer := lost.Mandate().Terms.Issuer; issuer == setup.Issuer || issuer != store.Issuer.Address() ||
		errOf(keys.OpenKey(filepath.Join(o.Home, "keystore/issuer.json"), nil)) == nil {
		t.Errorf("the issuer is %s", issuer)
	}
}

func TestDevHomeThawsAndUninstallsAtOnce(t *testing.T) {
	ctx, h := t.Context(), devhome.New(t, "")
	h.Freeze()
	testkit.Check(t, errOf(deploy.Thaw(ctx, h.Dir, deploy.ThawOptions{KeepIssuer: true})))
	if m := h.Mandate(); m.Status != module.MandateActive || m.Terms.Issuer != h.Config.Issuer.Address {
		t.Fatalf("mandate %+v", m)
	}
	h.WritePolicy("not a policy")
	for _, calls := range []int{3, 0} {
		plan, err := deploy.Uninstall(ctx, deploy.UninstallOptions{Home: h.Dir})
		if err != nil || len(plan.Calls) != calls || h.Mandate().Status != module.MandateNone {
			t.Fatalf("plan %+v, %v", plan, err)
		}
	}
}
