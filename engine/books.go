package engine

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/store/sql"
	"github.com/purserhq/purser/internal/disk"
	"github.com/purserhq/purser/internal/keyring"
)

// Books are a home's records: the audit log, reports and backups. They need neither the chain nor a valid
// policy, and opening them does not begin the restore of a backup. They are safe for concurrent use.
type Books struct {
	home   string
	config *config.Config
	store  *sql.Store
	ledger *ledger.Ledger
	clock  Clock
	// keystore is needed only for checkpoints.
	keystore *keyring.Ring
	close    func() error
}

// Progress hears how many rows or entries a long job has been through so far. It may be nil.
type Progress func(done int64)

func (p Progress) tell(done int64) {
	if p != nil {
		p(done)
	}
}

// OpenBooks opens the books in home without an engine. A backup that an earlier
// version made is read through a temporary copy, so that version can still restore it.
func OpenBooks(ctx context.Context, home string, o Options) (*Books, error) {
	cfg, err := loadConfig(home)
	if err != nil {
		return nil, err
	}
	if location := databaseIn(home, cfg); !sql.IsPostgres(location) && disk.Exists(location) {
		if older, err := sql.IsOlderBackup(ctx, location); err != nil {
			return nil, err
		} else if older {
			return openCopy(ctx, home, *cfg, o)
		}
	}
	return openBooks(ctx, home, cfg, o)
}

func openCopy(ctx context.Context, home string, cfg config.Config, o Options) (b *Books, err error) {
	scratch, err := os.MkdirTemp("", "purser-books-")
	if err != nil {
		return nil, err
	}
	dir, name := filepath.Split(databaseIn(home, &cfg))
	if err = copyDatabase(dir, scratch, name); err == nil {
		cfg.Database = filepath.Join(scratch, name)
		b, err = openBooks(ctx, home, &cfg, o)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(scratch))
	}
	b.close = func() error { return errors.Join(b.store.Close(), os.RemoveAll(scratch)) }
	return b, nil
}

// copyDatabase copies a SQLite file that is not in use, with its log.
func copyDatabase(from, to, name string) error {
	for _, file := range []string{name, name + "-wal"} {
		if err := copyFile(from, to, file); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func openBooks(ctx context.Context, home string, cfg *config.Config, o Options) (*Books, error) {
	db, err := openOwnStore(ctx, home, cfg)
	if err != nil {
		return nil, err
	}
	o = o.withDefaults()
	return &Books{
		home: home, config: cfg, store: db, ledger: &ledger.Ledger{Store: db, Clock: o.Clock}, clock: o.Clock, close: db.Close,
		keystore: keyring.Open(filepath.Join(home, config.KeystoreDir), o.Passphrase),
	}, nil
}

// Books returns the engine's books, which close with it.
func (e *Engine) Books() *Books {
	return &Books{
		home: e.home, config: e.config, store: e.store, ledger: e.ledger, clock: e.clock, close: func() error { return nil },
		keystore: e.keys.Ring,
	}
}

// Close releases the database, unless the books are an engine's. Closing them again does nothing.
func (b *Books) Close() error { return b.close() }

func loadConfig(home string) (*config.Config, error) {
	cfg, err := config.Load(home)
	if err == nil && cfg.Account == (config.Account{}) {
		return nil, errors.New("this home has no account yet: run `purser attach --account ADDRESS`")
	}
	return cfg, err
}

func openStore(ctx context.Context, home string, cfg *config.Config) (*sql.Store, error) {
	return sql.Open(ctx, databaseIn(home, cfg), cfg.Chain.ID, cfg.Account.Address)
}

// openOwnStore refuses new books for a home that has paid, as a forgotten PURSER_DATABASE would give.
// They would be a second budget, and reconciling them would revoke every key as stolen.
func openOwnStore(ctx context.Context, home string, cfg *config.Config) (*sql.Store, error) {
	marker := filepath.Join(home, config.HasPaidFileName)
	if !disk.Exists(marker) {
		return openStore(ctx, home, cfg)
	}
	db, err := sql.OpenUsed(ctx, databaseIn(home, cfg), cfg.Chain.ID, cfg.Account.Address)
	if errors.Is(err, sql.ErrUnused) {
		err = fmt.Errorf("this home has made payments, but %w: check PURSER_DATABASE and config.yaml, and use `purser database move` "+
			"to change databases. If the books are lost, restore a backup, or delete %s and run `purser database mark-restored`", err, marker)
	}
	return db, err
}

// markHasPaid leaves the marker that openOwnStore looks for. A home that cannot be written to goes without.
func (e *Engine) markHasPaid() {
	if e.options.Config != nil {
		return
	}
	const text = "This home has made payments, so Purser will not start it on an empty database.\n"
	if err := writeFile(filepath.Join(e.home, config.HasPaidFileName), strings.NewReader(text)); err != nil && !errors.Is(err, fs.ErrExist) {
		e.options.Logger.Warn("the home could not be marked as having paid: add an empty file named "+config.HasPaidFileName+" to it, so that it never starts on an empty database", "error", err)
	}
}

func databaseIn(home string, cfg *config.Config) string {
	if sql.IsPostgres(cfg.Database) || filepath.IsAbs(cfg.Database) {
		return cfg.Database
	}
	return filepath.Join(home, cfg.Database)
}
