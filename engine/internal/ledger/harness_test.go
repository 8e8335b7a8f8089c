package ledger

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/internal/harness/testkit/pgtest"
)

const (
	chainID = 31337
	day     = 24 * time.Hour
	// childOpens makes the test binary a process that opens a ledger, writes one entry and exits.
	childOpens = "LEDGER_TEST_OPEN"
)

var (
	account = common.HexToAddress("0xacc0")
	payee   = common.HexToAddress("0xbee")
	keyAddr = common.HexToAddress("0xcafe")
	epoch   = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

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
	l, err := Open(context.Background(), location, chainID, account)
	if err != nil {
		return err
	}
	return errors.Join(l.Update(context.Background(), note("hello")), l.Close())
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
	*Ledger
	t *testing.T
}

func opened(t *testing.T, location string) fixture {
	t.Helper()
	l, err := Open(t.Context(), location, chainID, account)
	check(t, err)
	t.Cleanup(func() { check(t, l.Close()) })
	return fixture{l, t}
}

func (f fixture) write(change func(*Tx)) {
	f.t.Helper()
	check(f.t, f.Update(f.t.Context(), func(tx *Tx) error { change(tx); return nil }))
}

func (f fixture) read(read func(*Tx)) {
	f.t.Helper()
	check(f.t, f.View(f.t.Context(), func(tx *Tx) error { read(tx); return nil }))
}

// sql runs a statement behind the ledger's back.
func (f fixture) sql(statement string) error {
	return f.writer.transact(f.t.Context(), func(tx *Tx) error { tx.exec(statement); return nil })
}

func (f fixture) verified() int64 {
	f.t.Helper()
	last, err := f.VerifyAudit(f.t.Context(), nil, quiet)
	check(f.t, err)
	return last.Seq
}

func quiet(int64) {}

func note(by string) func(*Tx) error {
	return func(tx *Tx) error {
		tx.Audit(epoch, EventChecked, "subject", Record{By: by})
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

// payment is worth a millionth for each minor unit.
func payment(agent string, minor int64) *Proposal {
	return &Proposal{
		ID: NewID(epoch), CreatedAt: epoch, TaskID: "task-" + agent, Agent: agent, Payee: payee, Key: keyAddr,
		AmountMinor: big.NewInt(minor), Value: decimal.New(minor, -6),
	}
}

func proofIn(block uint64, p *Proposal) Proof {
	return Proof{TxHash: common.BytesToHash(common.FromHex(p.ID)), Block: block, OutflowMinor: p.AmountMinor}
}

func pay(tx *Tx, p *Proposal, block uint64, at time.Time) *Proposal {
	tx.Reserve(p, at)
	tx.MarkSigned(p, at.Unix()+300)
	tx.Book(p, proofIn(block, p), at)
	return p
}
