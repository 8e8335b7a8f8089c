package engine

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
)

// The rules by which a caller's own highest price declines an offer.
const (
	ruleMaxPrice  = "maxPrice"
	ruleMaxAmount = "maxAmountMinor"
)

// otherPriceWait bounds the wait for the price of a purse that is not the one to pay.
const otherPriceWait = 3 * time.Second

// dust is less than anybody means by a highest price, as 10000 is in a token with 18 decimals.
var dust = decimal.New(1, -7)

// priceLimit is a Choice's highest price.
type priceLimit struct {
	value *decimal.Decimal
	minor *big.Int
	// meant are the purses whose token minor may be in.
	meant []*core.Purse
}

func (l priceLimit) applies() bool { return l.value != nil || l.minor != nil }

func priceLimitOf(c Choice, ways []way, usable []*core.Purse) priceLimit {
	limit := priceLimit{value: c.MaxPrice, minor: c.MaxAmountMinor}
	for i, p := range usable {
		if limit.minor != nil && (i == 0 && !c.PurseNamed || slices.ContainsFunc(ways, func(w way) bool { return w.purse == p && w.amountMinor != nil })) {
			limit.meant = append(limit.meant, p)
		}
	}
	return limit
}

// sameUnit reports whether a minor unit of two purses is the same money, as in two dollar tokens with six decimals.
func (e *Engine) sameUnit(a, b *core.Purse) bool {
	x, y := e.configOf(a.Setup.Name), e.configOf(b.Setup.Name)
	return x.Token.Decimals == y.Token.Decimals && (x.Token.Symbol == y.Token.Symbol || x.Prices.Peg.IsPositive() && x.Prices.Peg.Equal(y.Prices.Peg))
}

func (e *Engine) priceProblems(ctx context.Context, w way, limit priceLimit) []proposal.Problem {
	problem := func(rule, format string, args ...any) []proposal.Problem {
		return []proposal.Problem{{Field: rule, Message: fmt.Sprintf(format, args...)}}
	}
	asked := w.purse.Setup.Tokens(w.amountMinor)
	if limit.minor != nil && w.amountMinor.Cmp(limit.minor) > 0 {
		return problem(ruleMaxAmount, "the seller asks for %s, and the request allows at most %s", asked, w.purse.Setup.Tokens(limit.minor))
	}
	others := slices.DeleteFunc(slices.Clone(limit.meant), func(p *core.Purse) bool { return e.sameUnit(p, w.purse) })
	if limit.value == nil && len(others) == 0 {
		return nil
	}

	inForce, _ := e.Policy()
	quote, err := w.purse.Quote(ctx, inForce)
	if err != nil {
		return problem(screen.RuleNoPrice, "without a fresh price, %s cannot be compared with the request's highest price: %v", asked, err)
	}
	value := quote.Value(w.amountMinor, w.purse.Setup.Token.Decimals)
	asked += fmt.Sprintf(", worth %s %s", policy.FormatAmount(value), inForce.Currency)
	if limit.value != nil && value.GreaterThan(*limit.value) {
		return problem(ruleMaxPrice, "the seller asks for %s, and the request allows at most %s %s", asked, policy.FormatAmount(*limit.value), inForce.Currency)
	}
	for _, other := range others {
		if most, known := e.leastWorth(ctx, other, inForce, limit.minor); !known || value.GreaterThan(most) && most.GreaterThanOrEqual(dust) {
			return problem(ruleMaxAmount, "the seller asks for %s, and maxAmountMinor may mean %s: name the purse, or give maxPrice in %s instead",
				asked, other.Setup.Tokens(limit.minor), inForce.Currency)
		}
	}
	return nil
}

// leastWorth is what an amount of a purse's token is worth or, while that purse has no price, what its peg makes it at least.
func (e *Engine) leastWorth(ctx context.Context, p *core.Purse, inForce *policy.Policy, amountMinor *big.Int) (_ decimal.Decimal, known bool) {
	ctx, cancel := context.WithTimeout(ctx, otherPriceWait)
	defer cancel()
	unit := e.configOf(p.Setup.Name).Prices.Peg
	if quote, err := p.Quote(ctx, inForce); err == nil {
		unit = quote.Price
	}
	return decimal.NewFromBigInt(amountMinor, -int32(p.Setup.Token.Decimals)).Mul(unit), unit.IsPositive()
}
