package chain

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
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
	// head was first seen at firstSeenAt and last asked for at askedAt. It stands in for the newest block until due.
	firstSeenAt, askedAt, due time.Time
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
	return askOnce(ctx, &f.asking, "", f.Fresh)
}

// Nonce implements Node.
func (f *Follower) Nonce(ctx context.Context, of common.Address, block uint64) (uint64, error) {
	return askOnce(ctx, &f.asking, fmt.Sprint(of, block), func(ctx context.Context) (uint64, error) { return f.Node.Nonce(ctx, of, block) })
}

// askOnce has callers with the same question wait for one answer.
func askOnce[A any](ctx context.Context, asking *singleflight.Group, question string, ask func(context.Context) (A, error)) (none A, _ error) {
	// One caller giving up must not fail the others. The node's client bounds the call.
	answer := asking.DoChan(question, func() (any, error) { return ask(context.WithoutCancel(ctx)) })
	select {
	case a := <-answer:
		return a.Val.(A), a.Err
	case <-ctx.Done():
		return none, ctx.Err()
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
	switch {
	case err != nil || len(blocks) == 0:
	case blocks[0].Number > f.head.Number:
		f.due = time.Time{}
	case blocks[0].Number < f.head.Number && f.lastSpan == 0:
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

// learn narrows down how long after its own time a block can be read, and from that when the next is due.
// Each answer says that head could be read at askedAt, which lowers late, and that the next could not, which raises early.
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
	case age < f.early: // Blocks come sooner than they did.
		f.early, f.late = age-2*step, age
	case age-f.interval > f.late: // They come later.
		f.early, f.late = age-f.interval, age-f.interval+step
	default:
		f.early, f.late = max(f.early, age-f.interval), min(f.late, age)
	}
	// Asking at late always finds a new block. While the gap is wide, asking in its middle halves it.
	guess := f.late
	if f.late-f.early > 2*step {
		guess = (f.early + f.late) / 2
	}
	if head.Number != f.head.Number || f.askedAt.IsZero() {
		f.firstSeenAt = askedAt
	}
	// Without a rhythm to go by, ask less often the longer this block has lasted.
	wait := min(max(askedAt.Sub(f.firstSeenAt), shortestReuse), 3*shortestReuse)
	if f.interval >= time.Second {
		wait = min(max(f.interval+guess-age, shortestReuse), longestReuse)
	}
	f.head, f.askedAt, f.due = head, askedAt, askedAt.Add(wait)
}
