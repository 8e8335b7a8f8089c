package v2

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/chain/evm"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/modulev2"
)

// Permit2 logs no nonce, so the slot that a settlement spent has to be found in its transaction.

var (
	topicsSettled  = []common.Hash{crypto.Keccak256Hash([]byte("Settled()")), crypto.Keccak256Hash([]byte("SettledWithPermit()"))}
	settleSelector = calldata.Selector("settle(((address,uint256),uint256,uint256),uint256,address,(address,address,uint256),bytes)")
)

const (
	// settleNonceAt is where a call of settle holds the nonce: after the selector, the token and the highest amount.
	settleNonceAt = 4 + 2*common.HashLength
	// mostMentions bounds the work that a transaction full of nonces can cause.
	mostMentions = 256
)

// settledByProxy reports whether x402's proxy made the transfer with this index. It logs as soon as the token has.
func (v *version) settledByProxy(logs []types.Log, transfer uint) bool {
	i := slices.IndexFunc(logs, func(log types.Log) bool {
		return log.Index > transfer && (log.Address != v.chain.Token.Address || len(log.Topics) == 0 || log.Topics[0] == evm.TopicTransfer)
	})
	return i >= 0 && logs[i].Address == modulev2.UptoProxy && len(logs[i].Topics) == 1 && slices.Contains(topicsSettled, logs[i].Topics[0])
}

// permitNonces returns, in order, the mandate's nonces that r's transaction spent in Permit2.
func (v *version) permitNonces(ctx context.Context, r *money.Receipt) ([]common.Hash, error) {
	var tx *struct {
		To    common.Address `json:"to"`
		Input hexutil.Bytes  `json:"input"`
	}
	if err := v.chain.Node.Client.Client().CallContext(ctx, &tx, "eth_getTransactionByHash", r.TxHash); err != nil {
		return nil, err
	} else if tx == nil {
		return nil, errors.New("the node has its receipt, and not the transaction")
	}
	if tx.To == modulev2.UptoProxy && bytes.HasPrefix(tx.Input, settleSelector) && len(tx.Input) >= settleNonceAt+common.HashLength {
		return v.mentioned(tx.Input[settleNonceAt:][:common.HashLength]), nil
	}

	// Any other call may mention what it likes, so only Permit2's own word counts.
	mentioned := v.mentioned(tx.Input)
	before, beforeErr := v.spentInPermit2(ctx, mentioned, evm.BigOf(r.Block-1))
	after, err := v.spentInPermit2(ctx, mentioned, evm.BigOf(r.Block))
	if err = cmp.Or(beforeErr, err); errors.Is(err, chain.ErrPruned) {
		before = nil
		after, err = v.spentInPermit2(ctx, mentioned, nil)
	}
	return slices.DeleteFunc(mentioned, func(nonce common.Hash) bool { return before[nonce] || !after[nonce] }), err
}

// mentioned returns the mandate's nonces that input holds, each once.
func (v *version) mentioned(input []byte) (nonces []common.Hash) {
	for len(nonces) < mostMentions {
		at := bytes.Index(input, v.prefix[:])
		if at < 0 || len(input) < at+common.HashLength {
			break
		}
		if nonce := common.Hash(input[at:]); !slices.Contains(nonces, nonce) {
			nonces = append(nonces, nonce)
		}
		input = input[at+1:]
	}
	return nonces
}

func (v *version) spentInPermit2(ctx context.Context, nonces []common.Hash, block *big.Int) (map[common.Hash]bool, error) {
	var b evm.Batch
	used := map[common.Hash]bool{}
	for _, nonce := range nonces {
		v.askSpent(&b, money.SlotRange{Kind: money.ByPermit2, First: nonce, Count: 1}, used)
	}
	return used, v.chain.Run(ctx, block, &b)
}
