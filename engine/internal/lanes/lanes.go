// Package lanes runs the engine's kinds of background work side by side, so that none can hold up another.
// Nothing runs unless somebody drives: a server for good, or a caller while it waits for something.
package lanes

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/clock"
)

const (
	passTimeout = 2 * time.Minute
	// A lane in trouble pauses for firstBackoff, doubling to longestBackoff. While a caller waits, it is at most waitersBackoff.
	firstBackoff, longestBackoff, waitersBackoff = 500 * time.Millisecond, 8 * time.Second, time.Second
)

// Options are what a Driver works with.
type Options struct {
	Lanes []core.Lane
	Clock clock.Clock
	// UntilNextBlock is how long it is until another block is expected, or zero.
	UntilNextBlock func() time.Duration
	// Report hears of a lane's trouble when that changes, while Run runs.
	Report func(trouble error)
}

// Driver runs lanes. It is safe for concurrent use.
type Driver struct {
	Options
	life   context.Context
	end    context.CancelFunc
	passes sync.WaitGroup
	// leader is held by the one driver that keeps time for all.
	leader chan struct{}

	mu               sync.Mutex
	lanes            []*lane
	servers, waiters int
	running          int
	// stirred is set when there is new work, and interrupt then ends the leader's sleep.
	stirred   bool
	interrupt context.CancelFunc
	// changed is closed when the ledger may have changed, and idle when no lane runs.
	changed, idle chan struct{}
}

type lane struct {
	core.Lane
	// again asks for another pass after the one that is running.
	running, again bool
	finished       uint64
	trouble        error
	reported       string
	failedAt       time.Time
	backoff        time.Duration
	// failingSince is when the present run of failed passes began, or zero.
	failingSince time.Time
}

// New returns a Driver.
func New(o Options) *Driver {
	d := &Driver{Options: o, leader: make(chan struct{}, 1), changed: make(chan struct{}), idle: make(chan struct{})}
	d.life, d.end = context.WithCancel(context.Background())
	close(d.idle)
	for _, l := range o.Lanes {
		d.lanes = append(d.lanes, &lane{Lane: l})
	}
	return d
}

// Close ends the passes in progress. Whatever they left undone, a later one finishes.
func (d *Driver) Close() {
	d.mu.Lock()
	d.end()
	d.mu.Unlock()
	d.passes.Wait()
}

// Wake says that there is something new to send.
func (d *Driver) Wake() { d.WakeFor(nil) }

// WakeFor is Wake for one payment, or for anything if that is nil.
func (d *Driver) WakeFor(p *money.Payment) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, l := range d.lanes {
		if l.Sends && (p == nil || l.Serves(p)) {
			d.start(l, true)
		}
	}
	d.stir()
}

// wrote follows a lane's write, which may have given any other something to do.
func (d *Driver) wrote() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.startDue(true)
	d.stir()
	d.announce()
}

// The methods from here to pass need d.mu.

func (d *Driver) stir() {
	if d.stirred = true; d.interrupt != nil {
		d.interrupt()
	}
}

func (d *Driver) announce() {
	close(d.changed)
	d.changed = make(chan struct{})
}

// startDue starts every lane that is not pausing after trouble.
func (d *Driver) startDue(again bool) {
	now := d.Clock.Now()
	for _, l := range d.lanes {
		pause := l.backoff
		if d.waiters > 0 {
			pause = min(pause, waitersBackoff)
		}
		if now.Sub(l.failedAt).Abs() >= pause {
			d.start(l, again)
		}
	}
}

// start begins a pass. If one is running, again asks for another after it.
func (d *Driver) start(l *lane, again bool) {
	switch {
	case d.servers+d.waiters == 0 || d.life.Err() != nil:
	case l.running:
		l.again = l.again || again
	default:
		if l.running, d.running = true, d.running+1; d.running == 1 {
			d.idle = make(chan struct{})
		}
		d.passes.Go(func() { d.pass(l) })
	}
}

func (d *Driver) pass(l *lane) {
	for again := true; again; {
		ctx, cancel := context.WithTimeout(ledger.OnWrite(d.life, d.wrote), passTimeout)
		err := l.Run(ctx)
		cancel()

		d.mu.Lock()
		news := d.finish(l, err)
		if again, l.again = l.again && l.backoff == 0 && d.servers+d.waiters > 0 && d.life.Err() == nil, false; !again {
			if l.running, d.running = false, d.running-1; d.running == 0 {
				close(d.idle)
			}
		}
		d.mu.Unlock()
		if news {
			d.Report(err)
		}
	}
}

// finish notes how a pass ended, and reports whether that is trouble to be told.
func (d *Driver) finish(l *lane, err error) (news bool) {
	// A lost race is no trouble. Nor is it progress, or a node that keeps changing its mind would be asked without a pause.
	if errors.Is(err, ledger.ErrRaced) {
		err = nil
	}
	l.finished, l.trouble = l.finished+1, err
	if err == nil || errors.As(err, new(money.Wait)) {
		l.backoff, l.reported, l.failingSince = 0, "", time.Time{}
		return false
	}
	l.failedAt, l.backoff = d.Clock.Now(), min(max(2*l.backoff, firstBackoff), longestBackoff)
	if l.failingSince.IsZero() {
		l.failingSince = l.failedAt
	}
	if d.servers == 0 || d.life.Err() != nil {
		return false
	}
	// An outage meets every lane alike, and is told once.
	news = true
	for _, other := range d.lanes {
		news = news && other.reported != err.Error()
	}
	l.reported = err.Error()
	return news
}

// HeldUp returns how long each of Options.Lanes has done nothing but fail. Waiting its turn is no failure.
func (d *Driver) HeldUp() []time.Duration {
	d.mu.Lock()
	defer d.mu.Unlock()
	held, now := make([]time.Duration, len(d.lanes)), d.Clock.Now()
	for i, l := range d.lanes {
		if !l.failingSince.IsZero() {
			held[i] = now.Sub(l.failingSince).Abs()
		}
	}
	return held
}

// Flush starts every lane, and returns once none has more to do, or after timeout. Beside Run there is no need, and it returns at once.
func (d *Driver) Flush(ctx context.Context, timeout time.Duration) {
	defer d.enrol(&d.waiters)()
	d.begin()
	d.mu.Lock()
	served := d.servers > 0
	d.startDue(true)
	d.mu.Unlock()
	if !served {
		ctx, cancel := context.WithTimeout(ctx, timeout)
		defer cancel()
		d.AwaitIdle(ctx)
	}
}

// AwaitIdle returns once no lane runs, or ctx ends.
func (d *Driver) AwaitIdle(ctx context.Context) {
	d.mu.Lock()
	idle := d.idle
	d.mu.Unlock()
	select {
	case <-idle:
	case <-ctx.Done():
	}
}
