package mem

import (
	"cmp"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type purses struct {
	table[money.PurseID, money.Purse]
	all *index[whole, money.Purse]
}

func newPurses(s *Store) *purses {
	t := &purses{all: newIndex(func(a, b *money.Purse) int { return cmp.Compare(a.ID, b.ID) }, everyRow)}
	t.init(s, t.all)
	return t
}

func (t *purses) Get(id money.PurseID) *money.Purse { return t.get(id) }

func (t *purses) All() []*money.Purse { return allCopies(t.all.of(whole{})) }

func (t *purses) Put(p *money.Purse) {
	row := *p
	row.QuarantineUntil = store.KeptTime(p.QuarantineUntil)
	t.put(row.ID, &row)
}
