//go:build unix

package server

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit/fulldisk"
)

func TestAFullDiskShowsUntilThereIsRoom(t *testing.T) {
	if t.Parallel(); !fulldisk.Alone(t) {
		return
	}
	clock := newStillClock()
	r := newRig(t, Options{Clock: clock})
	probe := func(status int, words, databaseUp string) {
		t.Helper()
		clock.Advance(readyFor)
		r.send("", "GET /readyz", "").want(status, words)
		r.send(r.tokens[engine.RoleReader], "GET /metrics", "").want(http.StatusOK, "purser_database_up "+databaseUp)
	}
	r.propose(r.tokens[engine.RoleTask], payment(small), client.Paid)
	database := filepath.Join(r.home.Dir, r.home.Config.Database)

	free := fulldisk.Fill(t, database)
	wordy := payment(small)
	wordy.Reason = strings.Repeat("x", 40_000)
	r.send(r.tokens[engine.RoleTask], "POST /v1/proposals", encode(wordy)).want(http.StatusServiceUnavailable)
	check(t, r.engine.Resume(r.ctx, "a tiny write still fits"))
	probe(http.StatusServiceUnavailable, "database", "0")

	free()
	probe(http.StatusOK, "ok", "1")
	stored := func() (bytes int64) {
		for _, path := range []string{database, database + "-wal"} {
			info, err := os.Stat(path)
			check(t, err)
			bytes += info.Size()
		}
		return bytes
	}
	before := stored()
	for range 50 {
		probe(http.StatusOK, "ok", "1")
	}
	// The server's own upkeep may write a few pages meanwhile.
	if grown := stored() - before; grown > 64<<10 {
		t.Errorf("probes grew the database by %d bytes", grown)
	}
	r.propose(r.tokens[engine.RoleTask], wordy, client.Paid)
	r.wantReceived(500000)
}
