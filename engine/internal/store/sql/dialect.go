package sql

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	_ "modernc.org/sqlite" // registers the driver

	"github.com/purserhq/purser/internal/secret"
)

// dialect holds the little SQL that the two databases do not share.
type dialect struct {
	beginRead, beginWrite string
	// lockSchema keeps two processes from migrating at once.
	lockSchema string
	// lockHead follows the SELECT of the head row in a write.
	lockHead string
	// tables selects the name of every table.
	tables string
	// types adapts a schema's column types.
	types      *strings.Replacer
	appendOnly string
	// rowsPerStatement is how many rows are sent at once, where there are many.
	rowsPerStatement int
}

// SQLite's write transactions lock the whole file when they begin, so it needs no other lock.
var sqlite = &dialect{
	beginRead:  `BEGIN`,
	beginWrite: `BEGIN IMMEDIATE`,
	tables:     `SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'`,
	// Only under this name is a key the row's own id, with no second index.
	types: strings.NewReplacer("BIGINT PRIMARY KEY", "INTEGER PRIMARY KEY"),
	appendOnly: `
		CREATE TRIGGER audit_no_update BEFORE UPDATE ON audit BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
		CREATE TRIGGER audit_no_delete BEFORE DELETE ON audit BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;`,
	rowsPerStatement: 1,
}

var postgres = &dialect{
	beginRead: `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY`,
	// A write must see what the lock's last holder committed, whatever the server's default level is.
	beginWrite: `BEGIN ISOLATION LEVEL READ COMMITTED`,
	lockSchema: `SELECT pg_advisory_xact_lock(hashtext('purser schema'))`,
	lockHead:   ` FOR UPDATE`,
	tables:     `SELECT tablename::text AS name FROM pg_tables WHERE schemaname = current_schema()`,
	// Under a language's collation, ids would sort differently on the two databases, and more slowly.
	types: strings.NewReplacer(" TEXT ", ` TEXT COLLATE "C" `),
	appendOnly: `
		CREATE FUNCTION audit_append_only() RETURNS trigger LANGUAGE plpgsql
			AS $$ BEGIN RAISE EXCEPTION 'the audit log is append-only'; END $$;
		CREATE TRIGGER audit_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit
			FOR EACH STATEMENT EXECUTE FUNCTION audit_append_only();`,
	rowsPerStatement: 200,
}

const (
	// Busy pages are copied from the log to the database once for every 16 MB of it, and
	// a log that grew during a long read shrinks again.
	sqliteWriter = "&_pragma=cache_size(-16384)&_pragma=wal_autocheckpoint(4000)&_pragma=journal_size_limit(33554432)"
	// A writer that is paused or cut off while it holds the lock loses it, and its write with it. A commit
	// that the server could forget would free budget that was spent.
	postgresWriter = `SET idle_in_transaction_session_timeout = '3s'; SET tcp_user_timeout = '5s';
		SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`
	// A reader holds no lock, and may wait for a slow pipe.
	postgresReader = `SET idle_in_transaction_session_timeout = 0`
	// Every routine query has its index. A plan that was made while a table was small would go on scanning it as it grew.
	postgresPlanner = `; SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off`

	maxReaders = 8
)

// IsPostgres reports whether location names a PostgreSQL database and not a SQLite file.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// Describe names a location without its secrets.
func Describe(location string) string {
	if !IsPostgres(location) {
		return location
	}
	cfg, err := pgx.ParseConfig(location)
	if err != nil {
		return "an invalid postgres:// URL"
	}
	return "postgres://" + net.JoinHostPort(cfg.Host, strconv.Itoa(int(cfg.Port))) + "/" + cfg.Database
}

// connect returns one connection for writes, so that they never queue behind reads, and several for reads.
func connect(location string) (writer, readers *pool, err error) {
	var writing, reading *sql.DB
	d := sqlite
	if IsPostgres(location) {
		d = postgres
		writing, reading, err = openPostgres(location)
	} else {
		writing, reading, err = openSQLite(location)
	}
	if err != nil {
		return nil, nil, err
	}
	return newPool(writing, d, d.beginWrite, 1), newPool(reading, d, d.beginRead, maxReaders), nil
}

func openSQLite(path string) (writing, reading *sql.DB, err error) {
	if path, err = filepath.Abs(path); err != nil {
		return nil, nil, err
	}
	// SQLite would make the file readable by everyone. O_EXCL matters: closing any
	// descriptor of an existing database drops this process's locks on it.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, os.ErrExist) {
		return nil, nil, fmt.Errorf("create the database: %w", err)
	}
	dsn := url.URL{Scheme: "file", Path: path, RawQuery: "_pragma=busy_timeout(30000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"}
	if writing, err = sql.Open("sqlite", dsn.String()+sqliteWriter); err != nil {
		return nil, nil, err
	}
	reading, err = sql.Open("sqlite", dsn.String())
	return writing, reading, err
}

func openPostgres(location string) (writing, reading *sql.DB, err error) {
	cfg, err := pgx.ParseConfig(location)
	if err != nil {
		// The parser's error can quote the password.
		return nil, nil, errors.New("the database URL is not a valid postgres:// URL")
	}
	if cfg.ConnectTimeout == 0 {
		cfg.ConnectTimeout = 5 * time.Second
	}
	open := func(settings string) *sql.DB {
		return stdlib.OpenDB(*cfg, stdlib.OptionBeforeConnect(passwordFor(location)), stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
			_, err := conn.Exec(ctx, settings+postgresPlanner)
			return err
		}))
	}
	return open(postgresWriter), open(postgresReader), nil
}

// passwordFor gives a URL that has no password the one from the environment. It is read for each new connection, so its file may change.
func passwordFor(location string) func(context.Context, *pgx.ConnConfig) error {
	var hasOwn bool
	if u, err := url.Parse(location); err == nil {
		_, hasOwn = u.User.Password()
		hasOwn = hasOwn || u.Query().Has("password")
	}
	return func(_ context.Context, cfg *pgx.ConnConfig) error {
		password, set, err := secret.Exact("PURSER_DATABASE_PASSWORD")
		if set && !hasOwn {
			cfg.Password = password
		}
		return err
	}
}
