package tasks

import (
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// RestoreDue reports whether the database is a backup that no engine has acted on yet.
func RestoreDue(tx *ledger.Tx) bool { return tx.Head().Restored && tx.Head().RestoreBegunAt.IsZero() }

// BeginRestore acts on a database that is a backup. It has lost idempotency keys, answers to holds
// and revocations, so every task, hold and token ends, and none can pay twice or come back to life.
func BeginRestore(tx *ledger.Tx) {
	const page = 500
	tx.Head().RestoreBegunAt = tx.Now()
	tx.Audit(ledger.EventRestored, "", ledger.Record{})
	for _, purse := range tx.Purses.All() {
		purse.Recovering, purse.QuarantineUntil = purse.Status != money.PurseEnded, time.Time{}
		tx.Purses.Put(purse)
		// The backup does not know which slots were granted since.
		tx.GiveUpRolls(purse.ID)
	}
	for queued := tx.Payments.In(money.Queued, page); len(queued) > 0; queued = tx.Payments.In(money.Queued, page) {
		for _, p := range queued {
			p.Forgotten, p.Message = true, "it may have been signed after the backup was made"
			tx.Move(p, money.Sign)
			tx.AuditPayment(ledger.EventRestored, p, ledger.Record{})
		}
	}
	for open := tx.Tasks.Page(store.TaskPage{Limit: page}); len(open) > 0; open = tx.Tasks.Page(store.TaskPage{Limit: page}) {
		for _, task := range open {
			Close(tx, task, "restore", "the database was restored from a backup")
		}
	}
	for _, t := range tx.Tokens.All() {
		RevokeToken(tx, t, "restore")
	}
}
