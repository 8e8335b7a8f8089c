package engine

import (
	"context"
	"errors"
	"path/filepath"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/keys"
)

// Books are a home's records: the audit log, reports and backups. They need neither the chain nor a valid
// policy, and opening them does not begin the restore of a backup. They are safe for concurrent use.
type Books struct {
	home   string
	config *config.Config
	ledger *ledger.Ledger
	clock  Clock
	// keystore is needed only for checkpoints.
	keystore func() (*keys.Keystore, error)
	close    func() error
}

// Progress hears how many rows or entries a long job has been through so far. It may be nil.
type Progress func(done int64)

func (p Progress) tell(done int64) {
	if p != nil {
		p(done)
	}
}

// OpenBooks opens the books in home without an engine.
func OpenBooks(ctx context.Context, home string, o Options) (*Books, error) {
	cfg, err := loadConfig(home)
	if err != nil {
		return nil, err
	}
	l, err := openLedger(ctx, home, cfg)
	if err != nil {
		return nil, err
	}
	o = o.withDefaults()
	return &Books{home: home, config: cfg, ledger: l, clock: o.Clock, close: l.Close, keystore: func() (*keys.Keystore, error) {
		return keys.Open(filepath.Join(home, config.KeystoreDir), o.Passphrase)
	}}, nil
}

// Books returns the engine's books, which close with it.
func (e *Engine) Books() *Books {
	return &Books{
		home: e.home, config: e.config, ledger: e.ledger, clock: e.clock, close: func() error { return nil },
		keystore: func() (*keys.Keystore, error) {
			signers, err := e.unlock()
			return signers.Keystore, err
		},
	}
}

// Close releases the database, unless the books are an engine's.
func (b *Books) Close() error { return b.close() }

func loadConfig(home string) (*config.Config, error) {
	cfg, err := config.Load(home)
	if err == nil && cfg.Account == (config.Account{}) {
		return nil, errors.New("this home has no account yet: run `purser attach --account ADDRESS`")
	}
	return cfg, err
}

func openLedger(ctx context.Context, home string, cfg *config.Config) (*ledger.Ledger, error) {
	return ledger.Open(ctx, databaseIn(home, cfg), cfg.Chain.ID, cfg.Account.Address)
}

func databaseIn(home string, cfg *config.Config) string {
	if ledger.IsPostgres(cfg.Database) || filepath.IsAbs(cfg.Database) {
		return cfg.Database
	}
	return filepath.Join(home, cfg.Database)
}
