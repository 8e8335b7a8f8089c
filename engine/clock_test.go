package engine_test

import (
	"encoding/json"
	"sync"
	"testing"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
)

const scoutPolicy = plainPolicy + "agents:\n  scout: {maxPerDay: 1.00}\n"

// scoutHasSpentItsDay opens the task "scouting", and pays all that its agent may in a day.
func (s *stage) scoutHasSpentItsDay() {
	s.t.Helper()
	s.home.WritePolicy(scoutPolicy)
	_, err := s.OpenTask(s.ctx, engine.TaskRequest{ID: "scouting", Agent: "scout", TTL: 72 * time.Hour})
	check(s.t, err)
	s.wantPaid(s.pay(s.proposal("scouting", market, "1000000")))
}

// bookDuringALeap books a payment of "task" while the clock leaps ahead, and then puts the clock right.
func (s *stage) bookDuringALeap(leap time.Duration) {
	s.t.Helper()
	id := s.send(search, "1000").ID
	leapOnce := sync.OnceFunc(func() { s.clock.Advance(leap) })
	s.proxy.Rewrite("eth_getTransactionReceipt", func(result json.RawMessage) json.RawMessage {
		leapOnce()
		return result
	})
	_ = s.SettleOnce(s.ctx) // What follows the booking may notice the clock.
	s.proxy.Heal()
	s.clock.Advance(-leap)
	s.wantPaid(s.decision(id))
}

func TestAClockThatLeaptAheadDuringABookingLeavesNoHarm(t *testing.T) {
	t.Parallel()
	for _, dev := range []bool{false, true} {
		for _, leap := range []time.Duration{26 * time.Hour, 30 * 24 * time.Hour} {
			t.Run(map[bool]string{false: "real ", true: "dev "}[dev]+leap.String(), func(t *testing.T) {
				t.Parallel()
				s := newStage(t, func(c *config.Config) { c.Chain.Dev = dev })
				s.scoutHasSpentItsDay()
				s.bookDuringALeap(leap)

				s.restart()
				s.want(s.pay(s.proposal("scouting", market, "1000000")), engine.StatusDenied, engine.LayerPolicy, "maxPerDay")
				s.open("new")
				d := s.pay(s.proposal("new", search, "2000"))
				if s.wantPaid(d); d.CreatedAt.Sub(s.home.Now()).Abs() > time.Minute {
					t.Errorf("a later payment is dated %s, and the chain says %s", d.CreatedAt, s.home.Now())
				}
				s.wantBalance(market, 1000000)
			})
		}
	}
}

func TestAClockThatIsMinutesFastOpensNoWindowEarly(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.scoutHasSpentItsDay()
	s.pass(24*time.Hour - 5*time.Minute)
	s.clock.Advance(9 * time.Minute)
	s.want(s.pay(s.proposal("scouting", market, "1000000")), engine.StatusDenied, engine.LayerPolicy, "maxPerDay")
	s.clock.Advance(-9 * time.Minute)
	s.pass(6 * time.Minute)
	s.wantPaid(s.pay(s.proposal("scouting", market, "1000000")))
}

func TestAClockThatLeapsAheadEndsNoHold(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.home.WritePolicy(plainPolicy + "requireApprovalAbove: 0.45\n")
	p := s.proposal("task", market, "500000")
	p.IdempotencyKey = "once"
	held := s.pay(p)
	s.clock.Advance(26 * time.Hour)
	_, err := s.Overview(s.ctx)
	check(t, err)
	for _, d := range []engine.Decision{s.decision(held.ID), s.pay(p), s.approve(held.ID)} {
		if d.Status != engine.StatusHeld {
			t.Fatalf("under the wrong clock the hold is %+v", d)
		}
	}
	s.clock.Advance(-26 * time.Hour)
	s.wantPaid(s.approve(held.ID))
	s.wantBalance(market, 500000)
}
