// Command x402 prints what one-cent purchases from the reference seller cost the buyer in gas, on anvil
// with real USDC, and their latency beside that of @x402/fetch with a plain key.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/harness/bench/rig"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
	"github.com/purserhq/purser/internal/module"
)

const (
	cent          = 10_000
	purchases     = 100
	turn          = 10
	patience      = time.Minute
	policyPattern = "{maxPerTx: 1.50, maxPerTask: 2.00, maxPerDay: 50.00, requireApprovalForNewPayee: false, allowlist: [%q]}"
)

// bench is one chain, with one seller.
type bench struct {
	*devhome.Home
	ctx    context.Context
	engine *engine.Engine
	payee  common.Address
	url    string
	plain  x402test.PlainBuyer
	out    *tabwriter.Writer
}

func main() {
	flag.Parse()
	testkit.Main(run)
}

func run(t testkit.T) {
	b := &bench{ctx: context.Background(), payee: testkit.RandomAddress(), out: tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)}
	var usdc testkit.USDC
	b.Home, usdc = x402test.NewHomeOn(t, rig.ModuleVersion(), fmt.Sprintf(policyPattern, b.payee))
	b.url = x402test.StartMarket(t).Open(b.Home, 2, b.payee, map[string]string{"/cent": fmt.Sprint(cent)}) + "/cent"
	b.plain = x402test.StartPlainBuyer(t)
	usdc.Mint(b.plain.Address, 2*purchases*cent)
	var err error
	b.engine, err = engine.Open(b.ctx, b.Dir, engine.Options{Config: b.Config})
	testkit.Check(t, err)
	t.Cleanup(func() { testkit.Check(t, b.engine.Close()) })

	// The two short runs also warm up both buyers and the seller.
	fmt.Fprintln(b.out, "Purchases\tOur transactions\tGas\tGas each")
	b.task(1)
	b.task(turn)
	ours, theirs := b.task(purchases)

	slowdown := float64(quantile(ours, 0.5)) / float64(quantile(theirs, 0.5))
	fmt.Fprintln(b.out, "\nBuyer\tMedian\t90th percentile\tRatio of medians")
	fmt.Fprintf(b.out, "@x402/fetch, plain key\t%s\t%s\t\n", quantile(theirs, 0.5), quantile(theirs, 0.9))
	fmt.Fprintf(b.out, "Purser\t%s\t%s\t%.2f\n", quantile(ours, 0.5), quantile(ours, 0.9), slowdown)
	testkit.Check(t, b.out.Flush())
}

// task makes count purchases with a new task, and as many with the plain key, prints the task's gas, and returns the latencies.
func (b *bench) task(count int) (ours, theirs []time.Duration) {
	t, id := b.T(), fmt.Sprint("task-", count)
	from, balance := b.Head().Number.Uint64(), b.Balance(b.Account)
	task, err := b.engine.OpenTask(b.ctx, engine.TaskRequest{ID: id})
	testkit.Check(t, err)
	transport := x402.New(b.engine, x402.Options{}).Transport(x402.Terms{TaskID: id, Reason: "benchmark"})

	// The buyers take turns, so that both meet the same load. Our booking ends before theirs begins.
	for len(ours) < count {
		for range min(turn, count) {
			ours = append(ours, b.buy(transport))
		}
		testkit.Check(t, transport.Flush(b.ctx, patience))
		for range min(turn, count) {
			theirs = append(theirs, b.plain.Buy(b.url))
		}
	}

	_, err = b.engine.CloseTask(b.ctx, id, "benchmark")
	testkit.Check(t, err)
	books, err := b.engine.Reconcile(b.ctx, patience)
	testkit.Check(t, err)
	key, err := b.Reader().Key(b.ctx, common.HexToAddress(task.Key), nil)
	testkit.Check(t, err)
	spent := balance.Sub(balance, b.Balance(b.Account)).Int64()
	// Version 2 never puts the key of a task that only buys on the chain.
	keyEnded := key.Status == module.KeyUnminted
	if rig.ModuleVersion() == module.V1 {
		keyEnded = key.Status == module.KeyRevoked && 200*cent-key.Remaining.Int64() == spent
	}
	if spent != int64(count)*cent || !keyEnded || books.Pending != 0 || books.BookedMinor != books.OnchainMinor {
		t.Fatalf("%d purchases spent %d and left the key %+v, with books of %+v", count, spent, key, books)
	}

	relayed, _ := rig.GasAfter(b.Home, from)
	fmt.Fprintf(b.out, "%d\t%d\t%d\t%d\n", count, relayed.Transactions, relayed.Used, relayed.Used/uint64(count))
	return ours, theirs
}

func (b *bench) buy(transport http.RoundTripper) time.Duration {
	began := time.Now()
	resp, err := (&http.Client{Transport: transport, Timeout: patience}).Get(b.url)
	testkit.Check(b.T(), err)
	defer resp.Body.Close()
	if _, err := io.Copy(io.Discard, resp.Body); err != nil || resp.StatusCode != http.StatusOK {
		d, _ := x402.DecisionOf(resp)
		b.T().Fatalf("the seller answered %s (%v), and the engine %+v", resp.Status, err, d)
	}
	return time.Since(began)
}

func quantile(latencies []time.Duration, q float64) time.Duration {
	return slices.Sorted(slices.Values(latencies))[int(q*float64(len(latencies)))].Round(100 * time.Microsecond)
}
