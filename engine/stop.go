package engine

import (
	"cmp"
	"context"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/store"
)

// Stop makes every engine on the database sign no more payments, until Resume. What is already signed
// may still land. It changes nothing onchain: against a stolen key, it takes the guardian's freeze.
func (e *Engine) Stop(ctx context.Context, by string) error {
	defer e.lanes.Wake()
	return e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		if head := tx.Head(); head.StoppedBy == "" {
			head.StoppedBy = cmp.Or(store.Storable(by), "an operator")
			tx.Audit(ledger.EventStopped, "", ledger.Record{By: by})
		}
		return nil
	})
}

// Resume undoes Stop, and the stop that follows a voucher which the engine did not sign.
func (e *Engine) Resume(ctx context.Context, by string) error {
	defer e.lanes.Wake()
	return e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		tx.Resume(by)
		return nil
	})
}
