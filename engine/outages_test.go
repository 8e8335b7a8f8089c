package engine_test

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

const quarterSecond = 250 * time.Millisecond

func TestABroadcastOutlastsEachFault(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	backoff := []time.Duration{quarterSecond, 2 * quarterSecond}
	faults := []struct {
		name  string
		fault faultproxy.Fault
		waits []time.Duration
	}{
		// Five seconds in all would make it due to be sent again.
		{"429", faultproxy.Throttle(2 * time.Second), []time.Duration{2 * time.Second, 2 * time.Second}},
		{"500", faultproxy.Status(http.StatusInternalServerError), backoff},
		{"503", faultproxy.Status(http.StatusServiceUnavailable), backoff},
		{"reset", faultproxy.Reset(), backoff},
		{"wrong shape", faultproxy.WrongShape(), backoff},
		{"lost reply", faultproxy.LoseReply(), backoff},
		{"hang", faultproxy.Hang(), backoff[:1]}, // Each takes the real ten seconds to time out.
	}
	for _, f := range faults {
		id := s.reserve("task", market, "1000")
		s.proxy.Inject(faultproxy.Rule{Method: sendRaw, Times: len(f.waits), Fault: f.fault})
		// Whole seconds leave the waits without jitter.
		s.clock.Advance(time.Second - time.Duration(s.clock.Now().Nanosecond()))
		sent, slept := s.proxy.Count(sendRaw), len(s.clock.Slept())
		s.step()
		if attempts, waits := s.proxy.Count(sendRaw)-sent, s.clock.Slept()[slept:]; attempts != len(f.waits)+1 || !slices.Equal(waits, f.waits) {
			t.Errorf("%s: %d attempts with waits of %v, want waits of %v", f.name, attempts, waits, f.waits)
		}
		s.wantPaid(s.await(id))
	}
	s.wantMined(uint64(len(faults)))
	s.wantBalance(market, 7000)
	s.wantBooks("7000")
}

func TestWhenRetriesRunOutStateIsKept(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	id := s.reserve("task", market, "250000")
	// An engine that knows the mandate would try a simulation as well.
	s.restart()
	s.proxy.Inject(faultproxy.Rule{Fault: faultproxy.Status(http.StatusServiceUnavailable)})
	calls := s.proxy.Count("")
	denied := s.payTo(market, "1")
	s.want(denied, engine.StatusDenied, engine.LayerSimulation, "unavailable")
	if want := []time.Duration{quarterSecond, 2 * quarterSecond, time.Second}; s.proxy.Count("")-calls != 4 || !slices.Equal(s.clock.Slept(), want) {
		t.Errorf("%d calls with waits of %v", s.proxy.Count("")-calls, s.clock.Slept())
	}
	s.wantPending(s.await(id), "gave up after 4 attempts")

	s.proxy.Heal()
	s.proxy.Inject(faultproxy.Rule{Fault: faultproxy.Hang()})
	d, err := s.Wait(s.ctx, id, 100*time.Millisecond)
	check(t, err)
	s.wantPending(d, "did not answer in time")
	s.wantBudget("0.00", "0.25")

	s.proxy.Heal()
	s.restart()
	s.wantPaid(s.await(id))
	s.wantBooks("250000")
}

func TestFailoverSkipsDeadNodesAndOtherChains(t *testing.T) {
	t.Parallel()
	home := devhome.New(t, plainPolicy)
	otherChain, spare := proxyTo(t, testkit.StartAnvil(t, testkit.ChainID(999)).URL), proxyTo(t, home.URL)
	s := stageOn(t, home, func(c *config.Config) { c.Chain.RPC = []string{otherChain.URL(), c.Chain.RPC[0], spare.URL()} })

	s.proxy.Inject(faultproxy.Rule{Method: sendRaw, Fault: faultproxy.LoseReply()})
	s.send(market, "250000")
	if spare.Count(sendRaw) != 1 || len(s.clock.Slept()) != 0 {
		t.Errorf("the spare node got %d broadcasts, after waits of %v", spare.Count(sendRaw), s.clock.Slept())
	}
	s.wantBooks("250000")

	home.Config.Chain.RPC = []string{otherChain.URL()}
	home.SaveConfig()
	s.restart()
	s.want(s.payTo(market, "1"), engine.StatusDenied, engine.LayerChain, "wrongChain")
	if otherChain.Count("") != otherChain.Count("eth_chainId") {
		t.Error("the other chain was asked for more than its id")
	}
}

func TestAPriceOutageStopsNewPaymentsOnly(t *testing.T) {
	t.Parallel()
	home := devhome.New(t, plainPolicy)
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"usd-coin":{"usd":1,"last_updated_at":%d}}`, home.Now().Unix()-10)
	}))
	defer service.Close()
	prices := proxyTo(t, service.URL)
	s := stageOn(t, home, func(c *config.Config) {
		c.Prices.Sources = []config.PriceSource{{CoinGecko: &config.CoinGecko{CoinID: "usd-coin", BaseURL: prices.URL(), MaxAge: time.Hour}}}
	})
	id := s.reserve("task", market, "250000")

	prices.Inject(faultproxy.Rule{Fault: faultproxy.Status(http.StatusServiceUnavailable)})
	s.clock.Advance(16 * time.Second)
	s.want(s.payTo(market, "1"), engine.StatusDenied, engine.LayerPrice, "noPrice")
	s.wantPaid(s.await(id))
	s.wantBooks("250000")

	prices.Heal()
	s.clock.Advance(time.Minute)
	s.wantPaid(s.payTo(market, "1"))
	s.wantBalance(market, 250001)
}

// endingClock ends a context once it has been slept on for long enough.
type endingClock struct {
	*clock.Manual
	at  time.Time
	end context.CancelFunc
}

func (c endingClock) Sleep(ctx context.Context, d time.Duration) error {
	if c.Now().After(c.at) {
		c.end()
	}
	return c.Manual.Sleep(ctx, d)
}

// runFor runs a server's loop for so long on the stage's clock, and returns its log.
func (s *stage) runFor(d time.Duration) string {
	var log bytes.Buffer
	ctx, end := context.WithCancel(s.ctx)
	defer end()
	server, err := engine.Open(s.ctx, s.home.Dir, engine.Options{
		Clock: endingClock{s.clock, s.clock.Now().Add(d), end}, Logger: slog.New(slog.NewTextHandler(&log, nil)),
	})
	check(s.t, err)
	server.Run(ctx)
	check(s.t, server.Close())
	return log.String()
}

func TestAServerBacksOffAndLogsAnOutageOnce(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	id := s.reserve("task", market, "250000")
	s.proxy.Inject(faultproxy.Rule{Method: "eth_estimateGas", Fault: faultproxy.RPCError(-32601, "out of order")})
	log := s.runFor(20 * time.Second)
	// It tries after 0, 0.5, 1.5, 3.5, 7.5 and 15.5 seconds.
	if tries := s.proxy.Injected(); tries != 6 || strings.Count(log, "out of order") != 1 {
		t.Errorf("%d tries, and the log:\n%s", tries, log)
	}
	s.proxy.Heal()
	s.runFor(time.Minute)
	s.wantPaid(s.decision(id))
}

func TestNothingShowsAnRPCSecret(t *testing.T) {
	t.Parallel()
	const secret = "Zq8xK2mVtR5wLp0s"
	s := newStage(t, func(c *config.Config) {
		c.Chain.RPC[0] = strings.Replace(c.Chain.RPC[0], "//", "//user:pw"+secret+"@", 1) + "/v2/" + secret + "?key=k" + secret
	})
	url := s.home.Config.Chain.RPC[0]
	id := s.reserve("task", market, "250000")

	var shown strings.Builder
	provoke := func() {
		overview, err := s.Overview(s.ctx)
		check(t, err)
		_, reconcileErr := s.Reconcile(s.ctx, time.Second)
		_, openErr := s.OpenTask(s.ctx, engine.TaskRequest{ID: "other"})
		fmt.Fprintln(&shown, s.payTo(market, "1").Message, s.await(id).Message, overview.Warnings, reconcileErr, openErr, s.runFor(time.Second))
	}
	for _, fault := range []faultproxy.Fault{
		faultproxy.Reset(), faultproxy.Respond(http.StatusUnauthorized, "no such key: "+secret),
		faultproxy.Respond(http.StatusOK, "<p>"+url), faultproxy.RPCError(-32000, "cannot serve "+url),
	} {
		s.proxy.Heal()
		s.proxy.Inject(faultproxy.Rule{Fault: fault})
		provoke()
	}
	s.proxy.Close()
	provoke()

	shown.WriteString(s.auditLog())
	for _, words := range []string{"no such key", "cannot serve", "settling is held up", "connection refused"} {
		s.wantWords(shown.String(), words)
	}
	if strings.Contains(shown.String(), secret) {
		t.Errorf("the secret shows in:\n%s", &shown)
	}
}

func TestAResetDevChainIsNamed(t *testing.T) {
	t.Parallel()
	s := newStage(t, func(c *config.Config) { c.Chain.Dev = true })
	s.wantPaid(s.payTo(market, "250000"))
	s.home.RPC("anvil_reset")
	d := s.payTo(market, "1")
	s.want(d, engine.StatusDenied, engine.LayerChain, "chainReset")
	_, err := s.Reconcile(s.ctx, time.Second)
	s.wantWords(d.Message, "purser init --dev --force")
	s.wantWords(fmt.Sprint(err), "the dev chain was reset")
	s.wantBudget("0.25", "0.00")
}

func TestAnIdleDevChainDoesNotHoldADeadlineBack(t *testing.T) {
	t.Parallel()
	s := newStage(t, func(c *config.Config) { c.Chain.Dev = true })
	id, _ := s.voucher("10000")
	s.step()
	// Time passes for both, but no block says so.
	s.home.RPC("evm_increaseTime", int(pastDeadline.Seconds()))
	s.clock.Advance(pastDeadline)
	s.want(s.await(id), engine.StatusFailed, engine.LayerChain, "lapsed")
}
