package settle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/internal/node"
)

const (
	// resendAfter is how often the same bytes are sent again, in case the mempool dropped them.
	resendAfter = 5 * time.Second
	// bumpAfter is how long a transaction may wait before its fees are raised.
	bumpAfter = 30 * time.Second
	// maxTipFactor stops bumps at a multiple of the suggested tip, as fees are then not why it waits.
	maxTipFactor = 5
)

// broadcast sends every recorded transaction that the chain has not mined, in order of nonce. That
// includes ended ones: if a reorg took them out, those behind them would otherwise wait for ever.
func (r *round) broadcast(ctx context.Context) error {
	_, unmined, err := r.unmined(ctx, r.Config.Relayer)
	if err != nil {
		return err
	}
	var trouble error
	for i, t := range unmined {
		if t.Block == 0 && r.Clock.Now().Sub(t.Latest().SignedAt).Abs() >= bumpAfter {
			if err := r.bump(ctx, t, unmined[:i]); err != nil && !errors.Is(err, errRaced) {
				trouble = err
			}
		}
		attempt := t.Latest()
		if !r.due(attempt.Hash) {
			continue
		}
		err := r.Node.Client.Client().CallContext(ctx, nil, "eth_sendRawTransaction", attempt.Raw)
		switch node.ClassifySend(err) {
		case node.SendAccepted, node.SendNonceUsed:
			// A used nonce may be our own success. Only a receipt tells.
			r.sentAt[attempt.Hash] = r.Clock.Now()
		case node.SendUnderpriced:
			// An earlier version may be in the pool, and then those behind it must be too.
			trouble = cmp.Or(trouble, fmt.Errorf("broadcast %s: %w", attempt.Hash, err))
		case node.SendNoFunds:
			empty := Refusal{RuleRelayerFunds, fmt.Sprintf("the relayer has insufficient funds for gas: send ETH to %s", t.Relayer)}
			return cmp.Or[error](r.strandAll(ctx, unmined[i:], empty), empty)
		default:
			return fmt.Errorf("broadcast %s: %w", attempt.Hash, err)
		}
	}
	return trouble
}

// due reports whether hash was not sent lately.
func (r *round) due(hash common.Hash) bool {
	now := r.Clock.Now()
	maps.DeleteFunc(r.sentAt, func(_ common.Hash, at time.Time) bool { return now.Sub(at).Abs() >= resendAfter })
	_, lately := r.sentAt[hash]
	return !lately
}

// bump records a version of t with higher fees, if they can help and the cap allows. The call stays the same
// until its payments have lapsed. It could then only revert, so an empty transaction takes its nonce: that
// costs less, and frees those behind a transaction that no node will take.
func (r *round) bump(ctx context.Context, t *ledger.Transaction, ahead []*ledger.Transaction) error {
	old, err := decode(t.Latest())
	if err != nil {
		return err
	}
	tip, feeCap, err := r.marketFees(ctx)
	if err != nil {
		return err
	}
	unsigned := types.DynamicFeeTx{
		To: old.To(), Gas: old.Gas(), Data: old.Data(),
		GasTipCap: greater(tip, raised(old.GasTipCap())), GasFeeCap: greater(feeCap, raised(old.GasFeeCap())),
	}
	overCap := unsigned.GasFeeCap.Cmp(r.Config.Chain.MaxFeePerGasWei) > 0
	ample := old.GasFeeCap().Cmp(feeCap) >= 0 && old.GasTipCap().Cmp(new(big.Int).Mul(tip, big.NewInt(maxTipFactor))) >= 0
	switch lapsed := t.Purpose == ledger.ForPayments && len(old.Data()) > 0 && timeOf(r.confirmed).After(t.Deadline); {
	case lapsed:
		unsigned.To, unsigned.Data = &t.Relayer, nil
		if unsigned.Gas, err = r.Node.EstimateGas(ctx, ethereum.CallMsg{From: t.Relayer, To: &t.Relayer}); err != nil {
			return fmt.Errorf("estimate gas: %w", err)
		}
		if overCap {
			unsigned.GasTipCap, unsigned.GasFeeCap = tip, feeCap
		}
	case ample:
		return nil
	case overCap:
		return fmt.Errorf("transaction %s is not mined, and raising its fee would pass config.yaml's fee cap of %s wei", old.Hash(), r.Config.Chain.MaxFeePerGasWei)
	}
	if err := r.checkFunds(ctx, t.Relayer, types.NewTx(&unsigned), ahead); err != nil {
		return err
	}
	signers, err := r.Unlock()
	if err != nil {
		return err
	}

	var stored *ledger.Transaction
	err = r.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		if stored = tx.Transaction(t.Relayer, t.Nonce); stored.Block != 0 || len(stored.Attempts) != len(t.Attempts) {
			return errRaced
		}
		if err := r.addAttempt(stored, signers, unsigned); err != nil {
			return err
		}
		tx.PutTransaction(stored)
		hash := stored.Latest().Hash
		tx.Audit(r.Clock.Now(), ledger.EventFeeRaised, hash.Hex(), ledger.Record{
			TxHash: hash, Outcome: ledger.Outcome{Message: fmt.Sprintf("replaces %s, at up to %s wei a gas", old.Hash(), unsigned.GasFeeCap)},
		})
		return nil
	})
	if err == nil {
		*t = *stored
	}
	return err
}

// raised is just over the 10% more that nodes ask of a replacement.
func raised(fee *big.Int) *big.Int {
	more := new(big.Int).Quo(fee, big.NewInt(10))
	return more.Add(more, fee).Add(more, common.Big1)
}
