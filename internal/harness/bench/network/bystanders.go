package main

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/internal/module"
)

// sampleOffsets are when samples start, after the first block of a disturbance. They overlap, since it may be over in seconds.
var sampleOffsets = []time.Duration{250 * time.Millisecond, 3 * time.Second, 6250 * time.Millisecond, 9 * time.Second}

// bystanders are tasks that have no part in a disturbance. For each sample, one pays and another is closed. All have minted keys.
type bystanders struct {
	*world
	payers, closers []client.Task
	// usual is how long a payment takes with nothing else going on, by the phase at which it starts.
	usual map[time.Duration]time.Duration
}

// newBystanders leaves the network a real one.
func newBystanders(w *world) bystanders {
	count := len(sampleOffsets)
	tasks := w.mintTasks(2 * count)
	b := bystanders{w, tasks[:count], tasks[count:], map[time.Duration]time.Duration{}}
	w.slowDown()
	for i, offset := range sampleOffsets {
		if phase := offset % blockTime; b.usual[phase] == 0 {
			sleepUntil(nextPhase(phase))
			if b.usual[phase] = w.pay(b.payers[i]); b.usual[phase] == never {
				w.Fatalf("a payment was never made, with nothing else going on")
			}
		}
	}
	return b
}

// sample measures from the block at onset on, and reports the worst payment and the worst revocation.
func (b bystanders) sample(when string, onset time.Time) {
	payments, revocations := slices.Repeat([]time.Duration{never}, len(sampleOffsets)), slices.Repeat([]time.Duration{never}, len(sampleOffsets))
	var samples sync.WaitGroup
	for i, offset := range sampleOffsets {
		sleepUntil(onset.Add(offset))
		samples.Go(func() { payments[i] = b.pay(b.payers[i]) })
		samples.Go(func() { revocations[i] = b.revoke(b.closers[i]) })
	}
	samples.Wait()

	var payment, usual time.Duration
	var each []string
	for i, offset := range sampleOffsets {
		if u := b.usual[offset%blockTime]; i == 0 || ratio(payments[i], u) > ratio(payment, usual) {
			payment, usual = payments[i], u
		}
		each = append(each, fmt.Sprintf("at %s, %s and %s", offset, seconds(payments[i]), seconds(revocations[i])))
	}
	b.row("Another task's payment "+when, against(payment, usual), "usually "+seconds(usual))
	revocation := slices.Max(revocations)
	figure, blocks := seconds(revocation), ratio(revocation, blockTime)
	if revocation != never {
		figure += fmt.Sprintf(", %.1f blocks", blocks)
	}
	b.row("A revocation is sent", figure, "")
	b.note("payment and revocation %s", strings.Join(each, "; "))
}

// revoke closes a task, and returns how long it takes for a transaction that names its key to reach the node.
// The key is minted and has nothing to pay, so that can only be its revocation, as finish confirms.
func (b bystanders) revoke(task client.Task) time.Duration {
	began, key := time.Now(), common.HexToAddress(task.Key)
	b.closeTasks(task)
	sent, ok := b.proxy.await(began, func(c call) bool { return c.broadcasts(key) })
	if !ok {
		return never
	}
	return sent.sent.Sub(began) + roundTrip/2
}

// finish needs the books to match the chain, and the keys of all closed tasks to be revoked there.
func (b bystanders) finish(alsoClosed ...client.Task) {
	b.checkBooks()
	b.awaitKeys(slices.Concat(b.closers, alsoClosed), module.KeyRevoked, "revoked")
}
