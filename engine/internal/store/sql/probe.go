package sql

import (
	"context"
	"errors"
	"os"
	"strconv"
	"time"
)

// probeBytes is several times what the largest proposal writes.
const probeBytes = 512 << 10

var errUndo = errors.New("the probe is undone")

// Probe fails with store.ErrStorage if the database would refuse a write of a real size. It stores nothing.
func (s *Store) Probe(ctx context.Context) error { return probe(ctx, s.writer) }

// ProbeAt is Probe for a database that is not open. It neither creates nor migrates one.
// It also returns the head's Clock, which every version has.
func ProbeAt(ctx context.Context, location string) (latest time.Time, err error) {
	if _, err := os.Stat(location); !IsPostgres(location) && errors.Is(err, os.ErrNotExist) {
		return latest, nil
	}
	writer, readers, err := connect(location)
	if err != nil {
		return latest, err
	}
	version := 0
	err = readers.transact(ctx, func(tx *txn) (err error) {
		if version, err = tx.schemaVersion(); version > 0 {
			latest = time.UnixMicro(tx.count(`SELECT clock FROM head`))
		}
		return err
	})
	if err == nil && version > 0 {
		err = probe(ctx, writer)
	}
	return latest, errors.Join(err, readers.close(), writer.close())
}

func probe(ctx context.Context, writer *pool) error {
	err := writer.transact(ctx, func(tx *txn) error {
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
		var h head
		// The schema may be an older one, so this reads only a column that all have.
		for rows := range tx.rows("SELECT moved_to FROM head" + tx.dialect.lockHead) {
			must(rows.Scan(&h.movedTo))
		}
		must(h.moved())
		return errUndo
	})
	if errors.Is(err, errUndo) {
		return nil
	}
	return err
}
