package engine_test

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

var newPayeePolicy = strings.Replace(plainPolicy, "NewPayee: false", "NewPayee: true", 1)

// keepUp lets time pass, and has two replicas do their upkeep at once.
func (s *stage) keepUp(after time.Duration) {
	s.t.Helper()
	s.pass(max(0, s.home.Now().Sub(s.clock.Now())) + after)
	var running sync.WaitGroup
	for _, r := range []*rig{s.rig, rigOn(s.t, s.home, engine.Options{Clock: s.clock})} {
		running.Go(func() {
			if err := r.UpkeepOnce(s.ctx); err != nil {
				s.t.Error(err)
			}
		})
	}
	running.Wait()
}

func (s *stage) wantStatus(status engine.Status, decisions ...engine.Decision) {
	s.t.Helper()
	for _, d := range decisions {
		if d = s.decision(d.ID); d.Status != status {
			s.t.Fatalf("got %+v, want %s", d, status)
		}
	}
}

func TestFreedHoldsWaitOutTheCooldown(t *testing.T) {
	t.Parallel()
	s := stageOn(t, devhome.New(t, newPayeePolicy+"cooldownSecondsPerPayee: 300\n"))
	first, second, dear, third, last := s.payTo(market, "1"), s.payTo(market, "20"), s.payTo(market, "500000"), s.payTo(market, "300"), s.payTo(market, "4000")
	d := s.give(s.approver(engine.TokenRequest{Name: "ana", MaxValue: new(decimal.New(50, -2))}), yes(first), engine.StatusPending, "")
	if len(d.Freed) > 0 || !slices.Equal(d.FreedLater, []string{second.ID, dear.ID, third.ID, last.ID}) {
		t.Fatalf("got %+v", d)
	}
	s.wantWords(s.decision(second.ID).Message, "goes ahead by itself")
	s.wantPaid(s.await(first.ID))

	deferred := s.auditCount("deferred")
	if s.keepUp(time.Second); s.auditCount("deferred") != deferred {
		t.Fatal("a hold was screened before it was due")
	}
	s.keepUp(301 * time.Second)
	if d = s.await(second.ID); d.Status != engine.StatusPaid || !slices.Equal(d.Approvers, []string{"approver:ana"}) {
		t.Fatalf("got %+v", d)
	}
	s.wantStatus(engine.StatusHeld, dear, third, last)

	// The approver's limit and token are those of the moment.
	s.setPrice(101)
	s.keepUp(301 * time.Second)
	s.wantPaid(s.await(third.ID))
	_, err := s.RevokeToken(s.ctx, "ana", "test")
	check(t, err)
	s.keepUp(301 * time.Second)
	for _, held := range []engine.Decision{dear, last} {
		if d = s.decision(held.ID); d.Status != engine.StatusHeld || d.Message != held.Message {
			t.Errorf("got %+v", d)
		}
	}
	s.wantBalance(market, 321)
}

func TestAPurchaseFreesNothingUntilItIsMade(t *testing.T) {
	t.Parallel()
	home, _ := usdcHome(t, testkit.StartAnvil(t), nil)
	home.WritePolicy(newPayeePolicy)
	s := stageOn(t, home)
	ana, transfer, other := s.named("ana"), s.payTo(market, "900000"), s.askFor("GET /other", "2000", "")
	approve := func() engine.Decision {
		held := s.askFor("GET /", "1000", "")
		if d := s.give(ana, yes(held), engine.StatusAllowed, ""); len(d.Freed) > 0 || !slices.Equal(d.FreedLater, []string{transfer.ID, other.ID}) {
			t.Fatalf("got %+v", d)
		}
		s.keepUp(time.Minute)
		s.wantStatus(engine.StatusHeld, transfer, other)
		return held
	}
	s.give(ana, no(approve(), ""), engine.StatusDenied, "")
	s.keepUp(time.Minute)
	if d := s.decision(transfer.ID); d.Status != engine.StatusHeld || d.Message != transfer.Message {
		t.Fatalf("after the withdrawal, the transfer is %+v", d)
	}

	approve()
	s.wantStatus(engine.StatusPending, s.askFor("GET /", "1000", "a key"))
	s.keepUp(time.Minute)
	s.wantStatus(engine.StatusAllowed, other)
	s.wantPaid(s.await(transfer.ID))
	s.wantBalance(market, 900000)
}
