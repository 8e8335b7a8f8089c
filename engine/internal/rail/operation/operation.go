// Package operation is the rail through an ERC-4337 bundler: each payment is one user operation.
//
// Up to four are with the bundler at once. Each has a nonce key of its own, so one that is dropped holds up no other.
// They may then land in any order, and the module refuses a session key's numbers out of order, so a session key has only one.
//
// Raising an operation's fees makes a new version with the same nonce, sequence number and deadline. So at most
// one version executes, the module logs the payment's id whichever it is, and the proof that one is dead covers all.
package operation

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"sync"
	"time"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/rail"
)

// backdating starts a validity window early, as a bundler checks it against the newest block.
const backdating = time.Minute

// Rail pays by user operations.
type Rail struct {
	rail.Debits
	rail.Sender
	nonces nonceCache
}

// Send is the lane that signs operations for what is ready, and looks after those that are not mined.
func (r *Rail) Send(ctx context.Context) error {
	ready, err := r.Ready(ctx)
	if err != nil {
		return err
	}
	signed, err := ledger.Read(ctx, r.Ledger, r.signedByAccount)
	if err != nil {
		return err
	}
	var m money.Moment
	if ready != nil {
		m = ready.View.Moment
	} else if !slices.ContainsFunc(signed, r.isDue) {
		return nil
	} else if m, err = r.Moment(ctx); err != nil {
		return err
	}
	pool, err := r.poolAt(ctx, m.Head, signed)
	if err != nil {
		return err
	}

	var jobs []func() error
	unmined := pool.unmined(signed)
	for _, p := range unmined {
		if r.isDue(p) && pool.isNext(p.Operation.Nonce) {
			jobs = append(jobs, func() error { return r.tend(ctx, m, pool, p) })
		}
	}
	var waiting error
	if ready != nil {
		var drafts []chain.Draft
		drafts, waiting = pool.choose(ready, unmined)
		fees := sync.OnceValues(func() (chain.Fees, error) { return r.marketFees(ctx, m.Head) })
		for _, d := range drafts {
			jobs = append(jobs, func() error { return r.start(ctx, ready.View, pool, d, fees) })
		}
	}
	return cmp.Or(r.runAll(jobs), waiting)
}

// runAll runs jobs side by side, so that four operations take no longer than one. Real trouble is told before a wait.
func (r *Rail) runAll(jobs []func() error) error {
	errs := make([]error, len(jobs))
	var running sync.WaitGroup
	for i, job := range jobs {
		if r.InTurn {
			errs[i] = job()
		} else {
			running.Go(func() { errs[i] = job() })
		}
	}
	running.Wait()
	if i := slices.IndexFunc(errs, isTrouble); i >= 0 {
		return errs[i]
	}
	return cmp.Or(errs...)
}

// marketFees is what the node and the bundler ask after head.
func (r *Rail) marketFees(ctx context.Context, head money.Block) (fees chain.Fees, err error) {
	if fees.TipWei, fees.FeeCapWei, err = r.Fees(ctx, head); err != nil {
		return fees, err
	}
	return r.Bundler.Fees(ctx, fees)
}

// start signs a payment's first operation, records it, and only then submits it.
func (r *Rail) start(ctx context.Context, v *money.View, pool *pool, d chain.Draft, fees func() (chain.Fees, error)) (err error) {
	if d.Fees, err = fees(); err != nil {
		return err
	}
	op, err := r.build(ctx, d)
	if err != nil {
		return r.CancelIfRefused(ctx, v, money.WaitIfCeiling(err), d.Payment)
	}
	relayerNonce, err := r.Nonce(ctx, r.Setup.Relayer, v.Moment.Head)
	if err != nil {
		return err
	}
	var signed *money.Payment
	err = r.Ledger.UpdateAt(ctx, v.Moment, func(tx *ledger.Tx) error {
		unmined := pool.unmined(r.signedByAccount(tx))
		switch {
		case !hasPlace(unmined, d.Key.Address, d.Nonce) || tx.CheckNode(v.Purse, v.Moment.Head) != nil:
			return ledger.ErrRaced
		case !r.Fits(tx, v, relayerNonce, d.Payment.AmountMinor):
			return money.CeilingInUse
		case !gasFits(v, unmined, d.Nonce, op.GasChargeWei):
			return gasBudgetInUse
		}
		stored := r.TakeSequence(tx, tx.Books.Live(v.Purse), d.Sequence, d.Payment)
		if stored == nil {
			return ledger.ErrRaced
		}
		signed, stored[0].Operation = stored[0], op
		tx.MarkSigned(signed, v.Moment.Head, d.ValidUntil)
		return nil
	})
	if err != nil {
		return err
	}
	return r.submit(ctx, v.Moment, signed)
}

// build returns an operation that other engines leave alone once it is recorded, since this one is about to submit it.
func (r *Rail) build(ctx context.Context, d chain.Draft) (money.Operation, error) {
	op, err := r.Bundler.Build(ctx, d)
	now := r.Clock.Now()
	op.TipWei, op.FeeCapWei, op.SignedAt, op.DueAt = d.TipWei, d.FeeCapWei, now.Unix(), now.Add(patience).Unix()
	return op, err
}

// draftOf is a payment's first operation, without its fees.
func draftOf(v *money.View, key *money.Key, p *money.Payment, nonce *big.Int) chain.Draft {
	return chain.Draft{
		Mandate: &v.Mandate, Key: key, Sequence: key.Sequence + 1, Payment: p, Nonce: nonce,
		ValidAfter: money.Later(v.Moment.Head.Time.Add(-backdating), time.Unix(key.Grant.ValidAfter, 0)),
		ValidUntil: money.Earlier(v.Moment.Deadline(money.SignatureLife), key.ExpiresAt),
	}
}
