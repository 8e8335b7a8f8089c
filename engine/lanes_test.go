package engine_test

import (
	"context"
	"encoding/json"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

// block makes every answer to a method wait until the test ends, or until release is called. stuck is closed by the first.
func block(t *testing.T, proxy *faultproxy.Proxy, method string) (stuck <-chan struct{}, release func()) {
	reached, gate := make(chan struct{}), make(chan struct{})
	first, release := sync.OnceFunc(func() { close(reached) }), sync.OnceFunc(func() { close(gate) })
	t.Cleanup(release)
	proxy.Rewrite(method, func(result json.RawMessage) json.RawMessage {
		first()
		<-gate
		return result
	})
	return reached, release
}

// serve runs the stage's engine as a server, on the machine's clock, until the test ends.
func (s *stage) serve() {
	s.rig, s.clock = rigOn(s.t, s.home, engine.Options{}), nil
	ctx, stop := context.WithCancel(s.ctx)
	var running sync.WaitGroup
	running.Go(func() { s.Run(ctx) })
	s.t.Cleanup(func() { stop(); running.Wait() })
}

func TestLogsThatHangHoldUpNoPaymentAndNoRevocation(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.wantPaid(s.payTo(market, "1000"))
	s.open("other")
	stuck, _ := block(t, s.proxy, "eth_getLogs")
	s.serve()
	<-stuck

	s.wantPaid(s.pay(s.proposal("other", search, "1000")))
	_, err := s.CloseTask(s.ctx, "task", "test")
	check(t, err)
	check(t, s.AwaitKeys(s.ctx, "task", patience))
	s.wantRevoked(common.HexToAddress(s.task.Key))
	if reads := s.proxy.Count("eth_getLogs"); reads > 2 {
		t.Errorf("the payments waited for %d readings of the logs to time out", reads)
	}
}

func stageWithRemoteIssuer(t *testing.T) (*stage, *faultproxy.Proxy) {
	home := devhome.New(t, plainPolicy)
	// Anvil signs for its own accounts, and the stranger is one.
	signer := proxyTo(t, home.URL)
	home.Config.Issuer = config.Issuer{Address: stranger, RemoteSigner: signer.URL()}
	home.SaveConfig()
	_, err := deploy.Renew(t.Context(), home.Dir, deploy.MandateOptions{Replace: true})
	check(t, err)
	return stageOn(t, home), signer
}

func TestAnIssuerThatHangsHoldsUpOnlyKeysWithoutAGrant(t *testing.T) {
	t.Parallel()
	s, signer := stageWithRemoteIssuer(t)
	s.wantPaid(s.payTo(market, "1000"))
	s.open("new")
	stuck, release := block(t, signer, "eth_signTypedData_v4")
	s.serve()
	waiting := s.reserve("new", search, "2000")
	<-stuck

	s.wantPaid(s.payTo(market, "1000"))
	d, err := s.Wait(s.ctx, waiting, 300*time.Millisecond)
	check(t, err)
	s.wantPending(d, "issuer")
	if asked := signer.Count("eth_signTypedData_v4"); asked != 2 {
		t.Errorf("the issuer was asked %d times", asked)
	}
	release()
	s.wantPaid(s.await(waiting))
}

func TestABacklogShowsAndIsNotBlamedOnTheNode(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.wantPaid(s.payTo(market, "1000"))
	s.home.Automine(false)
	const purchases = 20
	for i := range purchases {
		task := s.open("buyer-" + strconv.Itoa(i)).ID
		p := s.proposal(task, market, "1000")
		p.IdempotencyKey = "first"
		d, _, err := s.Authorize(s.ctx, operator, engine.Purchase{Proposal: p, Resource: "GET /"}, 50*time.Millisecond)
		if check(t, err); i == purchases-1 {
			s.step()
			s.wantPending(s.await(d.ID), "waiting its turn")
		}
	}
	_, err := s.CloseTask(s.ctx, "task", "test")
	check(t, err)
	s.step()
	o, err := s.Overview(s.ctx)
	check(t, err)
	o.Backlog.UnreadBlocks = 0
	// Books leave room for the revocation.
	if want := (engine.Backlog{Unsigned: purchases, Transactions: 12, Revocations: 1, BooksToOpen: purchases}); o.Backlog != want {
		t.Errorf("the backlog is %+v", o.Backlog)
	}
	s.home.Mine(1)
	s.wantRevoked(common.HexToAddress(s.task.Key))
}

func TestManyKeysAreRevokedInAFewCalls(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	const tasks = 230
	s.home.WritePolicy(plainPolicy)
	s.rig = rigOn(t, s.home, engine.Options{Clock: s.clock, ChainCache: time.Minute})
	var keys []common.Address
	for i := range tasks {
		task := s.open("short-" + strconv.Itoa(i))
		keys = append(keys, common.HexToAddress(task.Key))
		s.reserve(task.ID, market, "1")
	}
	s.wantBooks(strconv.Itoa(tasks))
	for i := range tasks {
		_, err := s.CloseTask(s.ctx, "short-"+strconv.Itoa(i), "test")
		check(t, err)
	}
	before := s.proxy.Count("")
	s.step()
	if calls := s.proxy.Count("") - before; calls > 20 {
		t.Errorf("that took %d calls", calls)
	}
	for _, key := range keys {
		s.wantRevoked(key)
	}
}

func TestAnIdleServerMakesFewCallsAndStillNoticesAThief(t *testing.T) {
	t.Parallel()
	s := newStage(t, func(c *config.Config) { c.Chain.Confirmations.Depth = 3 })
	s.home.Mine(3)
	// Blocks come every two seconds of the engine's clock, as far as it ever looks.
	mining := &miningClock{stage: s, minedAt: s.clock.Now()}
	ctx, end := context.WithCancel(s.ctx)
	defer end()
	server, err := engine.Open(s.ctx, s.home.Dir, engine.Options{Clock: mining})
	check(t, err)
	defer server.Close()

	const quiet = 10*time.Minute + 30*time.Second
	start, before := s.clock.Now(), 0
	var calls int
	var stolenAt time.Time
	mining.each = func(now time.Time) {
		switch since := now.Sub(start); {
		case before == 0 && since > 20*time.Second:
			before = s.proxy.Count("")
		case calls == 0 && since > 20*time.Second+quiet:
			calls = s.proxy.Count("") - before
		case calls > 0 && stolenAt.IsZero() && s.proxy.Count("") > before+calls:
			// Just after the server has looked.
			thief := s.home.Bypass()
			key, err := thief.NewSession(s.ctx, s.home.Keystore.Issuer, 1000, time.Hour)
			check(t, err)
			_, err = thief.Pay(s.ctx, key, bypass.Payment(market, 1))
			check(t, err)
			stolenAt = now
		case !stolenAt.IsZero() && now.Sub(stolenAt) >= 29*time.Second:
			end()
		}
	}
	server.Run(ctx)
	if perHour := time.Duration(calls) * time.Hour / quiet; perHour > 360 {
		t.Errorf("%d calls an hour", perHour)
	}
	if found := s.auditCount("discrepancy"); found != 2 {
		t.Errorf("%d discrepancies, want the key and its spend", found)
	}
}

// miningClock has the chain follow the stage's clock as a server sleeps on it.
type miningClock struct {
	stage   *stage
	minedAt time.Time
	each    func(now time.Time)
}

func (c *miningClock) Now() time.Time { return c.stage.clock.Now() }

func (c *miningClock) Sleep(ctx context.Context, d time.Duration) error {
	err := c.stage.clock.Sleep(ctx, d)
	if c.Now().Sub(c.minedAt) >= 2*time.Second {
		c.minedAt = c.minedAt.Add(2 * time.Second)
		c.stage.pass(0)
	}
	c.each(c.Now())
	return err
}

func TestANodeThatCannotReadInBatchesIsAskedSingly(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.proxy.Inject(faultproxy.Rule{Method: "eth_call", Times: 1, Fault: faultproxy.RPCError(3, "execution reverted")})
	s.wantPaid(s.payTo(market, "1000"))
	id, _ := s.voucher("10000")
	s.pass(pastDeadline)
	s.want(s.await(id), engine.StatusFailed, engine.LayerChain, "lapsed")
	if s.wantBooks("1000"); s.proxy.Count("eth_getBalance") == 0 {
		t.Error("the fallback was never used")
	}
}

func TestOneGrantThatHangsHoldsUpNoOtherKeyAndNoReconciling(t *testing.T) {
	t.Parallel()
	s, signer := stageWithRemoteIssuer(t)
	s.open("other")
	var asked atomic.Int32
	stuck, gate := make(chan struct{}), make(chan struct{})
	release := sync.OnceFunc(func() { close(gate) })
	defer release()
	signer.Rewrite("eth_signTypedData_v4", func(result json.RawMessage) json.RawMessage {
		if asked.Add(1) == 1 {
			close(stuck)
			<-gate
		}
		return result
	})
	s.serve()
	waiting := s.reserve("task", search, "2000")
	<-stuck

	s.wantPaid(s.pay(s.proposal("other", market, "1000")))
	if got, err := s.Reconcile(s.ctx, 0); err != nil || got.Pending != 1 || asked.Load() != 2 {
		t.Errorf("after %d requests to the issuer, reconciled to %+v, %v", asked.Load(), got, err)
	}
	release()
	s.wantPaid(s.await(waiting))
}
