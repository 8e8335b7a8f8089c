package gate

import (
	"crypto/sha256"
	"errors"
	"maps"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/purserhq/purser/engine"
)

const (
	// burstSeconds is how many seconds' worth of requests a token may make at once.
	burstSeconds = 5
	maxInFlight  = 100
	// entryBytes is what a write counts for beside its body.
	entryBytes = 1 << 10

	strangerRate, strangerBurst = 50, 200
	failureRate, failureBurst   = 1, 60
	// maxLookups is how many database connections may be busy with tokens that have never worked.
	maxLookups = 2
	// maxNetworks bounds the table of clients. Those beyond it share one entry.
	maxNetworks = 10_000
	sweepEvery  = time.Minute
)

// admission remembers how much each token and each network has asked for.
type admission struct {
	lookups chan struct{}

	mu        sync.Mutex
	bearers   map[[sha256.Size]byte]*bearer
	strangers map[netip.Prefix]*stranger
	sweptAt   time.Time
}

// bearer is a token that has worked. It is nil if tokens have no limits.
type bearer struct {
	requests, writes *rate.Limiter
	inFlight         atomic.Int64
}

// stranger is a network that has asked without a working token.
type stranger struct{ requests, failures *rate.Limiter }

func newAdmission() *admission {
	return &admission{
		lookups: make(chan struct{}, maxLookups),
		bearers: map[[sha256.Size]byte]*bearer{}, strangers: map[netip.Prefix]*stranger{},
	}
}

// SignIn checks a token that came in the body of a public route, within the same limits as any other.
func (r *Request) SignIn(token string) error {
	err := r.admit(token)
	if err == nil {
		r.bearer.leave()
	}
	return err
}

// admit sets Who. After it succeeds, the caller must call r.bearer.leave.
func (r *Request) admit(token string) (err error) {
	g := r.gate
	if token == "" {
		return g.failed(r.Request, Refuse(http.StatusUnauthorized, "send an access token, as Authorization: Bearer <token>"))
	}
	if g.Rate == 0 {
		r.Who, err = g.Authenticate(r.Context(), token)
		return g.failed(r.Request, err)
	}

	hash := sha256.Sum256([]byte(token))
	g.mu.Lock()
	r.bearer = g.bearers[hash]
	g.mu.Unlock()
	if r.bearer == nil {
		if r.Who, err = g.lookUp(r.Request, token); err != nil {
			return g.failed(r.Request, err)
		}
		r.bearer = g.remember(hash)
		return r.bearer.enter(g.Now())
	}
	// The limits come first, so that a loop is refused without the database.
	if err := r.bearer.enter(g.Now()); err != nil {
		return err
	}
	if r.Who, err = g.Authenticate(r.Context(), token); err != nil {
		r.bearer.leave()
	}
	return g.failed(r.Request, err)
}

// lookUp queues new tokens and does not refuse them, or a client with a dead token would lock out its neighbours.
func (g *Gate) lookUp(r *http.Request, token string) (engine.Principal, error) {
	select {
	case g.lookups <- struct{}{}:
		defer func() { <-g.lookups }()
		return g.Authenticate(r.Context(), token)
	case <-r.Context().Done():
		return engine.Principal{}, r.Context().Err()
	}
}

// failed returns err, or a 429 in place of a 401 for a network that has had too many.
func (g *Gate) failed(r *http.Request, err error) error {
	if err == nil {
		return nil
	}
	if _, missing := errors.AsType[*Refusal](err); !missing && !errors.Is(err, engine.ErrUnauthorized) {
		return err
	}
	if wait := take(g.stranger(r).failures, g.Now(), 1); wait > 0 {
		return Refuse(http.StatusTooManyRequests, "too many requests without a working token: %v", err).after(wait)
	}
	return err
}

func (g *Gate) admitStranger(r *http.Request) error {
	if wait := take(g.stranger(r).requests, g.Now(), 1); wait > 0 {
		return Refuse(http.StatusTooManyRequests, "too many requests from this address").after(wait)
	}
	return nil
}

func (g *Gate) remember(hash [sha256.Size]byte) *bearer {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.sweep()
	if g.bearers[hash] == nil {
		g.bearers[hash] = &bearer{
			requests: rate.NewLimiter(rate.Limit(g.Rate), max(1, int(g.Rate*burstSeconds))),
			writes:   rate.NewLimiter(rate.Limit(float64(g.DailyWriteBytes)/(24*time.Hour).Seconds()), g.DailyWriteBytes),
		}
	}
	return g.bearers[hash]
}

func (g *Gate) stranger(r *http.Request) *stranger {
	network := g.network(r)
	g.mu.Lock()
	defer g.mu.Unlock()
	g.sweep()
	if g.strangers[network] == nil && len(g.strangers) >= maxNetworks {
		network = netip.Prefix{}
	}
	if g.strangers[network] == nil {
		g.strangers[network] = &stranger{rate.NewLimiter(strangerRate, strangerBurst), rate.NewLimiter(failureRate, failureBurst)}
	}
	return g.strangers[network]
}

// sweep forgets the entries that are as good as new.
func (g *Gate) sweep() {
	now := g.Now()
	if now.Sub(g.sweptAt).Abs() < sweepEvery {
		return
	}
	g.sweptAt = now
	full := func(l *rate.Limiter) bool { return l.TokensAt(now) >= float64(l.Burst()) }
	maps.DeleteFunc(g.strangers, func(_ netip.Prefix, s *stranger) bool { return full(s.requests) && full(s.failures) })
	maps.DeleteFunc(g.bearers, func(_ [sha256.Size]byte, b *bearer) bool {
		return b.inFlight.Load() == 0 && full(b.requests) && full(b.writes)
	})
}

func (b *bearer) enter(now time.Time) error {
	if wait := take(b.requests, now, 1); wait > 0 {
		return Refuse(http.StatusTooManyRequests, "this token may make %g requests a second", b.requests.Limit()).after(wait)
	}
	if b.inFlight.Add(1) > maxInFlight {
		b.leave()
		return Refuse(http.StatusTooManyRequests, "this token already has %d requests in progress", maxInFlight)
	}
	return nil
}

func (b *bearer) leave() {
	if b != nil {
		b.inFlight.Add(-1)
	}
}

func (b *bearer) store(now time.Time, bodyBytes int) error {
	if b == nil {
		return nil
	}
	if wait := take(b.writes, now, min(bodyBytes+entryBytes, b.writes.Burst())); wait > 0 {
		return Refuse(http.StatusTooManyRequests, "this token has used up its allowance of writes for the day").after(wait)
	}
	return nil
}

// take takes n from l, or says how long it is until it could.
func take(l *rate.Limiter, now time.Time, n int) time.Duration {
	if l.AllowN(now, n) {
		return 0
	}
	missing := float64(n) - l.TokensAt(now)
	return max(time.Millisecond, time.Duration(missing/float64(l.Limit())*float64(time.Second)))
}
