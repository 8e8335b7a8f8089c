package engine_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/module"
)

func (r *rig) keyStatus(key string) uint8 {
	r.t.Helper()
	onchain, err := r.home.Reader().Key(r.ctx, common.HexToAddress(key), nil)
	check(r.t, err)
	return onchain.Status
}

func TestAKeysCapIsTheLeastOfBudgetHalfADayAndTheMandate(t *testing.T) {
	t.Parallel()
	r := uncachedRig(t, plainPolicy, nil)
	for i, c := range []struct{ perTask, perDay, budget, price, capMinor string }{
		{"2.00", "50.00", "", "1.00", "2000000"},
		{"2.00", "50.00", "0.75", "1.00", "750000"},
		{"2.00", "50.00", "0", "1.00", "0"},
		{"50.00", "10.00", "", "1.00", "5000000"},
		// Half a day would not cover maxPerTx, which is 1.50.
		{"50.00", "2.00", "", "1.00", "1960000"},
		{"50.00", "1.50", "", "1.00", "1470000"},
		{"50.00", "0.000003", "", "1.00", "2"},
		{"500.00", "500.00", "", "1.00", "25000000"},
		{"2.00", "50.00", "", "3.00", "666666"},
		// A stablecoin below its peg stretches nothing.
		{"2.00", "50.00", "", "0.50", "2000000"},
	} {
		r.home.WritePolicy(strings.NewReplacer("maxPerTask: 2.00", "maxPerTask: "+c.perTask, "maxPerDay: 50.00", "maxPerDay: "+c.perDay).Replace(plainPolicy))
		r.home.SetPrice(c.price)
		request := engine.TaskRequest{ID: fmt.Sprint("t", i)}
		if c.budget != "" {
			request.Budget = new(decimal.RequireFromString(c.budget))
		}
		task, err := r.OpenTask(r.ctx, request)
		check(t, err)
		if task.CapMinor != c.capMinor {
			t.Errorf("%+v: cap %s", c, task.CapMinor)
		}
	}
}

func TestAKeyWorthADayStopsSigning(t *testing.T) {
	t.Parallel()
	r := uncachedRig(t, strings.Replace(plainPolicy, "maxPerDay: 50.00", "maxPerDay: 4.00", 1), nil)
	r.open("t")
	r.home.SetPrice("2.00")
	r.want(r.pay(proposalTo("t", market, "1000")), engine.StatusDenied, engine.LayerKey, "keyTooLarge")
	_, err := r.RotateTask(r.ctx, engine.Rotation{ID: "t"})
	check(t, err)
	r.wantPaid(r.pay(proposalTo("t", market, "1000")))
}

func TestASpentKeyIsNotReplacedByItself(t *testing.T) {
	t.Parallel()
	r := newRig(t, strings.Replace(plainPolicy, "maxPerDay: 50.00", "maxPerDay: 3.00", 1))
	r.open("t")
	r.wantPaid(r.pay(proposalTo("t", market, "1500000")))
	r.want(r.pay(proposalTo("t", market, "1")), engine.StatusDenied, engine.LayerKey, "keyCap")
}

func TestOpeningATaskRefusesWhatWouldBeANewBudget(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainPolicy)
	_, err := r.CloseTask(r.ctx, r.open("used").ID, "test")
	check(t, err)
	for _, c := range []struct {
		request engine.TaskRequest
		kind    error
	}{
		{engine.TaskRequest{ID: "used"}, engine.ErrConflict},
		{engine.TaskRequest{ID: "t", Budget: new(decimal.RequireFromString("2.000001"))}, engine.ErrInvalid},
		{engine.TaskRequest{ID: "t", Budget: new(decimal.RequireFromString("-1"))}, engine.ErrInvalid},
		{engine.TaskRequest{ID: "t", TTL: -time.Hour}, engine.ErrInvalid},
		{engine.TaskRequest{ID: "t", Agent: "a\nb"}, engine.ErrInvalid},
		{engine.TaskRequest{}, engine.ErrInvalid},
	} {
		if _, err := r.OpenTask(r.ctx, c.request); !errors.Is(err, c.kind) {
			t.Errorf("%+v gave %v, want %v", c.request, err, c.kind)
		}
	}
	if _, err := r.RotateTask(r.ctx, engine.Rotation{ID: "used"}); !errors.Is(err, engine.ErrConflict) {
		t.Errorf("rotating a closed task gave %v", err)
	}
}

func TestAnUnusedKeyCostsNoGas(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainPolicy)
	before := r.home.Head().Number
	r.open("t")
	_, err := r.RotateTask(r.ctx, engine.Rotation{ID: "t"})
	check(t, err)
	_, err = r.CloseTask(r.ctx, "t", "test")
	check(t, err)
	r.wantBooks("0")
	if after := r.home.Head().Number; after.Cmp(before) != 0 {
		t.Errorf("%s blocks were mined", after.Sub(after, before))
	}
}

func TestTheLongestLifetimeIsMintedAndClosingRevokes(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainPolicy)
	task, err := r.OpenTask(r.ctx, engine.TaskRequest{ID: "t", TTL: 7 * day, MintNow: true})
	check(t, err)
	check(t, r.AwaitKeys(r.ctx, "t", patience))
	if life := task.ExpiresAt.Sub(task.OpenedAt); life > 7*day || life < 7*day-5*time.Minute || r.keyStatus(task.Key) != module.KeyLive {
		t.Fatalf("the key lives %s, with status %d", life, r.keyStatus(task.Key))
	}
	r.wantPaid(r.pay(proposalTo("t", market, "1")))

	waiting, err := r.Propose(r.ctx, operator, encode(proposalTo("t", market, "250000")))
	check(t, err)
	_, err = r.CloseTask(r.ctx, "t", "test")
	check(t, err)
	check(t, r.AwaitKeys(r.ctx, "t", patience))
	waiting, err = r.Decision(r.ctx, waiting.ID)
	check(t, err)
	r.want(waiting, engine.StatusFailed, engine.LayerChain, "keyStopped")
	if _, err := r.Authenticate(r.ctx, task.AccessToken); !errors.Is(err, engine.ErrUnauthorized) || r.keyStatus(task.Key) != module.KeyRevoked {
		t.Errorf("after closing, the token gives %v and the key has status %d", err, r.keyStatus(task.Key))
	}
	r.wantBooks("1")
}

func TestRotatingRenewsAnExpiredKeyAndKeepsTheTokenUnlessAsked(t *testing.T) {
	t.Parallel()
	now := clock.NewManual(time.Now())
	r := uncachedRig(t, plainPolicy, now)
	token := r.open("t").AccessToken
	now.Advance(day + time.Hour)
	if _, err := r.Authenticate(r.ctx, token); !errors.Is(err, engine.ErrUnauthorized) {
		t.Fatalf("an expired task's token gave %v", err)
	}
	_, err := r.RotateTask(r.ctx, engine.Rotation{ID: "t"})
	check(t, err)
	_, err = r.Authenticate(r.ctx, token)
	check(t, err)
	r.wantPaid(r.pay(proposalTo("t", market, "1")))

	rotated, err := r.RotateTask(r.ctx, engine.Rotation{ID: "t", NewToken: true})
	check(t, err)
	_, err = r.Authenticate(r.ctx, rotated.AccessToken)
	check(t, err)
	if _, err := r.Authenticate(r.ctx, token); !errors.Is(err, engine.ErrUnauthorized) {
		t.Errorf("the replaced token gave %v", err)
	}
}

func TestRotatingStopsTheOldKeyEvenWithoutAPrice(t *testing.T) {
	t.Parallel()
	r := uncachedRig(t, plainPolicy, nil)
	old := r.open("t")
	r.wantPaid(r.pay(proposalTo("t", market, "1")))
	r.home.SetPrice("0")
	if _, err := r.RotateTask(r.ctx, engine.Rotation{ID: "t"}); !errors.Is(err, engine.ErrUnavailable) {
		t.Fatalf("rotating gave %v", err)
	}
	check(t, r.AwaitKeys(r.ctx, "t", patience))
	r.home.SetPrice("1.00")
	r.want(r.pay(proposalTo("t", market, "1")), engine.StatusDenied, engine.LayerKey, "keyStopped")
	if status := r.keyStatus(old.Key); status != module.KeyRevoked {
		t.Errorf("the old key has status %d", status)
	}
}
