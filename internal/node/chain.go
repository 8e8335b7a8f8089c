package node

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"
)

// Block is the part of a header that every chain reports alike.
type Block struct {
	Number uint64
	// Hash is as the node reports it: recomputing it goes wrong on chains with other header fields.
	Hash, Parent common.Hash
	// Time is in Unix seconds.
	Time uint64
	// BaseFee is nil on a chain without EIP-1559.
	BaseFee *big.Int
	// GasLimit is zero if the node leaves it out.
	GasLimit uint64
}

// Block returns the block with a number or tag, or ethereum.NotFound.
func (c *Client) Block(ctx context.Context, number rpc.BlockNumber) (Block, error) {
	var raw *struct {
		Number    *hexutil.Uint64
		Hash      common.Hash
		Parent    common.Hash `json:"parentHash"`
		Timestamp *hexutil.Uint64
		GasLimit  hexutil.Uint64
		BaseFee   *hexutil.Big `json:"baseFeePerGas"`
	}
	switch err := c.Client.Client().CallContext(ctx, &raw, "eth_getBlockByNumber", number, false); {
	case err != nil:
		return Block{}, fmt.Errorf("read block %s: %w", number, err)
	case raw == nil:
		return Block{}, ethereum.NotFound
	case raw.Number == nil || raw.Timestamp == nil || raw.Hash == common.Hash{}:
		return Block{}, fmt.Errorf("read block %s: the node left out its number, hash or time", number)
	case number >= 0 && uint64(number) != uint64(*raw.Number):
		return Block{}, fmt.Errorf("read block %d: the node sent block %d", number, *raw.Number)
	}
	return Block{
		Number: uint64(*raw.Number), Hash: raw.Hash, Parent: raw.Parent, Time: uint64(*raw.Timestamp),
		BaseFee: raw.BaseFee.ToInt(), GasLimit: uint64(raw.GasLimit),
	}, nil
}

// Receipt is the outcome of a transaction that is in a block.
type Receipt struct {
	TxHash, BlockHash common.Hash
	BlockNumber       uint64
	From              common.Address
	Succeeded         bool
	GasUsed           uint64
	// FeeWei is the gas used times its price, with an OP Stack chain's operator fee.
	FeeWei *big.Int
	// L1FeeWei is what an OP Stack chain charges on top of FeeWei, and zero elsewhere.
	L1FeeWei *big.Int
	Logs     []types.Log
}

// Receipt returns a transaction's receipt. It returns nil if the node has none, is
// still indexing, or has only a preconfirmation; none of which proves the
// transaction absent from the chain.
func (c *Client) Receipt(ctx context.Context, tx common.Hash) (*Receipt, error) {
	var raw *struct {
		TransactionHash              common.Hash
		BlockHash                    *common.Hash
		BlockNumber, Status, GasUsed *hexutil.Uint64
		From                         common.Address
		EffectiveGasPrice, L1Fee     *hexutil.Big
		Logs                         []types.Log
		operatorFee
	}
	switch err := c.Client.Client().CallContext(ctx, &raw, "eth_getTransactionReceipt", tx); {
	case isIndexing(err):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("read the receipt of %s: %w", tx, err)
	case raw == nil:
		return nil, nil
	case raw.TransactionHash != tx:
		return nil, fmt.Errorf("read the receipt of %s: the node sent that of %s", tx, raw.TransactionHash)
	case raw.BlockHash == nil || *raw.BlockHash == common.Hash{}:
		return nil, nil
	case raw.BlockNumber == nil || raw.Status == nil || raw.GasUsed == nil || raw.EffectiveGasPrice == nil || raw.Logs == nil:
		return nil, fmt.Errorf("read the receipt of %s: the node left out its block, status, gas or logs", tx)
	}
	r := &Receipt{
		TxHash:      tx,
		BlockHash:   *raw.BlockHash,
		BlockNumber: uint64(*raw.BlockNumber),
		From:        raw.From,
		Succeeded:   uint64(*raw.Status) == types.ReceiptStatusSuccessful,
		GasUsed:     uint64(*raw.GasUsed),
		L1FeeWei:    new(big.Int),
		Logs:        raw.Logs,
	}
	r.FeeWei = new(big.Int).Mul(new(big.Int).SetUint64(r.GasUsed), raw.EffectiveGasPrice.ToInt())
	r.FeeWei.Add(r.FeeWei, raw.weiFor(r.GasUsed))
	if raw.L1Fee != nil {
		r.L1FeeWei = raw.L1Fee.ToInt()
	}
	return r, nil
}

const indexingWords = "indexing is in progress"

func isIndexing(err error) bool {
	refused, ok := errors.AsType[rpc.Error](err)
	return ok && strings.Contains(refused.Error(), indexingWords)
}
