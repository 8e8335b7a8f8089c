package engine_test

import (
	"testing"
	"time"

	"github.com/purserhq/purser/internal/inside"
)

func TestALeaseHasOneHolderUntilItEnds(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	for i, step := range []struct {
		after  time.Duration
		holder string
		length time.Duration
		held   bool
	}{
		{0, "a", time.Minute, true},
		{50 * time.Second, "b", time.Minute, false},
		{0, "b", 0, false},
		{0, "a", time.Minute, true},
		{50 * time.Second, "b", time.Minute, false},
		{10 * time.Second, "b", time.Minute, true},
		{0, "a", time.Minute, false},
		{0, "b", 0, true},
		{0, "a", time.Minute, true},
		// The clock had run ahead, and is put right.
		{-time.Hour, "b", time.Minute, true},
	} {
		s.clock.Advance(step.after)
		if held, err := inside.Of(s.Engine).Lease(s.ctx, "job", step.holder, step.length); err != nil || held != step.held {
			t.Fatalf("step %d gave %t and %v", i, held, err)
		}
	}
}
