package main

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/internal/harness/bench/rig"
	"github.com/purserhq/purser/internal/module"
)

const (
	crowd = 300
	// absentSeller is only ever named. For /v1/payment-headers, the server makes no request.
	absentSeller = "https://seller.invalid"
	// These are the shortest and the longest that a voucher lasts.
	shortestValidity, longestValidity = 30 * time.Second, 5 * time.Minute
	// handingOut is how long the vouchers of a crowd usually take.
	handingOut = 15 * time.Second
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
	lastExpiry := w.takeVouchers(tasks, time.Now().Add(handingOut+shortestValidity))
	b.sample(fmt.Sprintf("after %d uncollected vouchers expire", crowd), lastExpiry.Truncate(blockTime))
	b.finish()
}

func afterVouchersTasksClose(w *world) {
	w.allowOrigin(absentSeller)
	w.serve()
	tasks, b := w.openTasks(crowd), newBystanders(w)
	w.takeVouchers(tasks, time.Now().Add(longestValidity))
	b.sample(fmt.Sprintf("after the tasks of %d uncollected vouchers close", crowd), w.closeCrowd(tasks))
	if rig.ModuleVersion() == module.V2 {
		// Each voucher has a key of its own. They last longer than finish waits, so only revoking those can settle the books.
		tasks = nil
	}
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

// takeVouchers has each task take a voucher that nobody will collect, and returns when the last of them expires.
// Handing out so many takes a while, so each is asked to last until the same end, or else as briefly as it can.
func (w *world) takeVouchers(tasks []client.Task, end time.Time) (lastExpiry time.Time) {
	const together = 50
	w.hurry()
	began, turns, expiries := time.Now(), make(chan struct{}, together), make([]int64, len(tasks))
	w.atOnce(len(tasks), func(ctx context.Context, i int) (err error) {
		turns <- struct{}{}
		defer func() { <-turns }()
		expiries[i], err = w.takeVoucher(ctx, tasks[i], max(time.Until(end), shortestValidity))
		return err
	})
	last := slices.Max(expiries)
	w.note("handing out %d vouchers took %s on quick blocks, and they expire within %d s of each other",
		len(tasks), seconds(time.Since(began)), last-slices.Min(expiries))
	w.slowDown()
	return time.Unix(last, 0)
}

// takeVoucher returns when the voucher expires, in Unix seconds.
func (w *world) takeVoucher(ctx context.Context, task client.Task, validity time.Duration) (int64, error) {
	offer := base64.StdEncoding.EncodeToString(fmt.Appendf(nil, `{"x402Version": 2, "resource": {"url": %q}, "accepts": [{"scheme": "exact",
		"network": "eip155:%d", "amount": "%d", "asset": %q, "payTo": %q, "maxTimeoutSeconds": %.0f, "extra": {"name": "USDC", "version": "2"}}]}`,
		absentSeller, w.home.ID, rig.Cent, w.home.Token.Hex(), w.home.Payees[absentPayee].Hex(), validity.Seconds()))
	agent, purchase := w.as(task.AccessToken), client.Purchase{URL: absentSeller, Reason: "benchmark", IdempotencyKey: w.newID()}
	for ; ; time.Sleep(time.Second) {
		p, err := agent.PaymentHeader(ctx, purchase, offer, nil)
		switch {
		case err != nil:
			return 0, err
		case p.HeaderValue != "":
			return expiryOf(p.HeaderValue)
		case p.Status != client.Pending:
			return 0, fmt.Errorf("a task got no voucher: %s %v %s", p.Status, p.Rules, p.Message)
		}
	}
}

func expiryOf(header string) (int64, error) {
	var voucher struct {
		Payload struct {
			Authorization struct{ ValidBefore json.Number }
		}
	}
	if err := json.NewDecoder(base64.NewDecoder(base64.StdEncoding, strings.NewReader(header))).Decode(&voucher); err != nil {
		return 0, fmt.Errorf("read a payment header: %w", err)
	}
	return voucher.Payload.Authorization.ValidBefore.Int64()
}
