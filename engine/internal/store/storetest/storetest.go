// Package storetest holds every store to the promises of package store.
package storetest

import (
	"encoding/json"
	"fmt"
	"math/big"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// What the stores under test are made for, and what their rows refer to.
const (
	ChainID = 31337
	Day     = 24 * time.Hour
)

// The addresses and the time that rows have unless a test cares.
var (
	Account = common.HexToAddress("0xacc0")
	Payee   = common.HexToAddress("0xbee")
	Key     = common.HexToAddress("0xcafe")
	Epoch   = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
)

// Run runs the suite. empty returns a new store for ChainID and Account.
func Run(t *testing.T, empty func(*testing.T) store.Store) {
	for _, test := range []func(Fixture){
		aNewStoreIsEmpty, everyFieldIsStored, timesAreKeptToTheMicrosecondInUTC, rowsAreTheCallersOwnCopies,
		aFailedWriteLeavesNoTrace, aReadCannotWrite, aCancelledContextRunsNothing, writersTakeTurns, aReadSeesOneSnapshot,
		whatMustBeUniqueFailsTheWrite, anyTextCanBeStoredAndLookedFor, aProbeStoresNothing,
		pursesAndTasksAreListedInOrder, keysAreFoundByWhatTheyAwait, paymentsAreNumberedAndFound, reservedPaymentsAreSelected,
		paymentsAreFoundByTimeAndBlock, talliesTellWhatWasBookedWhen, redatingMovesLaterTimesBack, booksAreListed,
		noncesBelongToASender, onlyTheNewestAnchorsAreKept, forgettingSparesEarlierBlocksAndOtherPurses, openDiscrepanciesAreListed,
		pagesOfASearchMissAndRepeatNothing, costsAreSorted, booksAreComparedWithOutflows, mismatchesAreBounded,
		bookingsAreStreamedInOrder, slotsAreTracedToTheirFees, refundsAreKeptUntilAReorg, entriesAreFound, marksAndTokensAreFound, theAuditLogIsVerifiedWhileItGrows,
		payeeRequestsAreCountedAndDeleted,
	} {
		name := runtime.FuncForPC(reflect.ValueOf(test).Pointer()).Name()
		t.Run(name[strings.LastIndex(name, ".")+1:], func(t *testing.T) { test(Fixture{empty(t), t}) })
	}
}

// Fixture is a store whose errors fail a test.
type Fixture struct {
	store.Store
	T *testing.T
}

// Write runs a change that must commit.
func (f Fixture) Write(change func(*store.Tx)) {
	f.T.Helper()
	if err := f.Update(f.T.Context(), infallible(change)); err != nil {
		f.T.Fatal(err)
	}
}

// Read runs a read that must succeed.
func (f Fixture) Read(read func(*store.Tx)) {
	f.T.Helper()
	if err := f.View(f.T.Context(), infallible(read)); err != nil {
		f.T.Fatal(err)
	}
}

// Verified checks the audit log, and returns its length.
func (f Fixture) Verified() int64 {
	f.T.Helper()
	last, err := store.VerifyAudit(f.T.Context(), f, nil, func(int64) {})
	if err != nil {
		f.T.Fatal(err)
	}
	return last.Seq
}

// Want compares two values as Show prints them.
func (f Fixture) Want(what string, got, want any) {
	f.T.Helper()
	if got, want := Show(got), Show(want); got != want {
		f.T.Errorf("%s:\n got %s\nwant %s", what, got, want)
	}
}

// given makes a change, and has check look at it from the same write, from the next one, and from a read.
func (f Fixture) given(change, check func(*store.Tx)) {
	f.T.Helper()
	f.Write(func(tx *store.Tx) { change(tx); check(tx) })
	f.Write(check)
	f.Read(check)
}

func infallible(run func(*store.Tx)) func(*store.Tx) error {
	return func(tx *store.Tx) error { run(tx); return nil }
}

// Show prints rows so that equal ones look alike, however their numbers are held. An empty list looks like none.
func Show(rows any) string {
	encoded, err := json.Marshal(rows)
	if err != nil {
		panic(err)
	}
	return strings.ReplaceAll(string(encoded), "[]", "null")
}

// Audit appends an entry that follows the head.
func Audit(tx *store.Tx, kind store.Kind, subject, body string) {
	head := tx.Head()
	e := &store.Entry{Seq: head.AuditSeq + 1, At: Epoch, Kind: kind, Subject: subject, Body: body}
	e.Hash = e.Digest(head.AuditHash)
	tx.Log.Append(e)
	head.AuditSeq, head.AuditHash = e.Seq, e.Hash
}

// Add adds to what a scope has reserved.
func Add(tx *store.Tx, scope money.Scope, amount int64) {
	total := tx.Totals.Get(scope)
	total.Reserved = total.Reserved.Add(decimal.NewFromInt(amount))
	tx.Totals.Put(scope, total)
}

func second(n int) time.Time { return Epoch.Add(time.Duration(n) * time.Second) }

func hash(n int) common.Hash { return common.BigToHash(big.NewInt(int64(n))) }

func address(n int) common.Address { return common.BigToAddress(big.NewInt(int64(n))) }

func put[T any](put func(*T), rows ...T) {
	for _, row := range rows {
		put(&row)
	}
}

// list prints one thing about each row, with spaces between.
func list[T, F any](rows []T, field func(T) F) string {
	fields := make([]string, len(rows))
	for i, row := range rows {
		fields[i] = fmt.Sprint(field(row))
	}
	return strings.Join(fields, " ")
}

func ids(payments []*money.Payment) string {
	return list(payments, func(p *money.Payment) string { return p.ID })
}
