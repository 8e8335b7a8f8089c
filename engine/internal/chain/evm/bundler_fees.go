package evm

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
)

// bundlerMake is whose bundler it is, as far as its own methods tell. ERC-7769 has none for fees.
type bundlerMake = int32

const (
	unknownMake bundlerMake = iota
	pimlico
	rundler
)

// Fees implements chain.Bundler. If the bundler names none, its answer to an operation tells whether the node's are enough.
func (b *Bundler) Fees(ctx context.Context, fees chain.Fees) (chain.Fees, error) {
	limit, least := b.Setup.MaxFeePerGasWei, new(big.Int)
	if asked, named := b.pimlicoFees(ctx); named {
		least = asked.FeeCapWei
		fees = chain.Fees{TipWei: money.Greater(fees.TipWei, asked.TipWei), FeeCapWei: money.Greater(fees.FeeCapWei, asked.FeeCapWei), Quoted: true}
	} else if lowestTip, named := b.rundlerTip(ctx); named {
		// Rundler's figure is only its floor at this block, so a quarter goes on top.
		tip := money.Greater(fees.TipWei, money.Sum(lowestTip, new(big.Int).Rsh(lowestTip, 2)))
		least = lowestTip
		fees = chain.Fees{TipWei: tip, FeeCapWei: money.Lesser(money.Sum(money.Less(fees.FeeCapWei, fees.TipWei), tip), limit), Quoted: true}
	}
	if least.Cmp(limit) > 0 {
		return fees, fmt.Errorf("the bundler asks %s a gas, which is above config.yaml's fee cap", chain.Gwei(least))
	}
	fees.TipWei = money.Lesser(fees.TipWei, fees.FeeCapWei)
	return fees, nil
}

func (b *Bundler) pimlicoFees(ctx context.Context) (fees chain.Fees, named bool) {
	var prices struct {
		Standard struct {
			FeeCap *hexutil.Big `json:"maxFeePerGas"`
			Tip    *hexutil.Big `json:"maxPriorityFeePerGas"`
		} `json:"standard"`
	}
	answered := b.askIfMadeBy(ctx, pimlico, &prices, "pimlico_getUserOperationGasPrice")
	fees = chain.Fees{TipWei: prices.Standard.Tip.ToInt(), FeeCapWei: prices.Standard.FeeCap.ToInt()}
	return fees, answered && fees.TipWei != nil && fees.FeeCapWei != nil
}

func (b *Bundler) rundlerTip(ctx context.Context) (*big.Int, bool) {
	var tip *hexutil.Big
	answered := b.askIfMadeBy(ctx, rundler, &tip, "rundler_maxPriorityFeePerGas")
	return tip.ToInt(), answered && tip != nil
}

// askIfMadeBy calls one make's own method, unless the last such call showed the bundler to be another's.
func (b *Bundler) askIfMadeBy(ctx context.Context, by bundlerMake, answer any, method string, params ...any) (answered bool) {
	if known := b.madeBy.Load(); known != unknownMake && known != by {
		return false
	}
	if answered = b.call(ctx, answer, method, params...) == nil; answered {
		b.madeBy.Store(by)
	} else {
		b.madeBy.CompareAndSwap(by, unknownMake)
	}
	return answered
}
