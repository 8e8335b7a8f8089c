package price

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/redact"
	"github.com/purserhq/purser/internal/retry"
	"github.com/purserhq/purser/internal/secret"
)

const (
	coinGeckoURL      = "https://api.coingecko.com"
	coinGeckoProHost  = "pro-api.coingecko.com"
	coinGeckoMaxAge   = 10 * time.Minute
	coinGeckoMaxReply = 64 << 10
	// coinGeckoMaxPause caps a Retry-After that is kept from one fetch to the next.
	coinGeckoMaxPause = 5 * time.Minute
)

// coinGecko is the simple price API. The Oracle reads it from one goroutine at a time.
type coinGecko struct {
	config.CoinGecko
	currency string
	endpoint *retry.Endpoint
	header   http.Header
	clock    Clock
	// The service asked to be left alone from pausedAt until pausedUntil.
	pausedAt, pausedUntil time.Time
	// keyErr says why the configured API key is missing.
	keyErr error
}

func newCoinGecko(cfg config.CoinGecko, currency string, o Options) (source, error) {
	if cfg.CoinID == "" {
		return nil, errors.New("coingecko needs the id of a coin")
	}
	if cfg.MaxAge < 0 {
		return nil, errors.New("coingecko's maximum age cannot be negative")
	}
	cfg.MaxAge = cmp.Or(cfg.MaxAge, coinGeckoMaxAge)
	c := &coinGecko{CoinGecko: cfg, currency: strings.ToLower(currency), clock: o.Clock, header: http.Header{"Accept": {"application/json"}}}

	u, err := redact.ParseHTTP(cmp.Or(cfg.BaseURL, coinGeckoURL))
	if err != nil {
		return nil, fmt.Errorf("coingecko's base URL: %w", err)
	}
	u.Path = strings.TrimSuffix(strings.TrimRight(u.Path, "/"), "/api/v3") + "/api/v3/simple/price"
	query := u.Query()
	query.Set("ids", cfg.CoinID)
	query.Set("vs_currencies", c.currency)
	query.Set("include_last_updated_at", "true")
	query.Set("precision", "full")
	u.RawQuery = query.Encode()

	// A missing key is not an error yet: the other sources, and commands that need no price, still work.
	var key string
	switch key, c.keyErr = secret.Get(cfg.APIKeyEnv); {
	case key == "":
		if cfg.APIKeyEnv != "" && c.keyErr == nil {
			c.keyErr = fmt.Errorf("the environment variable %s, which should hold the API key, is not set", cfg.APIKeyEnv)
		}
	case u.Hostname() == coinGeckoProHost:
		c.header.Set("x-cg-pro-api-key", key)
	default:
		c.header.Set("x-cg-demo-api-key", key)
	}
	c.endpoint, err = retry.NewEndpoint(u.String(), o.HTTPClient, coinGeckoMaxReply, key)
	return c, err
}

func (*coinGecko) name() string { return "coingecko" }

func (c *coinGecko) read(ctx context.Context) (reading, error) {
	if c.keyErr != nil {
		return reading{}, c.keyErr
	}
	if now := c.clock.Now(); !now.Before(c.pausedAt) && now.Before(c.pausedUntil) {
		return reading{}, fmt.Errorf("rate limited for another %s", c.pausedUntil.Sub(now).Round(time.Second))
	}
	// A payment is waiting, so the attempts are few and short.
	policy := retry.Policy{Clock: c.clock, Attempts: 3, Timeout: 4 * time.Second, Total: 15 * time.Second}
	return retry.Do(ctx, policy, c.attempt)
}

// plainNumber bounds a price's length and exponent before any arithmetic is done on it.
var plainNumber = regexp.MustCompile(`^-?\d{1,30}(\.\d{1,40})?([eE][-+]?\d{1,2})?$`)

func (c *coinGecko) attempt(ctx context.Context) (reading, error) {
	reply, err := c.endpoint.Send(ctx, http.MethodGet, c.header, nil)
	if err != nil {
		return reading{}, err
	}
	now := c.clock.Now()
	if err := c.endpoint.StatusError(reply, now); err != nil {
		c.pausedAt, c.pausedUntil = now, now.Add(min(reply.RetryAfter(now), coinGeckoMaxPause))
		return reading{}, err
	}
	var coins map[string]map[string]json.RawMessage
	if json.Unmarshal(reply.Body, &coins) != nil {
		return reading{}, retry.Temporary(fmt.Errorf("malformed reply: %s", c.endpoint.Excerpt(string(reply.Body))))
	}
	number, ok := coins[c.CoinID][c.currency]
	if !ok {
		return reading{}, retry.Temporary(fmt.Errorf("the reply has no %s price for %q", c.currency, c.CoinID))
	}
	updated, err := strconv.ParseInt(string(coins[c.CoinID]["last_updated_at"]), 10, 64)
	if err != nil || !plainNumber.Match(number) {
		return reading{}, retry.Temporary(fmt.Errorf("malformed price or time: %s", c.endpoint.Excerpt(string(reply.Body))))
	}
	price, err := decimal.NewFromString(string(number))
	if err != nil {
		return reading{}, err
	}
	return judge(price, updated, now, c.MaxAge)
}
