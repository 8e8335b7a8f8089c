// Command blocks prints how many payments of 50 tasks fit in a full block, and how many
// are confirmed a second on anvil, beside plain transfers of the same token.
package main

import (
	"flag"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/purserhq/purser/internal/harness/bench/rig"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/wallet"
)

const (
	// More of each than a block holds.
	transfersOffered, paymentsOffered = 800, 1600
	transfersTimed, paymentsTimed     = 300, 2000
	// The engine has sent all that it will once the mempool has stood still for this long.
	stillFor = 3 * time.Second
)

func main() {
	flag.Parse()
	testkit.Main(run)
}

func run(t testkit.T) {
	row := rig.Table(t, "Measure\tPurser\tPlain transfers")
	s := rig.NewHome(t).Serve(rig.Build(t), "")
	holder := s.NewWallet()
	s.USDC.Mint(holder.Address(), (transfersOffered+transfersTimed+1)*rig.Cent)
	tasks, paid := s.OpenTasks("10000"), int64(0)
	propose := func(count int64) {
		rig.Rate(t, rig.TaskCount, count, func(int64) error { return s.Propose(tasks, rig.Cent, "pending") })
		paid += count * rig.Cent
	}

	s.Automine(false)
	sendTransfers(s.Home, holder, transfersOffered)
	s.Mine(1)
	plain := transfersOffered + transfersTimed + 1 - s.USDC.Balance(holder.Address()).Int64()/rig.Cent
	s.Mine(1)

	for _, keys := range []string{"new keys", "minted keys"} {
		s.Automine(false)
		propose(paymentsOffered)
		awaitMempool(s.Home)
		before := s.Paid()
		s.Mine(1)
		fitted, block := (s.Paid()-before)/rig.Cent, s.Head()
		row("Payments in a block of %d gas, %s (%d used)\t%d\t%d", block.GasLimit, keys, block.GasUsed, fitted, plain)
		s.Automine(true)
		s.Mine(1)
		s.Settle(paid)
	}

	began := time.Now()
	sendTransfers(s.Home, holder, transfersTimed)
	rig.Await(t, "the transfers", func() bool { return s.USDC.Balance(holder.Address()).Int64() == rig.Cent })
	plainRate := transfersTimed / time.Since(began).Seconds()
	began = time.Now()
	propose(paymentsTimed)
	s.Settle(paid)
	row("Confirmed a second, from first proposal to last booking\t%.0f\t%.0f\t", paymentsTimed/time.Since(began).Seconds(), plainRate)
}

func awaitMempool(h *rig.Home) {
	var last uint64
	changed := time.Now()
	rig.Await(h.T(), "the mempool to fill", func() bool {
		nonce, err := h.Client.PendingNonceAt(h.Context(), h.Config.Relayer)
		if testkit.Check(h.T(), err); nonce != last {
			last, changed = nonce, time.Now()
		}
		return time.Since(changed) >= stillFor
	})
}

// sendTransfers sends a cent to each payee in turn, and does not wait for any of it.
func sendTransfers(h *rig.Home, from wallet.Wallet, count uint64) {
	t, chainID := h.T(), new(big.Int).SetUint64(h.ID)
	data := func(n uint64) []byte {
		return module.TokenBinding.PackTransfer(h.Payees[n%uint64(len(h.Payees))], big.NewInt(rig.Cent))
	}
	first, err := h.Client.NonceAt(h.Context(), from.Address(), nil)
	testkit.Check(t, err)
	gas, err := h.Client.EstimateGas(h.Context(), ethereum.CallMsg{From: from.Address(), To: &h.Token, Data: data(0)})
	testkit.Check(t, err)
	for n := range count {
		signed, err := from.Key.SignTx(types.NewTx(&types.DynamicFeeTx{
			ChainID: chainID, Nonce: first + n, To: &h.Token, Data: data(n), Gas: gas + gas/10,
			GasTipCap: big.NewInt(params.GWei), GasFeeCap: big.NewInt(100 * params.GWei),
		}), chainID)
		testkit.Check(t, err)
		raw, err := signed.MarshalBinary()
		testkit.Check(t, err)
		h.RPC("eth_sendRawTransaction", hexutil.Bytes(raw))
	}
}
