package node

import (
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
	if req.batch {
		return json.Marshal(answers)
	}
	return json.Marshal(answers[0])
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
}

type needsBlockKey struct{}

func (u *upstream) checkHead(ctx context.Context) error {
	need, ok := ctx.Value(needsBlockKey{}).(*needsBlock)
	if !ok || need.heads[u] >= need.number {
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
	if err != nil {
		return 0, err
	}
	if refusal := answers[0].Error; refusal != nil {
		return 0, retry.Temporary(fmt.Errorf("%s: %s", method, u.endpoint.Excerpt(refusal.Message)))
	}
	var n hexutil.Uint64
	if json.Unmarshal(answers[0].Result, &n) != nil {
		return 0, retry.Temporary(fmt.Errorf("%s: the answer is not a number", method))
	}
	return uint64(n), nil
}

var jsonHeader = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json"}}

// exchange returns one answer for each call in req, or an error if the reply is the
// provider's trouble and not the node's word on the request.
func (u *upstream) exchange(ctx context.Context, req request) ([]answer, error) {
	reply, err := u.endpoint.Send(ctx, http.MethodPost, jsonHeader, req.body)
	if err != nil {
		return nil, err
	}
	statusErr := u.endpoint.StatusError(reply, u.clock.Now())
	answers, ok := req.match(reply.Body)
	if !ok {
		if statusErr != nil {
			return nil, statusErr
		}
		return nil, retry.Temporary(fmt.Errorf("not a JSON-RPC answer to the request: %q", u.endpoint.Excerpt(string(reply.Body))))
	}
	for i, a := range answers {
		if statusErr != nil && (a.Error == nil || !a.Error.outranks(reply.Status)) {
			return nil, statusErr
		}
		if a.Error == nil {
			continue
		}
		if a.Error.isRateLimit(req.calls[i].Method) {
			return nil, retry.After(reply.RetryAfter(u.clock.Now()), errors.New("rate limited: "+u.endpoint.Excerpt(a.Error.Message)))
		}
		a.Error.scrub(u.endpoint.Scrubber)
	}
	return answers, nil
}
