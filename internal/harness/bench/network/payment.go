package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/internal/harness/testkit"
)

const (
	phaseCount = 8
)

func firstPayments(w *world) {
	plain := newPlainSender(w)
	w.serve()
	w.timePayments("A task's first payment", plain, w.openTasks(phaseCount))
}

func laterPayments(w *world) {
	plain := newPlainSender(w)
	w.serve()
	task := w.openTasks(1)
	w.pay(task[0])
	w.timePayments("A later payment", plain, slices.Repeat(task, phaseCount))
}

// timePayments has each of tasks pay at another phase of the block, just as a plain transfer starts.
func (w *world) timePayments(work string, plain plainSender, tasks []client.Task) {
	lastPaid := time.Now()
	w.slowDown()
	ours, theirs := make([]time.Duration, len(tasks)), make([]time.Duration, len(tasks))
	var calls [][]call
	for i, phase := range evenPhases(len(tasks)) {
		sleepUntil(lastPaid.Add(w.home.Config.Prices.CacheFor))
		sleepUntil(nextPhase(phase))
		var transfer sync.WaitGroup
		transfer.Go(func() { theirs[i] = plain.transfer() })
		began := time.Now()
		ours[i] = w.pay(tasks[i])
		calls, lastPaid = append(calls, w.proxy.since(began)), time.Now()
		if transfer.Wait(); ours[i] == never {
			break
		}
	}
	our, their := mean(ours), mean(theirs[:len(calls)])
	w.row(work+", start to paid", against(our, their), "plain transfer "+seconds(their))
	w.reportCalls("RPC calls for it", calls)
	w.checkBooks()
}

// payCommand counts the calls of whole `purser pay` processes. A server only opens the tasks, and later shows the books.
func payCommand(w *world) {
	w.serve()
	tasks := w.openTasks(phaseCount / 2)
	w.server.Kill()
	w.slowDown()
	for _, kind := range []string{"first", "later"} {
		var calls [][]call
		var times []time.Duration
		for i, phase := range evenPhases(len(tasks)) {
			sleepUntil(nextPhase(phase))
			began := time.Now()
			w.runPay(tasks[i])
			calls, times = append(calls, w.proxy.since(began)), append(times, time.Since(began))
		}
		w.reportCalls("RPC calls of `purser pay`, a "+kind+" payment", calls)
		w.note("the process of a %s payment takes %s", kind, seconds(mean(times)))
	}
	w.hurry()
	w.serve()
	w.checkBooks()
}

func (w *world) runPay(task client.Task) {
	proposal, err := json.Marshal(w.proposal(task))
	testkit.Check(w, err)
	ctx, cancel := context.WithTimeout(w.ctx, *patience)
	defer cancel()
	pay := exec.CommandContext(ctx, *binary, "pay", "--home", w.home.Dir, "--json")
	pay.Env, pay.Stdin = append(os.Environ(), "PURSER_RPC=", "PURSER_DATABASE="), bytes.NewReader(proposal)
	if output, err := pay.CombinedOutput(); err != nil {
		w.Fatalf("purser pay: %v: %s", err, output)
	}
}

// reportCalls takes the calls of each payment.
func (w *world) reportCalls(work string, payments [][]call) {
	all, most := slices.Concat(payments...), 0
	for _, calls := range payments {
		most = max(most, len(calls))
	}
	w.row(work, fmt.Sprintf("mean %.1f, most %d", float64(len(all))/float64(len(payments)), most), "")
	w.note("%s, mean by method: %s", work, byMethod(all, len(payments)))
}
