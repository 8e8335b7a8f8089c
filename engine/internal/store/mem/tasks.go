package mem

import (
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type tasks struct {
	table[string, money.Task]
	all, open *index[whole, money.Task]
	byToken   *index[common.Hash, money.Task]
}

func newTasks(s *Store) *tasks {
	byID := func(a, b *money.Task) int { return strings.Compare(a.ID, b.ID) }
	t := &tasks{
		all:     newIndex(byID, everyRow),
		open:    newIndex(byID, func(t *money.Task) (whole, bool) { return whole{}, !t.Closed() }),
		byToken: newIndex(byID, func(t *money.Task) (common.Hash, bool) { return t.TokenHash, true }),
	}
	t.init(s, t.all, t.open, t.byToken)
	return t
}

func (t *tasks) Get(id string) *money.Task { return t.get(store.Storable(id)) }

func (t *tasks) ByToken(tokenHash common.Hash) *money.Task { return t.byToken.one(tokenHash) }

func (t *tasks) Page(q store.TaskPage) []*money.Task {
	listed, afterID := t.open, store.Storable(q.AfterID)
	if q.IncludeClosed {
		listed = t.all
	}
	later := from(listed.of(whole{}), func(task *money.Task) bool { return task.ID > afterID })
	if q.Team != "" {
		later = slices.DeleteFunc(slices.Clone(later), func(task *money.Task) bool { return task.Team != q.Team })
	}
	return copies(later, q.Limit)
}

func (t *tasks) Put(task *money.Task) {
	row := *task
	row.OpenedAt, row.ClosedAt, row.LastsUntil = store.KeptTime(row.OpenedAt), store.KeptTime(row.ClosedAt), store.KeptTime(row.LastsUntil)
	t.byToken.mustBeFree(&row, t.rows[row.ID], "token")
	t.put(row.ID, &row)
}
