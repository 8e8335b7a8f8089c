package sql

import (
	"github.com/purserhq/purser/engine/internal/store"
)

type marks struct{ tx *txn }

type mark struct{ name, value string }

var markRows = newTable("marks", 1, func(m *mark) []column { return []column{{"name", &m.name}, {"value", &m.value}} })

func (t marks) Get(name string) string {
	name = store.Storable(name)
	value, known := t.tx.marks[name]
	if !known {
		if m := markRows.one(t.tx, "WHERE name = $1", name); m != nil {
			value = m.value
		}
		remember(&t.tx.marks, name, value)
	}
	return value
}

func (t marks) Set(name, value string) bool {
	if name = store.Storable(name); t.Get(name) == value {
		return false
	}
	markRows.put(t.tx, &mark{name, value})
	t.tx.marks[name] = value
	return true
}
