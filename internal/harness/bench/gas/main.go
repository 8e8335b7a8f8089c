// Command gas prints what payments cost in receipt gas, on anvil with real USDC, in both versions of the module,
// beside a plain transfer and MetaMask's delegation contracts.
//
// Usage: scripts/bench gas [-amsterdam]
package main

import (
	"flag"
	"fmt"
	"math/big"
	"os"
	"text/tabwriter"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/internal/harness/bench/fork"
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
)

// bench is one chain, with the token and the payees that every contender shares.
type bench struct {
	*testkit.Chain
	usdc   testkit.USDC
	payees []common.Address
	out    *tabwriter.Writer

	version uint8
	paths   []string
	figures map[string]map[uint8]uint64
}

func main() {
	flag.Parse()
	testkit.Main(run)
}

func run(t testkit.T) {
	chain := fork.Start(t, testkit.LargeContracts())
	b := &bench{Chain: chain, usdc: chain.DeployUSDC(), out: tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0), figures: map[string]map[uint8]uint64{}}
	for range payeeCount {
		payee := testkit.RandomAddress()
		b.usdc.Mint(payee, 1)
		b.payees = append(b.payees, payee)
	}

	fmt.Fprintln(b.out, "Baseline\tGas")
	b.plainTransfer()
	b.metaMask()
	for _, b.version = range []uint8{module.V2, module.V1} {
		b.direct()
		b.operations()
		b.growth()
		b.accounts()
	}
	b.version = module.V2
	b.byAllowance()
	b.compare()
	testkit.Check(t, b.out.Flush())
}

func (b *bench) row(path string, gas uint64) { fmt.Fprintf(b.out, "%s\t%d\n", path, gas) }

// record keeps a figure of the version that is being measured.
func (b *bench) record(path string, gas uint64) {
	if b.figures[path] == nil {
		b.paths, b.figures[path] = append(b.paths, path), map[uint8]uint64{}
	}
	b.figures[path][b.version] = gas
}

// compare prints the versions side by side. Only version 2 pays by allowance.
func (b *bench) compare() {
	fmt.Fprintln(b.out, "\nPurser\tVersion 2\tVersion 1\tDifference")
	for _, path := range b.paths {
		v2 := b.figures[path][module.V2]
		fmt.Fprintf(b.out, "%s\t%d\t", path, v2)
		if v1, both := b.figures[path][module.V1]; both {
			fmt.Fprintf(b.out, "%d\t%+d\n", v1, int64(v2)-int64(v1))
		} else {
			fmt.Fprintln(b.out, "\t")
		}
	}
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
