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
	return e.setStopped(ctx, cmp.Or(store.Storable(by), "an operator"), ledger.EventStopped, by)
}

// Resume undoes Stop.
func (e *Engine) Resume(ctx context.Context, by string) error {
	return e.setStopped(ctx, "", ledger.EventResumed, by)
}

func (e *Engine) setStopped(ctx context.Context, stoppedBy string, event store.Kind, by string) error {
	return e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		if head := tx.Head(); (head.StoppedBy == "") != (stoppedBy == "") {
			head.StoppedBy = stoppedBy
			tx.Audit(event, "", ledger.Record{By: by})
		}
		return nil
	})
}
