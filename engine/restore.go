package engine

import (
	"context"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/settle"
)

// quarantine is how long the signatures that a backup never saw can outlast its restore, with a margin for clocks.
const quarantine = settle.SignatureLife + time.Minute

const anchorTimeout = 3 * time.Second

// beginRestore acts on a database that is a backup. It has lost idempotency keys, answers to
// holds and revocations, so every task, hold and token ends, and none can pay twice or come back to life.
func (e *Engine) beginRestore(ctx context.Context) error {
	unbegun := func(tx *ledger.Tx) bool { return tx.Head().Restored && tx.Head().QuarantineUntil.IsZero() }
	if needed, err := ledger.Read(ctx, e.ledger, unbegun); err != nil || !needed {
		return err
	}
	err := e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		if !unbegun(tx) {
			return nil
		}
		now := e.clock.Now()
		tx.Head().QuarantineUntil = now.Add(quarantine)
		tx.Audit(now, ledger.EventRestored, "", ledger.Record{})
		for queued := tx.ProposalsIn(ledger.Queued, tasksPerPage); len(queued) > 0; queued = tx.ProposalsIn(ledger.Queued, tasksPerPage) {
			for _, p := range queued {
				p.Message = "it may have been signed after the backup was made"
				tx.MarkSigned(p, tx.Head().QuarantineUntil.Unix())
				tx.AuditProposal(now, ledger.EventRestored, p, ledger.Record{})
			}
		}
		for open := tx.Tasks(false, "", tasksPerPage); len(open) > 0; open = tx.Tasks(false, "", tasksPerPage) {
			for _, task := range open {
				e.closeTask(tx, task, "restore", "the database was restored from a backup")
			}
		}
		for _, t := range tx.Tokens() {
			e.revokeToken(tx, t, "restore")
		}
		return nil
	})
	if err != nil {
		return err
	}

	// If the chain cannot be asked now, the first step that reaches it does this.
	asking, cancel := context.WithTimeout(ctx, anchorTimeout)
	defer cancel()
	if view, err := e.settler.Observe(asking); err == nil {
		return e.settler.AnchorQuarantine(ctx, view)
	}
	return nil
}
