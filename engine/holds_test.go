package engine_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

const holdingPolicy = plainPolicy + "requireApprovalAbove: 1.00\n"

func (r *rig) hold(task, amountMinor string) engine.Decision {
	r.t.Helper()
	d := r.pay(proposalTo(task, market, amountMinor))
	r.want(d, engine.StatusHeld, engine.LayerApproval, "requireApprovalAbove")
	return d
}

func TestApprovalLiftsNoLimitThatChangedMeanwhile(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		change func(*rig, engine.Task)
		layer  engine.Layer
		rules  []string
	}{
		"the budget was spent": {
			func(r *rig, _ engine.Task) { r.wantPaid(r.pay(proposalTo("t", search, "900000"))) },
			engine.LayerPolicy, []string{"maxPerTask"},
		},
		"the policy dropped the payee": {
			func(r *rig, _ engine.Task) {
				r.home.WritePolicy(strings.Replace(holdingPolicy, market.Hex(), stranger.Hex(), 1))
			},
			engine.LayerPolicy, []string{"allowlist"},
		},
		"the price rose": {func(r *rig, _ engine.Task) { r.home.SetPrice("1.30") }, engine.LayerPolicy, []string{"maxPerTx"}},
		"the key was revoked onchain": {
			func(r *rig, task engine.Task) {
				r.home.AsAccount(r.home.Module, module.Binding.PackRevoke(r.home.Account, []common.Address{common.HexToAddress(task.Key)}, nil))
			},
			engine.LayerKey, []string{"keyRevoked"},
		},
		"the task was closed": {
			func(r *rig, _ engine.Task) {
				_, err := r.CloseTask(r.ctx, "t", "test")
				check(r.t, err)
			},
			engine.LayerApproval, []string{"taskClosed"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := uncachedRig(t, holdingPolicy, nil)
			task, err := r.OpenTask(r.ctx, engine.TaskRequest{ID: "t", MintNow: true})
			check(t, err)
			check(t, r.AwaitKeys(r.ctx, "t", patience))
			held := r.hold("t", "1200000")
			c.change(r, task)
			r.want(r.approve(held.ID), engine.StatusDenied, c.layer, c.rules...)
			r.wantBalance(market, 0)
		})
	}
}

func TestAnApprovedPaymentUsesTheKeyOfThatMoment(t *testing.T) {
	t.Parallel()
	r := newRig(t, holdingPolicy)
	r.open("t")
	held := r.hold("t", "1200000")
	rotated, err := r.RotateTask(r.ctx, engine.Rotation{ID: "t"})
	check(t, err)
	r.wantPaid(r.approve(held.ID))
	told, err := r.Explain(r.ctx, held.ID)
	check(t, err)
	if told[0].Key != rotated.Key {
		t.Errorf("signed by %s, want the new key %s", told[0].Key, rotated.Key)
	}
}

func TestApprovalLiftsOnlyTheHoldsThatWereShown(t *testing.T) {
	t.Parallel()
	r := newRig(t, holdingPolicy)
	r.open("t")
	shown := r.hold("t", "1200000")
	r.home.WritePolicy(strings.Replace(holdingPolicy, "NewPayee: false", "NewPayee: true", 1))

	again := r.approve(shown.ID)
	r.want(again, engine.StatusHeld, engine.LayerApproval, "requireApprovalAbove", "requireApprovalForNewPayee")
	if _, err := r.Approve(r.ctx, engine.Answer{ID: shown.ID, Digest: shown.Digest}); !errors.Is(err, engine.ErrConflict) {
		t.Fatalf("an approval of what is no longer shown gave %v", err)
	}
	r.wantBalance(market, 0)
	r.wantPaid(r.approve(shown.ID))
}

func TestManyApprovalsPayOnce(t *testing.T) {
	t.Parallel()
	first := newRig(t, strings.Replace(holdingPolicy, "maxPerTask: 2.00", "maxPerTask: 20.00", 1))
	second := rigOn(t, first.home, engine.Options{})
	first.open("t")
	held := first.hold("t", "1200000")
	var wg sync.WaitGroup
	for _, r := range []*rig{first, second, first, second, first, second} {
		wg.Go(func() {
			if _, err := r.Approve(r.ctx, engine.Answer{ID: held.ID, Digest: held.Digest}); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	first.wantBooks("1200000")
	first.wantBalance(market, 1200000)
}

func TestAHoldReservesNothingAndRunsOut(t *testing.T) {
	t.Parallel()
	now := clock.NewManual(time.Now())
	r := rigOn(t, devhome.New(t, holdingPolicy), engine.Options{Clock: now})
	r.open("t")
	keyed := proposalTo("t", market, "1200000")
	keyed.IdempotencyKey = "invoice-1"
	held := r.pay(keyed)
	for range 4 {
		if d := r.hold("t", "1200000"); d.Remaining.Task != "2.00" {
			t.Fatalf("a hold left %+v", d.Remaining)
		}
	}
	r.want(r.pay(proposalTo("t", market, "1200000")), engine.StatusDenied, engine.LayerApproval, "tooManyHolds")

	now.Advance(time.Hour - time.Second)
	r.want(r.pay(keyed), engine.StatusHeld, engine.LayerApproval, "requireApprovalAbove")
	now.Advance(time.Second)
	r.want(r.approve(held.ID), engine.StatusDenied, engine.LayerApproval, "approvalTimeout")
	if repeat := r.pay(keyed); repeat.ID != held.ID || repeat.Status != engine.StatusDenied {
		t.Errorf("the key of an expired hold gave %+v", repeat)
	}
	r.hold("t", "1200000")
	r.wantBalance(market, 0)
}

func TestARejectedHoldStaysRejected(t *testing.T) {
	t.Parallel()
	r := newRig(t, holdingPolicy)
	r.open("t")
	held := r.hold("t", "1200000")
	rejected, err := r.Reject(r.ctx, engine.Answer{ID: held.ID, By: "test"})
	check(t, err)
	r.want(rejected, engine.StatusDenied, engine.LayerApproval, "rejected")
	r.want(r.approve(held.ID), engine.StatusDenied, engine.LayerApproval, "rejected")
	r.wantBooks("0")
}

func TestTheTenthHoldOfADayBringsAWarning(t *testing.T) {
	t.Parallel()
	r := newRig(t, holdingPolicy)
	for i := range 10 {
		overview, err := r.Overview(r.ctx)
		check(t, err)
		if len(overview.Warnings) != 0 || len(overview.Holds) != i {
			t.Fatalf("with %d holds: %+v", i, overview)
		}
		r.hold(r.open(fmt.Sprint("t", i)).ID, "1200000")
	}
	overview, err := r.Overview(r.ctx)
	check(t, err)
	if len(overview.Warnings) != 1 || !strings.Contains(overview.Warnings[0], "10 of them by requireApprovalAbove") {
		t.Errorf("warnings %q", overview.Warnings)
	}
}
