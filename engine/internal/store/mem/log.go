package mem

import (
	"errors"
	"iter"
	"slices"

	"github.com/purserhq/purser/engine/internal/store"
)

// log is no table: it is written most often, and a plain list is the cheapest.
type log struct {
	owner *Store
	// entries is in order of Seq, and added has those of this transaction.
	entries, added []*store.Entry
}

func newLog(s *Store) *log {
	t := &log{owner: s}
	s.tables = append(s.tables, t)
	return t
}

func (t *log) after(seq int64) []*store.Entry {
	if n := len(t.entries); n == 0 || t.entries[n-1].Seq <= seq {
		return nil
	}
	return from(t.entries, func(e *store.Entry) bool { return e.Seq > seq })
}

func (t *log) Append(e *store.Entry) {
	t.owner.mustWrite()
	i := len(t.entries) - len(t.after(e.Seq))
	if i > 0 && t.entries[i-1].Seq == e.Seq {
		panic(abort{errors.New("another entry has the same number")})
	}
	if len(t.added) == 0 {
		t.owner.changed = append(t.owner.changed, t)
	}
	row := *e
	row.At = store.KeptTime(row.At)
	t.entries, t.added = slices.Insert(t.entries, i, &row), append(t.added, &row)
}

func (t *log) end(commit bool) {
	if !commit {
		for _, e := range slices.Backward(t.added) {
			next := len(t.entries) - len(t.after(e.Seq))
			t.entries = slices.Delete(t.entries, next-1, next)
		}
	}
	t.added = t.added[:0]
}

func (t *log) copyTo(empty anyTable) { empty.(*log).entries = slices.Clone(t.entries) }

// pick returns copies of the first entries that selected holds for, up to limit.
func pick(entries iter.Seq2[int, *store.Entry], limit int, selected func(*store.Entry) bool) (found []*store.Entry) {
	for _, e := range entries {
		if len(found) >= limit {
			break
		}
		if selected(e) {
			found = append(found, new(*e))
		}
	}
	return found
}

func (t *log) About(subject string, limit int) []*store.Entry {
	subject = store.Storable(subject)
	return pick(slices.All(t.entries), limit, func(e *store.Entry) bool { return e.Subject == subject })
}

func (t *log) Story(subject string, repeatable []store.Kind, limit int) []*store.Entry {
	subject = store.Storable(subject)
	newest := pick(slices.Backward(t.entries), limit, func(e *store.Entry) bool { return e.Subject == subject })
	if slices.Reverse(newest); len(newest) == 0 {
		return nil
	}
	return append(pick(slices.All(t.entries), limit, func(e *store.Entry) bool {
		return e.Subject == subject && e.Seq < newest[0].Seq && !slices.Contains(repeatable, e.Kind)
	}), newest...)
}

func (t *log) Latest(kind store.Kind, limit int) []*store.Entry {
	return pick(slices.Backward(t.entries), limit, func(e *store.Entry) bool { return e.Kind == kind })
}

func (t *log) Next(seq int64, kinds []string) *store.Entry {
	for _, e := range t.after(seq) {
		if slices.Contains(kinds, string(e.Kind)) {
			return new(*e)
		}
	}
	return nil
}

func (t *log) LastSeq() int64 {
	if len(t.entries) == 0 {
		return 0
	}
	return t.entries[len(t.entries)-1].Seq
}

func (t *log) Between(after, last int64, limit int) []*store.Entry {
	later := t.after(after)
	return copies(later, min(limit, len(later)-len(t.after(last))))
}
