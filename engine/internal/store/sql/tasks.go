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
		{"opened_at", instant{&t.OpenedAt}}, {"closed_at", instant{&t.ClosedAt}},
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

func (t tasks) Page(includeClosed bool, afterID string, limit int) []*money.Task {
	open := "closed_at = 0 AND "
	if includeClosed {
		open = ""
	}
	return taskRows.first(t.tx, limit, "WHERE "+open+"id > $1 ORDER BY id", store.Storable(afterID))
}

func (t tasks) Put(task *money.Task) {
	taskRows.put(t.tx, task)
	delete(t.tx.tasks, task.ID)
}
