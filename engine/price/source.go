package price

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/config"
)

// maxClockSkew is how far ahead of our clock a source's may run.
const maxClockSkew = 30 * time.Second

type source interface {
	name() string
	// read returns a positive, fresh price, or says why there is none.
	read(ctx context.Context) (reading, error)
}

type reading struct {
	price     decimal.Decimal
	updatedAt time.Time
	// freshFor is how much longer the source would stand by the price.
	freshFor time.Duration
}

func newSource(s config.PriceSource, currency string, o Options) (source, error) {
	switch {
	case s.Chainlink != nil && s.CoinGecko == nil && s.Fixed == nil:
		return newChainlink(*s.Chainlink, o)
	case s.CoinGecko != nil && s.Chainlink == nil && s.Fixed == nil:
		return newCoinGecko(*s.CoinGecko, currency, o)
	case s.Fixed != nil && s.Chainlink == nil && s.CoinGecko == nil:
		if !s.Fixed.IsPositive() {
			return nil, fmt.Errorf("the fixed rate %s is not positive", s.Fixed)
		}
		return fixed{*s.Fixed, o.Clock}, nil
	}
	return nil, errors.New("it must be exactly one of chainlink, coingecko and fixed")
}

// judge accepts a price that is positive and was set within maxAge before now.
func judge(price decimal.Decimal, updatedUnix int64, now time.Time, maxAge time.Duration) (reading, error) {
	updatedAt := time.Unix(updatedUnix, 0)
	age := now.Sub(updatedAt)
	switch {
	case !price.IsPositive():
		return reading{}, fmt.Errorf("the price %s is not positive", price)
	case updatedUnix <= 0:
		return reading{}, errors.New("the price has no time")
	case updatedUnix > now.Add(maxClockSkew).Unix():
		return reading{}, fmt.Errorf("the price is dated in the future (Unix time %d, and it is now %d); check this machine's clock", updatedUnix, now.Unix())
	case age > maxAge:
		return reading{}, fmt.Errorf("the price is stale: %s old, and at most %s is allowed", age.Round(time.Second), maxAge)
	}
	return reading{price: price, updatedAt: updatedAt, freshFor: maxAge - age}, nil
}

// fixed is a rate that the operator chose.
type fixed struct {
	rate  decimal.Decimal
	clock Clock
}

func (fixed) name() string { return "fixed" }

func (f fixed) read(context.Context) (reading, error) {
	return reading{price: f.rate, updatedAt: f.clock.Now(), freshFor: math.MaxInt64}, nil
}
