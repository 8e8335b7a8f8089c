package engine_test

import (
	"database/sql"
	"errors"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/harness/testkit/pgtest"
)

func TestALifetimeBeyondTheMandatesIsRefused(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainPolicy)
	_, err := r.OpenTask(r.ctx, engine.TaskRequest{ID: "t", TTL: 7*day + time.Second})
	wantKind(t, err, engine.ErrInvalid, "at most 7d")
	opened, err := r.OpenTask(r.ctx, engine.TaskRequest{ID: "t", TTL: 7 * day})
	check(t, err)

	_, err = r.RotateTask(r.ctx, engine.Rotation{ID: "t", TTL: 30 * day, NewToken: true})
	wantKind(t, err, engine.ErrInvalid, "at most 7d")
	_, err = r.Authenticate(r.ctx, opened.AccessToken)
	check(t, err)
	r.wantPaid(r.pay(proposalTo("t", market, "1")))
	for _, ttl := range []time.Duration{7 * day, 0} {
		_, err = r.RotateTask(r.ctx, engine.Rotation{ID: "t", TTL: ttl})
		check(t, err)
	}
}

func TestClosingTwiceIsHarmless(t *testing.T) {
	t.Parallel()
	home := devhome.New(t, plainPolicy)
	e, err := engine.Open(t.Context(), home.Dir, engine.Options{})
	check(t, err)
	books, err := engine.OpenBooks(t.Context(), home.Dir, engine.Options{})
	check(t, err)
	defer func() {
		if failure := recover(); failure != nil {
			t.Error(failure)
		}
	}()
	check(t, errors.Join(e.Close(), e.Close(), books.Close(), books.Close()))
}

func TestABackupTakenAsAMoveBeginsCanBeRestored(t *testing.T) {
	t.Parallel()
	target, r := pgtest.Start(t).NewDatabase(t), newRig(t, plainPolicy)
	r.open("t")
	r.wantPaid(r.pay(proposalTo("t", market, "100")))
	backup := filepath.Join(t.TempDir(), "backup")
	var once sync.Once
	var backupErr error
	_, err := engine.MoveDatabase(r.ctx, r.home.Dir, target, func(int64) {
		once.Do(func() { _, backupErr = r.Books().Backup(r.ctx, backup, nil) })
	})
	check(t, errors.Join(err, backupErr))

	restored := *r.home
	restored.Dir = filepath.Join(t.TempDir(), "home")
	_, err = engine.Restore(r.ctx, backup, restored.Dir, nil)
	check(t, err)
	rigOn(t, &restored, engine.Options{}).wantBooks("100")

	// Once the move is done, the old database is out of date.
	if _, err := r.Books().Backup(r.ctx, filepath.Join(t.TempDir(), "late"), nil); err == nil {
		t.Error("a database that was moved was backed up")
	}
}

func TestAPostgresThatTakesNoWritesIsNotReady(t *testing.T) {
	t.Parallel()
	home := devhome.New(t, plainPolicy)
	home.Config.Database = pgtest.Start(t).NewDatabase(t)
	home.SaveConfig()
	check(t, engine.CheckDatabase(t.Context(), home.Dir))
	r := rigOn(t, home, engine.Options{})
	check(t, errors.Join(r.Ready(r.ctx), engine.CheckDatabase(r.ctx, home.Dir)))

	db, err := sql.Open("pgx", home.Config.Database)
	check(t, err)
	defer db.Close()
	db.SetMaxOpenConns(1)
	// A hosted server turns read-only when its disk fills.
	for _, setting := range []string{"temp_file_limit = '256kB'", "default_transaction_read_only = on"} {
		_, err = db.Exec("ALTER ROLE CURRENT_USER SET " + setting)
		check(t, err)
		wantKind(t, engine.CheckDatabase(r.ctx, home.Dir), engine.ErrStorage, "")
		_, err = db.Exec("ALTER ROLE CURRENT_USER RESET ALL")
		check(t, err)
		check(t, engine.CheckDatabase(r.ctx, home.Dir))
	}
}

func TestADeliveryScheduledByAWrongClockIsNotStuck(t *testing.T) {
	t.Parallel()
	home, now := devhome.New(t, plainPolicy), clock.NewManual(time.Now())
	right := rigOn(t, home, engine.Options{Clock: now})
	ahead := rigOn(t, home, engine.Options{Clock: clock.NewManual(now.Now().Add(30 * day))})
	attempt := func(r *rig, retryAfter time.Duration) bool {
		subscription, err := r.Subscribe(r.ctx, "hook", "stopped")
		check(t, err)
		made, err := subscription.Deliver(r.ctx, func(engine.AuditEntry, int64) time.Duration { return retryAfter })
		check(t, err)
		return made
	}
	attempt(right, 0)
	check(t, right.Stop(right.ctx, "test"))
	if !attempt(ahead, time.Second) || !attempt(right, 2*day) {
		t.Fatal("the entry is stuck")
	}
	if now.Advance(time.Hour); attempt(right, 0) {
		t.Fatal("a long wait was cut short")
	}
	if now.Advance(2 * day); !attempt(right, 0) {
		t.Fatal("the entry was not delivered after its wait")
	}
}
