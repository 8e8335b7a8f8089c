package settle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/internal/node"
)

const (
	// maxUnmined bounds the relayer's transactions in the mempool. Nodes keep about 16 for a sender.
	maxUnmined = 16
	// maxUnminedForBooks leaves the rest to payments and revocations: an agent can ask for a book with each purchase.
	maxUnminedForBooks = 12
	// maxUnminedPartBatches is how many unmined batches it takes for one that is not full to wait for the next block.
	// Otherwise a steady stream would use up the places in small batches, and leave blocks half empty.
	maxUnminedPartBatches = 4
	// typicalGas is enough for a key's first payment, and so for any one errand.
	typicalGas = 200_000
	// lowGasPayments is the runway, in payments, below which the relayer is low on gas.
	lowGasPayments = 100
)

// errMempoolFull makes a step leave the rest for later. It is no trouble.
var errMempoolFull = errors.New("the relayer has as many unmined transactions as it may")

// job is a call to the module for the relayer to make.
type job struct {
	purpose ledger.Purpose
	// roomForMore marks a batch that is not full.
	roomForMore bool
	// trial is the call as it is estimated, from trialSender. It holds no signature that could be used to pay.
	trial []byte
	// sign returns the real call, in the write that records it, and marks what it acts on.
	// hashed is then told the transaction's hash.
	sign   func(tx *ledger.Tx, relayer common.Address) (data []byte, subjects []ledger.Subject, err error)
	hashed func(tx *ledger.Tx, hash common.Hash)
}

// trialSender is the relayer named in signatures made for estimates: the module, which can never submit one.
func (s *Settler) trialSender() common.Address { return s.scope.Module }

// relay estimates, signs and records a job. If the chain would refuse it, or the
// relayer cannot pay for it, the error is a Refusal and nothing was signed.
func (r *round) relay(ctx context.Context, j job) error {
	signers, err := r.Unlock()
	if err != nil {
		return err
	}
	relayer := signers.Keystore.Relayer
	chainNonce, unmined, err := r.unmined(ctx, relayer.Address())
	if err != nil {
		return err
	}
	forBook := j.purpose == ledger.ForOpenBook || j.purpose == ledger.ForCloseBook
	if len(unmined) >= maxUnmined || forBook && len(unmined) >= maxUnminedForBooks {
		return errMempoolFull
	}
	batches := slices.DeleteFunc(slices.Clone(unmined), func(t *ledger.Transaction) bool { return t.Purpose != ledger.ForPayments })
	if j.roomForMore && len(batches) >= maxUnminedPartBatches {
		return errMempoolFull
	}

	gas, err := r.Node.EstimateGas(ctx, ethereum.CallMsg{From: r.trialSender(), To: &r.scope.Module, Data: j.trial})
	if data, reverted := node.RevertData(err); reverted {
		return revertRefusal(data)
	} else if err != nil {
		return fmt.Errorf("estimate gas: %w", err)
	}
	// The state may change before it is mined: a payee's balance that has fallen to zero costs more to write.
	padded := min(gas+gas/5+30_000, params.MaxTxGas, cmp.Or(r.view.Head.GasLimit, params.MaxTxGas))
	unsigned := types.DynamicFeeTx{To: &r.scope.Module, Gas: max(gas, padded), Data: j.trial}
	if unsigned.GasTipCap, unsigned.GasFeeCap, err = r.marketFees(ctx); err != nil {
		return err
	}
	if err := r.checkFunds(ctx, relayer.Address(), types.NewTx(&unsigned), unmined); err != nil {
		return err
	}

	return r.update(ctx, func(tx *ledger.Tx) (err error) {
		t := &ledger.Transaction{
			Relayer: relayer.Address(), Nonce: tx.NextNonce(relayer.Address(), chainNonce), Purpose: j.purpose, Deadline: r.deadline(),
		}
		if unsigned.Data, t.Subjects, err = j.sign(tx, t.Relayer); err != nil {
			return err
		}
		if err := r.addAttempt(t, signers, unsigned); err != nil {
			return err
		}
		tx.AddTransaction(t)
		if j.hashed != nil {
			j.hashed(tx, t.Latest().Hash)
		}
		return nil
	})
}

// deadline is when a signature made now stops working.
func (r *round) deadline() time.Time { return r.view.Now.Add(SignatureLife).Truncate(time.Second) }

func (r *round) addAttempt(t *ledger.Transaction, signers Signers, unsigned types.DynamicFeeTx) error {
	unsigned.ChainID, unsigned.Nonce = bigOf(r.scope.ChainID), t.Nonce
	signed, err := signers.Keystore.Relayer.SignTx(types.NewTx(&unsigned), unsigned.ChainID)
	if err != nil {
		return err
	}
	raw, err := signed.MarshalBinary()
	t.Attempts = append(t.Attempts, ledger.Attempt{Hash: signed.Hash(), Raw: raw, SignedAt: r.Clock.Now().UTC()})
	return err
}

// unmined returns the chain's next nonce for relayer, and the recorded transactions from it on.
func (r *round) unmined(ctx context.Context, relayer common.Address) (uint64, []*ledger.Transaction, error) {
	nonce, err := r.Node.NonceAt(ctx, relayer, nil)
	if err != nil {
		return 0, nil, fmt.Errorf("read the relayer's nonce: %w", err)
	}
	unmined, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) []*ledger.Transaction {
		return tx.TransactionsFrom(relayer, nonce, 4*maxUnmined)
	})
	return nonce, unmined, err
}

func (r *round) marketFees(ctx context.Context) (tip, feeCap *big.Int, err error) {
	base, limit := r.view.Head.BaseFee, r.Config.Chain.MaxFeePerGasWei
	if base == nil {
		return nil, nil, errors.New("the chain has no base fee, and Purser sends only EIP-1559 transactions")
	}
	if base.Cmp(limit) > 0 {
		return nil, nil, fmt.Errorf("the base fee of %s wei is above config.yaml's fee cap of %s wei", base, limit)
	}
	if tip, err = r.Node.SuggestGasTipCap(ctx); err != nil {
		return nil, nil, fmt.Errorf("read the suggested tip: %w", err)
	}
	feeCap = lesser(new(big.Int).Add(tip, new(big.Int).Lsh(base, 1)), limit)
	return lesser(tip, feeCap), feeCap, nil
}

// checkFunds refuses a transaction that the relayer could not pay for after those ahead of it.
func (r *round) checkFunds(ctx context.Context, relayer common.Address, next *types.Transaction, ahead []*ledger.Transaction) error {
	needed := next.Cost()
	for _, t := range ahead {
		signed, err := decode(t.Latest())
		if err != nil {
			return err
		}
		needed.Add(needed, signed.Cost())
	}
	if r.Config.Chain.OPStack {
		raw, err := next.MarshalBinary()
		if err != nil {
			return err
		}
		extra, err := r.Node.OPStackFee(ctx, raw, next.Gas())
		if err != nil {
			return err
		}
		needed.Add(needed, extra.Mul(extra, big.NewInt(int64(len(ahead)+1))))
	}
	balance, err := r.Node.BalanceAt(ctx, relayer, nil)
	if err != nil {
		return fmt.Errorf("read the relayer's balance: %w", err)
	}
	if balance.Cmp(needed) < 0 {
		return relayerEmpty(relayer, balance)
	}
	return nil
}

func relayerEmpty(relayer common.Address, balance *big.Int) Refusal {
	return Refusal{RuleRelayerFunds, fmt.Sprintf("the relayer has insufficient funds for gas (%s wei): send ETH to %s", balance, relayer)}
}

// Gas is how the relayer stands.
type Gas struct {
	BalanceWei *big.Int
	// Empty is set if it cannot pay for one payment.
	Empty *Refusal
	Low   bool
}

// RelayerGas holds the relayer's balance against the current base fee.
func (s *Settler) RelayerGas(ctx context.Context, v *View) (Gas, error) {
	balance, err := s.Node.BalanceAt(ctx, s.Config.Relayer, nil)
	if err != nil {
		return Gas{}, fmt.Errorf("read the relayer's balance: %w", err)
	}
	one := big.NewInt(typicalGas)
	if base := v.Head.BaseFee; base != nil && base.Sign() > 0 {
		one.Mul(one, base)
	}
	gas := Gas{BalanceWei: balance, Low: balance.Cmp(new(big.Int).Mul(one, big.NewInt(lowGasPayments))) < 0}
	if balance.Cmp(one) < 0 {
		empty := relayerEmpty(s.Config.Relayer, balance)
		gas.Empty = &empty
	}
	return gas, nil
}

func decode(a ledger.Attempt) (*types.Transaction, error) {
	signed := new(types.Transaction)
	return signed, signed.UnmarshalBinary(a.Raw)
}

func lesser(a, b *big.Int) *big.Int {
	if a.Cmp(b) < 0 {
		return a
	}
	return b
}

func greater(a, b *big.Int) *big.Int {
	if a.Cmp(b) > 0 {
		return a
	}
	return b
}
