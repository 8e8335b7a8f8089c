package mem

import (
	"cmp"
	"strings"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type refunds struct {
	table[string, store.Refund]
	scans table[money.PurseID, uint64]
}

func newRefunds(s *Store) *refunds {
	t := new(refunds)
	t.init(s)
	t.scans.init(s)
	return t
}

func (t *refunds) Get(id string) *store.Refund { return t.get(store.Storable(id)) }

func (t *refunds) SeenAfter(purse money.PurseID, block uint64) []*store.Refund {
	return allCopies(t.sorted(
		func(r *store.Refund) bool { return r.SeenBy == purse && r.Block > block },
		func(a, b *store.Refund) int {
			return cmp.Or(cmp.Compare(a.Block, b.Block), strings.Compare(a.ID, b.ID))
		},
	))
}

func (t *refunds) Put(r *store.Refund) { t.put(r.ID, store.KeptRefund(r)) }

func (t *refunds) ReadThrough(purse money.PurseID) uint64 {
	return *cmp.Or(t.scans.rows[purse], new(uint64))
}

func (t *refunds) SetReadThrough(purse money.PurseID, block uint64) { t.scans.put(purse, &block) }
