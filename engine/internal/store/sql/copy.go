package sql

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/purserhq/purser/engine/internal/store"
)

// ErrNotEmpty means that a copy's target already has tables.
var ErrNotEmpty = errors.New("the target database is not empty")

// Progress hears how many rows a long job has been through so far.
type Progress func(rows int64)

// Backup writes a snapshot to a new SQLite file, marked as restored, and returns its head. Writers go on meanwhile.
func (s *Store) Backup(ctx context.Context, path string, progress Progress) (copied store.Head, err error) {
	err = fill(ctx, path, func(to *txn) error {
		if err := s.copyInto(to, progress); err != nil {
			return err
		}
		h := to.theHead()
		// While a move is under way, nothing else has taken a write, so the snapshot is as good as any.
		if h.movedTo != "" && !strings.HasPrefix(h.movedTo, moving) {
			return h.moved()
		}
		h.movedTo = ""
		h.MarkRestored()
		copied = h.Head
		return nil
	})
	return copied, err
}

// fill gives an empty database its schema and lets write fill it, in one transaction that keeps others out.
func fill(ctx context.Context, target string, write func(to *txn) error) (err error) {
	writer, readers, err := connect(target)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, readers.close(), writer.close()) }()

	return writer.transact(ctx, func(to *txn) error {
		if to.dialect == postgres {
			to.exec(`SET LOCAL idle_in_transaction_session_timeout = 0`)
		}
		to.lockSchema()
		if tables := to.tableNames(); len(tables) > 0 {
			return fmt.Errorf("%w: %s has the table %q", ErrNotEmpty, Describe(target), slices.Min(tables))
		}
		to.migrateFrom(0)
		if err := write(to); err != nil {
			return err
		}
		to.flush()
		return nil
	})
}

// copyInto copies one snapshot. The target's new schema says what there is to copy, so no list of tables can fall behind.
func (s *Store) copyInto(to *txn, progress Progress) error {
	var copied int64
	return s.readers.transact(to.ctx, func(from *txn) error {
		for _, name := range to.tableNames() {
			if name != versionTable {
				copyTable(from, to, name, func() { copied++; progress(copied) })
			}
		}
		return nil
	})
}

func copyTable(from, to *txn, name string, copied func()) {
	names, fields := to.columnsOf(name)
	list := strings.Join(names, ", ")
	full := insertSQL(name, names, to.dialect.rowsPerStatement)
	var batch []any
	for rows := range from.rows("SELECT " + list + " FROM " + name) {
		must(rows.Scan(fields...))
		batch = append(batch, plain(slices.Clone(fields))...)
		if len(batch) == to.dialect.rowsPerStatement*len(names) {
			to.exec(full, batch...)
			batch = batch[:0]
		}
		copied()
	}
	if len(batch) > 0 {
		to.exec(insertSQL(name, names, len(batch)/len(names)), batch...)
	}
}

// columnsOf returns a table's columns, and for each something to scan it into.
func (tx *txn) columnsOf(table string) (names []string, fields []any) {
	rows, err := tx.session.query(tx.ctx, "SELECT * FROM "+table+" LIMIT 0")
	must(err)
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	must(errors.Join(err, rows.Err()))
	for _, c := range columns {
		names = append(names, c.Name())
		switch c.DatabaseTypeName() {
		case "TEXT":
			fields = append(fields, new(string))
		case "BIGINT", "INTEGER", "INT8":
			fields = append(fields, new(int64))
		case "BOOLEAN", "BOOL":
			fields = append(fields, new(bool))
		default:
			must(fmt.Errorf("%s.%s has the type %s, which cannot be copied", table, c.Name(), c.DatabaseTypeName()))
		}
	}
	return names, fields
}
