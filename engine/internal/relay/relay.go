// Package relay gives the relayer's transactions their nonces and fees, and keeps them in the mempool until they are mined.
//
// A transaction is claimed from a snapshot, signed while no lock is held, and recorded only if the claim still
// stands. It is broadcast only after that, so a signature that lost a race, or met a crash, has gone nowhere.
package relay

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// mostUnmined is how many unmined transactions keep back one more for a purpose. Nodes keep about
// 16 for a sender. Less urgent work stops sooner, so it can never take the places of the more urgent.
var mostUnmined = map[money.Purpose]int{
	money.ForRevocation: 16, money.ForPayments: 15, money.ForOpenBook: 11, money.ForStock: 11, money.ForMint: 7, money.ForCloseBook: 7,
}

// Relay sends one purse's transactions. It is safe for concurrent use.
type Relay struct {
	*chain.Observer
	Ledger *ledger.Ledger

	// What follows only spares calls. Each answer holds for the block whose hash is head.
	mu     sync.Mutex
	head   common.Hash
	nonces map[common.Address]uint64
	tipWei *big.Int
	sentAt map[common.Hash]time.Time
}

// New returns a Relay.
func New(o *chain.Observer, l *ledger.Ledger) *Relay {
	return &Relay{Observer: o, Ledger: l, nonces: map[common.Address]uint64{}, sentAt: map[common.Hash]time.Time{}}
}

// at runs use on what is remembered of head.
func (r *Relay) at(head money.Block, use func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.head != head.Hash {
		r.head, r.tipWei = head.Hash, nil
		clear(r.nonces)
	}
	use()
}

// Nonce counts a relayer's transactions up to and in head.
func (r *Relay) Nonce(ctx context.Context, relayer common.Address, head money.Block) (nonce uint64, err error) {
	var known bool
	if r.at(head, func() { nonce, known = r.nonces[relayer] }); known {
		return nonce, nil
	}
	if nonce, err = r.Node.Nonce(ctx, relayer, head.Number); err != nil {
		return 0, fmt.Errorf("read the relayer's nonce: %w", err)
	}
	r.at(head, func() { r.nonces[relayer] = nonce })
	return nonce, nil
}

// Fees returns what the market asks after head, within the config's cap.
func (r *Relay) Fees(ctx context.Context, head money.Block) (tip, feeCap *big.Int, err error) {
	base, limit := head.BaseFeeWei, r.Setup.MaxFeePerGasWei
	if base == nil {
		return nil, nil, errors.New("the chain has no base fee, and Purser sends only EIP-1559 transactions")
	}
	if base.Cmp(limit) > 0 {
		return nil, nil, fmt.Errorf("the base fee of %s is above config.yaml's fee cap of %s", chain.Gwei(base), chain.Gwei(limit))
	}
	if r.at(head, func() { tip = r.tipWei }); tip == nil {
		if tip, err = r.Node.Tip(ctx); err != nil {
			return nil, nil, fmt.Errorf("read the suggested tip: %w", err)
		}
		r.at(head, func() { r.tipWei = tip })
	}
	feeCap = money.Lesser(money.Sum(tip, base, base), limit)
	return money.Lesser(tip, feeCap), feeCap, nil
}

// maxCost is the most that transactions can cost in gas.
func (r *Relay) maxCost(transactions []*money.Transaction) (*big.Int, error) {
	cost := new(big.Int)
	for _, t := range transactions {
		signed, err := r.Signer.Decode(t.Latest())
		if err != nil {
			return nil, err
		}
		cost.Add(cost, signed.MaxCostWei())
	}
	return cost, nil
}

// affordable refuses next if the relayer could not pay for it after those ahead of it. extraWei is each one's cost besides gas.
func (r *Relay) affordable(v *money.View, next chain.Tx, ahead []*money.Transaction, extraWei *big.Int) error {
	needed, err := r.maxCost(ahead)
	if err != nil {
		return err
	}
	if extras := new(big.Int).Mul(extraWei, big.NewInt(int64(len(ahead)+1))); money.Sum(needed, next.MaxCostWei(), extras).Cmp(v.RelayerWei) > 0 {
		return *r.Setup.RelayerEmpty()
	}
	return nil
}

func (r *Relay) sign(ctx context.Context, tx chain.Tx) (money.Attempt, error) {
	attempt, err := r.Signer.SignTx(ctx, tx)
	attempt.SignedAt = r.Clock.Now().UTC()
	return attempt, err
}
