package node

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/purserhq/purser/internal/retry"
)

// failover is the http.RoundTripper under a Client.
type failover struct {
	upstreams []*upstream
	policy    retry.Policy
}

// RoundTrip reports a failure through the response's body. From there it reaches the
// caller as it is, where http.Client would prefix a URL that was never contacted.
func (f *failover) RoundTrip(r *http.Request) (*http.Response, error) {
	defer r.Body.Close()
	resp := &http.Response{StatusCode: http.StatusOK, Request: r}
	if answer, err := f.call(r.Context(), r.Body); err != nil {
		resp.Body = io.NopCloser(failingReader{err})
	} else {
		resp.Body = io.NopCloser(bytes.NewReader(answer))
	}
	return resp, nil
}

type failingReader struct{ err error }

func (r failingReader) Read([]byte) (int, error) { return 0, r.err }

func (f *failover) call(ctx context.Context, body io.Reader) ([]byte, error) {
	req, err := readRequest(body)
	if err != nil {
		return nil, err
	}
	trials := f.byPreference()
	policy := f.policy
	policy.Timeout = policy.Total // One attempt is a round; each URL in it has its own timeout.
	answer, err := retry.Do(ctx, policy, func(roundCtx context.Context) ([]byte, error) {
		return f.round(roundCtx, trials, req)
	})
	if err == nil || ctx.Err() != nil || errors.Is(err, retry.ErrTooLarge) || trials.allOnWrongChain() {
		return answer, err
	}
	// A backup that is down for good must not keep the caller from its fallback.
	if unserved := trials.unserved(); unserved != nil && (unserved.pruned || req.optional() || trials.noneCanServe()) {
		return req.encode(unserved.answers)
	}
	return nil, fmt.Errorf("%w: %w", ErrUnavailable, err)
}

// trial is how one URL has fared during one call.
type trial struct {
	*upstream
	err error
	// wait is what is left of the time that the URL asked to be left alone.
	wait time.Duration
	// hopeless is set once another attempt would only get the same refusal.
	hopeless bool
}

func (t *trial) unserved() *cannotServeError {
	unserved, _ := errors.AsType[*cannotServeError](t.err)
	return unserved
}

// byPreference keeps the configured order, with URLs that failed lately at the end.
func (f *failover) byPreference() trials {
	var healthy, resting trials
	for _, u := range f.upstreams {
		if u.resting() {
			resting = append(resting, &trial{upstream: u})
		} else {
			healthy = append(healthy, &trial{upstream: u})
		}
	}
	return append(healthy, resting...)
}

// round tries each URL once, without waiting in between.
func (f *failover) round(ctx context.Context, all trials, req request) ([]byte, error) {
	// Once a URL lacks an optional method, the caller's fallback is better than waiting for one that is in trouble.
	canDoWithout := func() bool { return req.optional() && all.unserved() != nil }
	for _, t := range all {
		if t.hopeless || t.wait > 0 || canDoWithout() && t.resting() {
			continue
		}
		attemptCtx, cancel := context.WithTimeout(ctx, f.policy.Timeout)
		answer, err := t.serve(attemptCtx, req)
		cancel()
		if err == nil || errors.Is(err, retry.ErrTooLarge) {
			return answer, err
		}
		wait, temporary := retry.Wait(err)
		t.err, t.wait, t.hopeless = err, min(wait, f.policy.MaxWait), !temporary
		if t.unserved() == nil && !errors.Is(ctx.Err(), context.Canceled) {
			t.rest(wait)
		}
		if ctx.Err() != nil {
			return nil, retry.Temporary(all.failure())
		}
	}

	soonest, hope := f.policy.MaxWait, false
	for _, t := range all {
		if !t.hopeless {
			soonest, hope = min(soonest, t.wait), true
		}
	}
	if !hope || canDoWithout() {
		return nil, all.failure()
	}
	for _, t := range all {
		t.wait -= soonest
	}
	return nil, retry.After(soonest, all.failure())
}

type trials []*trial

func (all trials) allOnWrongChain() bool {
	for _, t := range all {
		if !errors.Is(t.err, ErrWrongChain) {
			return false
		}
	}
	return true
}

// unserved is the answer of the first URL that cannot serve the request, if there is one.
func (all trials) unserved() *cannotServeError {
	for _, t := range all {
		if unserved := t.unserved(); unserved != nil {
			return unserved
		}
	}
	return nil
}

func (all trials) noneCanServe() bool {
	return !slices.ContainsFunc(all, func(t *trial) bool { return t.unserved() == nil && !errors.Is(t.err, ErrWrongChain) })
}

// failure gives each URL's latest cause.
func (all trials) failure() error {
	var causes []string
	for _, t := range all {
		if t.err != nil {
			causes = append(causes, fmt.Sprintf("%s: %v", t.endpoint, t.err))
		}
	}
	unrecognised := slices.ContainsFunc(all, func(t *trial) bool { return errors.As(t.err, new(unrecognisedError)) })
	return &roundError{text: strings.Join(causes, "; "), wrongChain: all.allOnWrongChain(), unrecognised: unrecognised}
}

type roundError struct {
	text                     string
	wrongChain, unrecognised bool
}

func (e *roundError) Error() string { return e.text }

func (e *roundError) Is(target error) bool {
	return e.wrongChain && target == ErrWrongChain || e.unrecognised && target == errUnrecognised
}
