package testkit_test

import (
	"math/big"
	"testing"
	"time"

	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
)

func TestCheatsRewriteTheChain(t *testing.T) {
	chain := testkit.StartAnvil(t, testkit.ChainID(8453))
	if chain.ID != 8453 {
		t.Fatalf("chain id %d", chain.ID)
	}
	usdc, holder, payee := chain.DeployUSDC(), testkit.RandomAddress(), testkit.RandomAddress()
	usdc.Mint(holder, 10)
	transfer := module.TokenBinding.PackTransfer(payee, big.NewInt(3))

	mark, before := chain.Snapshot(), chain.Now()
	chain.SendAs(holder, usdc.Address, transfer)
	chain.Warp(time.Hour)
	if usdc.Balance(payee).Int64() != 3 || chain.Now().Sub(before) < time.Hour {
		t.Fatalf("balance %s after %s", usdc.Balance(payee), chain.Now().Sub(before))
	}
	chain.Revert(mark)
	if usdc.Balance(payee).Sign() != 0 {
		t.Fatal("the transfer outlived the revert")
	}
	chain.SendAs(holder, usdc.Address, transfer)
	chain.Reorg(1)
	if usdc.Balance(payee).Sign() != 0 {
		t.Fatal("the transfer outlived the reorg")
	}

	chain.Stop()
	if _, err := chain.Client.BlockNumber(t.Context()); err == nil {
		t.Fatal("anvil outlived Stop")
	}
}
