package main

import (
	"context"
	"encoding/base64"
	"fmt"
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/internal/harness/bench/rig"
)

const (
	crowd = 300
	// absentSeller is only ever named. For /v1/payment-headers, the server makes no request.
	absentSeller = "https://seller.invalid"
	// These are the shortest and the longest that a voucher lasts.
	shortValidity, longValidity = 30 * time.Second, 5 * time.Minute
)

func afterTasksClose(w *world) {
	w.serve()
	tasks, b := w.mintTasks(crowd), newBystanders(w)
	b.sample(fmt.Sprintf("after %d tasks close", crowd), w.closeCrowd(tasks))
	b.finish(tasks...)
}

func afterVouchersExpire(w *world) {
	w.allowOrigin(absentSeller)
	w.serve()
	tasks, b := w.openTasks(crowd), newBystanders(w)
	lastSigned := w.takeVouchers(tasks, shortValidity)
	b.sample(fmt.Sprintf("after %d uncollected vouchers expire", crowd), lastSigned.Add(shortValidity).Truncate(blockTime))
	b.finish()
}

func afterVouchersTasksClose(w *world) {
	w.allowOrigin(absentSeller)
	w.serve()
	tasks, b := w.openTasks(crowd), newBystanders(w)
	w.takeVouchers(tasks, longValidity)
	b.sample(fmt.Sprintf("after the tasks of %d uncollected vouchers close", crowd), w.closeCrowd(tasks))
	b.finish(tasks...)
}

// closeCrowd closes tasks late in a block, so that samples follow closely, and returns the time of the next block.
func (w *world) closeCrowd(tasks []client.Task) time.Time {
	began := nextPhase(blockTime * 2 / 3)
	sleepUntil(began)
	w.closeTasks(tasks...)
	w.note("closing %d tasks took %s", len(tasks), seconds(time.Since(began)))
	return nextPhase(sampleOffsets[0]).Add(-sampleOffsets[0])
}

// takeVouchers has each task take a voucher that nobody will collect, and returns when the last was handed out.
func (w *world) takeVouchers(tasks []client.Task, validity time.Duration) (last time.Time) {
	offer := fmt.Appendf(nil, `{"x402Version": 2, "resource": {"url": %q}, "accepts": [{"scheme": "exact", "network": "eip155:%d",
		"amount": "%d", "asset": %q, "payTo": %q, "maxTimeoutSeconds": %.0f, "extra": {"name": "USDC", "version": "2"}}]}`,
		absentSeller, w.home.ID, rig.Cent, w.home.Token.Hex(), w.home.Payees[absentPayee].Hex(), validity.Seconds())
	w.hurry()
	began := time.Now()
	w.atOnce(len(tasks), func(ctx context.Context, i int) error {
		agent, purchase := w.as(tasks[i].AccessToken), client.Purchase{URL: absentSeller, Reason: "benchmark", IdempotencyKey: w.newID()}
		for ; ; time.Sleep(time.Second) {
			p, err := agent.PaymentHeader(ctx, purchase, base64.StdEncoding.EncodeToString(offer), nil)
			if err != nil || p.HeaderValue != "" {
				return err
			}
			if p.Status != client.Pending {
				return fmt.Errorf("a task got no voucher: %s %v %s", p.Status, p.Rules, p.Message)
			}
		}
	})
	last = time.Now()
	w.note("handing out %d vouchers took %s, on quick blocks", len(tasks), seconds(last.Sub(began)))
	w.slowDown()
	return last
}
