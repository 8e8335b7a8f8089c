// Package evm speaks to a real chain. What differs between the module's versions is a Version, in chain/v1 and chain/v2.
package evm

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"
	"golang.org/x/sync/errgroup"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/cheat"
	"github.com/purserhq/purser/internal/node"
)

// Node implements chain.Node.
type Node struct {
	Client  *node.Client
	OPStack bool
}

// Head implements chain.Node.
func (n Node) Head(ctx context.Context) (money.Block, error) {
	head, err := n.block(ctx, rpc.LatestBlockNumber)
	if errors.Is(err, node.ErrWrongChain) {
		err = money.Refusal{Rule: money.RuleWrongChain, Message: err.Error()}
	}
	return head, err
}

// Tagged implements chain.Node.
func (n Node) Tagged(ctx context.Context, tag string) (money.Block, error) {
	if tag == "finalized" {
		return n.block(ctx, rpc.FinalizedBlockNumber)
	}
	return n.block(ctx, rpc.SafeBlockNumber)
}

// Blocks implements chain.Node.
func (n Node) Blocks(ctx context.Context, numbers ...uint64) ([]money.Block, error) {
	return askAll(numbers, func(number uint64) (money.Block, error) { return n.block(ctx, rpc.BlockNumber(number)) })
}

func (n Node) block(ctx context.Context, number rpc.BlockNumber) (money.Block, error) {
	b, err := n.Client.Block(ctx, number)
	if errors.Is(err, ethereum.NotFound) {
		err = fmt.Errorf("the node has no block %s", number)
	}
	return money.Block{Number: b.Number, Hash: b.Hash, Parent: b.Parent, Time: TimeOf(BigOf(b.Time)), BaseFeeWei: b.BaseFee, GasLimit: b.GasLimit}, err
}

// Nonce implements chain.Node.
func (n Node) Nonce(ctx context.Context, relayer common.Address, block uint64) (uint64, error) {
	return n.Client.NonceAt(ctx, relayer, BigOf(block))
}

// Tip implements chain.Node.
func (n Node) Tip(ctx context.Context) (*big.Int, error) { return n.Client.SuggestGasTipCap(ctx) }

// Estimate implements chain.Node.
func (n Node) Estimate(ctx context.Context, messages []chain.Message) []chain.Estimate {
	estimates, _ := askAll(messages, func(m chain.Message) (chain.Estimate, error) { // Each has its own error.
		gas, err := n.Client.EstimateGas(ctx, callOf(m))
		if data, reverted := node.RevertData(err); reverted {
			err = RevertRefusal(data)
		}
		return chain.Estimate{Gas: gas, Err: err}, nil
	})
	return estimates
}

// ExtraFee implements chain.Node.
func (n Node) ExtraFee(ctx context.Context, tx chain.Tx) (*big.Int, error) {
	if !n.OPStack {
		return new(big.Int), nil
	}
	raw, err := unsigned(tx, nil).MarshalBinary()
	if err != nil {
		return nil, err
	}
	return n.Client.OPStackFee(ctx, raw, tx.Gas)
}

// Broadcast implements chain.Node. A node holds back a transaction that arrives ahead of a lower nonce, so the order does not matter.
func (n Node) Broadcast(ctx context.Context, attempts []money.Attempt) []error {
	answers, _ := askAll(attempts, func(a money.Attempt) (answer, _ error) { // Each has its own error.
		switch err := n.Client.Client.Client().CallContext(ctx, nil, "eth_sendRawTransaction", a.Raw); node.ClassifySend(err) {
		case node.SendAccepted, node.SendNonceUsed:
			// A used nonce may be our own success. Only a receipt tells.
			return nil, nil
		case node.SendUnderpriced:
			return fmt.Errorf("%w: %w", chain.ErrUnderpriced, err), nil
		case node.SendNoFunds:
			return chain.ErrNoFunds, nil
		default:
			return err, nil
		}
	})
	return answers
}

// MineDevBlock implements chain.Node.
func (n Node) MineDevBlock(ctx context.Context) {
	_ = cheat.Client{RPC: n.Client.Client.Client()}.Mine(ctx)
}

// askAll asks several questions at once, as separate requests: some providers refuse batches, and all count their members.
func askAll[Q, A any](questions []Q, ask func(Q) (A, error)) ([]A, error) {
	const atOnce = 16
	answers := make([]A, len(questions))
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i, q := range questions {
		group.Go(func() (err error) {
			answers[i], err = ask(q)
			return err
		})
	}
	return answers, group.Wait()
}

func callOf(m chain.Message) ethereum.CallMsg {
	return ethereum.CallMsg{From: m.From, To: &m.To, Data: m.Data}
}

func unsigned(tx chain.Tx, chainID *big.Int) *types.Transaction {
	return types.NewTx(&types.DynamicFeeTx{
		ChainID: chainID, Nonce: tx.Nonce, To: &tx.To, Data: tx.Data, Gas: tx.Gas, GasTipCap: tx.TipWei, GasFeeCap: tx.FeeCapWei,
	})
}
