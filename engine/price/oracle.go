// Package price says what the token is worth in the policy's currency. It asks an
// ordered list of sources, and gives no price when none is fresh or they disagree.
package price

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/shopspring/decimal"
	"golang.org/x/sync/singleflight"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/clock"
)

// ErrNoPrice says that there is no price to trust. The error that wraps it gives each source's cause.
var ErrNoPrice = errors.New("no price")

const (
	// fetchTimeout bounds one reading of all sources, with their retries.
	fetchTimeout = 20 * time.Second
	// crossCheckTimeout is how long a good price waits for the less preferred sources,
	// so that a fallback that hangs does not hold up every payment.
	crossCheckTimeout = 2 * time.Second
)

// Clock tells the time and waits.
type Clock interface {
	Now() time.Time
	// Sleep waits for d, or returns ctx's error if that ends first.
	Sleep(ctx context.Context, d time.Duration) error
}

// Options holds what the sources need.
type Options struct {
	// Chain reads Chainlink feeds, and does its own retrying.
	Chain ethereum.ContractCaller
	// Clock defaults to the machine's.
	Clock Clock
	// ChainNow, if set, returns the newest block's time, and feeds are judged by it
	// in place of Clock. It is for dev chains only: it would hide a stalled node.
	ChainNow func(ctx context.Context) (time.Time, error)
	// HTTPClient reaches CoinGecko. It may be nil.
	HTTPClient *http.Client
}

// Oracle quotes the token. It is safe for concurrent use.
type Oracle struct {
	cfg     config.Prices
	clock   Clock
	sources []source
	fetches singleflight.Group

	mu     sync.Mutex
	cached Quote
	// The cached quote holds from lastUsed until expires.
	lastUsed, expires time.Time
}

// New returns an Oracle for cfg. It does not use the network.
func New(cfg config.Prices, o Options) (*Oracle, error) {
	switch {
	case cfg.Currency == "":
		return nil, errors.New("prices: no currency is configured")
	case len(cfg.Sources) == 0:
		return nil, errors.New("prices: no source is configured")
	case cfg.Peg.IsNegative() || cfg.MaxDisagreement.IsNegative() || cfg.CacheFor < 0:
		return nil, errors.New("prices: the peg, the allowed disagreement and the cache time cannot be negative")
	}
	if o.Clock == nil {
		o.Clock = clock.System{}
	}
	oracle := &Oracle{cfg: cfg, clock: o.Clock}
	for i, configured := range cfg.Sources {
		s, err := newSource(configured, cfg.Currency, o)
		if err != nil {
			return nil, fmt.Errorf("prices: source %d: %w", i+1, err)
		}
		oracle.sources = append(oracle.sources, s)
	}
	return oracle, nil
}

// Quote returns the price of the first source that has a fresh one, provided that all
// such sources agree. Every error wraps ErrNoPrice. Concurrent callers share one fetch.
func (o *Oracle) Quote(ctx context.Context) (Quote, error) {
	if q, ok := o.fromCache(); ok {
		return q, nil
	}
	fetched := o.fetches.DoChan("", func() (any, error) {
		if q, ok := o.fromCache(); ok {
			return q, nil
		}
		// One caller giving up must not fail the others.
		shared, cancel := context.WithTimeout(context.WithoutCancel(ctx), fetchTimeout)
		defer cancel()
		return o.fetch(shared)
	})
	select {
	case <-ctx.Done():
		return Quote{}, fmt.Errorf("%w: %w", ErrNoPrice, ctx.Err())
	case result := <-fetched:
		return result.Val.(Quote), result.Err
	}
}

func (o *Oracle) fromCache() (Quote, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	now := o.clock.Now()
	// Go's monotonic reading stands still while the machine sleeps, so the wall clock must agree.
	if now.Before(o.lastUsed) || !now.Before(o.expires) || !now.Round(0).Before(o.expires) {
		o.expires = time.Time{}
		return Quote{}, false
	}
	o.lastUsed = now
	return o.cached, true
}

func (o *Oracle) fetch(ctx context.Context) (Quote, error) {
	started := o.clock.Now()
	var good []outcome
	var causes []string
	for _, out := range o.readAll(ctx) {
		if out.err != nil {
			causes = append(causes, fmt.Sprintf("%s: %v", out.source, out.err))
		} else {
			good = append(good, out)
		}
	}
	if len(good) == 0 {
		return Quote{}, fmt.Errorf("%w: %s", ErrNoPrice, strings.Join(causes, "; "))
	}
	if err := o.checkAgreement(good); err != nil {
		return Quote{}, err
	}
	first := good[0]
	q := Quote{
		Price:     decimal.Max(first.price, o.cfg.Peg),
		Market:    first.price,
		Currency:  o.cfg.Currency,
		Source:    first.source,
		UpdatedAt: first.updatedAt.UTC(),
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.cached, o.lastUsed, o.expires = q, started, started.Add(min(o.cfg.CacheFor, first.freshFor))
	return q, nil
}

type outcome struct {
	source string
	reading
	err error
}

// readAll asks every source at once, and returns their outcomes in the configured order.
func (o *Oracle) readAll(ctx context.Context) []outcome {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	pending := make([]chan outcome, len(o.sources))
	for i, s := range o.sources {
		pending[i] = make(chan outcome, 1)
		go func() {
			r, err := s.read(ctx)
			pending[i] <- outcome{s.name(), r, err}
		}()
	}
	outcomes := make([]outcome, len(pending))
	var crossCheck *time.Timer
	for i := range pending {
		if outcomes[i] = <-pending[i]; outcomes[i].err == nil && crossCheck == nil {
			crossCheck = time.AfterFunc(crossCheckTimeout, cancel)
			defer crossCheck.Stop()
		}
	}
	return outcomes
}

func (o *Oracle) checkAgreement(good []outcome) error {
	low, high := good[0], good[0]
	for _, out := range good[1:] {
		if out.price.LessThan(low.price) {
			low = out
		}
		if out.price.GreaterThan(high.price) {
			high = out
		}
	}
	if high.price.Sub(low.price).GreaterThan(low.price.Mul(o.cfg.MaxDisagreement)) {
		return fmt.Errorf("%w: sources disagree by more than %s%%: %s says %s and %s says %s",
			ErrNoPrice, o.cfg.MaxDisagreement.Shift(2), low.source, low.price, high.source, high.price)
	}
	return nil
}
