package engine_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

func (r *rig) openWith(id, budget string) engine.Task {
	r.t.Helper()
	task, err := r.OpenTask(r.ctx, engine.TaskRequest{ID: id, Budget: new(decimal.RequireFromString(budget))})
	check(r.t, err)
	return task
}

func (r *rig) raise(id, budget string) engine.Task {
	r.t.Helper()
	task, err := r.RaiseBudget(r.ctx, id, decimal.RequireFromString(budget), "test")
	check(r.t, err)
	return task
}

func TestAKeyThatARaiseReplacedIsRevokedWhenItsLastPaymentEnds(t *testing.T) {
	t.Parallel()
	for _, version := range []uint8{1, 2} {
		s := stageOn(t, devhome.On(testkit.StartAnvil(t), plainPolicy, deploy.DevOptions{ModuleVersion: version}))
		task := s.openWith("t", "1.00")
		var replaced []string
		var vouchers []*engine.Voucher
		for _, budget := range []string{"1.01", "1.02", "1.03"} {
			paid := s.pay(s.proposal("t", market, "1"))
			s.wantPaid(paid)
			d, voucher, err := s.Authorize(s.ctx, operator, engine.Purchase{Proposal: s.proposal("t", market, "1000"), Resource: "GET /", ValidFor: time.Hour}, patience)
			if check(t, err); voucher == nil || s.explanation(paid.ID).Key != task.Key || s.explanation(d.ID).Key != task.Key {
				t.Fatalf("%+v and %+v are not both under the newest key", paid, d)
			}
			replaced, vouchers, task = append(replaced, task.Key), append(vouchers, voucher), s.raise("t", budget)
		}

		// The first voucher is collected, and the others lapse.
		s.home.Send(s.home.Token, redemption(vouchers[0]))
		s.reconciled()
		check(t, s.AwaitKeys(s.ctx, "t", patience))
		if s.wantRevoked(common.HexToAddress(replaced[0])); s.keyStatus(replaced[1]) != module.KeyLive {
			t.Fatal("a key was revoked while its voucher was out")
		}
		s.pass(pastDeadline)
		s.wantBooks("1003")
		check(t, s.AwaitKeys(s.ctx, "t", patience))
		for _, key := range replaced {
			s.wantRevoked(common.HexToAddress(key))
		}
		if keys, err := s.TaskKeys(s.ctx, "t"); err != nil || len(keys) != 1 || keys[0].Address != task.Key {
			t.Errorf("the keys are %+v: %v", keys, err)
		}
		s.wantPaid(s.pay(s.proposal("t", market, "1")))
	}
}

func TestARaiseGivesAKeyNoMoreThanItsIncrease(t *testing.T) {
	t.Parallel()
	r := newRig(t, strings.NewReplacer("1.50", "700", "2.00", "5000", "50.00", "1000").Replace(plainPolicy))
	r.openWith("t", "2000")
	r.wantPaid(r.pay(proposalTo("t", market, "200000000")))
	before := r.keysOf("t")["main"]
	if tiny := r.raise("t", "2000.000000000000000001"); tiny.Key != before.Address {
		t.Errorf("a raise of next to nothing made %+v out of %+v", tiny, before)
	}
	if raised := r.raise("t", "2010.000000000000000001"); raised.Cap != "790.00" {
		t.Errorf("a raise of 10 made %+v out of %+v", raised, before)
	}

	// Nor is the new key, which is unused, stretched to a large payment.
	r.wantPaid(r.pay(proposalTo("t", market, "700000000")))
	r.raise("t", "2011")
	r.home.WritePolicy(strings.NewReplacer("1.50", "1100", "2.00", "5000", "50.00", "2000").Replace(plainPolicy))
	r.home.AsAccount(r.home.Token, module.TokenBinding.PackMint(r.home.Account, decimal.New(2, 9).BigInt()))
	r.home.Sync()
	r.want(r.pay(proposalTo("t", market, "1001000000")), engine.StatusDenied, engine.LayerKey, "keyCap")
}

func TestAHungChainHoldsUpOnlyTheKeyOfARaise(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.openWith("t", "0.50")
	s.proxy.Inject(faultproxy.Rule{Fault: faultproxy.Hang()})
	_, err := s.RaiseBudget(s.ctx, "t", decimal.RequireFromString("0.75"), "test")
	s.proxy.Heal()
	if !errors.Is(err, engine.ErrUnavailable) {
		t.Fatalf("raising gave %v", err)
	}
	if task, err := s.Task(s.ctx, "t"); err != nil || task.Budget != "0.75" || task.Cap != "0.50" {
		t.Fatalf("the task is %+v: %v", task, err)
	}
	// The key catches up with both raises.
	if task := s.raise("t", "1.00"); task.Cap != "1.00" {
		t.Errorf("the task is %+v", task)
	}
}

func TestAMandateThatExpiresEndsATaskOnlyInItsPurse(t *testing.T) {
	t.Parallel()
	home := devhome.New(t, plainPolicy+"sessionExpiresAt: "+time.Now().Add(time.Hour).UTC().Format(time.RFC3339))
	home.WritePolicy(plainPolicy)
	euros := home.AddPurse("eurc", nil, deploy.DevPurseOptions{Symbol: "EURC"})
	s := stageOn(t, home)
	s.openWith("late", "0.50")
	s.wantPaid(s.pay(paying("EURC", "", "task", "1")))

	s.pass(2 * time.Hour)
	s.want(s.payTo(market, "1"), engine.StatusDenied, engine.LayerChain, "mandateExpired")
	_, err := s.Authenticate(s.ctx, s.task.AccessToken)
	check(t, err)
	s.wantPaid(s.pay(paying("EURC", "", "task", "20")))
	if task := s.raise("late", "1.00"); task.State != "open" {
		t.Errorf("the task is %+v", task)
	}
	s.wantPaid(s.pay(paying("EURC", "", "late", "300")))

	s.pass(day)
	s.want(s.pay(paying("EURC", "", "task", "1")), engine.StatusDenied, engine.LayerTask, "taskExpired")
	(&rig{t: t, home: euros}).wantBalance(market, 321)
}
