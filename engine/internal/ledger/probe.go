package ledger

import (
	"context"
	"errors"
	"os"
	"strconv"
)

// probeBytes is several times what the largest proposal writes.
const probeBytes = 512 << 10

var errUndo = errors.New("the probe is undone")

// Probe fails with ErrStorage if the database would refuse a write of a real size. It stores nothing.
func (l *Ledger) Probe(ctx context.Context) error { return probe(ctx, l.writer) }

// ProbeAt is Probe for a database that is not open. It neither creates nor migrates one.
func ProbeAt(ctx context.Context, location string) error {
	if _, err := os.Stat(location); !IsPostgres(location) && errors.Is(err, os.ErrNotExist) {
		return nil
	}
	writer, readers, err := connect(location)
	if err != nil {
		return err
	}
	version := 0
	err = readers.transact(ctx, func(tx *Tx) (err error) {
		version, err = tx.schemaVersion()
		return err
	})
	if err == nil && version > 0 {
		err = probe(ctx, writer)
	}
	return errors.Join(err, readers.close(), writer.close())
}

func probe(ctx context.Context, writer *pool) error {
	err := writer.transact(ctx, func(tx *Tx) error {
		if tx.dialect == postgres {
			// A row that is rolled back stays until a vacuum, so this spills to a temporary file instead.
			tx.exec(`SET LOCAL work_mem = '64kB'`)
			tx.count(`SELECT count(*) FROM generate_series(1, $1::int)`, probeBytes/12)
		} else {
			// With next to no cache, the row spills into the log, where the next write takes its place.
			cache := tx.count(`PRAGMA cache_size`)
			tx.exec(`PRAGMA cache_size = 1`)
			tx.exec(`INSERT INTO marks (name, value) VALUES ('probe', zeroblob($1))`, probeBytes)
			tx.exec(`PRAGMA cache_size = ` + strconv.FormatInt(cache, 10))
		}
		// A server that has turned read-only refuses the lock.
		must(tx.lockHead().moved())
		return errUndo
	})
	if errors.Is(err, errUndo) {
		return nil
	}
	return err
}
