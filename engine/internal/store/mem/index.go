package mem

import (
	"fmt"
	"slices"
)

type anyIndex[V any] interface {
	// Replace follows a write. Either row may be nil.
	Replace(old, row *V)
	CopyTo(empty anyIndex[V])
}

// index sorts a table's rows into groups, and keeps each group in order.
type index[G comparable, V any] struct {
	// group says where a row belongs, and whether it belongs in the index at all.
	group func(*V) (G, bool)
	// order must leave no ties.
	order  func(a, b *V) int
	groups map[G][]*V
}

func newIndex[G comparable, V any](order func(a, b *V) int, group func(*V) (G, bool)) *index[G, V] {
	return &index[G, V]{group: group, order: order, groups: map[G][]*V{}}
}

// whole is the one group of an index that only orders.
type whole = struct{}

func everyRow[V any](*V) (whole, bool) { return whole{}, true }

// of returns the stored rows of a group. The next write may change the slice.
func (x *index[G, V]) of(group G) []*V { return x.groups[group] }

// one returns a copy of a group's first row, or nil.
func (x *index[G, V]) one(group G) *V {
	if rows := x.groups[group]; len(rows) > 0 {
		return new(*rows[0])
	}
	return nil
}

// mustBeFree fails the write if row's group has another row than own.
func (x *index[G, V]) mustBeFree(row, own *V, what string) {
	if group, in := x.group(row); in && len(x.groups[group]) > 0 && x.groups[group][0] != own {
		panic(abort{fmt.Errorf("another row has the same %s", what)})
	}
}

func (x *index[G, V]) Replace(old, row *V) {
	var left, joined G
	var leaves, joins bool
	if row != nil {
		joined, joins = x.group(row)
	}
	if old != nil {
		left, leaves = x.group(old)
	}
	if leaves {
		rows := x.groups[left]
		i := x.place(rows, old)
		if joins && joined == left && x.order(old, row) == 0 {
			rows[i] = row
			return
		}
		x.groups[left] = slices.Delete(rows, i, i+1)
	}
	if joins {
		rows := x.groups[joined]
		x.groups[joined] = slices.Insert(rows, x.place(rows, row), row)
	}
}

// place is where row is, or would be. Most are at the end.
func (x *index[G, V]) place(rows []*V, row *V) int {
	switch n := len(rows); {
	case n > 0 && rows[n-1] == row:
		return n - 1
	case n == 0 || x.order(rows[n-1], row) < 0:
		return n
	}
	i, _ := slices.BinarySearchFunc(rows, row, x.order)
	return i
}

func (x *index[G, V]) CopyTo(empty anyIndex[V]) {
	to := empty.(*index[G, V])
	for group, rows := range x.groups {
		to.groups[group] = slices.Clone(rows)
	}
}
