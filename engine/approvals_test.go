package engine_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

func (s *stage) answer(held engine.Decision, by string) engine.Decision {
	s.t.Helper()
	d, err := s.Approve(s.ctx, engine.Answer{ID: held.ID, By: by, Digest: held.Digest})
	check(s.t, err)
	return d
}

func TestAnApprovalDuringAnObstacleLeavesTheHold(t *testing.T) {
	t.Parallel()
	// Each case raises an obstacle, and returns what lifts it. Without that, waiting as long as was said does.
	for rule, c := range map[string]struct {
		raise func(*stage) (lift func())
		timed bool
	}{
		"cooldownSecondsPerPayee": {timed: true, raise: func(s *stage) func() {
			s.home.WritePolicy(holdingPolicy + "cooldownSecondsPerPayee: 60\n")
			s.wantPaid(s.payTo(market, "1"))
			return nil
		}},
		"maxCallsPerHour": {timed: true, raise: func(s *stage) func() {
			s.home.WritePolicy(holdingPolicy + "maxCallsPerHour: 1\n")
			s.wantPaid(s.payTo(search, "1"))
			return func() { s.home.WritePolicy(holdingPolicy) }
		}},
		"allowedHours": {timed: true, raise: func(s *stage) func() {
			at := func(d time.Duration) string { return s.clock.Now().UTC().Add(d).Format("15:04") }
			s.home.WritePolicy(holdingPolicy + "allowedHours: " + at(10*time.Minute) + "-" + at(2*time.Hour) + "\n")
			return nil
		}},
		"unavailable": {timed: true, raise: func(s *stage) func() {
			s.proxy.Inject(faultproxy.Rule{Fault: faultproxy.Status(503)})
			return s.proxy.Heal
		}},
		"clockSkew": {timed: true, raise: func(s *stage) func() {
			s.clock.Advance(20 * time.Minute)
			return func() { s.pass(0) }
		}},
		"stopped": {raise: func(s *stage) func() {
			check(s.t, s.Stop(s.ctx, "test"))
			return func() { check(s.t, s.Resume(s.ctx, "test")) }
		}},
		"frozen": {raise: func(s *stage) func() {
			m := s.home.Mandate()
			s.home.Freeze()
			return func() { s.home.AsAccount(s.home.Module, module.Binding.PackThaw(m.Terms, m.Payees, [32]byte{1})) }
		}},
		"relayerFunds": {raise: func(s *stage) func() {
			s.home.SetBalance(s.home.Config.Relayer, common.Big1)
			return func() { s.home.SetBalance(s.home.Config.Relayer, testkit.Ether(1)) }
		}},
		"accountFunds": {raise: func(s *stage) func() {
			all := s.home.Balance(s.home.Account)
			s.home.AsAccount(s.home.Token, module.TokenBinding.PackTransfer(s.home.Owner.Key.Address(), all))
			return func() {
				_, err := s.home.Owner.Call(s.ctx, s.home.Token, module.TokenBinding.PackTransfer(s.home.Account, all))
				check(s.t, err)
			}
		}},
		"policyConflict": {raise: func(s *stage) func() {
			elsewhere := *s.home
			elsewhere.Dir = s.t.TempDir()
			elsewhere.WritePolicy(plainPolicy)
			cfg := *s.home.Config
			cfg.Database = filepath.Join(s.home.Dir, cfg.Database)
			_, err := rigOn(s.t, &elsewhere, engine.Options{Config: &cfg}).Propose(s.ctx, operator, nil)
			check(s.t, err)
			return func() { s.home.WritePolicy(holdingPolicy + "\n") }
		}},
	} {
		t.Run(rule, func(t *testing.T) {
			t.Parallel()
			s := stageOn(t, devhome.New(t, holdingPolicy))
			keyed := s.proposal("task", market, "1200000")
			keyed.IdempotencyKey = "invoice"
			held := s.pay(keyed)
			lift := c.raise(s)
			before := s.home.Balance(market).Int64()

			d := s.answer(held, "early bird")
			if d.Status != engine.StatusHeld || !slices.Equal(d.Rules, []string{rule}) || d.Digest != held.Digest ||
				!d.ExpiresAt.Equal(held.ExpiresAt) || (d.RetryAfterSeconds > 0) != c.timed {
				t.Fatalf("approving %+v gave %+v", held, d)
			}
			if repeat := s.pay(keyed); repeat.Status != engine.StatusHeld || repeat.RetryAfterSeconds != 0 || !slices.Equal(repeat.Rules, held.Rules) {
				t.Fatalf("the agent's repeat gave %+v", repeat)
			}
			if s.auditCount("held") != 1 || s.auditCount("deferred") != 1 || !strings.Contains(s.auditLog(), "early bird") {
				t.Fatalf("the audit log is\n%s", s.auditLog())
			}
			s.wantBalance(market, before)

			if lift != nil {
				lift()
			} else {
				s.waitOut(d)
			}
			s.wantPaid(s.await(s.answer(held, "approver").ID))
			s.wantBalance(market, before+1200000)
			if by := s.explanation(held.ID).AnsweredBy; by != "approver" {
				t.Errorf("answered by %q", by)
			}
		})
	}
}

func TestAnApprovalOutlastsAPriceOutage(t *testing.T) {
	t.Parallel()
	r := uncachedRig(t, holdingPolicy, nil)
	r.open("t")
	held := r.hold("t", "1200000")
	r.home.SetPriceAt("1.00", time.Now().Add(-day))
	d, err := r.Approve(r.ctx, engine.Answer{ID: held.ID})
	check(t, err)
	if r.want(d, engine.StatusHeld, engine.LayerPrice, "noPrice"); d.RetryAfterSeconds == 0 || *d.Value != *held.Value {
		t.Errorf("got %+v", d)
	}
	r.wantBalance(market, 0)
	r.home.SetPrice("1.00")
	r.wantPaid(r.approve(held.ID))
	r.wantBalance(market, 1200000)
}

func TestAFinalDenialNamesNoTimeToRetry(t *testing.T) {
	t.Parallel()
	s := stageOn(t, devhome.New(t, holdingPolicy+"cooldownSecondsPerPayee: 60\n"))
	keyed := s.proposal("task", market, "1200000")
	keyed.IdempotencyKey = "invoice"
	held := s.pay(keyed)
	s.wantPaid(s.payTo(market, "900000"))
	for _, d := range []engine.Decision{s.answer(held, "approver"), s.pay(keyed), s.answer(held, "approver")} {
		if s.want(d, engine.StatusDenied, engine.LayerPolicy, "maxPerTask", "cooldownSecondsPerPayee"); d.RetryAfterSeconds != 0 {
			t.Errorf("got %+v", d)
		}
	}
}

func TestAnApprovedPurchaseOutlastsAnObstacle(t *testing.T) {
	t.Parallel()
	home, _ := usdcHome(t, testkit.StartAnvil(t), nil)
	home.WritePolicy(holdingPolicy + "cooldownSecondsPerPayee: 60\n")
	s := stageOn(t, home)
	buy := func() (engine.Decision, *engine.Voucher) {
		d, v, err := s.Authorize(s.ctx, operator, engine.Purchase{Proposal: s.proposal("task", market, "1200000"), Resource: "GET /", ValidFor: time.Hour}, patience)
		check(t, err)
		return d, v
	}
	held, _ := buy()
	approved := s.answer(held, "approver")
	s.wantPaid(s.payTo(market, "1"))

	d, v := buy()
	s.want(d, engine.StatusAllowed, engine.LayerPolicy, "cooldownSecondsPerPayee")
	if v != nil || d.ID != held.ID || d.RetryAfterSeconds == 0 || !d.ExpiresAt.Equal(approved.ExpiresAt) {
		t.Fatalf("got %+v and %+v", d, v)
	}
	s.waitOut(d)
	if d, v = buy(); v == nil {
		t.Fatalf("no voucher: %+v", d)
	}
	s.home.Send(s.home.Token, redemption(v))
	s.wantPaid(s.await(held.ID))
	s.wantBalance(market, 1200001)
}

func TestADenialForAnOutageSaysWhenToRetry(t *testing.T) {
	t.Parallel()
	want := func(d engine.Decision, rule string, least int64) {
		t.Helper()
		if d.Status != engine.StatusDenied || !slices.Equal(d.Rules, []string{rule}) || d.RetryAfterSeconds < least {
			t.Errorf("got %+v, want %s with a wait of at least %d s", d, rule, least)
		}
	}
	s := newStage(t)
	s.proxy.Inject(faultproxy.Rule{Fault: faultproxy.Status(503)})
	want(s.payTo(market, "1"), "unavailable", 1)
	s.proxy.Heal()
	s.proxy.Inject(faultproxy.Rule{Fault: faultproxy.Throttle(2 * time.Minute)})
	want(s.payTo(market, "1"), "unavailable", 10)
	s.proxy.Heal()
	s.clock.Advance(time.Hour)
	want(s.payTo(market, "1"), "clockSkew", 1)

	r := uncachedRig(t, plainPolicy, nil)
	r.open("t")
	r.home.SetPriceAt("1.00", time.Now().Add(-day))
	want(r.pay(proposalTo("t", market, "1")), "noPrice", 1)
	r.home.WritePolicy(plainPolicy + "currency: EUR\n")
	if d := r.pay(proposalTo("t", market, "1")); !slices.Equal(d.Rules, []string{"noPrice"}) || d.RetryAfterSeconds != 0 {
		t.Errorf("waiting mends no currency, but got %+v", d)
	}
}

func TestRepeatsDoNotCrowdOutTheApproverAndThePayment(t *testing.T) {
	t.Parallel()
	s := stageOn(t, devhome.New(t, holdingPolicy))
	keyed := s.proposal("task", market, "1200000")
	keyed.IdempotencyKey = "invoice"
	held := s.pay(keyed)
	repeat := func() {
		for range 250 {
			s.pay(keyed)
		}
	}
	repeat()
	s.wantPaid(s.await(s.answer(held, "approver").ID))
	repeat()
	x := s.explanation(held.ID)
	paid := slices.ContainsFunc(x.History, func(e engine.AuditEntry) bool { return e.Kind == "paid" })
	if x.AnsweredBy != "approver" || !paid || x.History[0].Kind != "held" || x.Verdicts[len(x.Verdicts)-1].Result != "pass" || len(x.History) > 250 {
		t.Errorf("answered by %q, paid %t, %d entries, verdicts %v", x.AnsweredBy, paid, len(x.History), x.Verdicts)
	}
}
