package mem

import (
	"time"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type totals struct {
	sums    table[money.Scope, store.Total]
	tallies table[tallyKey, tally]
	byScope *index[money.Scope, tally]
}

type tallyKey struct {
	scope  money.Scope
	micros int64
}

type tally struct {
	scope money.Scope
	store.Tally
}

func newTotals(s *Store) *totals {
	t := &totals{byScope: newIndex(
		func(a, b *tally) int { return a.At.Compare(b.At) },
		func(t *tally) (money.Scope, bool) { return t.scope, true },
	)}
	t.sums.init(s)
	t.tallies.init(s, t.byScope)
	return t
}

func (t *totals) Get(scope money.Scope) store.Total {
	if sum := t.sums.rows[scope]; sum != nil {
		return *sum
	}
	return store.Total{}
}

func (t *totals) Put(scope money.Scope, sum store.Total) {
	sum.LastReservedAt = store.KeptTime(sum.LastReservedAt)
	t.sums.put(scope, &sum)
}

// split returns a scope's tallies up to a time, and those after it.
func (t *totals) split(scope money.Scope, at time.Time) (upTo, after []*tally) {
	all := t.byScope.of(scope)
	after = from(all, func(t *tally) bool { return t.At.After(at) })
	return all[:len(all)-len(after)], after
}

func (t *totals) TallyAt(scope money.Scope, at time.Time) store.Tally {
	if upTo, _ := t.split(scope, at); len(upTo) > 0 {
		return upTo[len(upTo)-1].Tally
	}
	return store.Tally{}
}

func (t *totals) TalliesAfter(scope money.Scope, at time.Time, limit int) (found []store.Tally) {
	_, after := t.split(scope, at)
	for i := range min(len(after), limit) {
		found = append(found, after[i].Tally)
	}
	return found
}

func (t *totals) PutTally(scope money.Scope, put store.Tally) {
	put.At = store.KeptTime(put.At)
	t.tallies.put(tallyKey{scope, put.At.UnixMicro()}, &tally{scope, put})
}

func (t *totals) Redate(to time.Time) {
	to = store.KeptTime(to)
	t.sums.update(func(sum *store.Total) bool { return sum.LastReservedAt.After(to) }, func(sum *store.Total) { sum.LastReservedAt = to })
	for scope := range t.byScope.groups {
		if _, after := t.split(scope, to); len(after) > 0 {
			t.PutTally(scope, store.Tally{At: to, Booked: after[len(after)-1].Booked})
		}
	}
	t.tallies.deleteIf(func(t *tally) bool { return t.At.After(to) })
}
