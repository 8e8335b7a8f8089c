package engine_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
)

func TestBooksThatAreAheadAreNamedAndRepaired(t *testing.T) {
	t.Parallel()
	const leap = 30 * 24 * time.Hour
	// A dev chain contradicts no clock, so the books take its time, as those of the first release did on any chain.
	s := newStage(t, func(c *config.Config) { c.Chain.Dev = true })
	s.scoutHasSpentItsDay()
	s.bookDuringALeap(leap)
	asRealChain(s.home.Config)
	s.home.SaveConfig()
	s.restart()

	warnings := func() string {
		o, err := s.Overview(s.ctx)
		check(t, err)
		return strings.Join(o.Warnings, "\n")
	}
	s.wantWords(warnings(), "purser database repair-clock")
	if err := engine.CheckDatabase(s.ctx, s.home.Dir); !errors.Is(err, engine.ErrConflict) {
		t.Fatalf("the check gives %v", err)
	}
	s.clock.Advance(-time.Hour)
	if _, err := s.RepairClock(s.ctx, "test"); !errors.Is(err, engine.ErrUnavailable) {
		t.Fatalf("a repair by a wrong clock gives %v", err)
	}
	s.clock.Advance(time.Hour)

	for _, want := range []int{1, 0} {
		if moved, err := s.RepairClock(s.ctx, "test"); err != nil || moved != want {
			t.Fatalf("moved %d, %v; want %d", moved, err, want)
		}
	}
	if check(t, engine.CheckDatabase(s.ctx, s.home.Dir)); strings.Contains(warnings(), "clock") || s.auditCount("clockRepaired") != 1 {
		t.Errorf("after the repair: %s", warnings())
	}
	wantDay := func(spent string) {
		t.Helper()
		if o, err := s.Overview(s.ctx); err != nil || o.Day.Spent != spent {
			t.Fatalf("the day has %+v, %v; want %s spent", o.Day, err, spent)
		}
	}
	wantDay("1.001")
	s.pass(24*time.Hour + time.Minute)
	wantDay("0.00")
	s.wantBooks("1001000")
}
