package mem

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type rolls struct {
	table[common.Hash, money.Roll]
	open, all *index[money.PurseID, money.Roll]
}

func newRolls(s *Store) *rolls {
	t := &rolls{
		open: newIndex(store.RollOrder, func(r *money.Roll) (money.PurseID, bool) { return r.Purse, r.State != money.RollClosed }),
		all:  newIndex(store.RollOrder, func(r *money.Roll) (money.PurseID, bool) { return r.Purse, true }),
	}
	t.init(s, t.open, t.all)
	return t
}

func (t *rolls) Get(id common.Hash) *money.Roll { return t.get(id) }

func (t *rolls) Open(purse money.PurseID) []*money.Roll { return allCopies(t.open.of(purse)) }

func (t *rolls) At(purse money.PurseID, epochNumber uint32, number uint8, slot uint32) *money.Roll {
	for _, r := range slices.Backward(t.all.of(purse)) {
		if r.EpochNumber == epochNumber && r.Number == number && r.Start <= slot {
			return new(*r)
		}
	}
	return nil
}

func (t *rolls) Put(r *money.Roll) {
	row := *r
	row.StockedAt, row.LastUsedAt = store.KeptTime(row.StockedAt), store.KeptTime(row.LastUsedAt)
	t.put(row.ID, &row)
}
