package main

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
	"golang.org/x/sync/errgroup"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/internal/harness/bench/rig"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
	"github.com/purserhq/purser/internal/module"
)

const (
	confirmations  = 3
	roundTrip      = 125 * time.Millisecond
	quickBlockTime = 250 * time.Millisecond
	pollEvery      = 250 * time.Millisecond
	mostClockSkew  = time.Minute
)

// Each kind of payment has a payee of its own, whose balance shows how many landed.
const (
	directPayee = iota
	plainPayee
	sellerPayee
	// absentPayee never collects its vouchers.
	absentPayee
	thiefsPayee
)

// world is a scenario's chain, proxy, home and server.
type world struct {
	*run
	home   *rig.Home
	proxy  *proxy
	server *rig.Server
	// ctx ends with the scenario.
	ctx       context.Context
	transport *http.Transport

	mining sync.Once
	quick  atomic.Bool
	ids    atomic.Int64
	// proposed counts direct payments, and delivered the purchases that the seller served.
	proposed, delivered atomic.Int64
}

// newWorld leaves the server to be started, and until then anvil mines each transaction at once.
func newWorld(r *run) *world {
	// Like a node that is no archive, anvil keeps only recent states. It then also mines thousands of blocks quickly.
	home := rig.NewHome(r, testkit.ChainID(x402test.ChainID), testkit.Args("--prune-history", "256"))
	w := &world{run: r, home: home, proxy: startProxy(r, home.URL), transport: &http.Transport{MaxIdleConnsPerHost: crowd}}
	ctx, cancel := context.WithCancel(context.Background())
	w.ctx = ctx
	r.Cleanup(cancel)
	r.Cleanup(w.transport.CloseIdleConnections)

	chain := &home.Config.Chain
	chain.RPC, chain.Dev, chain.Confirmations.Depth = []string{w.proxy.url + purserPath}, false, confirmations
	w.hurry()
	return w
}

// serve starts a server, with these variables in its environment.
func (w *world) serve(environment ...string) {
	w.mining.Do(w.startMining)
	w.home.SaveConfig()
	server := w.home.Serve(*binary, "", append([]string{"env"}, environment...)...)
	w.server = server
	w.Cleanup(func() {
		if w.failed() || *verbose {
			progress("%s: the server's log:\n%s", w.name, server.Log())
		}
	})
}

func (w *world) startMining() {
	w.home.Automine(false)
	w.home.Mine(confirmations)
	ctx, stop := context.WithCancel(w.ctx)
	var miner sync.WaitGroup
	miner.Go(func() {
		for ctx.Err() == nil {
			next := time.Now().Truncate(quickBlockTime).Add(quickBlockTime)
			if sleepUntil(next); w.quick.Load() || next.Equal(next.Truncate(blockTime)) {
				testkit.Check(w, w.home.Client.Client().Call(nil, "evm_mine"))
			}
		}
	})
	w.Cleanup(func() {
		stop()
		miner.Wait()
	})
}

// hurry takes away the distance and the faults, and mines quickly. It is for whatever is not measured.
func (w *world) hurry() {
	w.quick.Store(true)
	w.proxy.roundTrip.Store(0)
	w.proxy.logRange.Store(0)
	w.proxy.logsHang.Store(false)
}

// slowDown makes the network a real one, and lets a few blocks pass so that a server has none of the quick ones left to confirm.
func (w *world) slowDown() {
	w.quick.Store(false)
	w.proxy.roundTrip.Store(int64(roundTrip))
	time.Sleep(confirmations * blockTime)
	if skew := time.Since(w.home.Now()).Abs(); skew > mostClockSkew {
		w.Fatalf("the chain's clock is %s from the machine's", skew)
	}
}

func (w *world) as(token string) *client.Client {
	c, err := client.New(w.server.URL, token, w.transport)
	testkit.Check(w, err)
	return c
}

func (w *world) newID() string { return fmt.Sprint("id-", w.ids.Add(1)) }

// atOnce does something for each of count at the same time, and needs it all to succeed within rig.Patience.
func (w *world) atOnce(count int, do func(ctx context.Context, i int) error) {
	ctx, cancel := context.WithTimeout(w.ctx, rig.Patience)
	defer cancel()
	group, ctx := errgroup.WithContext(ctx)
	for i := range count {
		group.Go(func() error { return do(ctx, i) })
	}
	testkit.Check(w, group.Wait())
}

// openTasks opens tasks whose keys are not on the chain yet.
func (w *world) openTasks(count int) []client.Task { return w.open(count, false) }

// mintTasks opens tasks, and returns once their keys are on the chain.
func (w *world) mintTasks(count int) []client.Task {
	tasks := w.open(count, true)
	w.awaitKeys(tasks, module.KeyLive, "minted")
	return tasks
}

func (w *world) open(count int, mintNow bool) []client.Task {
	tasks, operator := make([]client.Task, count), w.as(w.server.Admin)
	w.atOnce(count, func(ctx context.Context, i int) (err error) {
		tasks[i], err = operator.OpenTask(ctx, client.TaskRequest{TaskID: w.newID(), Budget: "10", MintNow: mintNow})
		return err
	})
	return tasks
}

func (w *world) closeTasks(tasks ...client.Task) {
	operator := w.as(w.server.Admin)
	w.atOnce(len(tasks), func(ctx context.Context, i int) error {
		_, err := operator.CloseTask(ctx, tasks[i].TaskID)
		return err
	})
}

func (w *world) awaitKeys(tasks []client.Task, status uint8, what string) {
	done := eventually(pollEvery, func() bool {
		for ; len(tasks) > 0; tasks = tasks[1:] {
			key, err := w.home.Reader().Key(w.ctx, common.HexToAddress(tasks[0].Key), nil)
			if testkit.Check(w, err); key.Status != status {
				return false
			}
		}
		return true
	})
	if !done {
		w.Fatalf("the key of task %s was never %s", tasks[0].TaskID, what)
	}
}

// proposal is for a cent, which must have landed when the books are checked.
func (w *world) proposal(task client.Task) client.Proposal {
	w.proposed.Add(1)
	return client.Proposal{
		To: w.home.Payees[directPayee].Hex(), AmountMinor: fmt.Sprint(rig.Cent), Token: w.home.Config.Token.Symbol,
		Reason: "benchmark", TaskID: task.TaskID, IdempotencyKey: w.newID(),
	}
}

// pay returns how long a payment takes from its start to paid.
func (w *world) pay(task client.Task) time.Duration {
	ctx, cancel := context.WithTimeout(w.ctx, *patience)
	defer cancel()
	agent, began := w.as(task.AccessToken), time.Now()
	d, err := agent.Propose(ctx, w.proposal(task), *patience/2)
	if err == nil && d.Status == client.Pending {
		d, err = agent.Wait(ctx, d.ID)
	}
	if err == nil && d.Status == client.Paid {
		return time.Since(began)
	}
	if ctx.Err() == nil {
		w.fail("a payment was not made: %s %v %s (error: %v)", d.Status, d.Rules, d.Message, err)
	}
	return never
}

// received is how many cents a payee has been paid. What it held at the start is less than one.
func (w *world) received(payee int) int64 {
	return w.home.USDC.Balance(w.home.Payees[payee]).Int64() / rig.Cent
}

// checkBooks lets the server finish on an easy network, and then holds its books against the chain.
func (w *world) checkBooks() {
	w.hurry()
	var status struct {
		Pending       int64
		Day           struct{ Spent decimal.Decimal }
		Discrepancies []struct{ Message string }
		Warnings      []string
	}
	settled := eventually(time.Second, func() bool {
		testkit.Check(w, w.server.Call("/v1/status", w.server.Admin, "", &status))
		return status.Pending == 0
	})
	// The feed prices a token at one dollar.
	booked, paid := status.Day.Spent.Shift(int32(w.home.Config.Token.Decimals)).IntPart(), w.home.Paid()
	if !settled || booked != paid || len(status.Discrepancies) > 0 {
		w.Fatalf("%d minor units left the account, and the server's status is %+v", paid, status)
	}
	direct, sold := w.received(directPayee), w.received(sellerPayee)
	if direct != w.proposed.Load() || sold < w.delivered.Load() || (direct+sold)*rig.Cent != paid {
		w.Fatalf("%d of %d payments landed, the seller was paid for %d purchases and delivered %d, and %d minor units left the account",
			direct, w.proposed.Load(), sold, w.delivered.Load(), paid)
	}
}
