package ledger

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"
)

//go:embed schema.sql
var schemaV1 string

const versionTable = "schema_version"

// migrations[i] takes a database from version i to i+1. A released one never changes.
var migrations = []func(*dialect) string{
	func(d *dialect) string {
		return `CREATE TABLE schema_version (version BIGINT NOT NULL); INSERT INTO schema_version VALUES (0);` +
			d.types.Replace(schemaV1) + d.appendOnly
	},
}

// ErrNewerSchema means that a later version of Purser wrote the database.
var ErrNewerSchema = errors.New("the database was written by a newer Purser: upgrade this one")

// migrate brings the schema up to date in one transaction. A new database gets first as its head.
func (l *Ledger) migrate(ctx context.Context, first Head) error {
	var version int
	err := l.View(ctx, func(tx *Tx) (err error) {
		version, err = tx.schemaVersion()
		return err
	})
	if err != nil || version == len(migrations) {
		return err
	}
	return l.writer.transact(ctx, func(tx *Tx) error {
		tx.lockSchema()
		version, err := tx.schemaVersion()
		if err != nil {
			return err
		}
		tx.migrateFrom(version)
		if version == 0 {
			heads.put(tx, &first)
		}
		return nil
	})
}

func (tx *Tx) lockSchema() {
	if tx.dialect.lockSchema != "" {
		tx.exec(tx.dialect.lockSchema)
	}
}

func (tx *Tx) migrateFrom(version int) {
	for _, migration := range migrations[version:] {
		tx.exec(migration(tx.dialect))
	}
	tx.exec(`UPDATE schema_version SET version = $1`, len(migrations))
}

func (tx *Tx) schemaVersion() (int, error) {
	if !slices.Contains(tx.tableNames(), versionTable) {
		return 0, nil
	}
	version := int(tx.count(`SELECT version FROM schema_version`))
	if version > len(migrations) {
		return 0, fmt.Errorf("%w (its schema is version %d, and this build knows %d)", ErrNewerSchema, version, len(migrations))
	}
	return version, nil
}

func (tx *Tx) tableNames() (names []string) {
	for rows := range tx.rows(tx.dialect.tables) {
		var name string
		must(rows.Scan(&name))
		names = append(names, name)
	}
	return names
}
