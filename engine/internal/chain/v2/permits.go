package v2

import (
	"bytes"
	"context"
	"errors"
	"maps"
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

// Permit2 logs no nonce, and a facilitator's own contract can hide one or show another. So the slots that
// a settlement may have spent come from Permit2's state, and the transaction's input is only a hint.

var (
	topicsSettled  = []common.Hash{crypto.Keccak256Hash([]byte("Settled()")), crypto.Keccak256Hash([]byte("SettledWithPermit()"))}
	settleSelector = calldata.Selector("settle(((address,uint256),uint256,uint256),uint256,address,(address,address,uint256),bytes)")
)

const (
	// A call of settle has the token, the nonce and the payer in these words.
	tokenWord, nonceWord, payerWord = 0, 2, 5
	// These bound the work that a transaction full of nonces, or a thief's huge windows, can cause.
	mostMentions, mostSlots = 256, 1 << 13
)

// settledByProxy reports whether x402's proxy made the transfer with this index. It logs as soon as the token has.
func (v *version) settledByProxy(logs []types.Log, transfer uint) bool {
	i := slices.IndexFunc(logs, func(log types.Log) bool {
		return log.Index > transfer && (log.Address != v.chain.Token.Address || len(log.Topics) == 0 || log.Topics[0] == evm.TopicTransfer)
	})
	return i >= 0 && logs[i].Address == modulev2.UptoProxy && len(logs[i].Topics) == 1 && slices.Contains(topicsSettled, logs[i].Topics[0])
}

// findPermits fills in r's Permits.
func (v *version) findPermits(ctx context.Context, r *money.Receipt) error {
	var tx *struct {
		To    common.Address `json:"to"`
		Input hexutil.Bytes  `json:"input"`
	}
	if err := v.chain.Node.Client.Client().CallContext(ctx, &tx, "eth_getTransactionByHash", r.TxHash); err != nil {
		return err
	} else if tx == nil {
		return errors.New("the node has its receipt, and not the transaction")
	}
	mentioned := v.mentioned(tx.Input)
	spent, err := v.spentIn(ctx, r.Block, mentioned)
	if err != nil {
		return err
	}
	if nonce := v.directNonce(tx.To, tx.Input); nonce != nil {
		if mentioned = v.mentioned(nonce); len(mentioned) == 0 {
			return nil // It is the owner's own.
		}
		r.PermitCertain, spent[mentioned[0]] = true, true
	}
	for _, nonce := range mentioned {
		if spent[nonce] {
			r.Permits, r.Mentioned = append(r.Permits, nonce), r.Mentioned+1
			delete(spent, nonce)
		}
	}
	r.Permits = append(r.Permits, slices.SortedFunc(maps.Keys(spent), common.Hash.Cmp)...)
	return nil
}

// directNonce returns the nonce of a transaction that has the proxy itself settle from our account in our token, or nil.
func (v *version) directNonce(to common.Address, input []byte) []byte {
	words, isSettle := bytes.CutPrefix(input, settleSelector)
	if to != modulev2.UptoProxy || !isSettle || len(words) < (payerWord+1)*common.HashLength {
		return nil
	}
	word := func(i int) []byte { return words[i*common.HashLength:][:common.HashLength] }
	if common.BytesToAddress(word(tokenWord)) != v.chain.Token.Address || common.BytesToAddress(word(payerWord)) != v.scope.Account {
		return nil
	}
	return word(nonceWord)
}

// spentIn returns the slots, of those that are mentioned or live, that Permit2 spent in a block.
// If the node no longer has that block's state, it returns those that are spent by now.
func (v *version) spentIn(ctx context.Context, block uint64, mentioned []common.Hash) (map[common.Hash]bool, error) {
	slots, spent, err := v.spentBy(ctx, evm.BigOf(block), mentioned)
	before := map[common.Hash]bool{}
	if err == nil {
		err = v.readSpent(ctx, evm.BigOf(block-1), slots, before)
	}
	if errors.Is(err, chain.ErrPruned) {
		_, spent, err = v.spentBy(ctx, nil, mentioned)
		return spent, err
	}
	maps.DeleteFunc(spent, func(nonce common.Hash, _ bool) bool { return before[nonce] })
	return spent, err
}

func (v *version) spentBy(ctx context.Context, block *big.Int, mentioned []common.Hash) (slots []money.SlotRange, spent map[common.Hash]bool, err error) {
	var b evm.Batch
	var now money.Reading
	v.Ask(&b, chain.Query{}, &now)
	if err := v.chain.Run(ctx, block, &b); err != nil {
		return nil, nil, err
	}
	for _, nonce := range mentioned {
		slots = append(slots, money.SlotRange{Kind: money.ByPermit2, First: nonce, Count: 1})
	}
	left := uint32(mostSlots)
	for _, w := range now.Mandate.Rolls {
		if count := min(w.End-w.First, left); w.Kind.Registry() == money.ByPermit2 {
			slots, left = append(slots, money.SlotRange{Kind: w.Kind, First: v.Nonce(now.Mandate.EpochNumber, w.Number, w.First), Count: count}), left-count
		}
	}
	spent = map[common.Hash]bool{}
	return slots, spent, v.readSpent(ctx, block, slots, spent)
}

func (v *version) readSpent(ctx context.Context, block *big.Int, slots []money.SlotRange, spent map[common.Hash]bool) error {
	var b evm.Batch
	for _, some := range slots {
		v.askSpent(&b, some, spent)
	}
	return v.chain.Run(ctx, block, &b)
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
