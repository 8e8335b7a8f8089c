package main

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/bench/rig"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
)

const (
	policyPattern  = "{maxPerTx: 0.50, maxPerTask: 1.00, maxPerDay: %d, requireApprovalForNewPayee: false, allowlist: [%q]}"
	fundsMinor     = 1_000_000_000
	plainPurchases = 10
)

// result is the gas of the relayer and of the facilitator for the tasks, and of the facilitator for a plain key.
type result struct {
	ours, facilitator, plain rig.Gas
	refused                  int
}

// skipping is the machine's clock, plus the time that was skipped.
type skipping struct {
	clock.System
	skipped atomic.Int64
}

func (c *skipping) Now() time.Time { return time.Now().Add(time.Duration(c.skipped.Load())) }

// shopper is an engine whose lanes run, as a server's do, and the seller that its tasks buy from.
type shopper struct {
	*devhome.Home
	ctx    context.Context
	clock  skipping
	engine *engine.Engine
	seller string

	bought, spentMinor int64
	refused            int
}

func measure(chain *testkit.Chain, market x402test.Market, plain x402test.PlainBuyer, s setting, jobs [][]int64) (r result) {
	t, usdc, payee := chain.T(), chain.DeployUSDC(), testkit.RandomAddress()
	home := devhome.On(chain, fmt.Sprintf(policyPattern, s.maxPerDay, payee), deploy.DevOptions{Token: usdc.Address, ModuleVersion: s.moduleVersion})
	usdc.Mint(home.Account, fundsMinor)
	usdc.Mint(plain.Address, fundsMinor)
	usdc.Mint(payee, 1)
	prices := map[string]string{}
	for _, price := range slices.Concat(jobs...) {
		prices[fmt.Sprint("/", price)] = fmt.Sprint(price)
	}
	b := &shopper{Home: home, seller: market.Open(home, 2, payee, prices)}

	// The plain key goes first, since it signs by the machine's clock.
	from := chain.Head().Number.Uint64()
	for i := range plainPurchases {
		plain.Buy(fmt.Sprint(b.seller, "/", jobs[i%len(jobs)][0]))
	}
	_, r.plain = rig.GasAfter(home, from)

	from, before := chain.Head().Number.Uint64(), usdc.Balance(payee).Int64()
	b.run(jobs, s.gap)
	r.ours, r.facilitator = rig.GasAfter(home, from)
	received, left := usdc.Balance(payee).Int64()-before, fundsMinor-usdc.Balance(home.Account).Int64()
	if b.bought == 0 || received != b.spentMinor || left != b.spentMinor || r.facilitator.Transactions != uint64(b.bought) {
		t.Fatalf("%d purchases cost %d, but %d left the account and the seller got %d in %d transactions", b.bought, b.spentMinor, left, received, r.facilitator.Transactions)
	}
	r.refused = b.refused
	return r
}

func (b *shopper) run(jobs [][]int64, gap time.Duration) {
	ctx, stop := context.WithCancel(context.Background())
	e, err := engine.Open(ctx, b.Dir, engine.Options{Config: b.Config, Clock: &b.clock})
	testkit.Check(b.T(), err)
	b.ctx, b.engine = ctx, e
	var lanes sync.WaitGroup
	lanes.Go(func() { e.Run(ctx) })

	for i, prices := range jobs {
		b.task(fmt.Sprint("job-", i), prices)
		if gap > 0 {
			b.skip(gap)
		}
	}
	// What the engine sends once the work is over counts too.
	b.skip(time.Hour)
	stop()
	lanes.Wait()
	testkit.Check(b.T(), e.Close())
}

func (b *shopper) task(id string, prices []int64) {
	t, buyer := b.T(), x402.New(b.engine, x402.Options{Clock: &b.clock})
	_, err := b.engine.OpenTask(b.ctx, engine.TaskRequest{ID: id})
	testkit.Check(t, err)
	for i, price := range prices {
		terms := x402.Terms{TaskID: id, Reason: "benchmark", IdempotencyKey: fmt.Sprint(id, "-", i)}
		got, err := buyer.Fetch(b.ctx, x402.Request{URL: fmt.Sprint(b.seller, "/", price), Terms: terms})
		testkit.Check(t, err)
		switch d := buyer.Await(b.ctx, got, rig.Patience).Decision; {
		case d != nil && d.Status == engine.StatusPaid && got.HTTPStatus == http.StatusOK:
			b.bought, b.spentMinor = b.bought+1, b.spentMinor+price
		case d != nil && d.Status == engine.StatusDenied:
			b.refused++
			fmt.Fprintf(os.Stderr, "%s was refused: %s\n", id, d.Message)
		default:
			t.Fatalf("%s: the seller answered %d (%s), and the engine %+v", id, got.HTTPStatus, got.Trouble, d)
		}
	}
	_, err = b.engine.CloseTask(b.ctx, id, "benchmark")
	testkit.Check(t, err)
	testkit.Check(t, b.engine.AwaitKeys(b.ctx, id, rig.Patience))
}

// skip lets time pass for the engine and the chain alike, and lets the engine do what falls due.
func (b *shopper) skip(d time.Duration) {
	b.reconcile()
	b.Warp(d)
	b.clock.skipped.Store(int64(time.Until(b.Now())))
	b.reconcile()
}

func (b *shopper) reconcile() {
	books, err := b.engine.Reconcile(b.ctx, rig.Patience)
	if testkit.Check(b.T(), err); books.Pending != 0 || books.BookedMinor != books.OnchainMinor || len(books.Discrepancies) > 0 {
		b.T().Fatalf("the books do not match the chain: %+v", books)
	}
}
