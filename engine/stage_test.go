package engine_test

import (
	"encoding/json"
	"math/big"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/sql"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

const (
	usdcFunding = 1_000_000_000
	// pastDeadline is long enough for every signature to lapse.
	pastDeadline = 7 * time.Minute
	sendRaw      = "eth_sendRawTransaction"
)

// usdcHome is a home whose account holds real USDC. options may be nil.
func usdcHome(t *testing.T, chain *testkit.Chain, options *deploy.DevOptions) (*devhome.Home, testkit.USDC) {
	t.Helper()
	var o deploy.DevOptions
	if options != nil {
		o = *options
	}
	usdc := chain.DeployUSDC()
	o.Token = usdc.Address
	home := devhome.On(chain, plainPolicy, o)
	usdc.Mint(home.Account, usdcFunding)
	return home, usdc
}

// asRealChain turns off the allowances that the engine makes for dev chains.
func asRealChain(c *config.Config) {
	c.Chain.Dev = false
	c.Prices.Sources = []config.PriceSource{{Fixed: new(decimal.NewFromInt(1))}}
}

func redemption(v *engine.Voucher) []byte {
	return module.TokenBinding.PackTransferWithAuthorization(v.From, v.To, v.ValueMinor, common.Big0, bigUnix(v.ValidBefore), v.Nonce, v.Signature)
}

// stage is an engine with one open task, "task", that reaches its chain through a fault proxy and waits on a manual clock.
type stage struct {
	*rig
	proxy *faultproxy.Proxy
	clock *clock.Manual
	task  engine.Task
}

// newStage takes anvil for a real chain, unless an edit of the config says otherwise.
func newStage(t *testing.T, edits ...func(*config.Config)) *stage {
	t.Helper()
	return stageOn(t, devhome.New(t, plainPolicy), edits...)
}

func stageOn(t *testing.T, home *devhome.Home, edits ...func(*config.Config)) *stage {
	t.Helper()
	s := &stage{proxy: proxyTo(t, home.URL), clock: clock.NewManual(home.Now())}
	asRealChain(home.Config)
	home.Config.Chain.RPC = []string{s.proxy.URL()}
	for _, edit := range edits {
		edit(home.Config)
	}
	home.SaveConfig()
	s.rig = rigOn(t, home, engine.Options{Clock: s.clock})
	s.task = s.open("task")
	return s
}

func proxyTo(t *testing.T, upstream string) *faultproxy.Proxy {
	proxy, err := faultproxy.Start(upstream)
	check(t, err)
	t.Cleanup(proxy.Close)
	return proxy
}

// restart carries on with an engine that knows only what is in the home.
func (s *stage) restart() { s.rig = rigOn(s.t, s.home, engine.Options{Clock: s.clock}) }

func (s *stage) proposal(task string, to common.Address, amountMinor string) proposal.Proposal {
	p := proposalTo(task, to, amountMinor)
	p.Token = s.home.Config.Token.Symbol
	return p
}

func (s *stage) payTo(to common.Address, amountMinor string) engine.Decision {
	s.t.Helper()
	return s.pay(s.proposal("task", to, amountMinor))
}

// reserve returns the id of a payment that has passed screening and is not signed yet.
func (s *stage) reserve(task string, to common.Address, amountMinor string) string {
	s.t.Helper()
	d, err := s.Propose(s.ctx, operator, encode(s.proposal(task, to, amountMinor)))
	check(s.t, err)
	s.want(d, engine.StatusPending, engine.LayerChain)
	return d.ID
}

// send returns a payment that is signed and broadcast.
func (s *stage) send(to common.Address, amountMinor string) engine.Decision {
	s.t.Helper()
	id := s.reserve("task", to, amountMinor)
	s.step()
	return s.decision(id)
}

// signUnsent signs and records what is reserved, and loses the broadcast.
func (s *stage) signUnsent() {
	s.t.Helper()
	s.proxy.Inject(faultproxy.Rule{Method: sendRaw, Fault: faultproxy.Reset()})
	if err := s.SettleOnce(s.ctx); err == nil || !strings.Contains(err.Error(), "broadcast") {
		s.t.Fatalf("the broadcast did not fail: %v", err)
	}
	s.proxy.Heal()
}

func (s *stage) voucher(amountMinor string) (string, *engine.Voucher) {
	s.t.Helper()
	d, v, err := s.Authorize(s.ctx, operator, engine.Purchase{Proposal: s.proposal("task", market, amountMinor), Resource: "GET /", ValidFor: time.Hour}, patience)
	check(s.t, err)
	if v == nil {
		s.t.Fatalf("no voucher: %+v", d)
	}
	return d.ID, v
}

func (s *stage) step() {
	s.t.Helper()
	check(s.t, s.SettleOnce(s.ctx))
	s.home.AwaitMining()
}

func (s *stage) decision(id string) engine.Decision {
	s.t.Helper()
	d, err := s.Decision(s.ctx, id)
	check(s.t, err)
	return d
}

// await gives a payment, on a manual clock, less time than it takes for its fee to be raised.
func (s *stage) await(id string) engine.Decision {
	s.t.Helper()
	timeout := patience
	if s.clock != nil {
		timeout = 20 * time.Second
	}
	d, err := s.Wait(s.ctx, id, timeout)
	check(s.t, err)
	return d
}

// pass moves the engine's clock on, and mines a block at that time.
func (s *stage) pass(d time.Duration) {
	s.clock.Advance(d)
	s.home.RPC("evm_mine", max(s.clock.Now().Unix(), s.home.Now().Unix()+1))
}

// waitOut lets a decision's retryAfterSeconds pass. They count from the later of the two clocks, and anvil's runs by itself.
func (s *stage) waitOut(d engine.Decision) {
	s.pass(max(0, s.home.Now().Sub(s.clock.Now())) + time.Duration(d.RetryAfterSeconds)*time.Second)
}

// wantPending wants a payment to be pending with these words in its message.
func (s *stage) wantPending(d engine.Decision, words string, rules ...string) {
	s.t.Helper()
	s.want(d, engine.StatusPending, engine.LayerChain, rules...)
	s.wantWords(d.Message, words)
}

func (s *stage) wantWords(text, words string) {
	s.t.Helper()
	if !strings.Contains(text, words) {
		s.t.Fatalf("%q does not say %q", text, words)
	}
}

func (s *stage) wantBudget(spent, reserved string) {
	s.t.Helper()
	tasks, err := s.Tasks(s.ctx, engine.TaskQuery{IncludeClosed: true})
	check(s.t, err)
	task := tasks[slices.IndexFunc(tasks, func(task engine.Task) bool { return task.ID == "task" })]
	if task.Spent != spent || task.Reserved != reserved {
		s.t.Fatalf("the task has spent %s and reserved %s, want %s and %s", task.Spent, task.Reserved, spent, reserved)
	}
}

// wantMined wants the chain to hold so many of the relayer's transactions.
func (s *stage) wantMined(transactions uint64) {
	s.t.Helper()
	nonce, err := s.home.Client.NonceAt(s.ctx, s.home.Config.Relayer, nil)
	check(s.t, err)
	if nonce != transactions {
		s.t.Fatalf("%d of the relayer's transactions are mined, want %d", nonce, transactions)
	}
}

func (s *stage) explanation(id string) engine.Explanation {
	s.t.Helper()
	told, err := s.Explain(s.ctx, id)
	check(s.t, err)
	return told[0]
}

func (s *stage) reconciled() engine.Reconciliation {
	s.t.Helper()
	got, err := s.Reconcile(s.ctx, 20*time.Second)
	check(s.t, err)
	return got
}

func (s *stage) setBaseFee(gwei int64) {
	s.home.RPC("anvil_setNextBlockBaseFeePerGas", "0x"+gweis(gwei).Text(16))
	s.home.Mine(1)
}

func gweis(n int64) *big.Int { return big.NewInt(n * 1e9) }

func answerWith(result string) func(json.RawMessage) json.RawMessage {
	return func(json.RawMessage) json.RawMessage { return json.RawMessage(result) }
}

func (s *stage) wantRevoked(key common.Address) {
	s.t.Helper()
	onchain, err := s.home.Reader().Key(s.ctx, key, nil)
	check(s.t, err)
	if onchain.Status != module.KeyRevoked {
		s.t.Fatalf("the key is not revoked: %+v", onchain)
	}
}

func (s *stage) books() *engine.Books {
	books, err := engine.OpenBooks(s.ctx, s.home.Dir, engine.Options{Clock: s.clock})
	check(s.t, err)
	s.t.Cleanup(func() { check(s.t, books.Close()) })
	return books
}

func (s *stage) auditLog() string {
	var log strings.Builder
	check(s.t, s.books().ExportAudit(s.ctx, &log, 0, nil))
	return log.String()
}

func (s *stage) auditCount(kind string) int { return strings.Count(s.auditLog(), `"kind":"`+kind+`"`) }

// readRows reads the home's database, as whoever had the home could.
func (s *stage) readRows(read func(*store.Tx)) {
	s.t.Helper()
	db, err := sql.Open(s.ctx, filepath.Join(s.home.Dir, config.SQLiteFileName), s.home.ID, s.home.Account)
	check(s.t, err)
	defer db.Close()
	check(s.t, db.View(s.ctx, func(tx *store.Tx) error { read(tx); return nil }))
}
