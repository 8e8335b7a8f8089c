package engine

import (
	"cmp"
	"context"
	"errors"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// SettleOnce gives each lane one pass, in order, so that a test can act between two steps.
func (e *Engine) SettleOnce(ctx context.Context) (trouble error) {
	e.lanes.AwaitIdle(ctx)
	e.forgetHeads()
	for _, l := range e.core.Lanes {
		if err := l.Run(ctx); !errors.Is(err, ledger.ErrRaced) && !errors.As(err, new(money.Wait)) {
			trouble = cmp.Or(trouble, err)
		}
	}
	return trouble
}

// ReconcileOnce is Reconcile with no waiting, and with the lanes in order, so that it makes the same calls every time.
func (e *Engine) ReconcileOnce(ctx context.Context) (pending int64, err error) {
	if _, err = e.catchUp(ctx); err == nil {
		_ = e.SettleOnce(ctx)
		_, err = e.catchUp(ctx)
	}
	if err != nil {
		return 0, err
	}
	return ledger.Read(ctx, e.ledger, pendingCount)
}

// UpkeepOnce gives the upkeep a pass, as in a server.
func (e *Engine) UpkeepOnce(ctx context.Context) error {
	e.lanes.AwaitIdle(ctx)
	e.core.Serving.Store(true)
	defer e.core.Serving.Store(false)
	return e.core.Lanes[len(e.core.Lanes)-1].Run(ctx)
}
