package engine_test

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/modulev2"
)

var openPolicy = strings.Replace(plainPolicy, "requireApprovalForNewPayee: false", "unlistedPayees: {maxPerTx: 0.05, maxPerDay: 1.00, maxPerPayee: 0.25}", 1)

func nthStranger(n int) common.Address {
	return common.BytesToAddress(crypto.Keccak256(fmt.Append(nil, n)))
}

func openHome(t *testing.T, policyYAML string) *devhome.Home {
	return devhome.On(testkit.StartAnvil(t), policyYAML, deploy.DevOptions{ModuleVersion: 2})
}

func strangersHold(home *devhome.Home, count int) (minor int64) {
	for n := range count {
		minor += home.Balance(nthStranger(n)).Int64()
	}
	return minor
}

// buyFrom makes a purchase, and has its seller collect.
func (r *rig) buyFrom(task string, seller common.Address, amountMinor string) engine.Decision {
	r.t.Helper()
	d, voucher, err := r.Authorize(r.ctx, operator, engine.Purchase{Proposal: proposalTo(task, seller, amountMinor), Resource: "GET https://Seller.example/a?key=1"}, patience)
	if check(r.t, err); voucher == nil {
		return d
	}
	r.home.Send(r.home.Token, redemption(voucher))
	d, err = r.Wait(r.ctx, d.ID, patience)
	check(r.t, err)
	return d
}

func TestRacingTasksPayStrangersExactlyTheAllowance(t *testing.T) {
	t.Parallel()
	home := openHome(t, openPolicy)
	replicas := []*rig{rigOn(t, home, engine.Options{}), rigOn(t, home, engine.Options{})}
	var agents sync.WaitGroup
	for n := range 6 {
		r, task := replicas[n%2], fmt.Sprint("t", n)
		r.open(task)
		agents.Go(func() {
			for range 6 {
				d, err := r.Pay(r.ctx, operator, encode(proposalTo(task, nthStranger(n), "50000")), patience)
				if err != nil || d.Status != engine.StatusPaid && (d.Layer != engine.LayerPolicy || d.Rules[0] != "unlistedPayees") {
					t.Errorf("got %+v: %v", d, err)
				}
			}
		})
	}
	agents.Wait()
	if got := strangersHold(home, 6); got != 1_000_000 {
		t.Fatalf("strangers hold %d", got)
	}
	// The first payment to a listed payee still needs a person, and takes nothing from the allowance.
	r := replicas[0]
	r.wantPaid(r.approve(r.pay(proposalTo("t0", market, "700000")).ID))
	r.wantBooks("1700000")
}

func TestStrangersGetNoMoreThanTheOpenAllowance(t *testing.T) {
	t.Parallel()
	const allowance, refill = 1_000_000, 10_000
	for name, spend := range map[string]func(*rig){
		"from a policy that was loosened": func(r *rig) {
			r.home.WritePolicy(strings.NewReplacer("0.05", "1.00", "1.00", "40.00", "0.25", "40.00").Replace(openPolicy))
			var last engine.Decision
			for n := range 8 {
				if last = r.buyFrom("t", nthStranger(n), "90000"); n%2 == 0 || n == 7 {
					last = r.pay(proposalTo("t", nthStranger(n), "150000"))
				}
			}
			if r.want(last, engine.StatusDenied, engine.LayerChain, "unlistedPayees"); last.RetryAfterSeconds == 0 {
				r.t.Errorf("it names no time to try again: %+v", last)
			}
		},
		"from a stolen issuer": func(r *rig) {
			r.wantPaid(r.buyFrom("t", nthStranger(0), "50000"))
			thief := r.home.Bypass()
			session, err := thief.NewOpenSession(r.ctx, r.home.Keystore.Issuer, 20_000_000, time.Hour)
			for check(r.t, err); err == nil; {
				_, err = thief.Pay(r.ctx, session, bypass.Payment(nthStranger(1), 100_000))
			}
			if !strings.Contains(err.Error(), "OpenAllowanceExceeded") {
				r.t.Errorf("the thief was stopped by %v", err)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := rigOn(t, openHome(t, openPolicy), engine.Options{})
			r.open("t")
			spend(r)
			if got := strangersHold(r.home, 8); got > allowance+refill || got < allowance*8/10 {
				t.Errorf("strangers hold %d", got)
			}
		})
	}
}

func TestTheAllowanceSparesNoPayeeItsFirstApproval(t *testing.T) {
	t.Parallel()
	r, seller := rigOn(t, openHome(t, openPolicy), engine.Options{}), nthStranger(0)
	r.open("t")
	r.wantPaid(r.pay(proposalTo("t", seller, "1")))
	listed := openPolicy + "  - " + seller.Hex() + "\n"
	r.home.WritePolicy(listed)
	// Until the owner signs, the allowance goes on paying as before.
	r.wantPaid(r.pay(proposalTo("t", seller, "20")))
	r.home.Sync()
	began := time.Now()
	held := r.pay(proposalTo("t", seller, "1000000"))
	r.want(held, engine.StatusHeld, engine.LayerApproval, "requireApprovalForNewPayee")
	r.wantPaid(r.approve(held.ID))
	r.wantPaid(r.pay(proposalTo("t", seller, "300")))
	r.wantBalance(seller, 1_000_321)

	same, err := policy.Parse([]byte(listed + "warnAt: 80%"))
	check(t, err)
	summary, err := r.Books().Replay(r.ctx, engine.ReplayQuery{Policy: same, From: began}, func(c engine.ReplayChange) error { return fmt.Errorf("%+v", c) })
	if err != nil || summary.Replayed < 2 {
		t.Errorf("replaying the same limits gave %+v: %v", summary, err)
	}
}

func TestOnlyTheKeysThatNeedItGetTheOpenAllowance(t *testing.T) {
	t.Parallel()
	const narrowed = "teams: {support: {unlistedPayees: false}}\n"
	r := rigOn(t, openHome(t, openPolicy+narrowed), engine.Options{})
	_, err := r.OpenTask(r.ctx, engine.TaskRequest{ID: "t", Team: "support", MintNow: true})
	check(t, err)
	check(t, r.AwaitKeys(r.ctx, "t", patience))
	r.want(r.pay(proposalTo("t", stranger, "1000")), engine.StatusDenied, engine.LayerPolicy, "unlistedPayees")

	r.home.WritePolicy(openPolicy + "teams: {support: {}}\n")
	r.want(r.pay(proposalTo("t", stranger, "1000")), engine.StatusDenied, engine.LayerChain, "keyCap")
	_, err = r.RotateTask(r.ctx, engine.Rotation{ID: "t"})
	check(t, err)
	r.wantPaid(r.pay(proposalTo("t", stranger, "1000")))
	r.want(r.pay(proposalTo("t", r.home.Token, "1000")), engine.StatusDenied, engine.LayerChain, "mandatePayees")

	// Listing it must not stop its payments until the owner has signed, nor lift the allowance's limits before that.
	r.home.WritePolicy(strings.Replace(openPolicy, "allowlist:\n", "allowlist:\n  - \""+stranger.Hex()+"\"\n", 1) + "teams: {support: {}}\n")
	r.wantPaid(r.buyFrom("t", stranger, "50000"))
	r.want(r.pay(proposalTo("t", stranger, "50001")), engine.StatusDenied, engine.LayerChain, "mandatePayees")
	r.home.Sync()
	r.wantPaid(r.approve(r.pay(proposalTo("t", stranger, "500000")).ID))
	r.wantBalance(stranger, 551_000)
	r.wantBooks("551000")
}

func (s *stage) offer(task string, seller common.Address, amountMinor int64) (engine.Decision, *engine.Voucher) {
	return s.authorize(engine.Purchase{Proposal: s.proposal(task, seller, fmt.Sprint(amountMinor)), Resource: "GET /", ValidFor: time.Hour})
}

func TestATaskCannotWasteTheOpenAllowanceOnLapsedVouchers(t *testing.T) {
	t.Parallel()
	s := stageV2(t, openPolicy)
	var lapsing []string
	for n := range 5 {
		d, _ := s.offer("task", nthStranger(n), 50_000)
		lapsing = append(lapsing, d.ID)
	}
	d, _ := s.offer("task", stranger, 50_000)
	if s.want(d, engine.StatusDenied, engine.LayerChain, "vouchers"); d.RetryAfterSeconds == 0 {
		t.Errorf("it names no time to try again: %+v", d)
	}
	s.pass(pastDeadline)
	for _, id := range lapsing {
		s.want(s.await(id), engine.StatusFailed, engine.LayerChain, "lapsed")
	}
	d, _ = s.offer("task", stranger, 50_000)
	s.want(d, engine.StatusDenied, engine.LayerChain, "keyCap")
	s.wantWords(d.Message, "0.25 USDC of the mandate's open allowance")

	s.open("other")
	d, voucher := s.offer("other", stranger, 50_000)
	s.home.Send(s.home.Token, redemption(voucher))
	s.wantPaid(s.await(d.ID))
	s.wantBalance(stranger, 50_000)
}

func TestSpareOpenSlotsNeverFailAnAcceptedPurchase(t *testing.T) {
	t.Parallel()
	home := openHome(t, plainPolicy+"unlistedPayees: {maxPerDay: 1.00}\n")
	node, err := url.Parse(home.URL)
	check(t, err)
	stock := hex.EncodeToString(modulev2.Binding.GetABI().Methods["stock"].ID)
	estimating, goOn := make(chan struct{}), make(chan struct{})
	reached, release := sync.OnceFunc(func() { close(estimating) }), sync.OnceFunc(func() { close(goOn) })
	slow := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if r.Body = io.NopCloser(bytes.NewReader(body)); bytes.Contains(body, []byte("eth_estimateGas")) && bytes.Contains(body, []byte(stock)) {
			reached()
			<-goOn
		}
		httputil.NewSingleHostReverseProxy(node).ServeHTTP(w, r)
	}))
	t.Cleanup(slow.Close)
	defer release()
	// The direct payment stays unconfirmed, so only the estimate knows of it.
	home.Config.Chain.RPC, home.Config.Chain.Confirmations.Depth = []string{slow.URL}, 3
	home.Mine(5)
	home.SaveConfig()
	r := rigOn(t, home, engine.Options{})
	r.open("buyer")
	r.open("payer")
	var voucher *engine.Voucher
	var purchase engine.Decision
	var answered atomic.Bool
	go func() {
		defer answered.Store(true)
		purchase, voucher, _ = r.Authorize(r.ctx, operator, engine.Purchase{Proposal: proposalTo("buyer", nthStranger(0), "10000"), Resource: "GET /"}, patience)
	}()

	<-estimating
	d, err := r.Propose(r.ctx, operator, encode(proposalTo("payer", nthStranger(1), "970000")))
	for check(t, err); d.Status == engine.StatusPending && home.Balance(nthStranger(1)).Sign() == 0; check(t, err) {
		d, err = r.Wait(r.ctx, d.ID, 20*time.Millisecond)
	}
	for release(); !answered.Load(); time.Sleep(20 * time.Millisecond) {
		// A slot is used once its stock is a block deep.
		if mined, _ := home.Client.NonceAt(r.ctx, home.Config.Relayer, nil); mined == 2 {
			home.Mine(1)
		}
	}
	if voucher == nil {
		t.Fatalf("no voucher: %+v", purchase)
	}
	home.Send(home.Token, redemption(voucher))
	r.wantBalance(nthStranger(0), 10_000)
	r.wantBalance(nthStranger(1), 970_000)
}

func TestARestoreDoesNotRefillTheAllowanceForUnlistedPayees(t *testing.T) {
	t.Parallel()
	s := stageV2(t, openPolicy)
	backup := s.backUp()
	for range 5 {
		s.wantPaid(s.payTo(stranger, "50000"))
	}
	s.restore(backup)
	s.reconciled()
	s.pass(pastDeadline)
	s.reconciled()
	s.open("after")
	s.want(s.pay(s.proposal("after", stranger, "1")), engine.StatusDenied, engine.LayerPolicy, "unlistedPayees")
	s.wantBalance(stranger, 250_000)
}

func TestDenyingAPayeeFailsWhatIsNotSignedYet(t *testing.T) {
	t.Parallel()
	s := stageV2(t, openPolicy)
	id := s.reserve("task", stranger, "1000")
	s.home.WritePolicy(openPolicy + "deniedPayees: [\"" + stranger.Hex() + "\"]\n")
	s.want(s.payTo(stranger, "1000"), engine.StatusDenied, engine.LayerPolicy, "deniedPayees")
	s.want(s.await(id), engine.StatusFailed, engine.LayerChain, "deniedPayees")
	s.wantBalance(stranger, 0)
}

func TestAMandateWithoutAnOpenAllowancePaysNoStranger(t *testing.T) {
	t.Parallel()
	for version, remedy := range map[uint8]string{1: "mandate upgrade", 2: "mandate sync"} {
		r := rigOn(t, devhome.On(testkit.StartAnvil(t), plainPolicy, deploy.DevOptions{ModuleVersion: version}), engine.Options{})
		r.open("t")
		r.home.WritePolicy(openPolicy)
		for _, d := range []engine.Decision{r.pay(proposalTo("t", stranger, "1000")), r.buyFrom("t", stranger, "1000")} {
			if r.want(d, engine.StatusDenied, engine.LayerChain, "mandatePayees"); !strings.Contains(d.Message, remedy) {
				t.Errorf("on version %d, the message is %q", version, d.Message)
			}
		}
		r.wantBalance(stranger, 0)
	}
}

func TestNoUnlistedPayeeIsPaidWithoutTheScreeningServicesYes(t *testing.T) {
	t.Setenv("SCREENING_TOKEN", "sesame")
	var answer atomic.Pointer[http.HandlerFunc]
	var asked atomic.Pointer[string]
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		asked.Store(new(r.Header.Get("Authorization") + " " + string(body)))
		(*answer.Load())(w, r)
	}))
	t.Cleanup(service.Close)
	says := func(status int, body string) *http.HandlerFunc {
		return new(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(status)
			fmt.Fprint(w, body)
		}))
	}
	home := openHome(t, openPolicy)
	r := rigOn(t, home, engine.Options{})
	r.open("t")
	// The engine is running already.
	home.Config.PayeeScreening = &config.PayeeScreening{URL: service.URL + "/key-in-path", SecretEnv: "SCREENING_TOKEN", Timeout: time.Minute}
	home.SaveConfig()

	for _, c := range []struct {
		answer  *http.HandlerFunc
		message string
		outage  bool
	}{
		{says(200, `{"allow": false, "reason": "sanctioned"}`), "sanctioned", false},
		{says(200, `{}`), "not a JSON object", true},
		{says(200, `{"allow": "true"}`), "not a JSON object", true},
		{says(200, `{"allow": false, "allow": true}`), "not a JSON object", true},
		{says(500, `{"allow": true, "echo": "sesame"}`), "HTTP 500", true},
		{says(307, `{"allow": true}`), "HTTP 307", true},
		{new(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })), "closed", true},
	} {
		answer.Store(c.answer)
		d := r.buyFrom("t", stranger, "1000")
		r.want(d, engine.StatusDenied, engine.LayerPolicy, "payeeScreening")
		if !strings.Contains(d.Message, c.message) || strings.Contains(d.Message, "sesame") || strings.Contains(d.Message, "key-in-path") || (d.RetryAfterSeconds > 0) != c.outage {
			t.Errorf("wanted %q, and got %+v", c.message, d)
		}
	}
	asked.Store(nil)
	if r.wantPaid(r.approve(r.pay(proposalTo("t", market, "1000")).ID)); asked.Load() != nil {
		t.Errorf("the service was asked about a listed payee: %s", *asked.Load())
	}

	answer.Store(says(200, `{"allow": true}`))
	r.wantPaid(r.buyFrom("t", stranger, "1000"))
	question, _ := json.Marshal(struct {
		Address     string   `json:"address"`
		ChainID     *big.Int `json:"chainId"`
		Token       string   `json:"token"`
		AmountMinor string   `json:"amountMinor"`
		Origin      string   `json:"origin"`
	}{stranger.Hex(), big.NewInt(31337), home.Token.Hex(), "1000", "https://seller.example"})
	if got := *asked.Load(); got != "Bearer sesame "+string(question) {
		t.Errorf("the service was asked %s", got)
	}

	home.Config.PayeeScreening.Timeout = time.Millisecond
	home.SaveConfig()
	answer.Store(new(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })))
	r.want(r.pay(proposalTo("t", stranger, "1000")), engine.StatusDenied, engine.LayerPolicy, "payeeScreening")
	r.wantBalance(stranger, 1000)
}
