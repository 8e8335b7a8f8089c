// Package retry repeats calls to other services a bounded number of times.
package retry

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/purserhq/purser/internal/clock"
)

// Policy bounds the attempts at one call. A zero field takes its default.
type Policy struct {
	// Clock does the waiting between attempts. Timeout and Total run in real time.
	Clock clock.Clock
	// Attempts counts the first one too. The default is 4.
	Attempts int
	// Backoff is the first wait, which then doubles. The default is 250 ms.
	Backoff time.Duration
	// MaxWait caps one wait, even if the server asks for more. The default is 30 s.
	MaxWait time.Duration
	// Timeout ends one attempt. The default is 10 s.
	Timeout time.Duration
	// Total ends the whole call. The default is a minute, or Timeout if that is longer.
	Total time.Duration
}

// WithDefaults returns p with its zero fields filled in.
func (p Policy) WithDefaults() Policy {
	if p.Clock == nil {
		p.Clock = clock.System{}
	}
	p.Attempts = cmp.Or(p.Attempts, 4)
	p.Backoff = cmp.Or(p.Backoff, 250*time.Millisecond)
	p.MaxWait = cmp.Or(p.MaxWait, 30*time.Second)
	p.Timeout = cmp.Or(p.Timeout, 10*time.Second)
	p.Total = cmp.Or(p.Total, max(time.Minute, p.Timeout))
	return p
}

type temporaryError struct {
	error
	after time.Duration
}

func (e temporaryError) Unwrap() error { return e.error }

// Temporary marks err as worth another attempt.
func Temporary(err error) error { return After(0, err) }

// After marks err as worth another attempt once wait has passed.
func After(wait time.Duration, err error) error { return temporaryError{err, wait} }

// Wait reports whether err is worth another attempt, and the least wait that it asks for.
func Wait(err error) (wait time.Duration, temporary bool) {
	marked, ok := errors.AsType[temporaryError](err)
	return marked.after, ok
}

// ExhaustedError says that every attempt the policy allows has failed.
type ExhaustedError struct {
	Attempts int
	Last     error
}

func (e *ExhaustedError) Error() string {
	if e.Attempts == 1 {
		return fmt.Sprintf("gave up after 1 attempt: %v", e.Last)
	}
	return fmt.Sprintf("gave up after %d attempts: %v", e.Attempts, e.Last)
}

func (e *ExhaustedError) Unwrap() error { return e.Last }

// Do calls attempt until it succeeds or returns an error that is not marked
// temporary. When the policy runs out the error is an *ExhaustedError; when ctx
// ends first it wraps ctx's error.
func Do[T any](ctx context.Context, p Policy, attempt func(context.Context) (T, error)) (T, error) {
	p = p.WithDefaults()
	bounded, cancel := context.WithTimeout(ctx, p.Total)
	defer cancel()

	var zero T
	var waited time.Duration
	backoff := p.Backoff
	for n := 1; ; n++ {
		attemptCtx, endAttempt := context.WithTimeout(bounded, p.Timeout)
		result, err := attempt(attemptCtx)
		endAttempt()
		asked, temporary := Wait(err)
		if !temporary {
			return result, err
		}
		wait := min(max(asked, backoff+jitter(p.Clock, backoff)), p.MaxWait)
		backoff = min(2*backoff, p.MaxWait)
		waited += wait
		if n < p.Attempts && waited < p.Total && p.Clock.Sleep(bounded, wait) == nil {
			continue
		}
		exhausted := &ExhaustedError{Attempts: n, Last: err}
		if ctx.Err() != nil {
			return zero, fmt.Errorf("%w: %s", ctx.Err(), exhausted.Error())
		}
		return zero, exhausted
	}
}

// jitter adds up to a quarter, so that callers who failed together do not return
// together. It is drawn from the clock's microseconds, which makes a replay exact.
func jitter(c clock.Clock, wait time.Duration) time.Duration {
	return wait / 4000 * time.Duration(c.Now().Nanosecond()/1000%1000)
}
