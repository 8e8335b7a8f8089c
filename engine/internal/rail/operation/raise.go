package operation

import (
	"context"
	"fmt"
	"math/big"
	"time"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/rail"
	"github.com/purserhq/purser/engine/internal/relay"
)

const (
	// shortestLife is how long a new version must have left. Bundlers refuse an operation that is about to expire.
	shortestLife = 45 * time.Second
	// A tip that the bundler calls too low rises to these multiples of its own quote, or of the node's tip.
	mostOverQuote, mostOverNode = 5, 100
)

// raise records a version of p's operation with higher fees, if they can help, and puts it in p.
// The error is a Refusal if the fee cap, the gas budget, the bundler or the paymaster rules one out.
func (r *Rail) raise(ctx context.Context, m money.Moment, pool *pool, p *money.Payment) (bool, error) {
	old, deadline := p.Operation, time.Unix(p.Deadline, 0)
	waited := r.Clock.Now().Sub(time.Unix(old.SignedAt, 0)).Abs() >= patience
	// The first release stored no fees.
	if !waited && !old.Underpriced || old.Final || old.TipWei == nil || p.Stranded || deadline.Sub(m.Head.Time) < shortestLife {
		return false, nil
	}
	v, err := r.ViewAt(ctx, m, chain.Query{})
	if err != nil {
		return false, err
	}
	key, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) *money.Key { return signingKey(tx, v, p) })
	if err != nil || key == nil {
		return false, err
	}
	market, err := r.marketFees(ctx, m.Head)
	if err != nil {
		return false, err
	}
	d := draftOf(v, key, p, old.Nonce)
	d.Sequence, d.ValidUntil = p.Sequence, deadline
	var helps bool
	limit := r.Setup.MaxFeePerGasWei
	switch d.Fees, helps = higherFees(&old, market, limit); {
	case helps && d.FeeCapWei.Cmp(limit) > 0, old.Underpriced && old.TipWei.Cmp(limit) >= 0:
		return false, *money.Refuse(money.RuleBundler, "operation %s is not mined, and raising its fee would pass config.yaml's fee cap of %s", old.Hash, chain.Gwei(limit))
	case !helps:
		return false, nil
	}
	op, err := r.build(ctx, d)
	if err != nil {
		return false, fmt.Errorf("raise the fees of operation %s: %w", old.Hash, money.WaitIfCeiling(err))
	}
	// Any version may be the one that lands.
	op.GasChargeWei = money.Greater(op.GasChargeWei, old.GasChargeWei)
	if op.Previous = old.Previous; !old.Underpriced {
		op.Previous = &money.OperationVersion{Hash: old.Hash, JSON: old.JSON, TipWei: old.TipWei, FeeCapWei: old.FeeCapWei}
	}

	err = r.Ledger.UpdateAt(ctx, m, func(tx *ledger.Tx) error {
		if signingKey(tx, v, p) == nil || tx.CheckNode(v.Purse, m.Head) != nil {
			return ledger.ErrRaced
		}
		if !gasFits(v, pool.unmined(r.signedByAccount(tx)), op.Nonce, op.GasChargeWei) {
			return gasBudgetInUse
		}
		return change(tx, p, func(stored *money.Payment) {
			stored.Operation = op
			record := ledger.Says(fmt.Sprintf("replaces operation %s, at up to %s a gas", old.Hash, chain.Gwei(op.FeeCapWei)))
			record.TaskID, record.Team, record.UserOpHash = p.TaskID, p.Team, op.Hash
			tx.Audit(ledger.EventFeeRaised, p.ID, record)
		})
	})
	if err == nil {
		p.Operation = op
	}
	return err == nil, err
}

// signingKey returns p's key, or nil if that must sign nothing more for p, as after a stop.
func signingKey(tx *ledger.Tx, v *money.View, p *money.Payment) *money.Key {
	if key := tx.Keys.Get(p.Key); key.Stopped == "" && rail.SigningRefusal(tx, v, key, p.Payee, p.Open) == nil {
		return key
	}
	return nil
}

// higherFees returns the least fees that replace old and meet the market, and more if the bundler has called old's too low.
// They are above limit only if no replacement fits below it.
func higherFees(old *money.Operation, market chain.Fees, limit *big.Int) (next chain.Fees, helps bool) {
	var ample bool
	next.TipWei, next.FeeCapWei, ample = relay.Outbid(old.TipWei, old.FeeCapWei, market.TipWei, market.FeeCapWei)
	switch {
	case old.Underpriced:
	case market.Quoted:
		// More than the bundler asks would only use up the gas budget. So its price must have risen by a replacement's step.
		return next, next.TipWei.Cmp(market.TipWei) == 0 || next.FeeCapWei.Cmp(market.FeeCapWei) == 0
	default:
		return next, !ample
	}
	// ERC-7769 gives no way to ask a bundler for its lowest tip, so doubling finds it. A tip is really paid, and may not
	// be what the bundler is missing, so the search ends early: sooner if the bundler has named a price.
	forBaseFee := money.Less(market.FeeCapWei, market.TipWei)
	most := money.Greater(new(big.Int).Mul(market.TipWei, big.NewInt(mostOverNode)), forBaseFee)
	if market.Quoted {
		most = new(big.Int).Mul(market.TipWei, big.NewInt(mostOverQuote))
	}
	most = money.Lesser(most, limit)
	next.TipWei = money.Greater(next.TipWei, money.Lesser(money.Sum(old.TipWei, old.TipWei), most))
	next.FeeCapWei = money.Greater(next.FeeCapWei, money.Lesser(money.Sum(forBaseFee, next.TipWei), limit))
	if old.Previous == nil {
		// The bundler has no version to outbid, so the fee cap need not rise with the tip.
		next.FeeCapWei = money.Lesser(next.FeeCapWei, limit)
		next.TipWei = money.Lesser(next.TipWei, next.FeeCapWei)
	}
	return next, old.TipWei.Cmp(most) < 0
}
