package operation

import (
	"math/big"
	"testing"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
)

func TestATipThatIsAlwaysTooLowStopsRising(t *testing.T) {
	for name, c := range map[string]struct {
		tip, forBaseFee, limit, highest int64
		quoted                          bool
	}{
		"a bundler's quote":         {tip: 1000, forBaseFee: 10_000, limit: 200e9, quoted: true, highest: 5000},
		"the node's tip":            {tip: 1000, forBaseFee: 10_000, limit: 200e9, highest: 100_000},
		"a node that asks no tip":   {tip: 0, forBaseFee: 1024, limit: 200e9, highest: 1024},
		"a fee cap that is reached": {tip: 1000, forBaseFee: 19_000, limit: 20_000, highest: 20_000},
	} {
		market := chain.Fees{TipWei: big.NewInt(c.tip), FeeCapWei: big.NewInt(c.tip + c.forBaseFee), Quoted: c.quoted}
		op := money.Operation{TipWei: market.TipWei, FeeCapWei: market.FeeCapWei, Underpriced: true}
		for range 50 {
			next, helps := higherFees(&op, market, big.NewInt(c.limit))
			if !helps {
				break
			}
			if op.TipWei, op.FeeCapWei = next.TipWei, next.FeeCapWei; next.FeeCapWei.Int64() > c.limit || next.TipWei.Cmp(next.FeeCapWei) > 0 {
				t.Fatalf("%s: offered %+v", name, next)
			}
		}
		if op.TipWei.Int64() != c.highest {
			t.Errorf("%s: the tip ended at %s, want %d", name, op.TipWei, c.highest)
		}
	}
}
