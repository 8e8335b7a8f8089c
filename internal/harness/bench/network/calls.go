package main

import (
	"fmt"
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/harness/testkit"
)

// These scenarios count what else adds to a provider's bill.

const callSamples = 6

// countCalls runs work several times, each alone and with the price no longer cached, and reports the calls that it caused.
func (w *world) countCalls(name string, work func()) {
	var calls []call
	for _, phase := range evenPhases(callSamples) {
		time.Sleep(w.home.Config.Prices.CacheFor)
		sleepUntil(nextPhase(phase))
		began := time.Now()
		work()
		calls = append(calls, w.proxy.since(began)...)
	}
	w.rows = append(w.rows, fmt.Sprintf("RPC calls %s\tmean %.1f\t\t", name, float64(len(calls))/callSamples))
	w.note("RPC calls %s, mean by method: %s", name, byMethod(calls, callSamples))
}

func (w *world) countIdleCalls(name string) {
	// A new server has logs to catch up on.
	w.awaitPoll()
	from := w.awaitPoll()
	sleepUntil(from.Add(*idleWindow))
	window := w.awaitPoll().Sub(from)
	w.rows = append(w.rows, fmt.Sprintf("RPC calls %s\t%.0f an hour\t\t", name, float64(len(w.proxy.since(from)))/window.Hours()))
}

func (w *world) countProbes(suffix string) {
	for _, path := range []string{"/metrics", "/readyz"} {
		w.countCalls("for "+path+suffix, func() { testkit.Check(w, w.server.Call(path, w.server.Admin, "", nil)) })
	}
}

func probesAndPurchases(w *world) {
	s := openShop(w)
	w.serve()
	s.stock()
	task := w.openTasks(1)[0]
	w.slowDown()
	w.countCalls("for a purchase, until it is booked", func() {
		got, err := w.as(task.AccessToken).Fetch(w.ctx, client.Purchase{URL: s.url, Reason: "benchmark"}, *patience/2)
		if err != nil || got.Decision == nil || got.Status != client.Paid {
			w.Fatalf("a purchase was not booked: %+v, %v", got, err)
		}
	})
	w.countProbes("")
	w.checkBooks()
}

func twoReplicas(w *world) {
	w.serve()
	w.serve()
	task := w.openTasks(1)[0]
	w.pay(task)
	w.slowDown()
	w.countCalls("for a payment, with two replicas", func() { w.pay(task) })
	w.countIdleCalls("of two idle replicas")
	w.checkBooks()
}

func twoPurses(w *world) {
	chain := w.home.Config.Chain
	w.home.AddPurse("second", nil, deploy.DevPurseOptions{Symbol: "EURC", ModuleVersion: w.home.Config.ModuleVersion})
	w.home.Config.Chain = chain
	w.serve()
	w.slowDown()
	w.countIdleCalls("of an idle server with two purses on one chain")
	w.countProbes(", with two purses")
}
