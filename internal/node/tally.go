package node

import (
	"context"
	"errors"
	"maps"
	"sync"
)

// CallKind is what calls are counted by. URL is a place in the list of URLs, from 1.
type CallKind struct {
	URL    int
	Method string
	// Failed means an outage or a rate limit. A refusal of the request itself, such as a revert, is an answer.
	Failed bool
}

// tally counts the calls that one URL was sent.
type tally struct {
	mu    sync.Mutex
	calls map[CallKind]uint64
}

func (t *tally) note(ctx context.Context, req request, err error) {
	failed := err != nil && !errors.As(err, new(*cannotServeError)) && !errors.Is(ctx.Err(), context.Canceled)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.calls == nil {
		t.calls = map[CallKind]uint64{}
	}
	for _, c := range req.calls {
		t.calls[CallKind{Method: c.Method, Failed: failed}]++
	}
}

func (t *tally) read() map[CallKind]uint64 {
	t.mu.Lock()
	defer t.mu.Unlock()
	return maps.Clone(t.calls)
}

// AddCalls adds to counts every call that the client has sent, each attempt and each member of a batch apart, as providers bill them.
func (c *Client) AddCalls(counts map[CallKind]uint64) {
	for i, u := range c.upstreams {
		for kind, n := range u.tally.read() {
			kind.URL = i + 1
			counts[kind] += n
		}
	}
}
