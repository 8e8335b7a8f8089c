// Package wallet sends one-off transactions, such as deployments and an owner's
// calls, and waits for them. Payments never go through it: it records nothing.
package wallet

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"

	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/module"
)

// ErrReverted means that a transaction was mined and failed.
var ErrReverted = errors.New("the transaction reverted")

// Node is what a wallet needs of a chain.
type Node interface {
	ethereum.GasEstimator
	ethereum.GasPricer1559
	ethereum.TransactionSender
	ethereum.ChainIDReader
	PendingNonceAt(ctx context.Context, account common.Address) (uint64, error)
	HeaderByNumber(ctx context.Context, number *big.Int) (*types.Header, error)
	TransactionReceipt(ctx context.Context, hash common.Hash) (*types.Receipt, error)
}

// Signer is a key, such as a *keys.Key.
type Signer interface {
	Address() common.Address
	SignTx(tx *types.Transaction, chainID *big.Int) (*types.Transaction, error)
}

// Wallet sends from one key. It is not safe for concurrent use.
type Wallet struct {
	Node Node
	Key  Signer
}

// Tx is a transaction to send.
type Tx struct {
	// To is nil for a deployment.
	To    *common.Address
	Value *big.Int
	Data  []byte
	// Gas is estimated when it is zero.
	Gas uint64
}

// Address is the sender.
func (w Wallet) Address() common.Address { return w.Key.Address() }

// Call sends data to a contract. See Send for its errors.
func (w Wallet) Call(ctx context.Context, to common.Address, data []byte) (*types.Receipt, error) {
	return w.Send(ctx, Tx{To: &to, Data: data})
}

// Deploy creates a contract.
func (w Wallet) Deploy(ctx context.Context, code []byte) (common.Address, error) {
	receipt, err := w.Send(ctx, Tx{Data: code})
	if err != nil {
		return common.Address{}, err
	}
	return receipt.ContractAddress, nil
}

// Send submits tx and waits for its receipt. A refusal seen while estimating is a module.Revert, and
// nothing is sent. One seen in a block is ErrReverted, and comes with the receipt.
func (w Wallet) Send(ctx context.Context, tx Tx) (*types.Receipt, error) {
	hash, err := w.Submit(ctx, tx)
	if err != nil {
		return nil, err
	}
	return Wait(ctx, w.Node, hash)
}

// Submit broadcasts tx without waiting for it.
func (w Wallet) Submit(ctx context.Context, tx Tx) (common.Hash, error) {
	head, err := w.Node.HeaderByNumber(ctx, nil)
	if err != nil {
		return common.Hash{}, err
	}
	if tx.Gas == 0 {
		gas, err := w.Node.EstimateGas(ctx, ethereum.CallMsg{From: w.Address(), To: tx.To, Value: tx.Value, Data: tx.Data})
		if err != nil {
			return common.Hash{}, Explain(err)
		}
		tx.Gas = padded(gas, head.GasLimit)
	}
	signed, err := w.sign(ctx, tx, head)
	if err != nil {
		return common.Hash{}, err
	}
	return signed.Hash(), w.Node.SendTransaction(ctx, signed)
}

// padded adds a fifth to an estimate, as far as a block has room. Only an estimate above EIP-7825's cap shows that the chain allows more.
func padded(estimate, blockGas uint64) uint64 {
	gas := min(estimate+estimate/5, blockGas)
	if estimate <= params.MaxTxGas {
		gas = min(gas, params.MaxTxGas)
	}
	return max(estimate, gas)
}

func (w Wallet) sign(ctx context.Context, tx Tx, head *types.Header) (*types.Transaction, error) {
	chainID, err := w.Node.ChainID(ctx)
	if err != nil {
		return nil, err
	}
	nonce, err := w.Node.PendingNonceAt(ctx, w.Address())
	if err != nil {
		return nil, err
	}
	tip, err := w.Node.SuggestGasTipCap(ctx)
	if err != nil {
		return nil, err
	}
	if head.BaseFee == nil {
		return nil, errors.New("the chain does not support EIP-1559 transactions")
	}
	feeCap := new(big.Int).Add(tip, new(big.Int).Lsh(head.BaseFee, 1))
	return w.Key.SignTx(types.NewTx(&types.DynamicFeeTx{
		ChainID: chainID, Nonce: nonce, GasTipCap: tip, GasFeeCap: feeCap,
		Gas: tx.Gas, To: tx.To, Value: tx.Value, Data: tx.Data,
	}), chainID)
}

// Wait polls until the transaction is in a block. Errors from the node are retried until ctx ends,
// since the transaction may land whatever they say.
func Wait(ctx context.Context, node Node, hash common.Hash) (*types.Receipt, error) {
	for pause := time.Millisecond; ; pause = min(pause*3/2, 2*time.Second) {
		receipt, err := node.TransactionReceipt(ctx, hash)
		// Preconfirmed receipts have no block hash.
		if err == nil && receipt.BlockHash != (common.Hash{}) {
			if receipt.Status != types.ReceiptStatusSuccessful {
				return receipt, fmt.Errorf("%w: %s", ErrReverted, hash)
			}
			return receipt, nil
		}
		if err := (clock.System{}).Sleep(ctx, pause); err != nil {
			return nil, fmt.Errorf("transaction %s was sent and may still land: %w", hash, err)
		}
	}
}

// Explain turns a node's report of a revert into a module.Revert, and leaves other errors alone.
func Explain(err error) error {
	if data, reverted := ethclient.RevertErrorData(err); reverted {
		return module.DecodeRevert(data)
	}
	return err
}
