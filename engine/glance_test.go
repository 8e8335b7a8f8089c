package engine

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestAGlanceWaitsOnlyAsLongAsTheNodeUsuallyTakes(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		var w chainWatch
		up, down := PurseOverview{Onchain: &Onchain{}}, PurseOverview{Warnings: []string{"down"}}
		for i, step := range []struct {
			idle, takes time.Duration
			answer      PurseOverview
			waited      time.Duration
			warnings    []string
		}{
			// With nothing to compare it to, the first is waited for. A slow node then gets as long again.
			{takes: 2 * time.Second, answer: up, waited: 2 * time.Second},
			{takes: 3 * time.Second, answer: up, waited: 3 * time.Second},
			{takes: time.Millisecond, answer: up, waited: time.Millisecond},
			// It hangs. The next caller joins that reading, and does not wait at all.
			{takes: chainPatience, answer: down, waited: leastPatience, warnings: []string{chainIsLate}},
			{warnings: []string{chainIsLate}},
			{idle: chainPatience, takes: chainPatience, answer: down, waited: outagePatience, warnings: []string{"down"}},
			{idle: chainPatience, takes: time.Millisecond, answer: up, waited: time.Millisecond},
		} {
			time.Sleep(step.idle)
			began := time.Now()
			got := w.purses(t.Context(), func(context.Context) []PurseOverview {
				time.Sleep(step.takes)
				return []PurseOverview{step.answer}
			})
			if waited := time.Since(began); waited != step.waited || !slices.Equal(got[0].Warnings, step.warnings) {
				t.Errorf("step %d waited %s for %q", i, waited, got[0].Warnings)
			}
		}
	})
}
