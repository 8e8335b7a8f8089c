package sql

import (
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type refunds struct{ tx *txn }

var refundRows = newTable("refunds", 1, func(r *store.Refund) []column {
	return []column{
		{"id", &r.ID}, {"seen_by", (*int64)(&r.SeenBy)}, {"purse", (*int64)(&r.Purse)}, {"tx_hash", hash(&r.TxHash)}, {"block", &r.Block},
		{"booked_at", instant{&r.BookedAt}}, {"payee", address(&r.Payee)}, {"payee_name", &r.PayeeName},
		{"amount_minor", integer(&r.AmountMinor)}, {"value", &r.Value}, {"payment_id", &r.PaymentID}, {"task_id", &r.TaskID},
		{"agent", &r.Agent}, {"user_name", &r.User}, {"team", &r.Team}, {"resource", &r.Resource}, {"reference", &r.Reference},
	}
})

func (t refunds) Get(id string) *store.Refund {
	return refundRows.one(t.tx, "WHERE id = $1", store.Storable(id))
}

func (t refunds) SeenAfter(purse money.PurseID, block uint64) []*store.Refund {
	return refundRows.all(t.tx, "WHERE seen_by = $1 AND block > $2 ORDER BY block, id", purse, block)
}

func (t refunds) Put(r *store.Refund) { refundRows.put(t.tx, store.KeptRefund(r)) }

func (t refunds) ReadThrough(purse money.PurseID) uint64 {
	return uint64(t.tx.count("SELECT block FROM refund_scans WHERE purse = $1", purse))
}

func (t refunds) SetReadThrough(purse money.PurseID, block uint64) {
	t.tx.exec("INSERT INTO refund_scans (purse, block) VALUES ($1, $2) ON CONFLICT (purse) DO UPDATE SET block = excluded.block", purse, block)
}
