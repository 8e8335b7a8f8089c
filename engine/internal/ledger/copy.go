package ledger

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// ErrNotEmpty means that a copy's target already has tables.
var ErrNotEmpty = errors.New("the target database is not empty")

// Progress hears how many rows a long job has been through so far.
type Progress func(rows int64)

// MarkRestored declares that the ledger may be missing its latest writes. The next engine to open it begins the safe restore.
func (tx *Tx) MarkRestored() { tx.Head().Restored, tx.Head().QuarantineUntil = true, time.Time{} }

// Backup writes a snapshot to a new SQLite file, marked as restored, and returns its head. Writers go on meanwhile.
func (l *Ledger) Backup(ctx context.Context, path string, progress Progress) (head Head, err error) {
	err = fill(ctx, path, func(to *Tx) error {
		if err := l.copyInto(to, progress); err != nil {
			return err
		}
		// While a move is under way, nothing else has taken a write, so the snapshot is as good as any.
		if h := to.Head(); !strings.HasPrefix(h.movedTo, moving) && h.movedTo != "" {
			return h.moved()
		}
		to.Head().movedTo = ""
		to.MarkRestored()
		head = *to.Head()
		return nil
	})
	return head, err
}

// fill gives an empty database its schema and lets write fill it, in one transaction that keeps others out.
func fill(ctx context.Context, target string, write func(to *Tx) error) (err error) {
	writer, readers, err := connect(target)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, readers.close(), writer.close()) }()

	return writer.transact(ctx, func(to *Tx) error {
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
func (l *Ledger) copyInto(to *Tx, progress Progress) error {
	var copied int64
	return l.View(to.ctx, func(from *Tx) error {
		for _, name := range to.tableNames() {
			if name != versionTable {
				copyTable(from, to, name, func() { copied++; progress(copied) })
			}
		}
		return nil
	})
}

func copyTable(from, to *Tx, name string, copied func()) {
	names, fields := to.columnsOf(name)
	list := strings.Join(names, ", ")
	full := insertSQL(name, names, to.dialect.rowsPerInsert)
	var batch []any
	for rows := range from.rows("SELECT " + list + " FROM " + name) {
		must(rows.Scan(fields...))
		batch = append(batch, plain(slices.Clone(fields))...)
		if len(batch) == to.dialect.rowsPerInsert*len(names) {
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
func (tx *Tx) columnsOf(table string) (names []string, fields []any) {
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
