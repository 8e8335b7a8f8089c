package mem

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type keys struct {
	table[common.Address, money.Key]
	awaiting *index[whole, money.Key]
}

func newKeys(s *Store) *keys {
	t := &keys{awaiting: newIndex(
		func(a, b *money.Key) int { return a.Address.Cmp(b.Address) },
		func(k *money.Key) (whole, bool) { return whole{}, k.Change != money.NoChange },
	)}
	t.init(s, t.awaiting)
	return t
}

func (t *keys) Get(a common.Address) *money.Key { return t.get(a) }

func (t *keys) Awaiting(purse money.PurseID, change money.KeyChange, limit int) (found []*money.Key) {
	for _, k := range t.awaiting.of(whole{}) {
		if k.Purse == purse && k.Change == change && len(found) < limit {
			found = append(found, new(*k))
		}
	}
	return found
}

func (t *keys) CountAwaiting(change money.KeyChange) (n int64) {
	for _, k := range t.awaiting.of(whole{}) {
		if k.Change == change {
			n++
		}
	}
	return n
}

func (t *keys) TaskAwaits(taskID string) bool {
	taskID = store.Storable(taskID)
	return slices.ContainsFunc(t.awaiting.of(whole{}), func(k *money.Key) bool { return k.TaskID == taskID })
}

func (t *keys) Put(k *money.Key) {
	row := *k
	row.ExpiresAt = store.KeptTime(row.ExpiresAt)
	t.put(row.Address, &row)
}
