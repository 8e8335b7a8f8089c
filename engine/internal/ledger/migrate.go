package ledger

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
)

//go:embed schema.sql
var schemaV1 string

// migrations[i] takes a database from version i to i+1. A released one never changes.
var migrations = []func(dialect) string{
	func(d dialect) string {
		return `CREATE TABLE schema_version (version BIGINT NOT NULL); INSERT INTO schema_version VALUES (0);` +
			schemaV1 + d.appendOnly
	},
}

// ErrNewerSchema means that a later version of Purser wrote the database.
var ErrNewerSchema = errors.New("the database was written by a newer Purser: upgrade this one")

// migrate brings the schema up to date in one transaction. A new database gets first as its head.
func (l *Ledger) migrate(ctx context.Context, first Head) error {
	var version int
	err := l.transact(ctx, &sql.TxOptions{ReadOnly: true}, func(tx *Tx) (err error) {
		version, err = l.schemaVersion(tx)
		return err
	})
	if err != nil || version == len(migrations) {
		return err
	}
	return l.transact(ctx, nil, func(tx *Tx) error {
		if l.dialect.lockSchema != "" {
			tx.exec(l.dialect.lockSchema)
		}
		version, err := l.schemaVersion(tx)
		if err != nil {
			return err
		}
		for _, migration := range migrations[version:] {
			tx.exec(migration(l.dialect))
		}
		tx.exec(`UPDATE schema_version SET version = $1`, len(migrations))
		if version == 0 {
			heads.put(tx, &first)
		}
		return nil
	})
}

func (l *Ledger) schemaVersion(tx *Tx) (int, error) {
	if tx.count(l.dialect.hasSchema) == 0 {
		return 0, nil
	}
	version := int(tx.count(`SELECT version FROM schema_version`))
	if version > len(migrations) {
		return 0, fmt.Errorf("%w (its schema is version %d, and this build knows %d)", ErrNewerSchema, version, len(migrations))
	}
	return version, nil
}
