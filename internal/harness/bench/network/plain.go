package main

import (
	"context"
	"errors"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"golang.org/x/sync/errgroup"

	"github.com/purserhq/purser/internal/harness/bench/rig"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/wallet"
)

// plainSender is the baseline: a key that holds USDC, and a sensible client as far from the node as Purser is.
type plainSender struct {
	*world
	key  wallet.Signer
	node *ethclient.Client
}

// newPlainSender must come before the server, while transactions are still mined at once.
func newPlainSender(w *world) plainSender {
	key := w.home.NewWallet().Key
	w.home.USDC.Mint(key.Address(), 1000*rig.Cent)
	return plainSender{w, key, testkit.Connect(w, w.proxy.url+plainPath).Client}
}

// transfer returns how long a cent takes to be sent and confirmed.
func (s plainSender) transfer() time.Duration {
	ctx, cancel := context.WithTimeout(s.ctx, *patience)
	defer cancel()
	began := time.Now()
	tx := s.prepare(ctx)
	testkit.Check(s, s.node.SendTransaction(ctx, tx))
	poll := time.NewTicker(pollEvery)
	defer poll.Stop()
	for ; ; <-poll.C {
		var receipt *types.Receipt
		var head uint64
		var reads errgroup.Group
		reads.Go(func() (err error) { receipt, err = s.node.TransactionReceipt(ctx, tx.Hash()); return err })
		reads.Go(func() (err error) { head, err = s.node.BlockNumber(ctx); return err })
		err := reads.Wait()
		if errors.Is(err, ethereum.NotFound) {
			continue
		}
		if testkit.Check(s, err); receipt.Status != types.ReceiptStatusSuccessful {
			s.Fatalf("a plain transfer reverted")
		}
		if head+1 >= receipt.BlockNumber.Uint64()+confirmations {
			return time.Since(began)
		}
	}
}

// prepare takes one round trip.
func (s plainSender) prepare(ctx context.Context) *types.Transaction {
	tx := &types.DynamicFeeTx{
		ChainID: new(big.Int).SetUint64(s.home.ID), To: &s.home.Token,
		Data: module.TokenBinding.PackTransfer(s.home.Payees[plainPayee], big.NewInt(rig.Cent)),
	}
	from := s.key.Address()
	var head *types.Header
	var reads errgroup.Group
	reads.Go(func() (err error) { tx.Nonce, err = s.node.PendingNonceAt(ctx, from); return err })
	reads.Go(func() (err error) { tx.GasTipCap, err = s.node.SuggestGasTipCap(ctx); return err })
	reads.Go(func() (err error) { head, err = s.node.HeaderByNumber(ctx, nil); return err })
	reads.Go(func() (err error) {
		tx.Gas, err = s.node.EstimateGas(ctx, ethereum.CallMsg{From: from, To: tx.To, Data: tx.Data})
		return err
	})
	testkit.Check(s, reads.Wait())
	tx.GasFeeCap = new(big.Int).Add(tx.GasTipCap, new(big.Int).Lsh(head.BaseFee, 1))
	signed, err := s.key.SignTx(types.NewTx(tx), tx.ChainID)
	testkit.Check(s, err)
	return signed
}
