package sql

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/storetest"
	"github.com/purserhq/purser/internal/harness/testkit/pgtest"
)

const (
	chainID = storetest.ChainID
	day     = storetest.Day
	// childOpens makes the test binary a process that opens a store, writes one entry and exits.
	childOpens = "STORE_TEST_OPEN"
)

var (
	account = storetest.Account
	payee   = storetest.Payee
	keyAddr = storetest.Key
	epoch   = storetest.Epoch

	launched     *pgtest.Server
	sharedServer = sync.OnceValues(func() (_ *pgtest.Server, err error) {
		launched, err = pgtest.Launch()
		return launched, err
	})
)

func TestMain(m *testing.M) {
	var err error
	if location := os.Getenv(childOpens); location != "" {
		err = openAndWrite(location)
	} else if m.Run() != 0 {
		err = errors.New("tests failed")
	}
	if launched != nil {
		err = errors.Join(err, launched.Close())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func openAndWrite(location string) error {
	s, err := Open(context.Background(), location, chainID, account)
	if err != nil {
		return err
	}
	return errors.Join(s.Update(context.Background(), note("hello")), s.Close())
}

func emptySQLite(t *testing.T) string { return filepath.Join(t.TempDir(), "purser.db") }

func emptyPostgres(t *testing.T) string {
	t.Helper()
	server, err := sharedServer()
	if errors.Is(err, pgtest.ErrNotInstalled) && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	check(t, err)
	return server.NewDatabase(t)
}

// onBoth runs a test with the location of an empty database of each kind.
func onBoth(t *testing.T, test func(t *testing.T, location string)) {
	t.Parallel()
	for name, empty := range map[string]func(*testing.T) string{"sqlite": emptySQLite, "postgres": emptyPostgres} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, empty(t))
		})
	}
}

type fixture struct {
	storetest.Fixture
	db *Store
}

func opened(t *testing.T, location string) fixture { return openedFor(t, location, account) }

func openedFor(t *testing.T, location string, account common.Address) fixture {
	t.Helper()
	s, err := Open(t.Context(), location, chainID, account)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return fixture{storetest.Fixture{Store: s, T: t}, s}
}

// inside returns the transaction behind tx.
func inside(tx *store.Tx) *txn { return tx.Marks.(marks).tx }

// raw runs a write on a database of any version, behind the store's back.
func raw(t *testing.T, location string, run func(*txn)) error {
	t.Helper()
	writer, readers, err := connect(location)
	check(t, err)
	defer func() { check(t, errors.Join(writer.close(), readers.close())) }()
	return writer.transact(t.Context(), func(tx *txn) error { run(tx); return nil })
}

// sql runs a statement behind the store's back.
func (f fixture) sql(statement string) error {
	return f.db.writer.transact(f.T.Context(), func(tx *txn) error { tx.exec(statement); return nil })
}

func quiet(int64) {}

func note(by string) func(*store.Tx) error {
	return func(tx *store.Tx) error {
		storetest.Audit(tx, "checked", "subject", `{"by":"`+by+`"}`)
		return nil
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err, kind error, text string) {
	t.Helper()
	if err == nil || kind != nil && !errors.Is(err, kind) || !strings.Contains(err.Error(), text) {
		t.Fatalf("got the error %v, want %v with %q", err, kind, text)
	}
}

func wantAmount(t *testing.T, what string, got decimal.Decimal, want string) {
	t.Helper()
	if !got.Equal(decimal.RequireFromString(want)) {
		t.Errorf("%s is %s, want %s", what, got, want)
	}
}

// reserve stores a queued payment, and counts it in the account's total.
func reserve(tx *store.Tx, minor int64) *money.Payment {
	p := &money.Payment{
		ID: fmt.Sprintf("%032x", rand.Uint64()), CreatedAt: epoch, TaskID: "task-a", Agent: "a", Payee: payee, Key: keyAddr,
		AmountMinor: big.NewInt(minor), State: money.Queued, Purse: 1, Rail: money.ByOrder,
	}
	tx.Payments.Put(p)
	storetest.Add(tx, money.AccountScope, minor)
	return p
}

func pay(tx *store.Tx, minor int64, block uint64, at time.Time) *money.Payment {
	p := reserve(tx, minor)
	p.State, p.TxHash, p.Block, p.BookedAt, p.PaidMinor = money.Paid, common.HexToHash(p.ID), block, at, p.AmountMinor
	tx.Payments.Put(p)
	tx.Totals.PutTally(money.AccountScope, store.Tally{At: at, Booked: tx.Totals.Get(money.AccountScope).Reserved})
	storetest.Audit(tx, "paid", p.ID, `{"raw":"naïve \u0000"}`)
	return p
}
