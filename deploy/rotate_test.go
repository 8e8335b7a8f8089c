package deploy_test

import (
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/homekeys"
	"github.com/purserhq/purser/internal/keyring"
)

func TestTheIssuerMovesToARemoteSignerAndBack(t *testing.T) {
	t.Parallel()
	ctx, h := t.Context(), devhome.New(t, policyOf("50", alice))
	// Anvil signs for its own accounts.
	first, second := common.HexToAddress("0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266"), common.HexToAddress("0x90F79bf6EB2c4f870365E785982E1f101E93b906")
	remote := func(address common.Address, url string) deploy.IssuerOptions {
		return deploy.IssuerOptions{Remote: config.IssuerKey{Issuer: config.Issuer{Address: address, RemoteSigner: url}}}
	}
	refused := func(o deploy.IssuerOptions, want string) {
		t.Helper()
		before := configText(t, h)
		if _, err := deploy.RotateIssuer(ctx, h.Dir, o); !strings.Contains(fmt.Sprint(err), want) || !slices.Equal(before, configText(t, h)) {
			t.Errorf("got %v, want %q and no change", err, want)
		}
	}
	refused(remote(first, ""), "both its URL and its address")
	refused(remote(testkit.RandomAddress(), h.URL), "remote signer")
	refused(remote(h.Config.Guardian, h.URL), "guardian already")
	testkit.Check(t, errOf(deploy.RotateIssuer(ctx, h.Dir, remote(first, h.URL))))
	if _, err := os.Stat(filepath.Join(h.Dir, config.KeystoreDir, "issuer.json")); err == nil {
		t.Error("the keystore still calls the old key its issuer")
	}
	refused(remote(first, ""), "issuer already")
	refused(deploy.IssuerOptions{}, "--local")
	testkit.Check(t, errOf(deploy.RotateIssuer(ctx, h.Dir, remote(second, ""))))

	report, err := deploy.Doctor(ctx, h.Dir)
	testkit.Check(t, err)
	for _, want := range []string{"still names the former issuer " + h.Config.Issuer.Address.Hex(), second.Hex() + " signed a test message", h.Config.Issuer.Address.Hex() + " signed a test message"} {
		if !strings.Contains(fmt.Sprint(report.Checks), want) {
			t.Errorf("doctor does not say %q: %+v", want, report.Checks)
		}
	}
	back, err := deploy.RotateIssuer(ctx, h.Dir, deploy.IssuerOptions{NewKey: deploy.NewKey{Local: true}})
	testkit.Check(t, err)
	cfg, err := config.Read(h.Dir)
	if testkit.Check(t, err); cfg.Issuer != (config.Issuer{Address: back.New}) || len(cfg.FormerIssuers) != 3 {
		t.Errorf("the issuers are %+v", cfg.Issuers())
	}
}

func TestSweepingCoversEveryChainAndOutbidsAStuckTransaction(t *testing.T) {
	t.Parallel()
	ctx, near := t.Context(), devhome.New(t, policyOf("50", alice))
	far := near.AddPurse("far", testkit.StartAnvil(t, testkit.ChainID(777)), deploy.DevPurseOptions{Symbol: "FAR"})
	former, err := keyring.Generate()
	testkit.Check(t, err)
	testkit.Check(t, keyring.Open(filepath.Join(near.Dir, config.KeystoreDir), nil).Add(keyring.Relayer, former, nil))
	for _, h := range []*devhome.Home{near, far} {
		h.SetBalance(former.Address(), testkit.Ether(1))
		h.SetBalance(near.Config.Relayer, new(big.Int))
	}
	// With more gas than a block has room for after the limit drops, it stays in the mempool.
	stuck, err := former.SignTx(ctx, types.NewTx(&types.DynamicFeeTx{
		ChainID: big.NewInt(777), To: &alice, Gas: 5_000_000, GasTipCap: big.NewInt(20e9), GasFeeCap: big.NewInt(20e9),
	}), big.NewInt(777))
	testkit.Check(t, err)
	far.Automine(false)
	testkit.Check(t, far.Client.SendTransaction(ctx, stuck))
	far.RPC("evm_setBlockGasLimit", "0x100000")
	far.RPC("evm_setIntervalMining", 1)

	transfers, err := deploy.SweepRelayers(ctx, near.Dir, nil)
	if testkit.Check(t, err); len(transfers) != 2 {
		t.Fatalf("swept %+v", transfers)
	}
	for _, h := range []*devhome.Home{near, far} {
		nonce, err := h.Client.NonceAt(ctx, former.Address(), nil)
		if left, moved := h.EtherBalance(former.Address()), h.EtherBalance(near.Config.Relayer); err != nil || nonce != 1 || left.Sign() != 0 || moved.Cmp(big.NewInt(0.99e18)) < 0 {
			t.Errorf("on chain %d, %s wei stayed and %s moved, with the nonce at %d: %v", h.ID, left, moved, nonce, err)
		}
	}
}

func TestKeysChangeOneCommandAtATimeAndOnlyInAHomeThatIsUpToDate(t *testing.T) {
	t.Parallel()
	ctx, h := t.Context(), devhome.New(t, policyOf("50", alice))
	held, _, unlock, err := homekeys.Lock(h.Dir, nil)
	testkit.Check(t, err)
	for _, err := range []error{
		errOf(deploy.RotateIssuer(ctx, h.Dir, deploy.IssuerOptions{})), errOf(deploy.RotateRelayer(ctx, h.Dir, nil, deploy.RelayerOptions{})),
		errOf(deploy.Thaw(ctx, h.Dir, deploy.ThawOptions{})), errOf(deploy.SweepRelayers(ctx, h.Dir, nil)),
	} {
		if !strings.Contains(fmt.Sprint(err), "another command is changing") {
			t.Errorf("beside another command: %v", err)
		}
	}
	unlock()

	// This replica has been given the new keystore, and not yet the new config.
	successor, err := keyring.Generate()
	testkit.Check(t, errors.Join(err, held.Add(keyring.Relayer, successor, nil), held.Promote(keyring.Relayer, h.Config.Relayer, successor.Address())))
	h.SetBalance(successor.Address(), testkit.Ether(1))
	if _, err := deploy.SweepRelayers(ctx, h.Dir, nil); !strings.Contains(fmt.Sprint(err), "newer copy") || h.EtherBalance(successor.Address()).Cmp(testkit.Ether(1)) != 0 {
		t.Errorf("sweeping backwards: %v", err)
	}
}

func TestAThawLetsEveryPurseLeaveAStolenRemoteIssuer(t *testing.T) {
	t.Parallel()
	ctx, h := t.Context(), devhome.On(testkit.StartAnvil(t), policyOf("50", alice), deploy.DevOptions{ModuleVersion: 2})
	other := h.AddPurse("other", nil, deploy.DevPurseOptions{Symbol: "OTHER"})
	stolen := config.Issuer{Address: common.HexToAddress("0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266"), RemoteSigner: h.URL}
	testkit.Check(t, errOf(deploy.RotateIssuer(ctx, h.Dir, deploy.IssuerOptions{Remote: config.IssuerKey{Issuer: stolen}})))
	h.Sync()
	other.Sync()

	h.Freeze()
	clean := config.Issuer{Address: common.HexToAddress("0x90F79bf6EB2c4f870365E785982E1f101E93b906")}
	testkit.Check(t, errOf(deploy.RotateIssuer(ctx, h.Dir, deploy.IssuerOptions{Remote: config.IssuerKey{Issuer: clean}})))
	testkit.Check(t, errOf(deploy.Thaw(ctx, h.Dir, deploy.ThawOptions{})))
	if other.Sync(); h.Mandate().Terms.Issuer != clean.Address || other.Mandate().Terms.Issuer != clean.Address {
		t.Errorf("the mandates name %s and %s", h.Mandate().Terms.Issuer, other.Mandate().Terms.Issuer)
	}
}
