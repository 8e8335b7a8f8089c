package evm

import (
	"context"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/node"
)

// Inflows implements chain.Inflows.
type Inflows struct {
	// Node must serve nothing else. A client narrows all its ranges of logs after one is refused, and avoids a URL that failed.
	Node  *node.Client
	Setup *money.Setup
}

// Read implements chain.Inflows.
func (i Inflows) Read(ctx context.Context, senders []common.Address, from, to uint64) (found []chain.Inflow, through uint64, err error) {
	account := common.BytesToHash(i.Setup.Account[:])
	query := ethereum.FilterQuery{Addresses: []common.Address{i.Setup.Token.Address}, Topics: [][]common.Hash{{TopicTransfer}, nil, {account}}}
	for _, sender := range senders {
		query.Topics[1] = append(query.Topics[1], common.BytesToHash(sender[:]))
	}
	logs, through, err := oneRange(ctx, i.Node, query, from, to)
	if errors.Is(err, node.ErrTooManyLogs) {
		err = chain.ErrFlooded
	}
	for _, log := range logs {
		// Anyone can log a transfer of nothing in another's name.
		if amount := new(big.Int).SetBytes(log.Data); len(log.Topics) == 3 && log.Topics[1] != account && amount.Sign() > 0 {
			found = append(found, chain.Inflow{
				Mined:    chain.Mined{TxHash: log.TxHash, BlockHash: log.BlockHash, Block: log.BlockNumber},
				LogIndex: log.Index, From: AddressIn(log.Topics[1]), AmountMinor: amount,
			})
		}
	}
	return found, through, err
}
