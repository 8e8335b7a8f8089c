package sql

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// column pairs a name with something that database/sql can both store and scan into.
type column struct {
	name  string
	field any
}

// table maps a struct to its rows.
type table[T any] struct {
	columns                         func(*T) []column
	selectSQL, insertSQL, upsertSQL string
	// upsertMany makes the statement that stores several rows.
	upsertMany func(rows int) string
}

// newTable describes a table whose first keyCount columns are its primary key.
func newTable[T any](name string, keyCount int, columns func(*T) []column) table[T] {
	var names, updates []string
	for i, c := range columns(new(T)) {
		names = append(names, c.name)
		if i >= keyCount {
			updates = append(updates, c.name+" = excluded."+c.name)
		}
	}
	conflict := fmt.Sprintf(" ON CONFLICT (%s) DO UPDATE SET %s", strings.Join(names[:keyCount], ", "), strings.Join(updates, ", "))
	upsertMany := func(rows int) string { return insertSQL(name, names, rows) + conflict }
	return table[T]{
		columns:    columns,
		selectSQL:  fmt.Sprintf("SELECT %s FROM %s ", strings.Join(names, ", "), name),
		insertSQL:  insertSQL(name, names, 1),
		upsertSQL:  upsertMany(1),
		upsertMany: upsertMany,
	}
}

func insertSQL(table string, columns []string, rows int) string {
	tuples := make([]string, rows)
	for row := range tuples {
		tuples[row] = places(row*len(columns)+1, len(columns))
	}
	return fmt.Sprintf("INSERT INTO %s (%s) VALUES %s", table, strings.Join(columns, ", "), strings.Join(tuples, ", "))
}

// places lists count parameters from the first on, as in "($2, $3)".
func places(first, count int) string {
	list := make([]string, count)
	for i := range list {
		list[i] = "$" + strconv.Itoa(first+i)
	}
	return "(" + strings.Join(list, ", ") + ")"
}

func (t table[T]) fields(row *T) []any {
	columns := t.columns(row)
	fields := make([]any, len(columns))
	for i, c := range columns {
		fields[i] = c.field
	}
	return fields
}

func (t table[T]) insert(tx *txn, row *T) { tx.exec(t.insertSQL, t.fields(row)...) }
func (t table[T]) put(tx *txn, row *T)    { tx.exec(t.upsertSQL, t.fields(row)...) }

// putAll stores rows with different keys, in few round trips.
func (t table[T]) putAll(tx *txn, rows []*T) {
	for some := range slices.Chunk(rows, tx.dialect.rowsPerStatement) {
		if len(some) == 1 {
			t.put(tx, some[0])
			continue
		}
		var args []any
		for _, row := range some {
			args = append(args, t.fields(row)...)
		}
		tx.exec(t.upsertMany(len(some)), args...)
	}
}

// each streams the rows that clause selects. No other query may run meanwhile.
func (t table[T]) each(tx *txn, clause string, args ...any) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for rows := range tx.rows(t.selectSQL+clause, args...) {
			row := new(T)
			must(rows.Scan(t.fields(row)...))
			if !yield(row) {
				return
			}
		}
	}
}

func (t table[T]) all(tx *txn, clause string, args ...any) []*T {
	return slices.Collect(t.each(tx, clause, args...))
}

// first returns the first rows that clause selects, up to limit.
func (t table[T]) first(tx *txn, limit int, clause string, args ...any) []*T {
	return t.all(tx, clause+limitAfter(args), append(args, max(limit, 0))...)
}

// limitAfter is a LIMIT in the parameter that follows args. Without
// the cast, SQLite would plan the statement anew each time that it runs.
func limitAfter(args []any) string {
	return " LIMIT CAST($" + strconv.Itoa(len(args)+1) + " AS BIGINT)"
}

// one returns the first row that clause selects, or nil.
func (t table[T]) one(tx *txn, clause string, args ...any) *T {
	for row := range t.each(tx, clause, args...) {
		return row
	}
	return nil
}
