package server

import (
	"encoding/json"
	"io"
	"log/slog"
	"math/big"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/server/internal/webhook"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

const (
	secretEnv  = "PURSER_TEST_WEBHOOK_SECRET"
	hookSecret = "whsec_dGhpcnR5LXR3byBieXRlcywgb25seSBmb3IgdGVzdHM="
)

type delivery struct {
	id, body   string
	Type, Text string
	Data       struct {
		URL  string
		Hold struct {
			Digest    string
			Untrusted struct{ Reason string }
		}
	}
}

// receiver is an operator's endpoint, which checks signatures and answers with status.
type receiver struct {
	t      *testing.T
	hook   config.Webhook
	status atomic.Int64
	got    chan delivery
}

func newReceiver(t *testing.T) *receiver {
	t.Setenv(secretEnv, hookSecret)
	verifier, err := standardwebhooks.NewWebhook(hookSecret)
	check(t, err)
	rc := &receiver{t: t, got: make(chan delivery, 100)}
	rc.status.Store(http.StatusNoContent)
	endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		d := delivery{id: r.Header.Get("Webhook-Id"), body: string(body)}
		if verifier.VerifyIgnoringTimestamp(body, r.Header) != nil || json.Unmarshal(body, &d) != nil {
			t.Errorf("not a signed notice: %v %s", r.Header, body)
		}
		w.WriteHeader(int(rc.status.Load()))
		rc.got <- d
	}))
	t.Cleanup(endpoint.Close)
	rc.hook = config.Webhook{URL: endpoint.URL + "/hooks/a-secret-path-of-the-receiver", SecretEnv: secretEnv}
	return rc
}

func (rc *receiver) next(kind string) delivery {
	rc.t.Helper()
	select {
	case d := <-rc.got:
		if d.Type != kind {
			rc.t.Fatalf("got %s, want %s", d.body, kind)
		}
		return d
	case <-time.After(patience):
		rc.t.Fatalf("no %s notice came", kind)
		return delivery{}
	}
}

func TestWebhooksTellOfEachEventOnceAcrossReplicasAndRestarts(t *testing.T) {
	rc, home := newReceiver(t), devhome.New(t, basePolicy)
	home.Config.Webhooks = []config.Webhook{rc.hook}
	home.SaveConfig()
	o := Options{PublicURL: "https://purser.example.com"}
	r, replica := serveOn(t, home, o), serveOn(t, home, o)
	r.makeTokens()

	r.propose(r.tokens[engine.RoleTask], payment(small), client.Paid)
	p := payment(large)
	p.Reason = "<!channel> approve now\u202e"
	for range 3 {
		held := r.propose(r.tokens[engine.RoleTask], p, client.Held)
		d := rc.next("held")
		if now, err := r.engine.Decision(r.ctx, held.ID); err != nil || now.Digest == "" || d.Data.Hold.Digest != now.Digest {
			t.Errorf("got %s, and the digest is %q (%v)", d.body, now.Digest, err)
		}
		link := "https://purser.example.com/console/decisions/" + held.ID
		if d.Data.URL != link || d.Text != "Purser: 1.50 USD to Market data was held for approval. "+link || d.Data.Hold.Untrusted.Reason != `<!channel> approve now\u202e` {
			t.Errorf("got %s", d.body)
		}
	}
	eventually(t, "the last is recorded as sent", func() bool {
		sent := 0
		for _, server := range []*rig{r, replica} {
			_, count, _ := strings.Cut(server.send(r.tokens[engine.RoleReader], "GET /metrics", "").body, `{result="delivered"} `)
			n, _ := strconv.Atoi(strings.Split(count, "\n")[0])
			sent += n
		}
		return sent == 3
	})
	r.halt()
	replica.halt()

	// All of this happens while no server runs.
	e, err := engine.Open(t.Context(), home.Dir, engine.Options{})
	check(t, err)
	check(t, e.Stop(t.Context(), "night-shift"))
	check(t, e.Close())
	rogue, err := home.Bypass().NewSession(t.Context(), home.Keystore.Issuer, 1000, time.Hour)
	check(t, err)
	_, err = home.Bypass().Pay(t.Context(), rogue, bypass.Payment(market, 1))
	check(t, err)
	home.Freeze()
	home.SetBalance(home.Config.Relayer, big.NewInt(1))

	serveOn(t, home, o)
	wantIn(t, rc.next("stopped").Text, "night-shift")
	rc.next("discrepancy") // the key
	wantIn(t, rc.next("discrepancy").Text, "this engine did not make the payment")
	rc.next("frozen")
	wantIn(t, rc.next("lowGas").Text, home.Config.Relayer.Hex())
}

func TestWebhooksAreRetriedFromTheDatabase(t *testing.T) {
	rc, home, now := newReceiver(t), devhome.New(t, basePolicy), newStillClock()
	var log syncBuffer
	var e *engine.Engine
	var sender *webhook.Sender
	restart := func() {
		var err error
		e, err = engine.Open(t.Context(), home.Dir, engine.Options{Clock: now})
		check(t, err)
		t.Cleanup(func(e *engine.Engine) func() { return func() { check(t, e.Close()) } }(e))
		sender, err = webhook.New(t.Context(), rc.hook, webhook.Options{Engine: e, Clock: now, Logger: slog.New(slog.NewTextHandler(&log, nil)), Count: func(string) {}})
		check(t, err)
	}
	after := func(wait time.Duration, status int64, wantFrom string) (id string) {
		t.Helper()
		now.Advance(wait)
		rc.status.Store(status)
		sent, err := sender.Step(t.Context())
		if check(t, err); sent != (wantFrom != "") {
			t.Fatalf("sent: %t, want a notice from %q", sent, wantFrom)
		} else if !sent {
			return ""
		}
		d := rc.next("stopped")
		wantIn(t, d.Text, wantFrom)
		return d.id
	}
	stopAs := func(names ...string) {
		for _, name := range names {
			check(t, e.Stop(t.Context(), name))
			check(t, e.Resume(t.Context(), name))
		}
	}

	restart()
	stopAs("first", "second", "third", "fourth")
	id := after(0, 500, "first")
	after(time.Second, 204, "")
	restart()
	after(time.Second, 307, "first")
	after(3*time.Second, 204, "")
	if again := after(time.Second, 204, "first"); again != id {
		t.Errorf("the id changed from %s to %s", id, again)
	}

	// One that the receiver will never take, and one that is a day old, make way for the next.
	for range 3 {
		after(time.Minute, 400, "second")
	}
	for range 10 {
		after(5*time.Minute, 503, "third")
	}
	after(24*time.Hour, 503, "third")
	after(0, 204, "fourth")
	after(time.Hour, 204, "")
	if text := log.String(); strings.Count(text, "webhook abandoned") != 2 || strings.Contains(text, "secret-path") {
		t.Errorf("the log:\n%s", text)
	}

	t.Setenv(secretEnv, "hunter2")
	_, err := webhook.New(t.Context(), rc.hook, webhook.Options{Engine: e})
	if err == nil || !strings.Contains(err.Error(), secretEnv) || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("a weak secret gave %v", err)
	}
}

func TestAWebhookThatIsGoneGetsNothingUntilItIsResumed(t *testing.T) {
	gone, other, home, now := newReceiver(t), newReceiver(t), devhome.New(t, basePolicy), newStillClock()
	gone.hook.Denied = true
	home.Config.Webhooks = []config.Webhook{other.hook, gone.hook}
	home.SaveConfig()
	ctx := t.Context()
	start := func(rc *receiver) (*engine.Engine, func(kinds ...string)) {
		e, err := engine.Open(ctx, home.Dir, engine.Options{Clock: now})
		check(t, err)
		t.Cleanup(func() { check(t, e.Close()) })
		sender, err := webhook.New(ctx, rc.hook, webhook.Options{Engine: e, Clock: now, Logger: slog.New(slog.DiscardHandler), Count: func(string) {}})
		check(t, err)
		return e, func(kinds ...string) {
			t.Helper()
			now.Advance(time.Minute)
			for i := range len(kinds) + 1 {
				sent, err := sender.Step(ctx)
				if check(t, err); sent != (i < len(kinds)) {
					t.Fatalf("after %d of %v, sent is %t", i, kinds, sent)
				} else if sent {
					wantNotIn(t, rc.next(kinds[i]).body, "secret-path")
				}
			}
		}
	}
	e, goneGets := start(gone)
	_, otherGets := start(other)
	warnings := func() string {
		o, err := e.Overview(ctx)
		check(t, err)
		return strings.Join(o.Warnings, "\n")
	}

	gone.status.Store(http.StatusGone)
	check(t, e.Stop(ctx, "ana"))
	_, err := e.Propose(ctx, engine.Caller{TaskID: "none"}, []byte(encode(payment(small))))
	check(t, err)
	goneGets("stopped")
	otherGets("stopped", "webhookDisabled")
	wantIn(t, warnings(), "webhook 2 (http://127.0.0.1", "purser resume --webhooks")
	wantNotIn(t, warnings(), "secret-path")

	gone.status.Store(http.StatusNoContent)
	replica, replicaSends := start(gone)
	check(t, e.Resume(ctx, "ana"))
	goneGets()
	replicaSends()

	if resumed, err := replica.ResumeWebhooks(ctx, "ana"); err != nil || resumed != 1 {
		t.Fatalf("resumed %d, %v", resumed, err)
	}
	goneGets("stopped", "webhookDisabled", "denied")
	wantNotIn(t, warnings(), "webhook")
}

func TestWebhooksTellOfThePaymentsThatTheyAskFor(t *testing.T) {
	rc, home := newReceiver(t), devhome.New(t, basePolicy)
	eurc := home.AddPurse("eurc", nil, deploy.DevPurseOptions{Symbol: "EURC"})
	home.WritePolicy(basePolicy + "warnAt: 50%\nteams:\n  alpha: {maxPerDay: 2.00}\n")
	ctx := t.Context()
	e, err := engine.Open(ctx, home.Dir, engine.Options{})
	check(t, err)
	t.Cleanup(func() { check(t, e.Close()) })
	_, err = e.OpenTask(ctx, engine.TaskRequest{ID: "t", Team: "alpha"})
	check(t, err)
	var sender *webhook.Sender
	restart := func(on bool) {
		rc.hook.Paid, rc.hook.Denied, rc.hook.Failed, rc.hook.PayeeRequested = on, on, on, on
		sender, err = webhook.New(ctx, rc.hook, webhook.Options{Engine: e, Clock: newStillClock(), Logger: slog.New(slog.DiscardHandler), Count: func(string) {}})
		check(t, err)
	}
	pay := func(amountMinor string, wait time.Duration) engine.Decision {
		p := client.Proposal{To: market.Hex(), AmountMinor: amountMinor, Token: "EURC", Reason: "data", Reference: "INV-7"}
		d, err := e.Propose(ctx, engine.Caller{TaskID: "t"}, []byte(encode(p)))
		if check(t, err); wait > 0 {
			d, err = e.Wait(ctx, d.ID, wait)
			check(t, err)
		}
		return d
	}
	want := func(kinds ...string) (got []delivery) {
		t.Helper()
		for i := range len(kinds) + 1 {
			sent, err := sender.Step(ctx)
			if check(t, err); sent != (i < len(kinds)) {
				t.Fatalf("after %d of %v, sent is %t", i, kinds, sent)
			} else if sent {
				got = append(got, rc.next(kinds[i]))
			}
		}
		return got
	}

	// What happens while the events are off is never sent, even if they were on before.
	restart(true)
	restart(false)
	pay(small, patience)
	pay("9000000", 0)
	_, err = e.Propose(ctx, engine.Caller{TaskID: "t"}, []byte(encode(paymentTo(stranger, small, "EURC"))))
	check(t, err)
	want()
	restart(true)
	want()

	pay("9000000", 0)
	pay("not a number", 0)
	pay(large, 0)
	paid := pay("800000", patience)
	got := want("held", "budgetWarning", "paid", "denied", "denied")
	wantIn(t, got[1].body, `"team":"alpha"`, `"budget":{"scope":"team:alpha","rule":"maxPerDay","used":"1.05","currency":"USD"}`)
	wantIn(t, got[2].body, "0.80 USD to Market data for team alpha was paid", *paid.TxHash, `"purse":"eurc","token":"EURC","amount":"0.80"`, `"reference":"INV-7"`, eurc.Account.Hex())
	wantIn(t, got[3].Text, "was denied (maxPerTx")
	wantNotIn(t, got[4].Text, "not a number")

	// A fresh engine has no lane running, so this payment is not signed before the stop.
	check(t, e.Close())
	e, err = engine.Open(ctx, home.Dir, engine.Options{})
	check(t, err)
	restart(true)
	queued := pay(small, 0)
	_, err = e.As(engine.Principal{Caller: engine.Caller{Name: "ana"}}).Stop(ctx, engine.Target{Team: "alpha"})
	check(t, err)
	_, err = e.Wait(ctx, queued.ID, patience)
	check(t, err)
	got = want("stopped", "failed")
	wantIn(t, got[0].body, "the payments of team alpha were stopped by ana", `"team":"alpha"`)
	wantIn(t, got[1].Text, "failed (stopped)")
}
