package main

import (
	"fmt"
	"math/big"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/internal/harness/bench/rig"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
)

const (
	// purchasePhases is few enough for the first stock to last.
	purchasePhases = 20
)

// newTasksPurchases has new tasks each buy once and close, at another phase of the block, just as a plain key buys.
func newTasksPurchases(w *world) {
	// Each buyer has a facilitator of its own, so neither waits for the other.
	s, plain := openShop(w), x402test.StartPlainBuyer(w)
	plainURL := w.openSeller(plainPayee) + centPath
	w.home.USDC.Mint(plain.Address, 1000*rig.Cent)
	plain.Buy(plainURL)
	w.serve()
	s.stock()
	w.slowDown()

	from := w.home.Head().Number.Uint64()
	var calls []call
	var ours, theirs []time.Duration
	var tasks []client.Task
	for _, phase := range evenPhases(purchasePhases) {
		task := w.openTasks(1)[0]
		// What the server read to open the task must not pass for fresh.
		time.Sleep(time.Second)
		sleepUntil(nextPhase(phase))
		var other sync.WaitGroup
		other.Go(func() { theirs = append(theirs, plain.Buy(plainURL)) })
		start := time.Now()
		s.mustBuy(task)
		ours, tasks = append(ours, time.Since(start)), append(tasks, task)
		calls = append(calls, w.proxy.since(start)...)
		other.Wait()
		w.closeTasks(task)
	}
	our, their := mean(ours), mean(theirs)
	w.row("A new task's first purchase", against(our, their), "plain key "+seconds(their))

	w.checkBooks()
	if rig.ModuleVersion() == module.V1 {
		w.awaitKeys(tasks, module.KeyRevoked, "revoked")
	}
	revoked, err := w.home.Client.FilterLogs(w.ctx, ethereum.FilterQuery{
		FromBlock: new(big.Int).SetUint64(from), Addresses: []common.Address{w.home.Module},
		Topics: [][]common.Hash{{module.Binding.GetABI().Events["Revoked"].ID, modulev2.Binding.GetABI().Events["Revoked"].ID}},
	})
	testkit.Check(w, err)
	sent, _ := rig.GasAfter(w.home.Home, from)
	w.row(fmt.Sprintf("Keys revoked for those %d tasks, closed on delivery", len(tasks)), fmt.Sprint(len(revoked)), "")
	w.note("the relayer sent %d transactions, of %d gas in all", sent.Transactions, sent.Used)
	w.note("RPC calls during a purchase, mean by method: %s", byMethod(calls, len(tasks)))
}

// stock makes a first purchase, which on version 2 leaves spare slots.
func (s *shop) stock() {
	s.mustBuy(s.openTasks(1)[0])
	s.checkBooks()
	if rig.ModuleVersion() == module.V2 {
		m, err := modulev2.Reader{Chain: s.home.Client, Module: s.home.Module, Account: s.home.Account}.Mandate(s.ctx, nil)
		if testkit.Check(s, err); m.Ceiling.Held.Int64() <= rig.Cent {
			s.Fatalf("a purchase left no spare slots: %+v", m.Rolls)
		}
	}
}

func (s *shop) mustBuy(task client.Task) {
	if !s.buy(task) {
		s.Fatalf("a purchase was not delivered: %v", s.troubles)
	}
}
