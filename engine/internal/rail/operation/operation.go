// Package operation is the rail through an ERC-4337 bundler: each payment is one user operation.
package operation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"time"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/rail"
)

// backdating starts a validity window early, as a bundler checks it against the newest block.
const backdating = time.Minute

// resendAfter is how long a bundler that took an operation is left alone with it. Alto counts each
// copy against the account, and may queue one that arrives as the first is mined ahead of the next operation.
const resendAfter = time.Minute

// Rail pays by user operations.
type Rail struct {
	rail.Debits
	rail.Sender
}

// Send is the lane that keeps one operation with the bundler. Each takes its nonce from the chain, so one that is dropped leaves no gap.
func (r Rail) Send(ctx context.Context) error {
	ready, err := r.Ready(ctx)
	if err != nil {
		return err
	}
	var m money.Moment
	if ready != nil {
		m = ready.View.Moment
	} else {
		p, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) *money.Payment { return InFlight(tx, r.Setup.Purse, nil, time.Time{}) })
		if err != nil || p == nil {
			return err
		}
		if m, err = r.Moment(ctx); err != nil {
			return err
		}
	}
	nonce, err := r.Bundler.Nonce(ctx, m.Head.Number)
	if err != nil {
		return fmt.Errorf("read the account's nonce: %w", err)
	}
	inFlight := func(tx *ledger.Tx) *money.Payment { return InFlight(tx, r.Setup.Purse, nonce, m.Head.Time) }
	p, err := ledger.Read(ctx, r.Ledger, inFlight)

	var waiting error
	switch {
	case err != nil || ready == nil:
	case len(ready.Payments) == 0:
		waiting = ready.Waiting
	case p != nil:
		waiting = money.Wait("it is waiting its turn: operations go to the bundler one at a time")
	default:
		first := ready.Payments[0]
		p, err = r.sign(ctx, ready.View, ready.Keys[first.Key], first, nonce, inFlight)
		err = r.CancelIfRefused(ctx, ready.View, err, first)
	}
	if err == nil && p != nil {
		err = r.submit(ctx, m, p)
	}
	return cmp.Or(err, waiting)
}

// InFlight returns the oldest operation that the bundler may still include after a block with this time and this nonce, which may be nil.
func InFlight(tx *ledger.Tx, purse money.PurseID, nonce *big.Int, t time.Time) *money.Payment {
	for _, p := range tx.InFlight(purse, money.Signed, math.MaxInt32, money.ByOperation) {
		if op := p.Operation; !p.Forgotten && !op.Refused && p.Deadline >= t.Unix() && (nonce == nil || op.Nonce.Cmp(nonce) >= 0) {
			return p
		}
	}
	return nil
}

// sign returns p once its operation is recorded.
func (r Rail) sign(ctx context.Context, v *money.View, key *money.Key, p *money.Payment, nonce *big.Int, inFlight func(*ledger.Tx) *money.Payment) (*money.Payment, error) {
	d := chain.Draft{
		Mandate: &v.Mandate, Key: key, Sequence: key.Sequence + 1, Payment: p, Nonce: nonce,
		ValidAfter: money.Later(v.Moment.Head.Time.Add(-backdating), time.Unix(key.Grant.ValidAfter, 0)),
		ValidUntil: money.Earlier(v.Moment.Deadline(money.SignatureLife), key.ExpiresAt),
	}
	var err error
	if d.TipWei, d.FeeCapWei, err = r.Fees(ctx, v.Moment.Head); err != nil {
		return nil, err
	}
	op, err := r.Bundler.Build(ctx, d)
	if err != nil {
		return nil, money.WaitIfCeiling(err)
	}
	chainNonce, err := r.Nonce(ctx, r.Setup.Relayer, v.Moment.Head)
	if err != nil {
		return nil, err
	}
	var signed *money.Payment
	err = r.Ledger.UpdateAt(ctx, v.Moment, func(tx *ledger.Tx) error {
		if !r.Fits(tx, v, chainNonce, p.AmountMinor) {
			return money.CeilingInUse
		}
		stored := r.TakeSequence(tx, tx.Books.Live(v.Purse), d.Sequence, p)
		if stored == nil || inFlight(tx) != nil || tx.CheckNode(v.Purse, v.Moment.Head) != nil {
			return ledger.ErrRaced
		}
		signed, stored[0].Operation = stored[0], op
		tx.MarkSigned(signed, v.Moment.Head, d.ValidUntil)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return signed, nil
}

func (r Rail) submit(ctx context.Context, m money.Moment, p *money.Payment) error {
	if m.Now().Sub(time.Unix(p.Operation.TakenAt, 0)).Abs() < resendAfter || !r.TakeTurn(p.Operation.Hash) {
		return nil
	}
	err := r.Bundler.Submit(ctx, p.Operation)
	if err == nil {
		return r.Ledger.Update(ctx, func(tx *ledger.Tx) error {
			stored := tx.Payments.Get(p.ID)
			stored.Operation.TakenAt = m.Now().Unix()
			tx.Payments.Put(stored)
			return nil
		})
	}
	r.GiveBackTurn(p.Operation.Hash)
	why, isRefusal := errors.AsType[money.Refusal](err)
	if !isRefusal {
		return err
	}
	v, err := r.ViewAt(ctx, m, chain.Query{})
	if err != nil {
		return err
	}
	why = r.Diagnose(ctx, &v.Mandate, why, p.Payee, p.AmountMinor)
	// The bundler has seen the signature, and anyone may submit it. So its refusal frees nothing.
	return r.Ledger.UpdateAt(ctx, m, func(tx *ledger.Tx) error {
		if stored := tx.Payments.Get(p.ID); stored.State == money.Signed {
			stored.Operation.Refused = true
			tx.Strand(stored, why, &v.Mandate)
		}
		return nil
	})
}
