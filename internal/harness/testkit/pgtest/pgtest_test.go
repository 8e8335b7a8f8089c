package pgtest

import (
	"errors"
	"io/fs"
	"os"
	"testing"

	"github.com/jackc/pgx/v5"
)

func query(t *testing.T, url, sql string) (string, error) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		return "", err
	}
	defer conn.Close(t.Context())
	results, err := conn.PgConn().Exec(t.Context(), sql).ReadAll()
	if err != nil {
		return "", err
	}
	return string(results[len(results)-1].Rows[0][0]), nil
}

func TestServer(t *testing.T) {
	s := Start(t)
	first, second := s.NewDatabase(t), s.NewDatabase(t)
	expect := func(url, sql, want string) {
		t.Helper()
		if got, err := query(t, url, sql); err != nil || got != want {
			t.Fatalf("%s = %q, %v; want %q", sql, got, err, want)
		}
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	expect(first, "SHOW fsync", "on")
	expect(first, "SHOW listen_addresses", "127.0.0.1")
	expect(first, "CREATE TABLE t AS SELECT 7 AS n; SELECT n FROM t", "7")
	expect(second, "SELECT count(*) FROM pg_tables WHERE tablename = 't'", "0")

	must(s.Crash())
	if _, err := query(t, first, "SELECT 1"); err == nil {
		t.Fatal("a crashed server answered")
	}
	must(s.Start())
	expect(first, "SELECT n FROM t", "7")
	must(s.Restart())
	expect(first, "SELECT n FROM t", "7")

	must(s.Close())
	if _, err := os.Stat(s.dir); !errors.Is(err, fs.ErrNotExist) {
		t.Fatalf("the server's folder is still there: %v", err)
	}
}
