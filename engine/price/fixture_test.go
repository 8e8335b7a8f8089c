package price_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/node"
)

const (
	now       = 1_900_000_000
	pricePath = "/api/v3/simple/price"
)

var (
	dec           = decimal.RequireFromString
	feed          = common.Address{1}
	sequencerFeed = common.Address{2}
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// world is a node with two feeds and a price service, each behind a fault proxy.
type world struct {
	t          *testing.T
	clock      *clock.Manual
	chain, web *faultproxy.Proxy
	cfg        config.Prices
	options    price.Options

	mu                         sync.Mutex
	round, decimals, sequencer []byte
	body                       string
	lastRequest                *http.Request
	gate                       chan struct{} // If set, the price service waits for it to close.
}

func words(values ...int64) (out []byte) {
	for _, v := range values {
		out = append(out, math.U256Bytes(big.NewInt(v))...)
	}
	return out
}

func round(answer, updatedAt int64) []byte { return words(1, answer, updatedAt, updatedAt, 1) }

func coin(number string, updatedAt int64) string {
	return fmt.Sprintf(`{"usd-coin":{"usd":%s,"last_updated_at":%d}}`, number, updatedAt)
}

func newWorld(t *testing.T) *world {
	w := &world{
		t: t, clock: clock.NewManual(time.Unix(now, 0)),
		round: round(100_010_000, now-60), decimals: words(8), sequencer: round(0, now-90*86400), body: coin("1.0002", now-60),
		cfg: config.Prices{Currency: "USD", Peg: dec("1"), CacheFor: 15 * time.Second, MaxDisagreement: dec("0.02")},
	}
	w.chain, w.web = w.serve(w.serveChain), w.serve(w.serveWeb)
	client := must(node.Dial([]string{w.chain.URL()}, node.Options{Clock: w.clock}))
	t.Cleanup(client.Close)
	w.options = price.Options{Chain: client, Clock: w.clock}
	return w
}

func (w *world) serve(handler http.HandlerFunc) *faultproxy.Proxy {
	server := httptest.NewServer(handler)
	p := must(faultproxy.Start(server.URL))
	w.t.Cleanup(server.Close)
	w.t.Cleanup(p.Close)
	return p
}

func (w *world) serveChain(rw http.ResponseWriter, r *http.Request) {
	var call struct {
		ID     json.RawMessage
		Params []json.RawMessage
	}
	var msg struct {
		To    common.Address
		Input string
	}
	if err := errors.Join(json.NewDecoder(r.Body).Decode(&call), json.Unmarshal(call.Params[0], &msg)); err != nil {
		w.t.Error(err)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	const latestRoundData, decimals = "0xfeaf968c", "0x313ce567"
	out := map[string][]byte{
		feed.Hex() + latestRoundData:          w.round,
		feed.Hex() + decimals:                 w.decimals,
		sequencerFeed.Hex() + latestRoundData: w.sequencer,
	}[msg.To.Hex()+msg.Input]
	fmt.Fprintf(rw, `{"jsonrpc":"2.0","id":%s,"result":%q}`, call.ID, hexutil.Encode(out))
}

func (w *world) serveWeb(rw http.ResponseWriter, r *http.Request) {
	if w.gate != nil {
		w.gate <- struct{}{}
		<-w.gate
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.lastRequest = r
	fmt.Fprint(rw, w.body)
}

func chainlink() config.PriceSource {
	return config.PriceSource{Chainlink: &config.Chainlink{Feed: feed, Heartbeat: 24 * time.Hour, SequencerFeed: sequencerFeed}}
}

func (w *world) coinGecko() config.PriceSource {
	return config.PriceSource{CoinGecko: &config.CoinGecko{CoinID: "usd-coin", BaseURL: w.web.URL(), MaxAge: 5 * time.Minute}}
}

func fixed(rate string) config.PriceSource { return config.PriceSource{Fixed: new(dec(rate))} }

func (w *world) oracle(sources ...config.PriceSource) *price.Oracle {
	w.cfg.Sources = sources
	return must(price.New(w.cfg, w.options))
}

// expect takes "source market price", or the words of an error.
func (w *world) expect(o *price.Oracle, want string) {
	w.t.Helper()
	q, err := o.Quote(w.t.Context())
	if err != nil && (!errors.Is(err, price.ErrNoPrice) || !strings.Contains(err.Error(), want) || !q.Price.IsZero()) {
		w.t.Errorf("error %q, want %q", err, want)
	}
	if got := fmt.Sprint(q.Source, " ", q.Market, " ", q.Price); err == nil && got != want {
		w.t.Errorf("quote %q, want %q", got, want)
	}
}

func (w *world) expectFetches(want int) {
	w.t.Helper()
	if got := w.web.Count(pricePath); got != want {
		w.t.Errorf("%d requests to the price service, want %d", got, want)
	}
}
