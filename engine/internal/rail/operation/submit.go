package operation

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/relay"
)

const (
	// patience is how long an operation is left with the bundler before an engine looks at it again. The engine
	// that submits it stores that time first, so replicas send no copies: alto counts each copy against the account.
	patience = relay.BumpAfter
	// shortPause is for an answer that a new block or higher fees may soon change.
	shortPause = time.Second
)

// isDue reports whether it is time to look at p's operation. A time too far ahead was stored by a clock that ran fast.
func (r *Rail) isDue(p *money.Payment) bool {
	left := time.Unix(p.Operation.DueAt, 0).Sub(r.Clock.Now())
	return p.Purse == r.Setup.Purse && !p.Operation.Refused && (left <= 0 || left > 2*patience)
}

func isTrouble(err error) bool {
	return err != nil && !errors.Is(err, ledger.ErrRaced) && !errors.As(err, new(money.Wait))
}

// tend raises the fees of an operation that is not mined, or else sends it again if the bundler lacks it.
func (r *Rail) tend(ctx context.Context, m money.Moment, pool *pool, p *money.Payment) error {
	if err := r.putOff(ctx, p, patience); err != nil {
		return err
	}
	status, err := r.status(ctx, &p.Operation)
	if err != nil {
		return cmp.Or(err, r.putOff(ctx, p, 0))
	} else if status == chain.OperationBundled {
		return nil // The fees of the bundler's own transaction are for it to raise.
	}

	raised, err := r.raise(ctx, m, pool, p)
	why, isRefusal := errors.AsType[money.Refusal](err)
	switch {
	case raised:
		return r.submit(ctx, m, p)
	case p.Operation.Underpriced && isRefusal:
		return r.refuse(ctx, m, p, why)
	case p.Operation.Underpriced && err != nil:
		return cmp.Or(err, r.putOff(ctx, p, shortPause))
	case p.Operation.Underpriced:
		return r.refuse(ctx, m, p, *money.Refuse(money.RuleBundler, "the bundler finds the operation's fees too low, and they can no longer be raised"))
	case status == chain.OperationUnknown:
		return cmp.Or(r.submit(ctx, m, p), err)
	}
	return err
}

// status is also OperationBundled if the version before op is, since the bundler then takes no other.
func (r *Rail) status(ctx context.Context, op *money.Operation) (chain.OperationStatus, error) {
	status, err := r.Bundler.Status(ctx, op.Hash)
	if err != nil || status != chain.OperationUnknown || op.Previous == nil {
		return status, err
	}
	if status, err = r.Bundler.Status(ctx, op.Previous.Hash); status != chain.OperationBundled {
		status = chain.OperationUnknown
	}
	return status, err
}

// submit gives the bundler p's recorded operation, and stores what is to follow from its answer.
func (r *Rail) submit(ctx context.Context, m money.Moment, p *money.Payment) error {
	err := r.Bundler.Submit(ctx, p.Operation)
	why, isRefusal := errors.AsType[money.Refusal](err)
	switch {
	case err == nil, errors.Is(err, chain.ErrBundlerFull):
		return err
	case isRefusal:
		return r.refuse(ctx, m, p, why)
	case errors.Is(err, chain.ErrUnderpriced):
		return r.Ledger.Update(ctx, func(tx *ledger.Tx) error {
			return change(tx, p, func(stored *money.Payment) {
				stored.Operation.Underpriced, stored.Operation.DueAt = true, r.Clock.Now().Add(shortPause).Unix()
			})
		})
	case !isTrouble(err):
		return cmp.Or(r.putOff(ctx, p, shortPause), err)
	}
	return cmp.Or(err, r.putOff(ctx, p, 0))
}

// refuse gives up on the version that the bundler will not have. If there was one before it, that stands.
func (r *Rail) refuse(ctx context.Context, m money.Moment, p *money.Payment, why money.Refusal) error {
	if previous := p.Operation.Previous; previous != nil {
		return r.Ledger.Update(ctx, func(tx *ledger.Tx) error {
			return change(tx, p, func(stored *money.Payment) {
				op := &stored.Operation
				op.Hash, op.JSON, op.TipWei, op.FeeCapWei = previous.Hash, previous.JSON, previous.TipWei, previous.FeeCapWei
				op.Previous, op.Final, op.Underpriced, op.DueAt = nil, true, false, 0
			})
		})
	}
	v, err := r.ViewAt(ctx, m, chain.Query{})
	if err != nil {
		return err
	}
	why = r.Diagnose(ctx, &v.Mandate, why, p.Payee, p.AmountMinor)
	// The bundler has seen the signature, and anyone may submit it. So its refusal frees nothing.
	return r.Ledger.UpdateAt(ctx, m, func(tx *ledger.Tx) error {
		return change(tx, p, func(stored *money.Payment) {
			stored.Operation.Refused = true
			tx.Strand(stored, why, &v.Mandate)
		})
	})
}

// putOff keeps every engine away from p's operation for a while. It works after ctx has ended, so that a command that gives up delays nobody.
func (r *Rail) putOff(ctx context.Context, p *money.Payment, by time.Duration) error {
	dueAt := r.Clock.Now().Add(by).Unix()
	err := r.Ledger.Update(context.WithoutCancel(ctx), func(tx *ledger.Tx) error {
		return change(tx, p, func(stored *money.Payment) { stored.Operation.DueAt = dueAt })
	})
	if err == nil {
		p.Operation.DueAt = dueAt
	}
	return err
}

// change edits and stores the payment that p was read from, unless it has ended or another engine has taken its operation in hand.
func change(tx *ledger.Tx, p *money.Payment, edit func(stored *money.Payment)) error {
	stored := tx.Payments.Get(p.ID)
	if op := &stored.Operation; stored.State != money.Signed || op.Hash != p.Operation.Hash || op.DueAt != p.Operation.DueAt || op.Refused {
		return ledger.ErrRaced
	}
	edit(stored)
	tx.Payments.Put(stored)
	return nil
}
