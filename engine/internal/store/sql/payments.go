package sql

import (
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type payments struct{ tx *txn }

var paymentRows = newTable("proposals", 1, func(p *money.Payment) []column {
	return []column{
		{"id", &p.ID}, {"seq", &p.Seq}, {"created_at", instant{&p.CreatedAt}}, {"proposer", &p.Proposer},
		{"task_id", &p.TaskID}, {"agent", &p.Agent}, {"user_name", &p.User}, {"team", &p.Team}, {"payee", address(&p.Payee)},
		{"amount_minor", integer(&p.AmountMinor)}, {"value", &p.Value}, {"reason", &p.Reason},
		{"idempotency_key", &p.IdempotencyKey}, {"resource", &p.Resource}, {"state", (*string)(&p.State)},
		{"expires_at", instant{&p.ExpiresAt}}, {"purse", (*int64)(&p.Purse)}, {"rail", (*string)(&p.Rail)},
		{"key_address", address(&p.Key)}, {"voucher_nonce", hash(&p.VoucherNonce)},
		{"tx_hash", hash(&p.TxHash)}, {"block", &p.Block}, {"booked_at", instant{&p.BookedAt}},
		{"paid_minor", integer(&p.PaidMinor)}, {"paid_value", &p.PaidValue}, {"detail", inJSON(&p.Detail)},
	}
})

func (t payments) Put(p *money.Payment) {
	tx := t.tx
	tx.mustWrite()
	if last := tx.unwritten; last != nil && (last.Seq != p.Seq || last.ID != p.ID) {
		tx.writePayment()
	}
	if p.Seq == 0 {
		tx.theHead().paymentSeq++
		p.Seq, tx.unwrittenIsNew = tx.head.paymentSeq, true
	}
	tx.unwritten = store.KeptPayment(p)
	delete(tx.noneReserved, queue{p.Purse, p.Rail, p.State})
}

func (tx *txn) writePayment() {
	p, isNew := tx.unwritten, tx.unwrittenIsNew
	tx.unwritten, tx.unwrittenIsNew = nil, false
	if isNew {
		paymentRows.insert(tx, p)
	} else if p != nil {
		paymentRows.put(tx, p)
	}
}

func (t payments) Get(id string) *money.Payment {
	if p := t.tx.unwritten; p != nil && p.ID == id {
		return new(*p)
	}
	return paymentRows.one(t.tx, "WHERE id = $1", store.Storable(id))
}

func (t payments) ByIdempotencyKey(boundKey string) *money.Payment {
	if boundKey == "" {
		return nil
	}
	return paymentRows.one(t.tx, "WHERE idempotency_key <> '' AND idempotency_key = $1", store.Storable(boundKey))
}

func (t payments) ByVoucher(nonce common.Hash) *money.Payment {
	return paymentRows.one(t.tx, "WHERE voucher_nonce <> '' AND voucher_nonce = $1", hash(&nonce))
}

func (t payments) ByTransaction(h common.Hash) []*money.Payment {
	return paymentRows.all(t.tx, "WHERE tx_hash <> '' AND tx_hash = $1 ORDER BY seq", hash(&h))
}

func (t payments) In(state money.State, limit int) []*money.Payment {
	return paymentRows.first(t.tx, limit, "WHERE state = $1 ORDER BY seq", state)
}

// queue is the payments of one purse and rail that are in one state.
type queue struct {
	purse money.PurseID
	rail  money.Rail
	state money.State
}

func (t payments) Reserved(q store.Reserved) []*money.Payment {
	asked := queue{q.Purse, q.Rail, q.State}
	if t.tx.noneReserved[asked] {
		return nil
	}
	// The first condition is that of the index proposals_reserved.
	const selected = "WHERE state IN ('queued', 'signed') AND purse = $1 AND rail = $2 AND state = $3 AND "
	clause := selected + "seq > $4 ORDER BY seq"
	if q.OtherTasks {
		clause = selected + "seq > $4 AND task_id NOT IN (SELECT task_id FROM proposals " + selected + "seq <= $4) ORDER BY seq"
	}
	found := paymentRows.first(t.tx, q.Limit, clause, q.Purse, q.Rail, q.State, q.AfterSeq)
	if len(found) == 0 && q.AfterSeq == 0 && q.Limit > 0 {
		remember(&t.tx.noneReserved, asked, true)
	}
	return found
}

func (t payments) OfTask(taskID string, state money.State) []*money.Payment {
	return paymentRows.all(t.tx, "WHERE task_id = $1 AND state = $2 ORDER BY seq", store.Storable(taskID), state)
}

func (t payments) ExpiredHolds(now time.Time) []*money.Payment {
	return paymentRows.all(t.tx, "WHERE state IN ('held', 'approved') AND expires_at <= $1 ORDER BY seq", now)
}

func (t payments) ProvedAfter(purse money.PurseID, block uint64) []*money.Payment {
	return paymentRows.all(t.tx, "WHERE block > 0 AND purse = $1 AND block > $2 ORDER BY booked_at DESC, seq DESC", purse, block)
}

func (t payments) BookedAfter(after time.Time, limit int) []*money.Payment {
	return paymentRows.first(t.tx, limit, "WHERE booked_at > 0 AND booked_at > $1 ORDER BY booked_at", after)
}

func (t payments) Count(state money.State) int64 {
	return t.tx.count("SELECT count(*) FROM proposals WHERE state = $1", state)
}
