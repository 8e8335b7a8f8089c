package sql

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"

	"github.com/purserhq/purser/engine/internal/store"
)

//go:embed schema.sql
var schemaV1 string

const versionTable = "schema_version"

// migrations[i] takes a database from version i to i+1. A released one never changes.
var migrations = []func(*txn){
	func(tx *txn) {
		tx.exec(`CREATE TABLE schema_version (version BIGINT NOT NULL); INSERT INTO schema_version VALUES (0);` +
			tx.dialect.types.Replace(schemaV1) + tx.dialect.appendOnly)
	},
	migrateToV2,
}

// ErrNewerSchema means that a later version of Purser wrote the database.
var ErrNewerSchema = errors.New("the database was written by a newer Purser: upgrade this one")

// migrate brings the schema up to date in one transaction. A new database gets first
// as its head. One whose head fails check stays as it was, for whatever uses it now.
func (s *Store) migrate(ctx context.Context, first store.Head, check func(*head) error) error {
	var version int
	err := s.readers.transact(ctx, func(tx *txn) (err error) {
		if version, err = tx.schemaVersion(); err == nil && version == len(migrations) {
			return check(tx.theHead())
		}
		return err
	})
	if err != nil || version == len(migrations) {
		return err
	}
	return s.writer.transact(ctx, func(tx *txn) error {
		tx.lockSchema()
		version, err := tx.schemaVersion()
		if err != nil {
			return err
		}
		tx.migrateFrom(version)
		if version == 0 {
			headRows.put(tx, &head{Head: first})
		}
		return check(tx.theHead())
	})
}

// IsOlderBackup reports whether the SQLite file at path has an earlier schema, and is a backup that no engine has used.
func IsOlderBackup(ctx context.Context, path string) (older bool, err error) {
	writer, readers, err := connect(path)
	if err != nil {
		return false, err
	}
	err = readers.transact(ctx, func(tx *txn) error {
		version, err := tx.schemaVersion()
		older = version == 1 && tx.exists(`SELECT 1 FROM head WHERE restored AND quarantine_until = 0`)
		return err
	})
	return older, errors.Join(err, readers.close(), writer.close())
}

func (tx *txn) lockSchema() {
	if tx.dialect.lockSchema != "" {
		tx.exec(tx.dialect.lockSchema)
	}
}

func (tx *txn) migrateFrom(version int) {
	for _, migration := range migrations[version:] {
		migration(tx)
	}
	tx.exec(`UPDATE schema_version SET version = $1`, len(migrations))
}

func (tx *txn) schemaVersion() (int, error) {
	if !slices.Contains(tx.tableNames(), versionTable) {
		return 0, nil
	}
	version := int(tx.count(`SELECT version FROM schema_version`))
	if version > len(migrations) {
		return 0, fmt.Errorf("%w (its schema is version %d, and this build knows %d)", ErrNewerSchema, version, len(migrations))
	}
	return version, nil
}

func (tx *txn) tableNames() (names []string) {
	for rows := range tx.rows(tx.dialect.tables) {
		var name string
		must(rows.Scan(&name))
		names = append(names, name)
	}
	return names
}
