package mem

import (
	"github.com/purserhq/purser/engine/internal/store"
)

type subscribers struct {
	table[string, store.Subscriber]
}

func newSubscribers(s *Store) *subscribers {
	t := new(subscribers)
	t.init(s)
	return t
}

func (t *subscribers) Get(name string) *store.Subscriber { return t.get(store.Storable(name)) }

func (t *subscribers) Put(s *store.Subscriber) {
	row := *s
	row.DueAt = store.KeptTime(row.DueAt)
	t.put(row.Name, &row)
}
