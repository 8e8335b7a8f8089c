package ledger

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	_ "modernc.org/sqlite" // registers the driver
)

// dialect holds the little SQL that the two databases do not share.
type dialect struct {
	// lockSchema keeps two processes from migrating at once.
	lockSchema string
	// lockHead follows the SELECT of the head row in a write.
	lockHead   string
	hasSchema  string
	appendOnly string
	snapshot   sql.IsolationLevel
}

// SQLite's write transactions lock the whole file when they begin, so it needs no other lock.
var sqlite = dialect{
	hasSchema: `SELECT count(*) FROM sqlite_master WHERE name = 'schema_version'`,
	appendOnly: `
		CREATE TRIGGER audit_no_update BEFORE UPDATE ON audit BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
		CREATE TRIGGER audit_no_delete BEFORE DELETE ON audit BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;`,
}

var postgres = dialect{
	lockSchema: `SELECT pg_advisory_xact_lock(hashtext('purser schema'))`,
	lockHead:   ` FOR UPDATE`,
	hasSchema:  `SELECT count(*) FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'schema_version'`,
	appendOnly: `
		CREATE FUNCTION audit_append_only() RETURNS trigger LANGUAGE plpgsql
			AS $$ BEGIN RAISE EXCEPTION 'the audit log is append-only'; END $$;
		CREATE TRIGGER audit_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit
			FOR EACH STATEMENT EXECUTE FUNCTION audit_append_only();`,
	snapshot: sql.LevelRepeatableRead,
}

const maxConnections = 8

// IsPostgres reports whether location names a PostgreSQL database and not a SQLite file.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

func connect(location string) (*sql.DB, dialect, error) {
	open, d := openSQLite, sqlite
	if IsPostgres(location) {
		open, d = openPostgres, postgres
	}
	db, err := open(location)
	if err != nil {
		return nil, d, err
	}
	db.SetMaxOpenConns(maxConnections)
	db.SetMaxIdleConns(maxConnections)
	return db, d, nil
}

func openSQLite(path string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// SQLite would make the file readable by everyone. O_EXCL matters: closing any
	// descriptor of an existing database drops this process's locks on it.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, os.ErrExist) {
		return nil, fmt.Errorf("create the database: %w", err)
	}
	dsn := url.URL{Scheme: "file", Path: path, RawQuery: "_txlock=immediate&_pragma=busy_timeout(30000)" +
		"&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"}
	return sql.Open("sqlite", dsn.String())
}

func openPostgres(location string) (*sql.DB, error) {
	cfg, err := pgx.ParseConfig(location)
	if err != nil {
		// The parser's error can quote the password.
		return nil, errors.New("the database URL is not a valid postgres:// URL")
	}
	if cfg.ConnectTimeout == 0 {
		cfg.ConnectTimeout = 5 * time.Second
	}
	// A replica that is paused while it holds the lock loses it, and its write with it.
	cfg.RuntimeParams["idle_in_transaction_session_timeout"] = "3000"
	return stdlib.OpenDB(*cfg), nil
}
