package price

import (
	"math/big"
	"time"

	"github.com/shopspring/decimal"
)

// valuePlaces is the precision of a value in the policy's currency.
const valuePlaces = 18

// Quote is what one whole token is worth.
type Quote struct {
	// Price is what limits count a token for: Market, but never below the peg.
	Price decimal.Decimal `json:"price"`
	// Market is what the source answered.
	Market   decimal.Decimal `json:"market"`
	Currency string          `json:"currency"`
	// Source is "chainlink", "coingecko" or "fixed".
	Source string `json:"source"`
	// UpdatedAt is when the source last set its price.
	UpdatedAt time.Time `json:"updatedAt"`
}

// Value returns what an amount in minor units is worth, rounded up at 18 places.
func (q Quote) Value(amountMinor *big.Int, decimals uint8) decimal.Decimal {
	return decimal.NewFromBigInt(amountMinor, -int32(decimals)).Mul(q.Price).RoundCeil(valuePlaces)
}

// Minor returns the largest amount in minor units whose Value is at most value.
// It is zero for a negative value, and for a Quote without a price.
func (q Quote) Minor(value decimal.Decimal, decimals uint8) *big.Int {
	if !value.IsPositive() || !q.Price.IsPositive() {
		return new(big.Int)
	}
	amount, _ := value.RoundFloor(valuePlaces).Shift(int32(decimals)).QuoRem(q.Price, 0)
	return amount.BigInt()
}
