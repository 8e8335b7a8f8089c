package sql

import (
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/store"
)

type log struct{ tx *txn }

var entryRows = newTable("audit", 1, func(e *store.Entry) []column {
	return []column{
		{"seq", &e.Seq}, {"at", instant{&e.At}}, {"kind", (*string)(&e.Kind)},
		{"subject", &e.Subject}, {"body", &e.Body}, {"hash", hash(&e.Hash)},
	}
})

func (t log) Append(e *store.Entry) { entryRows.insert(t.tx, e) }

func (t log) About(subject string, limit int) []*store.Entry {
	// Here and below, an equality would let PostgreSQL walk the whole log in order of seq.
	return entryRows.first(t.tx, limit, "WHERE subject BETWEEN $1 AND $1 ORDER BY subject, seq", store.Storable(subject))
}

func (t log) Story(subject string, repeatable []store.Kind, limit int) []*store.Entry {
	subject = store.Storable(subject)
	newest := entryRows.first(t.tx, limit, "WHERE subject BETWEEN $1 AND $1 ORDER BY subject DESC, seq DESC", subject)
	slices.Reverse(newest)
	if len(newest) < max(limit, 1) {
		return newest
	}
	clause, args := "WHERE subject BETWEEN $1 AND $1 AND seq < $2", []any{subject, newest[0].Seq}
	for _, kind := range repeatable {
		args = append(args, kind)
		clause += fmt.Sprintf(" AND kind <> $%d", len(args))
	}
	return append(entryRows.first(t.tx, limit, clause+" ORDER BY subject, seq", args...), newest...)
}

func (t log) Latest(kind store.Kind, limit int) []*store.Entry {
	return entryRows.first(t.tx, limit, "WHERE kind BETWEEN $1 AND $1 ORDER BY kind DESC, seq DESC", kind)
}

func (t log) Next(seq int64, kinds []string) *store.Entry {
	var first *store.Entry
	// One seek for each kind, however long the log is.
	for _, kind := range kinds {
		e := entryRows.one(t.tx, "WHERE (kind, seq) > ($1, $2) AND kind <= $1 ORDER BY kind, seq LIMIT 1", kind, seq)
		if e != nil && (first == nil || e.Seq < first.Seq) {
			first = e
		}
	}
	return first
}

func (t log) LastSeq() int64 { return t.tx.count("SELECT seq FROM audit ORDER BY seq DESC LIMIT 1") }

func (t log) Between(after, last int64, limit int) (page []*store.Entry) {
	const query = "SELECT seq, at, kind, subject, body, hash FROM audit WHERE seq > $1 AND seq <= $2 ORDER BY seq"
	args := []any{after, last}
	for rows := range t.tx.rows(query+limitAfter(args), append(args, max(limit, 0))...) {
		e := new(store.Entry)
		var at, sum any
		must(rows.Scan(&e.Seq, &at, (*string)(&e.Kind), &e.Subject, &e.Body, &sum))
		if (instant{&e.At}).Scan(at) != nil || hash(&e.Hash).Scan(sum) != nil {
			e.Hash = common.Hash{}
		}
		page = append(page, e)
	}
	return page
}
