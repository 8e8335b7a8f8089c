package node

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/rpc"
)

// SuggestGasTipCap returns the node's suggested tip. Without eth_maxPriorityFeePerGas,
// that is what its gas price leaves above the base fee.
func (c *Client) SuggestGasTipCap(ctx context.Context) (*big.Int, error) {
	tip, err := c.Client.SuggestGasTipCap(ctx)
	if err == nil || ctx.Err() != nil || errors.Is(err, ErrWrongChain) || errors.Is(err, ErrUnavailable) && !errors.Is(err, errUnrecognised) {
		return tip, err
	}
	if tip, err = c.SuggestGasPrice(ctx); err != nil {
		return nil, fmt.Errorf("read the gas price: %w", err)
	}
	head, err := c.Block(ctx, rpc.LatestBlockNumber)
	if err != nil {
		return nil, err
	}
	// The base fee may have risen between the two readings, and pools refuse a tip of nothing.
	if head.BaseFee != nil && tip.Sub(tip, head.BaseFee).Sign() <= 0 {
		tip.SetInt64(1)
	}
	return tip, nil
}
