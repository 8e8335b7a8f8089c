package sql

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/internal/harness/testkit/pgtest"
)

func wantNoPassword(t *testing.T, err error, location string) {
	t.Helper()
	u, parseErr := url.Parse(location)
	check(t, parseErr)
	if password, _ := u.User.Password(); err == nil || strings.Contains(err.Error(), password) {
		t.Errorf("got %v, want an error without the password", err)
	}
}

func TestAnOutageFailsClearlyAndARestartIsSurvived(t *testing.T) {
	t.Parallel()
	server := pgtest.Start(t)
	location := server.NewDatabase(t)
	f := opened(t, location)
	check(t, f.Update(t.Context(), note("before")))

	check(t, server.Crash())
	_, openErr := Open(t.Context(), location, chainID, account)
	for _, err := range []error{f.Update(t.Context(), note("during")), f.View(t.Context(), note("during")), openErr} {
		wantError(t, err, store.ErrStorage, "connection refused")
		wantNoPassword(t, err, location)
	}
	check(t, server.Start())
	check(t, f.Update(t.Context(), note("after")))
	f.Verified()

	// No caller hears of a restart that fell between two transactions.
	check(t, server.Restart())
	check(t, f.Update(t.Context(), note("after another")))
	if n := f.Verified(); n != 3 {
		t.Errorf("%d entries, want 3", n)
	}
}

func TestNoErrorShowsThePassword(t *testing.T) {
	t.Parallel()
	good, err := url.Parse(emptyPostgres(t))
	check(t, err)
	const password = "hunter2hunter2"
	for _, location := range []string{
		"postgres://purser:" + password + "@" + good.Host + good.Path + "?sslmode=disable",
		"postgres://purser@" + good.Host + good.Path + "?sslmode=disable&password=" + password,
		"postgres://purser:" + password + "@" + good.Host + good.Path + "?sslmode=require",
		"postgres://purser:" + password + "@" + good.Host + good.Path + "?sslmode=nonsense",
		"postgres://purser:" + password + "%zz@" + good.Host + good.Path,
		"postgres://purser:" + password + "@" + good.Hostname() + ":port/db",
	} {
		_, err := Open(t.Context(), location, chainID, account)
		if err == nil || strings.Contains(err.Error()+Describe(location), password) {
			t.Errorf("%s: %v", Describe(location), err)
		}
	}
}

func TestAPausedWriterLosesTheLockAndItsWriteButAReaderMayWait(t *testing.T) {
	t.Parallel()
	location := emptyPostgres(t) + "&idle_in_transaction_session_timeout=1000"
	paused, other := opened(t, location), opened(t, location)
	holding, resume, result := make(chan struct{}), make(chan struct{}), make(chan error)
	go func() {
		result <- paused.Update(t.Context(), func(tx *store.Tx) error {
			reserve(tx, 1)
			close(holding)
			<-resume
			return note("paused")(tx)
		})
	}()
	<-holding

	// This snapshot stays idle for as long as the lock takes to come free.
	other.Read(func(tx *store.Tx) {
		before, began := tx.Payments.Count(money.Queued), time.Now()
		other.Write(func(tx *store.Tx) { reserve(tx, 20) })
		t.Logf("the lock came free after %s", time.Since(began))
		if tx.Payments.Count(money.Queued) != before {
			t.Error("the snapshot changed")
		}
	})
	close(resume)
	wantError(t, <-result, store.ErrStorage, "")
	paused.Write(func(tx *store.Tx) { wantAmount(t, "reserved", tx.Totals.Get(money.AccountScope).Reserved, "20") })
	if n := paused.Verified(); n != 0 {
		t.Errorf("%d entries, want none", n)
	}
}
