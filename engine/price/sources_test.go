package price_test

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	fp "github.com/purserhq/purser/engine/eval/faultproxy"
)

func TestChainlink(t *testing.T) {
	const oldest = now - 86400 - 600
	for name, tt := range map[string]struct {
		change func(*world)
		want   string
	}{
		"fresh":                   {func(*world) {}, "chainlink 1.0001 1.0001"},
		"below the peg":           {func(w *world) { w.round = round(87_000_000, now) }, "chainlink 0.87 1"},
		"no peg":                  {func(w *world) { w.round, w.cfg.Peg = round(87_000_000, now), dec("0") }, "chainlink 0.87 0.87"},
		"18 decimals":             {func(w *world) { w.round, w.decimals = round(1e18+1, now), words(18) }, "chainlink 1.000000000000000001 1.000000000000000001"},
		"last second of slack":    {func(w *world) { w.round = round(1e8, oldest) }, "chainlink 1 1"},
		"stale":                   {func(w *world) { w.round = round(1e8, oldest-1) }, "stale: 24h10m1s old"},
		"zero":                    {func(w *world) { w.round = round(0, now) }, "0 is not positive"},
		"negative":                {func(w *world) { w.round = round(-1e8, now) }, "-1 is not positive"},
		"never updated":           {func(w *world) { w.round = round(1e8, 0) }, "has no time"},
		"within skew":             {func(w *world) { w.round = round(1e8, now+30) }, "chainlink 1 1"},
		"future":                  {func(w *world) { w.round = round(1e8, now+31) }, "in the future"},
		"far future":              {func(w *world) { w.round = round(1e8, 1<<63-1) }, "in the future"},
		"256-bit time":            {func(w *world) { w.round = round(1e8, -1) }, "malformed time"},
		"short answer":            {func(w *world) { w.round = bytes.Repeat([]byte{1}, 64) }, "malformed answer"},
		"no contract":             {func(w *world) { w.round = nil }, "there is no feed at"},
		"absurd decimals":         {func(w *world) { w.decimals = words(255) }, "255 decimals"},
		"sequencer down":          {func(w *world) { w.sequencer = round(1, now-86400) }, "sequencer is down"},
		"sequencer uninitialised": {func(w *world) { w.sequencer = round(0, 0) }, "not known yet"},
		"sequencer in grace":      {func(w *world) { w.sequencer = round(0, now-3600) }, "came back less than 1h0m0s ago"},
		"sequencer after grace":   {func(w *world) { w.sequencer = round(0, now-3601) }, "chainlink 1.0001 1.0001"},
		"sequencer unreadable":    {func(w *world) { w.sequencer = nil }, "sequencer status"},
		"node down":               {func(w *world) { w.chain.Inject(fp.Rule{Fault: fp.Status(503)}) }, "4 attempts"},
		"node recovers":           {func(w *world) { w.chain.Inject(fp.Rule{Times: 3, Fault: fp.Reset()}) }, "chainlink 1.0001 1.0001"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			tt.change(w)
			w.expect(w.oracle(chainlink()), tt.want)
		})
	}
}

func TestDevChainIsJudgedByItsOwnClock(t *testing.T) {
	const chainTime = now + 365*86400
	w := newWorld(t)
	w.round, w.cfg.CacheFor = round(1e8, chainTime), 0
	var clockErr error
	w.options.ChainNow = func(context.Context) (time.Time, error) {
		if w.chain.Count("eth_call") == 0 {
			t.Error("the time was read before the feed")
		}
		return time.Unix(chainTime, 0), clockErr
	}
	o := w.oracle(chainlink())
	w.expect(o, "chainlink 1 1")
	clockErr = errors.New("no newest block")
	w.expect(o, "no newest block")
}

func TestCoinGeckoReplies(t *testing.T) {
	for body, want := range map[string]string{
		coin("1.000000000000000000001", now): "coingecko 1.000000000000000000001 1.000000000000000000001",
		coin("1.2e-05", now-300):             "coingecko 0.000012 1",
		coin("1", now-301):                   "stale",
		coin("1", now+31):                    "in the future",
		coin("1", 0):                         "has no time",
		coin("0", now):                       "not positive",
		coin("-1", now):                      "not positive",
		coin("null", now):                    "malformed",
		coin(`"1"`, now):                     "malformed",
		coin("1e9999", now):                  "malformed",
		coin(strings.Repeat("9", 99), now):   "malformed",
		coin("1", now) + "x":                 "malformed",
		`{"usd-coin":{"usd":1}}`:             "malformed",
		`{"usd-coin":{}}`:                    `no usd price for "usd-coin"`,
		`null`:                               `no usd price`,
		strings.Repeat(" ", 65<<10):          "too large",
	} {
		w := newWorld(t)
		w.body = body
		w.expect(w.oracle(w.coinGecko()), want)
	}
}

func TestCoinGeckoRetries(t *testing.T) {
	backoff := []time.Duration{250 * time.Millisecond, 500 * time.Millisecond}
	for name, tt := range map[string]struct {
		fault fp.Fault
		waits []time.Duration
	}{
		"429":         {fp.Throttle(3 * time.Second), []time.Duration{3 * time.Second, 3 * time.Second}},
		"500":         {fp.Status(500), backoff},
		"503":         {fp.Status(503), backoff},
		"reset":       {fp.Reset(), backoff},
		"wrong shape": {fp.WrongShape(), backoff},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.cfg.CacheFor = 0
			o := w.oracle(w.coinGecko())
			w.web.Inject(fp.Rule{Times: 2, Fault: tt.fault}, fp.Rule{After: 3, Fault: tt.fault})
			w.expect(o, "coingecko 1.0002 1.0002")
			w.expectFetches(3)
			if !slices.Equal(w.clock.Slept(), tt.waits) {
				t.Errorf("waited %v, want %v", w.clock.Slept(), tt.waits)
			}
			w.expect(o, "coingecko: gave up after 3 attempts")
			w.expectFetches(6)
		})
	}
}

func TestLongRetryAfterOutlivesTheFetch(t *testing.T) {
	w := newWorld(t)
	o := w.oracle(w.coinGecko())
	w.web.Inject(fp.Rule{Times: 1, Fault: fp.Throttle(time.Minute)})
	w.expect(o, "1 attempt: HTTP 429")
	w.clock.Advance(59 * time.Second)
	w.expect(o, "rate limited for another 1s")
	w.expectFetches(1)
	w.clock.Advance(time.Second)
	w.expect(o, "coingecko 1.0002 1.0002")
}

func TestCoinGeckoKeyAndCurrency(t *testing.T) {
	w := newWorld(t)
	w.cfg.Currency, w.cfg.Peg, w.cfg.CacheFor = "EUR", dec("0"), 0
	w.body = strings.Replace(coin("0.92", now), `"usd"`, `"eur"`, 1)
	source := w.coinGecko()
	source.CoinGecko.BaseURL += "/api/v3/"
	source.CoinGecko.APIKeyEnv = "PURSER_TEST_PRICE_KEY"
	w.expect(w.oracle(source), "PURSER_TEST_PRICE_KEY, which should hold the API key, is not set")

	t.Setenv("PURSER_TEST_PRICE_KEY", "CG-key")
	o := w.oracle(source)
	w.expect(o, "coingecko 0.92 0.92")
	const want = pricePath + "?ids=usd-coin&include_last_updated_at=true&precision=full&vs_currencies=eur"
	if r := w.lastRequest; r.URL.RequestURI() != want || r.Header.Get("x-cg-demo-api-key") != "CG-key" {
		t.Errorf("asked for %s with %v", r.URL, r.Header)
	}
	w.web.Inject(fp.Rule{Fault: fp.Respond(401, "CG-key has expired")})
	w.expect(o, "HTTP 401 Unauthorized: [redacted] has expired")
	w.expectFetches(2)
}
