package sql

import (
	"slices"
	"time"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type totals struct{ tx *txn }

type total struct {
	scope money.Scope
	store.Total
	changed bool
}

var totalRows = newTable("totals", 1, func(t *total) []column {
	return []column{
		{"scope", (*string)(&t.scope)}, {"reserved", &t.Reserved}, {"booked", &t.Booked},
		{"last_reserved_at", instant{&t.LastReservedAt}},
	}
})

type tally struct {
	scope money.Scope
	store.Tally
}

var tallyRows = newTable("tallies", 2, func(t *tally) []column {
	return []column{{"scope", (*string)(&t.scope)}, {"at", instant{&t.At}}, {"booked", &t.Booked}}
})

func (t totals) Get(scope money.Scope) store.Total {
	row := t.tx.totals[scope]
	if row == nil {
		if row = totalRows.one(t.tx, "WHERE scope = $1", scope); row == nil {
			row = &total{scope: scope}
		}
		remember(&t.tx.totals, scope, row)
	}
	return row.Total
}

func (t totals) Put(scope money.Scope, sum store.Total) {
	t.tx.mustWrite()
	row := t.tx.totals[scope]
	if row == nil {
		row = &total{scope: scope}
		remember(&t.tx.totals, scope, row)
	}
	if !row.changed {
		t.tx.changed = append(t.tx.changed, row)
	}
	sum.LastReservedAt = store.KeptTime(sum.LastReservedAt)
	row.Total, row.changed = sum, true
}

func (tx *txn) writeTotals() {
	totalRows.putAll(tx, tx.changed)
	for _, row := range tx.changed {
		row.changed = false
	}
	tx.changed = nil
}

// maxSpans is how many windows of one scope can be asked for in turn without a query.
const maxSpans = 8

// span is a time in which a scope's booked total stood still: from one tally up to the next.
type span struct {
	store.Tally
	// until is zero if there is no next tally.
	until time.Time
}

func (s span) covers(at time.Time) bool {
	return (s.At.IsZero() || !at.Before(s.At)) && (s.until.IsZero() || at.Before(s.until))
}

func covering(spans []span, at time.Time) int {
	return slices.IndexFunc(spans, func(s span) bool { return s.covers(at) })
}

func (t totals) TallyAt(scope money.Scope, at time.Time) store.Tally {
	spans := t.tx.spans[scope]
	i := covering(spans, at)
	if i < 0 {
		i = min(len(spans), maxSpans-1)
		spans = append(spans[:i], t.readSpan(scope, at))
		remember(&t.tx.spans, scope, spans)
	}
	found := spans[i]
	copy(spans[1:], spans[:i])
	spans[0] = found
	return found.Tally
}

func (t totals) readSpan(scope money.Scope, at time.Time) (s span) {
	const around = `SELECT * FROM (SELECT at, booked FROM tallies WHERE scope = $1 AND at <= $2 ORDER BY at DESC LIMIT 1) earlier
		UNION ALL SELECT * FROM (SELECT at, booked FROM tallies WHERE scope = $1 AND at > $2 ORDER BY at LIMIT 1) later`
	for rows := range t.tx.rows(around, scope, at) {
		var found store.Tally
		must(rows.Scan(instant{&found.At}, &found.Booked))
		if found.At.After(at) {
			s.until = found.At
		} else {
			s.Tally = found
		}
	}
	return s
}

func (t totals) TalliesAfter(scope money.Scope, after time.Time, limit int) (later []store.Tally) {
	spans := t.tx.spans[scope]
	if i := covering(spans, after); i >= 0 && spans[i].until.IsZero() {
		return nil
	}
	for _, row := range tallyRows.first(t.tx, limit, "WHERE scope = $1 AND at > $2 ORDER BY at", scope, after) {
		later = append(later, row.Tally)
	}
	return later
}

func (t totals) PutTally(scope money.Scope, put store.Tally) {
	put.At = store.KeptTime(put.At)
	t.tx.putTally(&tally{scope, put})

	spans := t.tx.spans[scope]
	switch i := covering(spans, put.At); {
	case i < 0:
	case spans[i].At.Equal(put.At):
		spans[i].Tally = put
	default:
		// The tally cuts the span in two.
		rest := span{put, spans[i].until}
		spans[i].until = put.At
		t.tx.spans[scope] = append(spans[:min(len(spans), maxSpans-1)], rest)
	}
}

func (tx *txn) putTally(row *tally) {
	tx.mustWrite()
	switch last := tx.lastTally[row.scope]; {
	case last != nil && last.At.Equal(row.At):
		last.Tally = row.Tally
		return
	case last != nil && last.At.After(row.At):
		// It may replace one that waits, and a statement must not store a row twice.
		tx.writeTallies()
	}
	tx.tallies = append(tx.tallies, row)
	remember(&tx.lastTally, row.scope, row)
}

func (tx *txn) writeTallies() {
	rows := tx.tallies
	tx.tallies, tx.lastTally = nil, nil
	tallyRows.putAll(tx, rows)
}

func (t totals) Redate(to time.Time) {
	t.tx.writeTotals()
	t.tx.totals, t.tx.spans = nil, nil
	t.tx.exec("UPDATE totals SET last_reserved_at = $1 WHERE last_reserved_at > $1", to)
	t.tx.exec(`INSERT INTO tallies (scope, at, booked) SELECT scope, CAST($1 AS BIGINT), booked FROM tallies t
		WHERE at > $1 AND at = (SELECT max(at) FROM tallies WHERE scope = t.scope)
		ON CONFLICT (scope, at) DO UPDATE SET booked = excluded.booked`, to)
	t.tx.exec("DELETE FROM tallies WHERE at > $1", to)
}
