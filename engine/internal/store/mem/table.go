package mem

import (
	"maps"
	"slices"
	"sort"
)

// table holds rows by their keys. A stored row is never changed, only replaced, so indexes, the undo log and clones can share it.
type table[K comparable, V any] struct {
	owner   *Store
	rows    map[K]*V
	indexes []anyIndex[V]
	undo    []replaced[K, V]
}

// replaced is the row that a key had before a write, or nil.
type replaced[K comparable, V any] struct {
	key K
	row *V
}

type anyTable interface {
	// end keeps or undoes the transaction's writes.
	end(commit bool)
	copyTo(empty anyTable)
}

func (t *table[K, V]) init(s *Store, indexes ...anyIndex[V]) {
	t.owner, t.rows, t.indexes = s, map[K]*V{}, indexes
	s.tables = append(s.tables, t)
}

func (t *table[K, V]) get(key K) *V { return copyOf(t.rows[key]) }

// put stores row, which nobody else may hold. A nil row deletes.
func (t *table[K, V]) put(key K, row *V) {
	t.owner.mustWrite()
	if len(t.undo) == 0 {
		t.owner.changed = append(t.owner.changed, t)
	}
	t.undo = append(t.undo, replaced[K, V]{key, t.set(key, row)})
}

func (t *table[K, V]) set(key K, row *V) (old *V) {
	if old = t.rows[key]; row == nil {
		delete(t.rows, key)
	} else {
		t.rows[key] = row
	}
	for _, index := range t.indexes {
		index.Replace(old, row)
	}
	return old
}

// update replaces each row that selected picks with a copy that change has altered.
func (t *table[K, V]) update(selected func(*V) bool, change func(*V)) {
	t.owner.mustWrite()
	for key, row := range t.rows {
		if selected(row) {
			row = copyOf(row)
			change(row)
			t.put(key, row)
		}
	}
}

func (t *table[K, V]) deleteIf(selected func(*V) bool) {
	for key, row := range t.rows {
		if selected(row) {
			t.put(key, nil)
		}
	}
}

// sorted returns the stored rows that selected picks. order must leave no ties.
func (t *table[K, V]) sorted(selected func(*V) bool, order func(a, b *V) int) (rows []*V) {
	for _, row := range t.rows {
		if selected(row) {
			rows = append(rows, row)
		}
	}
	slices.SortFunc(rows, order)
	return rows
}

func (t *table[K, V]) end(commit bool) {
	if !commit {
		for _, was := range slices.Backward(t.undo) {
			t.set(was.key, was.row)
		}
	}
	t.undo = t.undo[:0]
}

func (t *table[K, V]) copyTo(empty anyTable) {
	to := empty.(*table[K, V])
	to.rows = maps.Clone(t.rows)
	for i, index := range t.indexes {
		index.CopyTo(to.indexes[i])
	}
}

func copyOf[V any](row *V) *V {
	if row == nil {
		return nil
	}
	return new(*row)
}

// copies returns copies of the first rows, up to limit, in two allocations.
func copies[V any](rows []*V, limit int) []*V {
	n := min(len(rows), limit)
	if n <= 0 {
		return nil
	}
	values, list := make([]V, n), make([]*V, n)
	for i := range list {
		values[i], list[i] = *rows[i], &values[i]
	}
	return list
}

func allCopies[V any](rows []*V) []*V { return copies(rows, len(rows)) }

// last returns the last rows, up to limit.
func last[V any](rows []*V, limit int) []*V { return rows[len(rows)-min(len(rows), max(limit, 0)):] }

// from returns the sorted rows from the first for which reached holds.
func from[V any](rows []*V, reached func(*V) bool) []*V {
	return rows[sort.Search(len(rows), func(i int) bool { return reached(rows[i]) }):]
}
