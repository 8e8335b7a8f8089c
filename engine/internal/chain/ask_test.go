package chain

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestAskWaitsOnlyOnceForAPurseThatHangs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := &Observer{}, &Observer{}
		delay, failing := map[*Observer]time.Duration{}, map[*Observer]error{}
		want := func(wait time.Duration, first *Observer, farErr error) {
			t.Helper()
			began := time.Now()
			answers := Ask(t.Context(), []*Observer{far, near}, func(_ context.Context, o *Observer) (*Observer, error) {
				time.Sleep(delay[o])
				return o, failing[o]
			})
			if got, _ := First(answers); time.Since(began) != wait || got != first || !errors.Is(answers[0].Err, farErr) {
				t.Fatalf("after %s, the answers are %+v", time.Since(began), answers)
			}
			time.Sleep(time.Hour)
		}

		delay[near], delay[far] = time.Millisecond, time.Second
		want(time.Second, far, nil)
		delay[far] = time.Minute
		want(time.Millisecond+grace, near, ErrLagging)
		want(time.Millisecond, near, ErrLagging)
		// With no other answer, even a slow one is worth having.
		failing[near] = errors.New("frozen")
		want(time.Minute, far, nil)
		// The question that is not waited for shows that it has recovered.
		failing[near], delay[far] = nil, time.Second
		want(time.Millisecond, near, ErrLagging)
		want(time.Second, far, nil)
	})
}
