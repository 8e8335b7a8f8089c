package sql

import (
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/store"
)

type payeeRequests struct{ tx *txn }

var payeeRequestRows = newTable("payee_requests", 3, func(r *store.PayeeRequest) []column {
	return []column{
		{"payee", address(&r.Payee)}, {"team", &r.Team}, {"origin", &r.Origin}, {"task_id", &r.TaskID}, {"attempts", &r.Attempts},
		{"allowed", &r.Allowed}, {"value", &r.Value}, {"first_at", instant{&r.FirstAt}}, {"last_at", instant{&r.LastAt}}, {"last_id", &r.LastID},
	}
})

const byPayeeRequestKey = "WHERE payee = $1 AND team = $2 AND origin = $3"

func (t payeeRequests) Get(key store.PayeeRequestKey) *store.PayeeRequest {
	return payeeRequestRows.one(t.tx, byPayeeRequestKey, address(&key.Payee), key.Team, key.Origin)
}

func (t payeeRequests) Has(payee common.Address) bool {
	return t.tx.exists("SELECT 1 FROM payee_requests WHERE payee = $1", address(&payee))
}

func (t payeeRequests) All() []*store.PayeeRequest {
	// PostgreSQL would sort text by its locale.
	return slices.SortedFunc(payeeRequestRows.each(t.tx, ""), store.PayeeRequestOrder)
}

func (t payeeRequests) CountOfTask(taskID string) int64 {
	return t.tx.count("SELECT count(*) FROM payee_requests WHERE task_id = $1", taskID)
}

func (t payeeRequests) CountOfTeam(team string) int64 {
	return t.tx.count("SELECT count(*) FROM payee_requests WHERE team = $1", team)
}

func (t payeeRequests) Put(r *store.PayeeRequest) { payeeRequestRows.put(t.tx, r) }

func (t payeeRequests) Delete(key store.PayeeRequestKey) {
	t.tx.exec("DELETE FROM payee_requests "+byPayeeRequestKey, address(&key.Payee), key.Team, key.Origin)
}

func (t payeeRequests) DeleteIdle(since time.Time) {
	t.tx.exec("DELETE FROM payee_requests WHERE last_at < $1", since)
}
