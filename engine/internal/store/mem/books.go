package mem

import (
	"cmp"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type books struct {
	table[common.Hash, money.Book]
	live   *index[money.PurseID, money.Book]
	byTask *index[string, money.Book]
}

func newBooks(s *Store) *books {
	order := func(a, b *money.Book) int {
		return cmp.Or(cmp.Compare(a.Sequence, b.Sequence), a.Key.Cmp(b.Key), a.ID.Cmp(b.ID))
	}
	t := &books{
		live:   newIndex(order, func(b *money.Book) (money.PurseID, bool) { return b.Purse, b.State != money.BookClosed }),
		byTask: newIndex(order, func(b *money.Book) (string, bool) { return b.TaskID, true }),
	}
	t.init(s, t.live, t.byTask)
	return t
}

func (t *books) Get(id common.Hash) *money.Book { return t.get(id) }

func (t *books) Live(purse money.PurseID) []*money.Book { return allCopies(t.live.of(purse)) }

func (t *books) UsedSince(taskID string, since time.Time) (found []*money.Book) {
	for _, b := range t.byTask.of(store.Storable(taskID)) {
		if b.LastUsedAt.After(since) {
			found = append(found, new(*b))
		}
	}
	return found
}

func (t *books) Put(b *money.Book) {
	row := *b
	row.ValidUntil, row.LastUsedAt = store.KeptTime(row.ValidUntil), store.KeptTime(row.LastUsedAt)
	t.put(row.ID, &row)
}
