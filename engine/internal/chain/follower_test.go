package chain

import (
	"context"
	"testing"
	"time"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/clock"
)

// steadyNode shows a block every interval, lag after the block's own time.
type steadyNode struct {
	Node
	clock         *clock.Manual
	start         time.Time
	interval, lag time.Duration
	calls         int
}

func (n *steadyNode) Head(context.Context) (money.Block, error) {
	n.calls++
	number := n.clock.Now().Add(-n.lag).Sub(n.start) / n.interval
	return money.Block{Number: uint64(number), Time: n.start.Add(number * n.interval)}, nil
}

func TestAPacedFollowerAsksAboutOnceABlockAndIsNotLate(t *testing.T) {
	start := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		interval, lag, mostLate time.Duration
		callsPerBlock           float64
	}{
		{2 * time.Second, 300 * time.Millisecond, 600 * time.Millisecond, 1.2},
		{2 * time.Second, -4 * time.Minute, 600 * time.Millisecond, 1.2},
		{2 * time.Second, 7*time.Minute + 1900*time.Millisecond, 600 * time.Millisecond, 1.2},
		{12 * time.Second, 2 * time.Second, 3100 * time.Millisecond, 5.5},
	} {
		now := clock.NewManual(start.Add(time.Hour))
		node := &steadyNode{clock: now, start: start, interval: c.interval, lag: c.lag}
		f := &Follower{Node: node, Clock: now, Paced: true}
		const learning, blocks = 8, 100
		var latest time.Duration
		var last money.Block
		for seen := 0; seen < learning+blocks; now.Advance(20 * time.Millisecond) {
			head, _ := f.Head(t.Context())
			if head.Number == last.Number {
				continue
			}
			if last, seen = head, seen+1; seen == learning {
				node.calls = 0
			} else if seen > learning {
				latest = max(latest, now.Now().Sub(head.Time)-c.lag)
			}
		}
		if perBlock := float64(node.calls) / blocks; perBlock > c.callsPerBlock || latest > c.mostLate {
			t.Errorf("%+v: %.2f calls a block, and up to %s late", c, perBlock, latest)
		}
	}
}

func TestAFollowerAsksAgainWhenItCannotKnow(t *testing.T) {
	start := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	for name, c := range map[string]struct {
		paced bool
		then  func(*Follower, *clock.Manual)
	}{
		"not paced":            {false, func(*Follower, *clock.Manual) {}},
		"told to forget":       {true, func(f *Follower, _ *clock.Manual) { f.Forget() }},
		"the clock steps back": {true, func(_ *Follower, now *clock.Manual) { now.Advance(-time.Minute) }},
	} {
		now := clock.NewManual(start.Add(time.Hour))
		node := &steadyNode{clock: now, start: start, interval: 2 * time.Second}
		f := &Follower{Node: node, Clock: now, Paced: c.paced}
		_, _ = f.Head(t.Context())
		c.then(f, now)
		if _, _ = f.Head(t.Context()); node.calls != 2 {
			t.Errorf("%s: %d calls", name, node.calls)
		}
	}
}
