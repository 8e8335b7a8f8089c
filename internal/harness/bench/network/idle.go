package main

import (
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"time"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/harness/bench/rig"
	"github.com/purserhq/purser/internal/harness/testkit"
)

const (
	// rareWorkEvery is the period of a server's least frequent work.
	rareWorkEvery = 10 * time.Minute
	// pollGap is the silence that parts one poll's calls from the next one's.
	pollGap = 500 * time.Millisecond
)

// idleServer counts the calls of a server that has open tasks, stocked slots and nothing to do, and then robs its account.
func idleServer(w *world) {
	// Asking for the status makes a server read the chain, so the alarm comes by webhook.
	alarms, secret := w.listenForDiscrepancies()
	s := openShop(w)
	w.serve(secret)
	w.pay(w.openTasks(1)[0])
	s.stock()
	w.slowDown()

	// The window holds whole periods, from the end of one poll to the end of another.
	from := w.awaitPoll()
	sleepUntil(from.Add(*idleWindow))
	window := w.awaitPoll().Sub(from)
	calls := w.proxy.since(from)
	hourly := float64(len(calls)) / window.Hours()
	w.row("RPC calls of an idle server", fmt.Sprintf("%.0f an hour", hourly), "")
	w.note("%d calls in %s: %s", len(calls), window.Round(time.Second), byMethod(calls, 1))
	if window < rareWorkEvery {
		w.note("that is too short to include what a server does every %.0f minutes; for that, pass -idle %.0[1]fm", rareWorkEvery.Minutes())
	}

	stolenAt, noticed := w.steal(), never
	select {
	case at := <-alarms:
		if noticed = at.Sub(stolenAt); noticed < 0 {
			w.Fatalf("the server reported a discrepancy before the theft")
		}
	case <-time.After(*patience):
	}
	w.row("A theft just after a poll, from its block to the webhook", seconds(noticed), "")
	var status struct {
		Discrepancies []struct{ AmountMinor string }
	}
	testkit.Check(w, w.server.Call("/v1/status", w.server.Admin, "", &status))
	isTheft := func(d struct{ AmountMinor string }) bool { return d.AmountMinor == fmt.Sprint(rig.Cent) }
	if w.received(thiefsPayee) != 1 || !slices.ContainsFunc(status.Discrepancies, isTheft) {
		w.Fatalf("the thief took %d cents, and the server's status is %+v", w.received(thiefsPayee), status)
	}
}

// awaitPoll returns once the server has next read the logs, and fallen silent if it ever does.
func (w *world) awaitPoll() time.Time {
	if _, ok := w.proxy.await(time.Now(), readsLogs); !ok {
		w.Fatalf("an idle server read no logs for %s", *patience)
	}
	eventually(50*time.Millisecond, func() bool { return len(w.proxy.since(time.Now().Add(-pollGap))) == 0 })
	return time.Now()
}

// steal spends a cent with a fresh key that the issuer's key granted, and returns the time of its block.
func (w *world) steal() time.Time {
	ctx, thief := w.home.Context(), w.home.Bypass()
	session, err := thief.NewSession(ctx, w.home.Keystore.Issuer, rig.Cent, time.Hour)
	testkit.Check(w, err)
	receipt, err := thief.Pay(ctx, session, bypass.Payment(w.home.Payees[thiefsPayee], rig.Cent))
	testkit.Check(w, err)
	block, err := w.home.Client.HeaderByNumber(ctx, receipt.BlockNumber)
	testkit.Check(w, err)
	// The chain's clock may be a little off, so count back from its newest block by the machine's.
	return time.Now().Truncate(blockTime).Add(time.Unix(int64(block.Time), 0).Sub(w.home.Now()))
}

// listenForDiscrepancies adds a webhook to the config. It returns when the first notice came, and the variable that the server needs.
func (w *world) listenForDiscrepancies() (alarms <-chan time.Time, variable string) {
	const name = "PURSER_WEBHOOK_SECRET"
	first := make(chan time.Time, 1)
	hook := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var notice struct{ Type string }
		if json.NewDecoder(r.Body).Decode(&notice) == nil && notice.Type == "discrepancy" {
			select {
			case first <- time.Now():
			default:
			}
		}
	}))
	w.Cleanup(hook.Close)
	w.home.Config.Webhooks = []config.Webhook{{URL: hook.URL, SecretEnv: name}}
	return first, name + "=whsec_" + base64.StdEncoding.EncodeToString([]byte(rand.Text()))
}
