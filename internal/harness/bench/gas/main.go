// Command gas prints what payments cost in receipt gas, on anvil with real USDC, beside a plain
// transfer and MetaMask's delegation contracts.
package main

import (
	"fmt"
	"math/big"
	"os"
	"text/tabwriter"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
)

const (
	payeeCount = 10
	batchSize  = 50
	taskSize   = 5
	cent       = 10_000
	keyCap     = 200 * cent
	keyLife    = 24 * time.Hour
	funds      = 1_000_000 * cent
	// noise allows for random addresses and signatures, whose zero bytes cost 12 gas less each.
	noise = 200
)

// bench is one chain, with the token and the payees that every contender shares.
type bench struct {
	*testkit.Chain
	usdc   testkit.USDC
	payees []common.Address
	out    *tabwriter.Writer
}

func main() { testkit.Main(run) }

func run(t testkit.T) {
	chain := testkit.StartAnvil(t, testkit.LargeContracts())
	b := &bench{Chain: chain, usdc: chain.DeployUSDC(), out: tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)}
	for range payeeCount {
		payee := testkit.RandomAddress()
		b.usdc.Mint(payee, 1)
		b.payees = append(b.payees, payee)
	}

	fmt.Fprintln(b.out, "Path\tGas\tTarget")
	b.plainTransfer()
	b.metaMask()
	b.direct()
	b.operations()
	b.growth()
	b.accounts()
	testkit.Check(t, b.out.Flush())
}

func (b *bench) row(path string, gas uint64) { fmt.Fprintf(b.out, "%s\t%d\t\n", path, gas) }

func (b *bench) target(path string, gas, most uint64) {
	verdict := "met"
	if gas > most {
		verdict = "MISSED"
	}
	fmt.Fprintf(b.out, "%s\t%d\t%d %s\n", path, gas, most, verdict)
}

// paid returns the gas of send, a minute after whatever came before, and needs it to pay so many cents.
func (b *bench) paid(cents int64, send func() (*types.Receipt, error)) uint64 {
	b.Warp(time.Minute)
	before := b.received()
	receipt, err := send()
	testkit.Check(b.T(), err)
	if moved := b.received() - before; moved != cents*cent {
		b.T().Fatalf("the payees got %d, and should have got %d", moved, cents*cent)
	}
	return receipt.GasUsed
}

func (b *bench) received() (total int64) {
	for _, payee := range b.payees {
		total += b.usdc.Balance(payee).Int64()
	}
	return total
}

func transferCent(payee common.Address) []byte {
	return module.TokenBinding.PackTransfer(payee, big.NewInt(cent))
}

func (b *bench) plainTransfer() {
	holder := b.NewWallet()
	b.usdc.Mint(holder.Address(), funds)
	b.row("Plain transfer", b.paid(1, func() (*types.Receipt, error) {
		return holder.Call(b.Context(), b.usdc.Address, transferCent(b.payees[0]))
	}))
}
