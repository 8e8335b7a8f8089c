package price_test

import (
	"context"
	"encoding/json"
	"errors"
	"math/big"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/shopspring/decimal"
	"pgregory.net/rapid"

	"github.com/purserhq/purser/engine/config"
	fp "github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/engine/price"
)

func TestSourcesAreTakenInOrder(t *testing.T) {
	w := newWorld(t)
	w.cfg.CacheFor = 0
	o := w.oracle(chainlink(), w.coinGecko())
	w.expect(o, "chainlink 1.0001 1.0001")
	w.round = round(0, now)
	w.expect(o, "coingecko 1.0002 1.0002")
	w.body = coin("1", now-3600)
	w.expect(o, "no price: chainlink: the price 0 is not positive; coingecko: the price is stale")
	w.expect(w.oracle(chainlink(), w.coinGecko(), fixed("1.01")), "fixed 1.01 1.01")
}

func TestDisagreement(t *testing.T) {
	w := newWorld(t)
	w.expect(w.oracle(fixed("1.02"), fixed("1")), "fixed 1.02 1.02")
	w.expect(w.oracle(fixed("1.020001"), fixed("1")), "disagree by more than 2%")
	w.expect(w.oracle(fixed("1"), fixed("1.015"), fixed("0.985")), "fixed says 0.985 and fixed says 1.015")
	// The peg does not paper over a gap.
	w.body = coin("0.9", now)
	w.expect(w.oracle(chainlink(), w.coinGecko()), "coingecko says 0.9 and chainlink says 1.0001")
}

func TestHangingFallbackDoesNotStopAGoodPrice(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.web.Inject(fp.Rule{Fault: fp.Hang()})
	w.expect(w.oracle(chainlink(), w.coinGecko()), "chainlink 1.0001 1.0001")
	w.expectFetches(1)
}

func TestCache(t *testing.T) {
	const s = time.Second
	for name, tt := range map[string]struct {
		cacheFor time.Duration
		steps    []time.Duration
		fetches  int
	}{
		"holds":                 {15 * s, []time.Duration{0, 15*s - 1}, 1},
		"ends":                  {15 * s, []time.Duration{14 * s, s}, 2},
		"off":                   {0, []time.Duration{0, 0}, 3},
		"clock steps back":      {15 * s, []time.Duration{-s}, 2},
		"clock steps partly so": {15 * s, []time.Duration{10 * s, -5 * s}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.cfg.CacheFor = tt.cacheFor
			o := w.oracle(w.coinGecko())
			for _, step := range append([]time.Duration{0}, tt.steps...) {
				w.clock.Advance(step)
				w.expect(o, "coingecko 1.0002 1.0002")
			}
			w.expectFetches(tt.fetches)
		})
	}
}

func TestCacheNeverServesAStalePrice(t *testing.T) {
	w := newWorld(t)
	w.body = coin("1", now-295)
	o := w.oracle(w.coinGecko())
	w.expect(o, "coingecko 1 1")
	w.clock.Advance(6 * time.Second)
	w.expect(o, "stale")
}

func TestCallersShareOneFetchThatOutlivesItsStarter(t *testing.T) {
	w := newWorld(t)
	w.gate = make(chan struct{})
	o := w.oracle(w.coinGecko())
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		<-w.gate
		cancel()
	}()
	if _, err := o.Quote(ctx); !errors.Is(err, context.Canceled) || !errors.Is(err, price.ErrNoPrice) {
		t.Fatalf("the starter got %v", err)
	}
	var wg sync.WaitGroup
	for range 64 {
		wg.Go(func() { w.expect(o, "coingecko 1.0002 1.0002") })
	}
	close(w.gate)
	wg.Wait()
	w.expectFetches(1)
}

func TestNewRefuses(t *testing.T) {
	w := newWorld(t)
	for want, sources := range map[string][]config.PriceSource{
		"no source":                        nil,
		"source 2: it must be exactly one": {fixed("1"), {}},
		"exactly one":                      {{Fixed: new(dec("1")), Chainlink: chainlink().Chainlink}},
		"not positive":                     {fixed("0")},
		"heartbeat":                        {{Chainlink: &config.Chainlink{Feed: feed}}},
		"address of a feed":                {{Chainlink: &config.Chainlink{Heartbeat: time.Hour}}},
		"id of a coin":                     {{CoinGecko: &config.CoinGecko{BaseURL: w.web.URL()}}},
		"base URL":                         {{CoinGecko: &config.CoinGecko{CoinID: "x", BaseURL: "nowhere"}}},
	} {
		w.cfg.Sources = sources
		if _, err := price.New(w.cfg, w.options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestQuoteJSON(t *testing.T) {
	w := newWorld(t)
	w.round = round(99_000_000, now)
	const want = `{"price":"1","market":"0.99","currency":"USD","source":"chainlink","updatedAt":"2030-03-17T17:46:40Z"}`
	if got := must(json.Marshal(must(w.oracle(chainlink()).Quote(t.Context())))); string(got) != want {
		t.Errorf("got %s", got)
	}
}

func TestRounding(t *testing.T) {
	for _, tt := range []struct {
		price    string
		decimals uint8
		minor    int64
		value    string
	}{
		{"1", 6, 250_000, "0.25"},
		{"1.0001", 6, 1, "0.0000010001"},
		{"1", 18, 1, "0.000000000000000001"},
		{"1.00000001", 18, 1, "0.000000000000000002"},
		{"150", 0, 3, "450"},
	} {
		q := price.Quote{Price: dec(tt.price)}
		if got := q.Value(big.NewInt(tt.minor), tt.decimals); got.String() != tt.value {
			t.Errorf("%+v: value %s", tt, got)
		}
		if got := q.Minor(dec(tt.value), tt.decimals); got.Int64() != tt.minor {
			t.Errorf("%+v: minor %s", tt, got)
		}
	}
	if (price.Quote{Price: dec("1")}).Minor(dec("-1"), 6).Sign() != 0 || (price.Quote{}).Minor(dec("1"), 6).Sign() != 0 {
		t.Error("a negative value or a missing price bought something")
	}
}

func TestMinorIsTheMostThatFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		q := price.Quote{Price: decimal.New(rapid.Int64Min(1).Draw(t, "price"), rapid.Int32Range(-24, 0).Draw(t, "priceExp"))}
		limit := decimal.New(rapid.Int64Min(0).Draw(t, "limit"), rapid.Int32Range(-24, 3).Draw(t, "limitExp"))
		decimals := rapid.Uint8Max(24).Draw(t, "decimals")
		most := q.Minor(limit, decimals)
		if q.Value(most, decimals).GreaterThan(limit) || !q.Value(new(big.Int).Add(most, big.NewInt(1)), decimals).GreaterThan(limit) {
			t.Fatalf("%s is not the most that %s buys", most, limit)
		}
	})
}
