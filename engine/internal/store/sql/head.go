package sql

import (
	"errors"

	"github.com/purserhq/purser/engine/internal/store"
)

// head is the one row that every write locks first.
type head struct {
	store.Head
	id, paymentSeq int64
	// movedTo names the database that has taken over, or is about to. No write is accepted while it is set.
	movedTo string
	// revision is drawn afresh by every commit. A counter could repeat itself after a restore or a failover.
	revision int64
}

var headRows = newTable("head", 1, func(h *head) []column {
	return []column{
		{"id", &h.id}, {"chain_id", &h.ChainID}, {"account", address(&h.Account)}, {"clock", instant{&h.Clock}},
		{"proposal_seq", &h.paymentSeq}, {"audit_seq", &h.AuditSeq}, {"audit_hash", hash(&h.AuditHash)},
		{"stopped_by", &h.StoppedBy}, {"restored", &h.Restored}, {"restore_begun_at", instant{&h.RestoreBegunAt}},
		{"moved_to", &h.movedTo}, {"revision", &h.revision},
	}
})

func (tx *txn) theHead() *head {
	if tx.head == nil {
		tx.readHead("")
	}
	return tx.head
}

func (tx *txn) lockHead() *head { return tx.readHead(tx.dialect.lockHead) }

func (tx *txn) readHead(lock string) *head {
	if tx.head = headRows.one(tx, lock); tx.head == nil {
		must(errors.New("its head row is gone"))
	}
	return tx.head
}
