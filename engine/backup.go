package engine

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/sql"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/disk"
	"github.com/purserhq/purser/internal/secret"
	"github.com/purserhq/purser/internal/yamlfile"
)

// Copy describes books that were backed up, restored or moved.
type Copy struct {
	// To is the folder or the database that holds the copy, without any password.
	To string `json:"to"`
	// Entries and Hash are where its audit log ends.
	Entries int64  `json:"entries"`
	Hash    string `json:"hash"`
	// MovedAside is the folder that holds the files that a restore replaced.
	MovedAside string   `json:"movedAside,omitempty"`
	Warnings   []string `json:"warnings,omitempty"`
}

func (c *Copy) endsAt(head store.Head) { c.Entries, c.Hash = head.AuditSeq, head.AuditHash.Hex() }

// Backup makes dir, which must be new or empty, a copy of the home while that is in use. The copy's
// database is SQLite whatever the home's is, and the first engine to open it begins the safe restore.
func (b *Books) Backup(ctx context.Context, dir string, progress Progress) (c Copy, err error) {
	if found, err := os.ReadDir(dir); len(found) > 0 {
		return c, errorf(ErrConflict, "%s is not empty: give each backup a folder of its own", dir)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return c, err
	}
	staging, err := stagingIn(dir)
	if err != nil {
		return c, err
	}
	defer os.RemoveAll(staging)

	if c.Warnings, err = copySettings(b.home, staging); err != nil {
		return c, err
	}
	head, err := b.store.Backup(ctx, filepath.Join(staging, config.SQLiteFileName), progress.tell)
	if err != nil {
		return c, err
	}
	c.To = dir
	c.endsAt(head)
	return c, install(staging, dir)
}

// Restore makes home a copy of the backup in dir, which it checks and leaves as it is. The files that it replaces go to
// a folder in home, and the database that they name is stopped, so that it does not go on paying beside the new one.
func Restore(ctx context.Context, dir, home string, progress Progress) (c Copy, err error) {
	if secret.IsSet(config.EnvDatabase) {
		return c, errorf(ErrConflict, "%s would override the restored database: unset it, restore, and then `purser database move` to an empty one", config.EnvDatabase)
	}
	cfg, err := loadConfig(dir)
	if err != nil {
		return c, err
	}
	database := filepath.Join(dir, config.SQLiteFileName)
	if info, err := os.Stat(database); err != nil || info.Size() == 0 || cfg.Database != config.SQLiteFileName {
		return c, errorf(ErrInvalid, "%s is not a backup: it has no %s of its own", dir, config.SQLiteFileName)
	}
	if sameFile(dir, home) {
		return c, errorf(ErrInvalid, "%s is the home itself: for a database that was put back by other means, run `purser database mark-restored`", dir)
	}
	staging, err := stagingIn(home)
	if err != nil {
		return c, err
	}
	defer os.RemoveAll(staging)

	if c.Warnings, err = copySettings(dir, staging); err != nil {
		return c, err
	}
	if err := copyDatabase(dir, staging, config.SQLiteFileName); err != nil {
		return c, err
	}
	head, err := checkAndMark(ctx, staging, cfg, progress)
	if err != nil {
		return c, fmt.Errorf("nothing was restored from %s: %w", dir, err)
	}
	c.To = home
	c.endsAt(head)

	if err := retireDatabase(ctx, home); errors.Is(err, ErrConflict) {
		return c, err
	} else if err != nil {
		c.Warnings = append(c.Warnings, "make sure that no engine uses the old database again, as it could not be stopped: "+err.Error())
	}
	if c.MovedAside, err = moveAside(home, staging); err != nil {
		return c, err
	}
	return c, install(staging, home)
}

// checkAndMark marks a backup afresh: if an engine ever opened it, its quarantine has been running since.
func checkAndMark(ctx context.Context, home string, cfg *config.Config, progress Progress) (head store.Head, err error) {
	db, err := openStore(ctx, home, cfg)
	if err != nil {
		return head, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if _, err := store.VerifyAudit(ctx, db, nil, progress.tell); err != nil {
		return head, err
	}
	err = db.Update(ctx, func(tx *store.Tx) error {
		tx.Head().MarkRestored()
		head = *tx.Head()
		return nil
	})
	return head, err
}

// retireDatabase stops home's database and marks it as out of date, if it has one. It fails with ErrConflict if that is a file in use.
func retireDatabase(ctx context.Context, home string) error {
	cfg, err := loadConfig(home)
	if err != nil {
		if disk.Exists(filepath.Join(home, config.SQLiteFileName)) || !errors.Is(err, config.ErrNoHome) {
			return err
		}
		return nil
	}
	if location := databaseIn(home, cfg); !sql.IsPostgres(location) {
		if !disk.Exists(location) {
			return nil
		}
		// SQLite removes its log when the last connection closes.
		if err := withBooks(ctx, home, cfg, func(*Books) error { return nil }); err == nil && disk.Exists(location+"-wal") {
			return errorf(ErrConflict, "nothing was restored: %s is in use, so stop every engine on it first", location)
		}
	}
	err = withBooks(ctx, home, cfg, func(b *Books) error {
		return b.ledger.Update(ctx, func(tx *ledger.Tx) error {
			tx.Head().MarkRestored()
			tx.Head().StoppedBy = "a restore that replaced this database"
			tx.Audit(ledger.EventStopped, "", ledger.Record{By: "restore"})
			return nil
		})
	})
	if errors.Is(err, sql.ErrUnused) {
		return nil
	}
	return err
}

func withBooks(ctx context.Context, home string, cfg *config.Config, use func(*Books) error) error {
	b, err := openBooks(ctx, home, cfg, Options{})
	if err != nil {
		return err
	}
	return errors.Join(use(b), b.Close())
}

// MarkRestored declares that the database was put back by other means than Restore, and may be missing its
// latest writes. Nothing is paid from then on, and the next engine to use it begins the safe restore.
func (b *Books) MarkRestored(ctx context.Context) error {
	return b.ledger.Update(ctx, func(tx *ledger.Tx) error {
		tx.Head().MarkRestored()
		return nil
	})
}

// MoveDatabase hands the books in the database that home's config.yaml names over to an empty PostgreSQL database, and verifies
// the audit log there. The old database stays, but refuses every engine from then on. The caller points the home at the new one.
func MoveDatabase(ctx context.Context, home, url string, progress Progress) (c Copy, err error) {
	if !sql.IsPostgres(url) {
		return c, errorf(ErrInvalid, "the target must be a postgres:// URL")
	}
	cfg, err := loadConfig(home)
	if err == nil && cfg.Database == url {
		// The environment already names the target.
		cfg, err = config.Read(home)
	}
	if err != nil {
		return c, err
	}
	source := databaseIn(home, cfg)
	if source == url {
		return c, errorf(ErrInvalid, "config.yaml must name the old database until the move is done")
	}
	if !sql.IsPostgres(source) && !disk.Exists(source) {
		return c, errorf(ErrNotFound, "there is nothing to move: %s does not exist", source)
	}
	head, err := sql.Move(ctx, source, url, cfg.Chain.ID, cfg.Account.Address, progress.tell)
	c.To = sql.Describe(url)
	c.endsAt(head)
	return c, err
}

// copySettings copies all that a home needs but its database, and nothing else: a passphrase's file may lie there too.
func copySettings(from, to string) (warnings []string, err error) {
	if err := copyConfig(from, to); err != nil {
		return nil, err
	}
	names := []string{config.PolicyFileName}
	keyFiles, err := os.ReadDir(filepath.Join(from, config.KeystoreDir))
	if err != nil {
		return nil, err
	}
	for _, file := range keyFiles {
		if filepath.Ext(file.Name()) == ".json" {
			names = append(names, filepath.Join(config.KeystoreDir, file.Name()))
		}
	}

	// A broken policy is copied as it is, and must not keep the books from being saved.
	if p, err := yamlfile.Load(filepath.Join(from, config.PolicyFileName), policy.Parse); err != nil {
		warnings = append(warnings, "no passports were copied, as the policy cannot be read: "+err.Error())
	} else {
		for agent, limits := range p.Agents {
			if path := limits.Passport; filepath.IsLocal(path) && disk.Exists(filepath.Join(from, path)) {
				names = append(names, filepath.Clean(path))
			} else if path != "" {
				warnings = append(warnings, fmt.Sprintf("the passport of agent %s was not copied: %s is not in the home", agent, path))
			}
		}
	}
	slices.Sort(warnings)
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if err := copyFile(from, to, name); err != nil {
			return nil, err
		}
	}
	return warnings, nil
}

// copyConfig makes the copy name its own database, and so leaves out a server's password.
func copyConfig(from, to string) error {
	cfg, err := config.Read(from)
	if err != nil {
		return err
	}
	if cfg.Database == config.SQLiteFileName {
		return copyFile(from, to, config.FileName)
	}
	cfg.Database = config.SQLiteFileName
	return writeFile(filepath.Join(to, config.FileName), strings.NewReader(string(cfg.Marshal())))
}
