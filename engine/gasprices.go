package engine

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/price"
)

// A gas price is asked for at most every gasPriceEvery, or gasPriceRetry after a failure, and is used for gasPriceLife.
const gasPriceEvery, gasPriceRetry, gasPriceLife = 5 * time.Minute, 30 * time.Second, 15 * time.Minute

// gasPrices keeps the price of a chain's coin in memory, so that booking never waits for a source.
type gasPrices struct {
	oracle *price.Oracle
	clock  price.Clock
	logger *slog.Logger

	mu              sync.Mutex
	price           decimal.Decimal
	pricedAt, tried time.Time
}

// fixedGasPrice needs no asking.
type fixedGasPrice struct{ price decimal.Decimal }

func (fixedGasPrice) Refresh()                  {}
func (f fixedGasPrice) Recent() decimal.Decimal { return f.price }

func newGasPrices(cfg config.Prices, o price.Options, logger *slog.Logger) (chain.GasPrices, error) {
	oracle, err := price.New(cfg, o)
	if err != nil {
		return nil, err
	}
	if only := cfg.Sources[0]; len(cfg.Sources) == 1 && only.Fixed != nil {
		return fixedGasPrice{*only.Fixed}, nil
	}
	return &gasPrices{oracle: oracle, clock: o.Clock, logger: logger}, nil
}

func (g *gasPrices) Refresh() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if now := g.clock.Now(); now.Sub(g.pricedAt).Abs() >= gasPriceEvery && now.Sub(g.tried).Abs() >= gasPriceRetry {
		g.tried = now
		go g.fetch(now)
	}
}

// fetch ends within the oracle's own time limit.
func (g *gasPrices) fetch(began time.Time) {
	q, err := g.oracle.Quote(context.Background())
	if err != nil {
		g.logger.Warn("gas has no price, so reports may show it without a value", "error", err.Error())
		return
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	// A peg is a floor for limits. Reports want what the coin was really worth.
	g.price, g.pricedAt = q.Market, began
}

func (g *gasPrices) Recent() decimal.Decimal {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.clock.Now().Sub(g.pricedAt).Abs() > gasPriceLife {
		return decimal.Zero
	}
	return g.price
}
