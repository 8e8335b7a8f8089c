package sql

import (
	"github.com/purserhq/purser/engine/internal/store"
)

type subscribers struct{ tx *txn }

var subscriberRows = newTable("subscribers", 1, func(s *store.Subscriber) []column {
	return []column{{"name", &s.Name}, {"seq", &s.Seq}, {"attempts", &s.Attempts}, {"due_at", instant{&s.DueAt}}}
})

func (t subscribers) Get(name string) *store.Subscriber {
	return subscriberRows.one(t.tx, "WHERE name = $1", store.Storable(name))
}

func (t subscribers) Put(s *store.Subscriber) { subscriberRows.put(t.tx, s) }
