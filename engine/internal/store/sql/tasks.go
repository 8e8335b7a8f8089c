package sql

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type tasks struct{ tx *txn }

var taskRows = newTable("tasks", 1, func(t *money.Task) []column {
	return []column{
		{"id", &t.ID}, {"agent", &t.Agent}, {"user_name", &t.User}, {"team", &t.Team}, {"budget", &t.Budget},
		{"ttl", (*int64)(&t.TTL)}, {"token_hash", hash(&t.TokenHash)}, {"key_address", address(&t.Key)},
		{"more_keys", inJSON(&t.MoreKeys)}, {"opened_by", &t.OpenedBy}, {"opened_at", instant{&t.OpenedAt}}, {"closed_at", instant{&t.ClosedAt}},
		{"lasts_until", instant{&t.LastsUntil}},
	}
})

func (t tasks) Get(id string) *money.Task {
	if task, known := t.tx.tasks[id]; known {
		return &task
	}
	task := taskRows.one(t.tx, "WHERE id = $1", store.Storable(id))
	if task != nil {
		remember(&t.tx.tasks, task.ID, *task)
	}
	return task
}

func (t tasks) ByToken(tokenHash common.Hash) *money.Task {
	return taskRows.one(t.tx, "WHERE token_hash = $1", hash(&tokenHash))
}

func (t tasks) Page(q store.TaskPage) []*money.Task {
	clause, args := "WHERE id > $1", []any{store.Storable(q.AfterID)}
	if !q.IncludeClosed {
		clause += " AND closed_at = 0"
	}
	if q.Team != "" {
		clause, args = clause+" AND team <> '' AND team = $2", append(args, store.Storable(q.Team))
	}
	return taskRows.first(t.tx, q.Limit, clause+" ORDER BY id", args...)
}

func (t tasks) Put(task *money.Task) {
	taskRows.put(t.tx, task)
	delete(t.tx.tasks, task.ID)
}
