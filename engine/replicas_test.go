package engine_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/harness/testkit/pgtest"
)

func TestReplicasOnPostgres(t *testing.T) {
	t.Parallel()
	server, home := pgtest.Start(t), devhome.New(t, plainPolicy)
	home.Config.Database = server.NewDatabase(t)
	home.SaveConfig()
	elsewhere := *home
	elsewhere.Dir = filepath.Join(t.TempDir(), "home")
	check(t, os.CopyFS(elsewhere.Dir, os.DirFS(home.Dir)))
	first, second := rigOn(t, home, engine.Options{}), rigOn(t, &elsewhere, engine.Options{})
	first.open("task")
	first.wantPaid(first.pay(proposalTo("task", market, "100")))

	// Only the policy that was loaded last pays.
	narrower := strings.Replace(plainPolicy, "maxPerTx: 1.50", "maxPerTx: 0.50", 1)
	elsewhere.WritePolicy(narrower)
	second.wantPaid(second.pay(proposalTo("task", market, "20")))
	first.want(first.pay(proposalTo("task", market, "600000")), engine.StatusDenied, engine.LayerPolicy, "policyConflict")
	overview, err := first.Overview(first.ctx)
	check(t, err)
	if !slices.ContainsFunc(overview.Warnings, func(w string) bool { return strings.Contains(w, "different policy") }) {
		t.Errorf("the warnings are %q", overview.Warnings)
	}
	home.WritePolicy(narrower)
	first.want(first.pay(proposalTo("task", market, "600000")), engine.StatusDenied, engine.LayerPolicy, "maxPerTx")

	// What was reserved before an outage is paid after it, by whichever replica gets there.
	reserved, err := first.Propose(first.ctx, operator, encode(proposalTo("task", market, "3")))
	check(t, err)
	check(t, server.Crash())
	_, err = second.Pay(second.ctx, operator, encode(proposalTo("task", market, "4000")), patience)
	wantKind(t, err, engine.ErrStorage, "the database failed")
	check(t, server.Start())
	paid, err := second.Wait(second.ctx, reserved.ID, patience)
	check(t, err)
	second.wantPaid(paid)
	first.wantBalance(market, 123)
	first.wantBooks("123")

	// Engines that are already running notice a restore, and wait out the whole quarantine by the chain's clock.
	home.Warp(time.Hour)
	check(t, first.Books().MarkRestored(first.ctx))
	second.wantBooks("123")
	second.want(second.pay(proposalTo("task", market, "1")), engine.StatusDenied, engine.LayerTask, "restored")
	home.Warp(pastDeadline)
	second.wantBooks("123")
	first.want(first.pay(proposalTo("task", market, "1")), engine.StatusDenied, engine.LayerTask, "taskClosed")
}

func TestAHomeThatHasPaidNeverStartsOnNewBooks(t *testing.T) {
	t.Parallel()
	server, home := pgtest.Start(t), devhome.New(t, plainPolicy)
	open := func(database string) error {
		home.Config.Database = database
		home.SaveConfig()
		e, err := engine.Open(t.Context(), home.Dir, engine.Options{})
		home.Config.Database = config.SQLiteFileName
		home.SaveConfig()
		if err == nil {
			check(t, e.Close())
		}
		return err
	}
	check(t, open("unused.db"))
	r := rigOn(t, home, engine.Options{})
	r.open("task")
	r.wantPaid(r.pay(proposalTo("task", market, "100")))

	empty := server.NewDatabase(t)
	for _, database := range []string{"missing.db", "unused.db", empty} {
		if err := open(database); err == nil || !strings.Contains(err.Error(), "this home has made payments") {
			t.Errorf("opening %s gave %v", database, err)
		}
	}
	// The refusal left the database empty, as a move needs it.
	_, err := engine.MoveDatabase(t.Context(), home.Dir, empty, nil)
	check(t, err)
	check(t, open(empty))
}
