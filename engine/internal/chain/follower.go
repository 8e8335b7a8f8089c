package chain

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/clock"
)

const (
	// A newest block is reused for at least shortestReuse, and at most longestReuse, whatever the chain's rhythm seems to be.
	shortestReuse = 200 * time.Millisecond
	longestReuse  = 3 * time.Second
	// precision is the part of a block's time to which its arrival is worked out.
	precision = 8
)

// Follower is a Node whose callers share their readings of the newest block. If it
// is Paced, it learns when blocks arrive, and does not ask again until the next is due.
type Follower struct {
	Node
	Clock clock.Clock
	// Paced suits a chain on which payments wait for confirmations, and not one that mines on demand.
	Paced bool

	asking singleflight.Group
	mu     sync.Mutex
	head   money.Block
	// head was asked for at askedAt, and stands in for the newest block until due.
	askedAt, due time.Time
	// interval is the lesser of the last two spans' time for a block, so that one missed slot does not count.
	interval, lastSpan time.Duration
	// A block can be read between early and late after its own time, by this machine's clock.
	early, late time.Duration
}

// Head implements Node.
func (f *Follower) Head(ctx context.Context) (money.Block, error) {
	if head, wait := f.latest(); wait > 0 {
		return head, nil
	}
	// One caller giving up must not fail the others. The node's client bounds the call.
	answer := f.asking.DoChan("", func() (any, error) { return f.Fresh(context.WithoutCancel(ctx)) })
	select {
	case a := <-answer:
		return a.Val.(money.Block), a.Err
	case <-ctx.Done():
		return money.Block{}, ctx.Err()
	}
}

// Fresh asks the node now.
func (f *Follower) Fresh(ctx context.Context) (money.Block, error) {
	askedAt := f.Clock.Now()
	head, err := f.Node.Head(ctx)
	if err == nil && f.Paced {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.learn(head, askedAt)
	}
	return head, err
}

// Blocks implements Node. Any older block gives a first idea of the chain's rhythm.
func (f *Follower) Blocks(ctx context.Context, numbers ...uint64) ([]money.Block, error) {
	blocks, err := f.Node.Blocks(ctx, numbers...)
	f.mu.Lock()
	defer f.mu.Unlock()
	if err == nil && f.lastSpan == 0 && len(blocks) > 0 && blocks[0].Number < f.head.Number {
		f.measure(blocks[0], f.head)
	}
	return blocks, err
}

// Forget makes the next Head ask the node.
func (f *Follower) Forget() {
	f.asking.Forget("")
	f.mu.Lock()
	defer f.mu.Unlock()
	f.due = time.Time{}
}

// UntilDue is how long it is until the next block is expected, or zero if it may come at any moment.
func (f *Follower) UntilDue() time.Duration {
	_, wait := f.latest()
	return wait
}

func (f *Follower) latest() (money.Block, time.Duration) {
	now := f.Clock.Now()
	f.mu.Lock()
	defer f.mu.Unlock()
	if now.Before(f.askedAt) || !now.Before(f.due) {
		return f.head, 0
	}
	return f.head, f.due.Sub(now)
}

func (f *Follower) measure(older, newer money.Block) {
	span := newer.Time.Sub(older.Time) / time.Duration(newer.Number-older.Number)
	if f.interval = span; f.lastSpan > 0 {
		f.interval = min(span, f.lastSpan)
	}
	f.lastSpan = max(span, 1)
}

// learn narrows down when blocks arrive: head had by askedAt, and the next had not.
func (f *Follower) learn(head money.Block, askedAt time.Time) {
	age := askedAt.Sub(head.Time)
	switch {
	case f.askedAt.IsZero():
		f.early, f.late = age-longestReuse, age
	case askedAt.Before(f.askedAt) && head.Number <= f.head.Number && f.askedAt.Sub(askedAt) < longestReuse:
		return // An answer that was overtaken.
	case head.Number > f.head.Number:
		f.measure(f.head, head)
		// Doubt the lower bound a little each time, so that a chain that has become quicker is noticed.
		f.early -= f.interval / 100
	}
	step := f.interval / precision
	switch {
	case f.interval < time.Second:
		f.early, f.late = age-longestReuse, age
	case age < f.early:
		f.early, f.late = age-2*step, age
	case age-f.interval > f.late:
		f.early, f.late = age-f.interval, age-f.interval+step
	default:
		f.early, f.late = max(f.early, age-f.interval), min(f.late, age)
	}
	guess := f.late
	if f.late-f.early > 2*step {
		guess = (f.early + f.late) / 2
	}
	wait := shortestReuse
	if f.interval >= time.Second {
		wait = min(max(f.interval+guess-age, shortestReuse), longestReuse)
	}
	f.head, f.askedAt, f.due = head, askedAt, askedAt.Add(wait)
}
