package engine

import (
	"context"
	"fmt"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
)

// Lease picks one of the engines on a database for a job that two must not do at once, such as polling a chat service.
// It reports whether holder has the lease with this name from now until d has passed. Calling it again renews
// the lease, and a d of zero gives it up. No payment may rely on it, since a holder can stall and outlast it.
func (e insider) Lease(ctx context.Context, name, holder string, d time.Duration) (held bool, err error) {
	mark := "lease:" + name
	free := func(tx *ledger.Tx) bool {
		var by string
		var since int64
		var length time.Duration
		_, _ = fmt.Sscanf(tx.Marks.Get(mark), "%q %d %d", &by, &since, &length) // No mark means no holder.
		// One that begins far in the future was taken by a clock that ran ahead.
		return by == holder || e.clock.Now().Sub(time.UnixMilli(since)).Abs() >= length
	}
	// Those who wait for it need no write.
	if held, err = ledger.Read(ctx, e.ledger, free); err != nil || !held {
		return false, err
	}
	err = e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		if held = free(tx); held {
			tx.Marks.Set(mark, fmt.Sprintf("%q %d %d", holder, e.clock.Now().UnixMilli(), d))
		}
		return nil
	})
	return held && err == nil, err
}
