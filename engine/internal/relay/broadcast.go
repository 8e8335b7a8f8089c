package relay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

const (
	// resendAfter is how often the same bytes are sent again, in case the mempool dropped them.
	resendAfter = 5 * time.Second
	// BumpAfter is how long a transaction or an operation may wait before its fees are raised.
	BumpAfter = 30 * time.Second
	// maxTipFactor stops bumps at a multiple of the suggested tip, as fees are then not why it waits.
	maxTipFactor = 5
)

// Rebroadcast is the lane that sends again what is not mined, and raises the fees of what has waited too long.
func (r *Relay) Rebroadcast(ctx context.Context) error {
	open, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) []*money.Transaction { return tx.Transactions.Open(r.Setup.Purse) })
	if err != nil || !slices.ContainsFunc(open, r.isDue) {
		return err
	}
	m, err := r.Moment(ctx)
	if err != nil {
		return err
	}
	nonce, err := r.Nonce(ctx, r.Setup.Relayer, m.Head)
	if err != nil {
		return err
	}
	unmined, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) []*money.Transaction { return tx.Unmined(r.Setup.Sender, nonce) })
	if err != nil {
		return err
	}
	if len(unmined) > 0 && unmined[0].Nonce > nonce && m.Host.Sub(unmined[0].Attempts[0].SignedAt).Abs() >= BumpAfter {
		filler, err := r.fill(ctx, m, nonce)
		if err != nil {
			return err
		}
		unmined = slices.Insert(unmined, 0, filler)
	}
	var trouble error
	var v *money.View
	for i, t := range unmined {
		if t.Block != 0 || t.Purse != r.Setup.Purse || m.Host.Sub(t.Latest().SignedAt).Abs() < BumpAfter {
			continue
		}
		if v == nil {
			if v, trouble = r.ViewAt(ctx, m, chain.Query{}); trouble != nil {
				break
			}
		}
		if err := r.bump(ctx, v, t, unmined[:i]); !errors.Is(err, ledger.ErrRaced) {
			trouble = cmp.Or(trouble, err)
		}
	}
	return errors.Join(trouble, r.broadcast(ctx, m, unmined))
}

// fill records an empty transaction for a nonce that no record has. A restored database leaves such a gap if a
// transaction that it has forgotten leaves the chain in a reorg, and everything behind it would wait for ever.
func (r *Relay) fill(ctx context.Context, m money.Moment, nonce uint64) (_ *money.Transaction, err error) {
	empty := chain.Tx{Message: chain.Message{From: r.Setup.Relayer, To: r.Setup.Relayer}, Nonce: nonce}
	if empty.TipWei, empty.FeeCapWei, err = r.Fees(ctx, m.Head); err != nil {
		return nil, err
	}
	estimate := r.Node.Estimate(ctx, []chain.Message{empty.Message})[0]
	if empty.Gas = estimate.Gas; estimate.Err != nil {
		return nil, fmt.Errorf("estimate gas: %w", estimate.Err)
	}
	attempt, err := r.sign(ctx, empty)
	if err != nil {
		return nil, err
	}
	t := &money.Transaction{
		Sender: r.Setup.Sender, Nonce: nonce, Purse: r.Setup.Purse, Purpose: money.ForPayments,
		DebitMinor: new(big.Int), Attempts: []money.Attempt{attempt}, Deadline: m.Deadline(0),
	}
	return t, r.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		if tx.Transactions.Get(t.Sender, nonce) != nil {
			return ledger.ErrRaced
		}
		tx.Transactions.Put(t)
		return nil
	})
}

// broadcast sends the recorded transactions that were not sent lately.
func (r *Relay) broadcast(ctx context.Context, m money.Moment, recorded []*money.Transaction) (trouble error) {
	var due []*money.Transaction
	var attempts []money.Attempt
	for _, t := range recorded {
		if r.takeTurn(t.Latest().Hash) {
			due, attempts = append(due, t), append(attempts, t.Latest())
		}
	}
	if len(due) == 0 {
		return nil
	}
	for i, err := range r.Node.Broadcast(ctx, attempts) {
		if err == nil {
			continue
		}
		r.giveBackTurn(attempts[i].Hash)
		if errors.Is(err, chain.ErrNoFunds) {
			err = cmp.Or[error](r.strand(ctx, m, due[i], *r.Setup.RelayerEmpty()), *r.Setup.RelayerEmpty())
		}
		trouble = cmp.Or(trouble, fmt.Errorf("broadcast %s: %w", attempts[i].Hash, err))
	}
	return trouble
}

// isDue reports whether t would be sent again or raised now, if it were not mined.
func (r *Relay) isDue(t *money.Transaction) bool {
	now := r.Clock.Now()
	r.mu.Lock()
	defer r.mu.Unlock()
	return now.Sub(r.sentAt[t.Latest().Hash]).Abs() >= resendAfter || now.Sub(t.Latest().SignedAt).Abs() >= BumpAfter
}

// takeTurn reports whether it is time to send the bytes with this hash, and if so notes that they are being sent.
func (r *Relay) takeTurn(hash common.Hash) bool {
	now := r.Clock.Now()
	r.mu.Lock()
	defer r.mu.Unlock()
	maps.DeleteFunc(r.sentAt, func(_ common.Hash, at time.Time) bool { return now.Sub(at).Abs() >= resendAfter })
	_, lately := r.sentAt[hash]
	if !lately {
		r.sentAt[hash] = now
	}
	return !lately
}

// giveBackTurn undoes takeTurn, for bytes that did not arrive.
func (r *Relay) giveBackTurn(hash common.Hash) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.sentAt, hash)
}

// strand notes on t's payments why they are held up, unless they already say so.
func (r *Relay) strand(ctx context.Context, m money.Moment, t *money.Transaction, why money.Refusal) error {
	unnoted := func(tx *ledger.Tx) (payments []*money.Payment) {
		for _, subject := range t.Subjects {
			if p := tx.Payments.Get(subject.ID); p != nil && p.State == money.Signed && !p.Stranded {
				payments = append(payments, p)
			}
		}
		return payments
	}
	if found, err := ledger.Read(ctx, r.Ledger, unnoted); err != nil || len(found) == 0 {
		return err
	}
	return r.Ledger.UpdateAt(ctx, m, func(tx *ledger.Tx) error {
		for _, p := range unnoted(tx) {
			tx.Strand(p, why, nil)
		}
		return nil
	})
}

// bump records a version of t with higher fees, if they can help and the cap allows. The call stays the same
// until its payments have lapsed. It could then only revert, so an empty transaction takes its nonce: that
// costs less, and frees those behind a transaction that no node will take.
func (r *Relay) bump(ctx context.Context, v *money.View, t *money.Transaction, ahead []*money.Transaction) error {
	old, err := r.Signer.Decode(t.Latest())
	if err != nil {
		return err
	}
	tip, feeCap, err := r.Fees(ctx, v.Moment.Head)
	if err != nil {
		return err
	}
	next := old
	var ample bool
	next.From = t.Relayer
	next.TipWei, next.FeeCapWei, ample = Outbid(old.TipWei, old.FeeCapWei, tip, feeCap)
	overCap := next.FeeCapWei.Cmp(r.Setup.MaxFeePerGasWei) > 0
	switch lapsed := t.Purpose == money.ForPayments && len(old.Data) > 0 && v.Moment.Head.Time.After(t.Deadline); {
	case lapsed:
		next.Message = chain.Message{From: t.Relayer, To: t.Relayer}
		estimate := r.Node.Estimate(ctx, []chain.Message{next.Message})[0]
		if next.Gas = estimate.Gas; estimate.Err != nil {
			return fmt.Errorf("estimate gas: %w", estimate.Err)
		}
		if overCap {
			next.TipWei, next.FeeCapWei = tip, feeCap
		}
	case ample:
		return nil
	case overCap:
		return fmt.Errorf("transaction %s is not mined, and raising its fee would pass config.yaml's fee cap of %s", t.Latest().Hash, chain.Gwei(r.Setup.MaxFeePerGasWei))
	}
	extraWei, err := r.Node.ExtraFee(ctx, next)
	if err == nil {
		err = r.affordable(v, next, ahead, extraWei)
	}
	if err != nil {
		return err
	}
	attempt, err := r.sign(ctx, next)
	if err != nil {
		return err
	}

	bumped := *t
	bumped.Attempts = append(slices.Clip(t.Attempts), attempt)
	err = r.Ledger.UpdateAt(ctx, v.Moment, func(tx *ledger.Tx) error {
		if stored := tx.Transactions.Get(t.Sender, t.Nonce); stored.Block != 0 || len(stored.Attempts) != len(t.Attempts) {
			return ledger.ErrRaced
		}
		tx.Transactions.Put(&bumped)
		record := ledger.Says(fmt.Sprintf("replaces %s, at up to %s a gas", t.Latest().Hash, chain.Gwei(next.FeeCapWei)))
		record.TxHash = attempt.Hash
		tx.Audit(ledger.EventFeeRaised, attempt.Hash.Hex(), record)
		return nil
	})
	if err == nil {
		*t = bumped
	}
	return err
}

// Outbid returns the least fees that replace the old ones and meet the market's. ample means that fees are not why the old ones wait.
func Outbid(oldTip, oldFeeCap, tip, feeCap *big.Int) (nextTip, nextFeeCap *big.Int, ample bool) {
	ample = oldFeeCap.Cmp(feeCap) >= 0 && oldTip.Cmp(new(big.Int).Mul(tip, big.NewInt(maxTipFactor))) >= 0
	return money.Greater(tip, raised(oldTip)), money.Greater(feeCap, raised(oldFeeCap)), ample
}

// raised is just over the 10% more that nodes ask of a replacement.
func raised(fee *big.Int) *big.Int {
	return money.Sum(fee, new(big.Int).Quo(fee, big.NewInt(10)), common.Big1)
}
