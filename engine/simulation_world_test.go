package engine_test

import (
	"context"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/params"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

// The simulated policy's limits, in minor units. The mandate allows far more, so only the engine can hold them.
const (
	simMaxPerTx, simMaxPerTask, simMaxPerDay = 1_500_000, 2_000_000, 3_000_000
	simVoucherMinor                          = 300_000
)

var simTasks = []string{"first", "second"}

// simWorld is a chain with real USDC, on which nothing happens and no time passes unless a run says so.
type simWorld struct {
	home *devhome.Home
	usdc testkit.USDC
}

func newSimWorld(t *testing.T) simWorld {
	home, usdc := usdcHome(t, testkit.StartAnvil(t), nil)
	usdc.Send("updateBlacklister", stranger)
	home.WritePolicy(strings.Replace(plainPolicy, "maxPerDay: 50.00", "maxPerDay: 3.00", 1))
	asRealChain(home.Config)
	home.Automine(false)
	home.RPC("anvil_setBlockTimestampInterval", 1)
	return simWorld{home, usdc}
}

// simIntent is one thing that an agent wants paid, however often it asks.
type simIntent struct {
	task, key string
	payee     common.Address
	minor     int64
	purchase  bool

	// decision is the latest that the agent heard, and voucher what the seller holds.
	decision engine.Decision
	voucher  *engine.Voucher
	// failedAt is the height at which it was first reported failed.
	failedAt uint64
}

func (in *simIntent) bound() bool {
	return in.decision.ID != "" && in.decision.Status != engine.StatusDenied
}

type simCounts struct{ kills, faults, drops, reorgs, rotations, paid, vouchersPaid, failed, denied int }

// simRun is one life of a home in a world, through any number of processes.
type simRun struct {
	simWorld
	t     *testing.T
	ctx   context.Context
	clock *clock.Manual
	proxy *faultproxy.Proxy
	// weather sets the proxy's lasting faults.
	weather func()

	engine  *engine.Engine
	process *mortal

	start, height uint64
	blockTime     time.Time
	intents       []*simIntent
	// revived is what a reorg beyond the confirmation depth took back from failed.
	revived map[*simIntent]bool
	trace   []string
	counts  simCounts
}

// run plays script on a fresh database, lets everything settle, checks the books, and puts the chain back.
func (w simWorld) run(t *testing.T, confirmations uint64, script func(*simRun)) *simRun {
	snapshot, head := w.home.Snapshot(), w.home.Head()
	proxy, err := faultproxy.Start(w.home.URL)
	check(t, err)
	r := &simRun{
		simWorld: w, t: t, ctx: t.Context(), proxy: proxy, weather: func() {}, revived: map[*simIntent]bool{},
		start: head.Number.Uint64(), height: head.Number.Uint64(), blockTime: time.Unix(int64(head.Time), 0),
	}
	r.clock = clock.NewManual(r.blockTime)
	defer func() {
		if t.Failed() {
			t.Log("what happened:\n" + strings.Join(r.trace, "\n"))
		}
		check(t, r.engine.Close())
		proxy.Close()
		mortals.Delete(w.home.Dir)
		files, _ := filepath.Glob(filepath.Join(w.home.Dir, config.SQLiteFileName+"*"))
		for _, file := range append(files, filepath.Join(w.home.Dir, config.HasPaidFileName)) {
			check(t, os.RemoveAll(file))
		}
		w.home.RPC("anvil_dropAllTransactions")
		w.home.Revert(snapshot)
	}()

	w.home.Config.Chain.RPC, w.home.Config.Chain.Confirmations.Depth = []string{proxy.URL()}, confirmations
	w.home.Config.Account.StartBlock = r.start
	w.home.SaveConfig()
	r.restart()
	for range confirmations {
		r.mine()
	}
	r.start = r.height
	for _, id := range simTasks {
		_, err := r.engine.OpenTask(r.ctx, engine.TaskRequest{ID: id})
		check(t, err)
	}
	script(r)
	r.counts.faults = proxy.Injected()
	r.drain()
	r.verify()
	return r
}

func (r *simRun) note(format string, args ...any) {
	r.trace = append(r.trace, fmt.Sprintf("block +%d, call %d: ", r.height-r.start, r.proxy.Count(""))+fmt.Sprintf(format, args...))
}

func (r *simRun) restart() {
	if r.engine != nil {
		check(r.t, r.engine.Close())
	}
	r.proxy.Heal()
	r.weather()
	r.process = &mortal{Manual: r.clock, proxy: r.proxy}
	mortals.Store(r.home.Dir, r.process)
	var err error
	r.engine, err = engine.Open(r.ctx, r.home.Dir, engine.Options{Clock: r.process})
	check(r.t, err)
}

// survived reports whether the process lived to answer the last request. If it did not, another takes its place.
func (r *simRun) survived() bool {
	if !r.process.dead() {
		return true
	}
	r.note("killed %s", r.process.point)
	r.counts.kills++
	r.restart()
	return false
}

func (r *simRun) want(task string, payee common.Address, minor int64, purchase bool) *simIntent {
	in := &simIntent{task: task, key: fmt.Sprint("intent-", len(r.intents)), payee: payee, minor: minor, purchase: purchase}
	if !purchase {
		in.minor += int64(len(r.intents)) + 1 // So that a transfer names its intent.
	}
	r.intents = append(r.intents, in)
	r.ask(in)
	return in
}

// ask proposes in, for the first time or again.
func (r *simRun) ask(in *simIntent) {
	p := proposalTo(in.task, in.payee, strconv.FormatInt(in.minor, 10))
	p.Token, p.IdempotencyKey = "USDC", in.key
	var d engine.Decision
	var voucher *engine.Voucher
	var err error
	if in.purchase {
		d, voucher, err = r.engine.Authorize(r.ctx, operator, engine.Purchase{Proposal: p, Resource: "GET /" + in.key, ValidFor: 2 * time.Minute}, 0)
	} else {
		d, err = r.engine.Propose(r.ctx, operator, encode(p))
	}
	if !r.survived() || err != nil {
		r.note("%s for %d gets no answer", in.key, in.minor)
		return
	}
	r.note("%s for %d in task %s is %s %v, voucher %t", in.key, in.minor, in.task, d.Status, d.Rules, voucher != nil)
	if in.bound() && d.ID != in.decision.ID {
		r.t.Fatalf("%s was proposal %s, and is now %s", in.key, in.decision.ID, d.ID)
	}
	if in.decision = d; voucher == nil {
		return
	}
	if in.voucher != nil && in.voucher.Nonce != voucher.Nonce {
		r.t.Fatalf("%s got a second voucher", in.key)
	}
	in.voucher = voucher
}

func (r *simRun) step() {
	err := r.engine.SettleOnce(r.ctx)
	r.note("step, trouble %t", err != nil)
	r.survived()
	r.poll()
}

func (r *simRun) reconcile() {
	_, err := r.engine.ReconcileOnce(r.ctx)
	r.note("reconcile, trouble %t", err != nil)
	r.survived()
	r.poll()
}

func (r *simRun) rotate(task string) {
	_, err := r.engine.RotateTask(r.ctx, engine.Rotation{ID: task})
	r.note("rotate %s, trouble %t", task, err != nil)
	r.counts.rotations++
	r.survived()
}

// poll reads every decision. A seller tries its voucher the moment that the engine has given up on it.
func (r *simRun) poll() {
	for _, in := range r.intents {
		if !in.bound() {
			continue
		}
		d, err := r.engine.Decision(r.ctx, in.decision.ID)
		check(r.t, err)
		if d.Status != in.decision.Status {
			r.note("%s is %s %v", in.key, d.Status, d.Rules)
		}
		if in.decision = d; d.Status == engine.StatusFailed && in.failedAt == 0 && !r.revived[in] {
			in.failedAt = r.height
			r.redeem(in)
		}
	}
}

// submit puts a third party's call to the token in the mempool.
func (r *simRun) submit(data []byte) {
	r.home.RPC("eth_sendTransaction", map[string]string{
		"from": stranger.Hex(), "to": r.home.Token.Hex(), "data": hexutil.Encode(data), "gas": hexutil.EncodeUint64(300_000),
		"maxFeePerGas": hexutil.EncodeUint64(1000 * params.GWei), "maxPriorityFeePerGas": "0x1",
	})
}

func (r *simRun) redeem(in *simIntent) {
	if in.voucher != nil {
		r.note("the seller submits %s", in.key)
		r.submit(redemption(in.voucher))
	}
}

func (r *simRun) mine() {
	r.clock.Advance(2 * time.Second)
	r.blockTime = time.Unix(max(r.clock.Now().Unix(), r.blockTime.Unix()+1), 0)
	r.home.RPC("evm_mine", r.blockTime.Unix())
	r.height++
}

func (r *simRun) pass(d time.Duration) {
	r.note("%s passes", d)
	r.clock.Advance(d)
	r.mine()
}

func (r *simRun) drop() {
	r.note("the mempool is emptied")
	r.counts.drops++
	r.home.RPC("anvil_dropAllTransactions")
}

func (r *simRun) raiseBaseFee(gwei int64) {
	r.note("the base fee is %d gwei", gwei)
	r.home.RPC("anvil_setNextBlockBaseFeePerGas", (*hexutil.Big)(big.NewInt(gwei*params.GWei)))
	r.mine()
}

// reorg replaces the newest blocks with a longer branch that lacks their transactions.
func (r *simRun) reorg(depth uint64) {
	if depth = min(depth, r.height-r.start); depth == 0 {
		return
	}
	r.note("reorg of %d blocks", depth)
	r.counts.reorgs++
	r.home.RPC("anvil_dropAllTransactions")
	r.home.RPC("anvil_rollback", depth)
	r.height -= depth
	for _, in := range r.intents {
		if in.failedAt >= r.height+r.home.Config.Chain.Confirmations.Depth {
			r.revived[in], in.failedAt = true, 0
		}
	}
	for range depth + 1 {
		r.mine()
	}
}

// drain ends the faults and runs until nothing is pending.
func (r *simRun) drain() {
	r.weather = func() {}
	r.restart()
	r.raiseBaseFee(1)
	for _, in := range r.intents {
		if !in.bound() {
			r.ask(in)
		}
	}
	const rounds = 30
	for round := range rounds {
		pending, err := r.engine.ReconcileOnce(r.ctx)
		r.poll()
		if err == nil && pending == 0 && !r.mempoolBusy() {
			return
		}
		if round == rounds-1 {
			r.t.Fatalf("it does not settle: %d pending, %v", pending, err)
		}
		if round > 1 {
			r.clock.Advance(2 * time.Minute)
		}
		for range r.home.Config.Chain.Confirmations.Depth {
			r.mine()
		}
	}
}

func (r *simRun) mempoolBusy() bool {
	var status struct{ Pending, Queued hexutil.Uint64 }
	check(r.t, r.home.Client.Client().CallContext(r.ctx, &status, "txpool_status"))
	return status.Pending+status.Queued > 0
}
