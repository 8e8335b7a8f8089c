package node

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/retry"
)

// restFor is how long a URL that failed is tried only after the others.
const restFor = 30 * time.Second

// upstream is one URL and what is known about it.
type upstream struct {
	endpoint  *retry.Endpoint
	clock     clock.Clock
	wantChain uint64
	// chain is nil until the URL has told its chain id.
	chain atomic.Pointer[uint64]
	// asking is held while the chain id is fetched, so that a burst of first calls asks once.
	asking   chan struct{}
	lastRest atomic.Pointer[period]
	// head is the newest block that the URL showed when it was last asked for that.
	head  atomic.Uint64
	tally tally
}

type period struct{ from, until time.Time }

func newUpstream(endpoint *retry.Endpoint, wantChain uint64, c clock.Clock) *upstream {
	return &upstream{endpoint: endpoint, clock: c, wantChain: wantChain, asking: make(chan struct{}, 1)}
}

func (u *upstream) rest(asked time.Duration) {
	now := u.clock.Now()
	u.lastRest.Store(&period{now, now.Add(max(asked, restFor))})
}

func (u *upstream) resting() bool {
	rest, now := u.lastRest.Load(), u.clock.Now()
	return rest != nil && !now.Before(rest.from) && now.Before(rest.until)
}

// serve makes one attempt at req, after checking that this URL is fit for it.
func (u *upstream) serve(ctx context.Context, req request) ([]byte, error) {
	if err := u.checkChain(ctx); err != nil {
		return nil, err
	}
	if err := u.checkHead(ctx); err != nil {
		return nil, err
	}
	answers, err := u.exchange(ctx, req)
	if err != nil {
		return nil, err
	}
	u.noteHead(req.calls[0], answers[0])
	return req.encode(answers)
}

// noteHead spares checkHead a call, since whoever reads logs has just read the newest block.
func (u *upstream) noteHead(c call, a answer) {
	var block struct{ Number hexutil.Uint64 }
	if c.Method == "eth_getBlockByNumber" && bytes.Contains(c.Params, []byte(`"latest"`)) && json.Unmarshal(a.Result, &block) == nil {
		u.head.Store(uint64(block.Number))
	}
}

func (u *upstream) checkChain(ctx context.Context) error {
	if u.wantChain == 0 {
		return nil
	}
	if u.chain.Load() == nil {
		select {
		case u.asking <- struct{}{}:
			defer func() { <-u.asking }()
		case <-ctx.Done():
			return retry.Temporary(errors.New("no reply in time"))
		}
	}
	if u.chain.Load() == nil {
		id, err := u.quantity(ctx, "eth_chainId")
		if err != nil {
			return err
		}
		u.chain.Store(&id)
	}
	if id := *u.chain.Load(); id != u.wantChain {
		return fmt.Errorf("%w: it serves chain %d, not the configured %d", ErrWrongChain, id, u.wantChain)
	}
	return nil
}

// needsBlock, in a call's context, keeps the call from any URL that has not reached
// the block. It belongs to one goroutine.
type needsBlock struct {
	number uint64
	heads  map[*upstream]uint64
	// narrowing is set once a range was halved. Halving again then takes the place of repeating an unrecognised error.
	narrowing bool
}

type needsBlockKey struct{}

func narrowing(ctx context.Context) bool {
	need, ok := ctx.Value(needsBlockKey{}).(*needsBlock)
	return ok && need.narrowing
}

func (u *upstream) checkHead(ctx context.Context) error {
	need, ok := ctx.Value(needsBlockKey{}).(*needsBlock)
	if !ok || max(need.heads[u], u.head.Load()) >= need.number {
		return nil
	}
	head, err := u.quantity(ctx, "eth_blockNumber")
	if err != nil {
		return err
	}
	if need.heads[u] = head; head < need.number {
		return retry.Temporary(fmt.Errorf("it is at block %d and has not reached %d", head, need.number))
	}
	return nil
}

func (u *upstream) quantity(ctx context.Context, method string) (uint64, error) {
	req, err := readRequest(strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"` + method + `","params":[]}`))
	if err != nil {
		return 0, err
	}
	answers, err := u.exchange(ctx, req)
	if err == nil && answers[0].Error != nil {
		err = unrecognisedError{errors.New(u.endpoint.Excerpt(answers[0].Error.Message))}
	}
	// An error about this question must not pass for one about the caller's.
	if errors.As(err, new(unrecognisedError)) || errors.As(err, new(*cannotServeError)) {
		return 0, retry.Temporary(fmt.Errorf("%s: %s", method, err.Error()))
	} else if err != nil {
		return 0, err
	}
	var n hexutil.Uint64
	if json.Unmarshal(answers[0].Result, &n) != nil {
		return 0, retry.Temporary(fmt.Errorf("%s: the answer is not a number", method))
	}
	return uint64(n), nil
}

var jsonHeader = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json"}}

// exchange returns a result or a verdict for each call in req. Anything else is an error.
func (u *upstream) exchange(ctx context.Context, req request) (_ []answer, err error) {
	defer func() { u.tally.note(ctx, req, err) }()
	reply, err := u.endpoint.Send(ctx, http.MethodPost, jsonHeader, req.body)
	if err != nil {
		return nil, err
	}
	answers, ok := req.match(reply.Body)
	if !ok {
		notAnAnswer := fmt.Errorf("not a JSON-RPC answer to the request: %q", u.endpoint.Excerpt(string(reply.Body)))
		return nil, cmp.Or(u.statusError(req, reply), retry.Temporary(notAnAnswer))
	}
	var unserved error
	for i, a := range answers {
		if a.Error == nil {
			if err := u.statusError(req, reply); err != nil {
				return nil, err
			}
			continue
		}
		meaning := a.Error.meaning(req.calls[i], reply.Status)
		words := u.endpoint.Excerpt(a.Error.Message)
		a.Error.scrub(u.endpoint.Scrubber)
		switch meaning {
		case rateLimit:
			return nil, retry.After(reply.RetryAfter(u.clock.Now()), errors.New("rate limited: "+words))
		case trouble:
			var err error = unrecognisedError{fmt.Errorf("%s (code %d)", words, a.Error.Code)}
			if !narrowing(ctx) {
				err = retry.Temporary(err)
			}
			return nil, cmp.Or(u.statusError(req, reply), err)
		case cannotServe:
			unserved = &cannotServeError{words: words, answers: answers, pruned: isPruned(a.Error.Code, a.Error.Message)}
		}
	}
	return answers, unserved
}

// statusError is nil for a 2xx reply. A gateway that turns down an optional method counts as a node that lacks it.
func (u *upstream) statusError(req request, reply retry.Reply) error {
	err := u.endpoint.StatusError(reply, u.clock.Now())
	if !req.optional() || !forbidsMethod(reply.Status) {
		return err
	}
	words := fmt.Sprintf("%s is not allowed: %v", req.calls[0].Method, err)
	return &cannotServeError{words: words, answers: []answer{{ID: req.calls[0].ID, Error: &refusal{Code: methodNotFound, Message: words}}}}
}
