package lanes

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/money"
)

const (
	// The leader looks for work after firstPause, doubling to longestPause while nothing happens.
	firstPause, longestPause = 10 * time.Millisecond, 500 * time.Millisecond
	// patience is how long, in real time, it lets slow lanes keep it from looking.
	patience = 100 * time.Millisecond
)

// Run drives until ctx ends.
func (d *Driver) Run(ctx context.Context) {
	defer d.enrol(&d.servers)()
	select {
	case d.leader <- struct{}{}:
		d.lead(ctx, func() bool { return false })
	case <-ctx.Done():
	case <-d.life.Done():
	}
}

// Await drives until done says so, or timeout passes. If it gives up, obstacle says what held up the lanes that matter, if anything did.
func (d *Driver) Await(ctx context.Context, timeout time.Duration, done func() (bool, error), matters func(core.Lane) bool) (obstacle, err error) {
	deadline := d.Clock.Now().Add(timeout)
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var finished bool
	over := func() bool {
		finished, err = done()
		return finished || err != nil || ctx.Err() != nil || !d.Clock.Now().Before(deadline) || d.life.Err() != nil
	}
	changed := d.nextChange()
	if over() {
		return nil, err
	}

	defer d.enrol(&d.waiters)()
	before := d.begin()
	for waiting := true; waiting; {
		select {
		case d.leader <- struct{}{}:
			d.lead(ctx, over)
		case <-changed:
		case <-ctx.Done():
		}
		changed = d.nextChange()
		waiting = !over()
	}
	if finished || err != nil {
		return nil, err
	}
	return d.obstacle(before, matters), nil
}

func (d *Driver) enrol(count *int) (leave func()) {
	add := func(n int) {
		d.mu.Lock()
		defer d.mu.Unlock()
		*count += n
	}
	add(1)
	return func() { add(-1) }
}

func (d *Driver) nextChange() <-chan struct{} {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.changed
}

// begin makes the leader start every lane now, and returns how many passes each lane has finished.
func (d *Driver) begin() (finished []uint64) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, l := range d.lanes {
		finished, l.failedAt = append(finished, l.finished), time.Time{}
	}
	d.stir()
	return finished
}

// obstacle prefers real trouble, then a pass that has not ended in all the wait, and then our own queue.
func (d *Driver) obstacle(before []uint64, matters func(core.Lane) bool) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	var trouble, slow, queue error
	for i, l := range d.lanes {
		switch {
		case !matters(l.Lane):
		case l.running && l.finished == before[i]:
			slow = cmp.Or(slow, errors.New(l.WaitsOn+" did not answer in time"))
		case errors.As(l.trouble, new(money.Wait)):
			queue = cmp.Or(queue, l.trouble)
		default:
			trouble = cmp.Or(trouble, l.trouble)
		}
	}
	return cmp.Or(trouble, slow, queue)
}

// lead starts the lanes again and again, until over says so. It sleeps on the clock only while no lane
// runs. So a clock that a test moves by sleeping on it does not run ahead of the work.
func (d *Driver) lead(ctx context.Context, over func() bool) {
	defer func() { <-d.leader }()
	// The lanes are started again once pause has passed, which left counts down.
	var pause, left time.Duration
	for ctx.Err() == nil && d.life.Err() == nil {
		d.mu.Lock()
		if d.stirred {
			d.stirred, pause, left = false, 0, 0
		}
		if left <= 0 {
			d.startDue(false)
			d.announce()
			pause = min(max(2*pause, firstPause), longestPause)
			left = pause
		}
		idle := d.idle
		d.mu.Unlock()

		timer := time.NewTimer(patience)
		select {
		case <-idle:
			if timer.Stop(); over() {
				return
			}
			d.sleep(ctx, pause)
			left = 0
		case <-timer.C:
			if left -= patience; over() {
				return
			} else if d.UntilNextBlock() > 0 {
				left = 0 // Looking costs no call.
			}
		case <-ctx.Done():
			timer.Stop()
		}
	}
}

// sleep ends early when a block is due, or there is new work.
func (d *Driver) sleep(ctx context.Context, pause time.Duration) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	d.mu.Lock()
	if d.interrupt = cancel; d.stirred && pause > firstPause {
		pause = firstPause
	}
	d.mu.Unlock()
	_ = d.Clock.Sleep(ctx, min(pause, cmp.Or(d.UntilNextBlock(), pause))) // The loop sees a cancellation.
}
