package sql

import (
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type books struct{ tx *txn }

var bookRows = newTable("books", 1, func(b *money.Book) []column {
	return []column{
		{"id", hash(&b.ID)}, {"purse", (*int64)(&b.Purse)}, {"task_id", &b.TaskID}, {"key_address", address(&b.Key)},
		{"sequence", &b.Sequence}, {"payee", address(&b.Payee)}, {"unit_minor", integer(&b.UnitMinor)}, {"slots", &b.Slots},
		{"valid_until", instant{&b.ValidUntil}}, {"made_after", &b.MadeAfter}, {"state", (*string)(&b.State)},
		{"next_slot", &b.NextSlot}, {"pending", &b.Pending}, {"used", &b.Used}, {"first_abandoned", &b.FirstAbandoned},
		{"last_used_at", instant{&b.LastUsedAt}},
	}
})

func (t books) Get(id common.Hash) *money.Book { return bookRows.one(t.tx, "WHERE id = $1", hash(&id)) }

func (t books) Live(purse money.PurseID) []*money.Book {
	return bookRows.all(t.tx, "WHERE state <> 'closed' AND purse = $1 ORDER BY sequence, key_address, id", purse)
}

func (t books) UsedSince(taskID string, since time.Time) []*money.Book {
	return bookRows.all(t.tx, "WHERE task_id = $1 AND last_used_at > $2", store.Storable(taskID), since)
}

func (t books) Put(b *money.Book) { bookRows.put(t.tx, b) }
