package devchain_test

import (
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
	"golang.org/x/sync/errgroup"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/deploy/devchain"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/wallet"
)

func start(t *testing.T) *testkit.Chain {
	chain, err := devchain.Start(0)
	testkit.Check(t, err)
	t.Cleanup(func() { testkit.Check(t, chain.Close()) })
	return testkit.Connect(t, chain.URL)
}

func TestNewStateCostsMoreUnderAmsterdam(t *testing.T) {
	t.Parallel()
	var gas []uint64
	for _, start := range []func(int) (*devchain.Chain, error){devchain.Start, devchain.StartAmsterdam} {
		embedded, err := start(0)
		testkit.Check(t, err)
		t.Cleanup(func() { testkit.Check(t, embedded.Close()) })
		chain := testkit.Connect(t, embedded.URL)
		// The contract stores 1 in slot 0.
		contract := chain.DeployCode(common.FromHex("0x6460015f55005f526005601bf3"))
		gas = append(gas, chain.Send(contract, nil).GasUsed)
	}
	if gas[0] != 43_105 || gas[1] < 100_000 {
		t.Errorf("a new slot takes %d gas under Prague, and %d under Amsterdam", gas[0], gas[1])
	}
}

func TestHostsAHome(t *testing.T) {
	chain := start(t)
	h := devhome.On(chain, "", deploy.DevOptions{})
	if h.Module != deploy.ModuleAddress() {
		t.Errorf("the module is at %s", h.Module)
	}
	payee := testkit.RandomAddress()
	h.WritePolicy("maxPerTx: 1\nmaxPerTask: 2\nmaxPerDay: 9\nallowlist: [\"" + payee.Hex() + "\"]\n")
	if plan := h.Sync(); !h.Mandate().Lists(payee) || strings.Contains(strings.Join(plan.Warnings, ""), "eth_simulateV1") {
		t.Errorf("plan %+v", plan)
	}

	paid := h.AsAccount(h.Token, module.TokenBinding.PackTransfer(payee, big.NewInt(5)))
	logs, err := chain.Client.FilterLogs(t.Context(), ethereum.FilterQuery{FromBlock: common.Big0, Addresses: []common.Address{h.Token}})
	if err != nil || len(logs) != 2 || logs[1].TxHash != paid.TxHash || logs[1].BlockHash != paid.BlockHash {
		t.Errorf("logs %+v, %v", logs, err)
	}
	chain.Mine(200)
	old, err := module.Token{Chain: chain.Client, Address: h.Token}.Balance(t.Context(), payee, new(big.Int).Sub(paid.BlockNumber, common.Big1))
	if err != nil || old.Sign() != 0 || h.Balance(payee).Int64() != 5 {
		t.Errorf("the payee had %v before it was paid: %v", old, err)
	}
}

func TestMinesAtOnceWithoutRacingTheClock(t *testing.T) {
	chain, payee := start(t), testkit.RandomAddress()
	var group errgroup.Group
	for range 4 {
		sender := chain.NewWallet()
		group.Go(func() error {
			for range 25 {
				hash, err := sender.Submit(t.Context(), wallet.Tx{To: &payee, Value: common.Big1})
				if err == nil {
					_, err = chain.Client.TransactionReceipt(t.Context(), hash)
				}
				if err != nil {
					return err
				}
			}
			return nil
		})
	}
	testkit.Check(t, group.Wait())
	if got := chain.EtherBalance(payee); got.Int64() != 100 || chain.Now().After(time.Now()) {
		t.Errorf("%s arrived, and the chain's time is %s", got, chain.Now())
	}
}

func TestQueuedNoncesWaitForTheGap(t *testing.T) {
	chain, payee := start(t), testkit.RandomAddress()
	sender := chain.NewWallet()
	for _, step := range []struct{ nonce, arrived int64 }{{2, 0}, {1, 0}, {0, 3}} {
		tx, err := sender.Key.SignTx(types.NewTx(&types.DynamicFeeTx{
			Nonce: uint64(step.nonce), To: &payee, Value: common.Big1, Gas: params.TxGas, GasTipCap: common.Big1, GasFeeCap: big.NewInt(params.GWei),
		}), big.NewInt(devchain.ChainID))
		testkit.Check(t, err)
		testkit.Check(t, chain.Client.SendTransaction(t.Context(), tx))
		if got := chain.EtherBalance(payee).Int64(); got != step.arrived {
			t.Fatalf("after nonce %d, %d arrived", step.nonce, got)
		}
	}
}

func TestTimeAndSnapshots(t *testing.T) {
	chain, payee := start(t), testkit.RandomAddress()
	sender, mark := chain.NewWallet(), chain.Snapshot()
	paid, err := sender.Send(t.Context(), wallet.Tx{To: &payee, Value: common.Big2})
	testkit.Check(t, err)
	// No block is asked for: the head must catch up with the clock by itself.
	chain.RPC("evm_increaseTime", 3600)
	if ahead := time.Until(chain.Now()); ahead < 59*time.Minute {
		t.Fatalf("the head is %s ahead", ahead)
	}

	// go-ethereum would soon put a finalized block beyond the reach of a revert.
	final, err := chain.Client.HeaderByNumber(t.Context(), big.NewInt(int64(rpc.FinalizedBlockNumber)))
	if err != nil || final.Number.Cmp(paid.BlockNumber) >= 0 {
		t.Fatalf("a block after the snapshot is finalized: %v, %v", final, err)
	}

	chain.Revert(mark)
	if _, err := chain.Client.TransactionReceipt(t.Context(), paid.TxHash); err == nil {
		t.Error("a receipt outlived the revert")
	}
	_, err = sender.Send(t.Context(), wallet.Tx{To: &payee, Value: common.Big1})
	testkit.Check(t, err)
	if got := chain.EtherBalance(payee); got.Int64() != 1 || chain.Now().After(time.Now()) {
		t.Errorf("after the revert the payee has %s, at %s", got, chain.Now())
	}
}

func TestFundsAnvilsAccountsAndHidesAdministration(t *testing.T) {
	chain := start(t)
	var accounts []common.Address
	testkit.Check(t, testkit.StartAnvil(t).Client.Client().Call(&accounts, "eth_accounts"))
	if len(accounts) != 10 {
		t.Fatalf("anvil has %d accounts", len(accounts))
	}
	for _, account := range accounts {
		if chain.EtherBalance(account).Cmp(testkit.Ether(10_000)) != 0 {
			t.Errorf("%s is not funded", account)
		}
	}
	if chain.Client.Client().Call(nil, "admin_nodeInfo") == nil || chain.Client.Client().Call(nil, "debug_getRawHeader", "latest") == nil {
		t.Error("administration is exposed")
	}
}
