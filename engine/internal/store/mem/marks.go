package mem

import (
	"github.com/purserhq/purser/engine/internal/store"
)

type marks struct{ table[string, string] }

func newMarks(s *Store) *marks {
	t := new(marks)
	t.init(s)
	return t
}

func (t *marks) Get(name string) string {
	if value := t.rows[store.Storable(name)]; value != nil {
		return *value
	}
	return ""
}

func (t *marks) Set(name, value string) bool {
	if t.Get(name) == value {
		return false
	}
	t.put(store.Storable(name), new(value))
	return true
}
