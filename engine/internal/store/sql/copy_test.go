package sql

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// everyTable writes at least one row to each table.
func everyTable(tx *store.Tx) {
	one, p := big.NewInt(1), pay(tx, 100, 1, epoch)
	tx.Purses.Put(&money.Purse{ID: 1, Name: "main", ScanStarted: true})
	tx.Tasks.Put(&money.Task{ID: "task-a", Agent: "a", Budget: decimal.New(2, 0), TTL: day, TokenHash: common.Hash{1}, Key: keyAddr, OpenedAt: epoch})
	tx.Keys.Put(&money.Key{Address: keyAddr, TaskID: "task-a", Sealed: []byte{0, 255}, CapMinor: big.NewInt(500), MintedBlock: 1})
	tx.Books.Put(&money.Book{Key: keyAddr, Payee: payee, UnitMinor: one, Slots: 203, ValidUntil: epoch, State: money.BookOpen})
	tx.Rolls.Put(&money.Roll{Purse: 1, Window: money.Window{UnitMinor: one}, State: money.RollLive})
	// More slots than one statement copies.
	for slot := range byte(203) {
		tx.Slots.Put(&money.Slot{Nonce: common.Hash{slot}})
	}
	tx.Transactions.Put(&money.Transaction{Block: 1, Attempts: []money.Attempt{{Raw: []byte{2}}}})
	tx.Evidence.PutFee(&store.Fee{TxHash: p.TxHash, Block: 1, BookedAt: epoch, GasWei: one, L1FeeWei: one})
	tx.Evidence.PutOutflow(&store.Outflow{TxHash: p.TxHash, Block: 1, PaymentID: p.ID, Payee: payee, AmountMinor: p.AmountMinor})
	tx.Refunds.Put(&store.Refund{ID: "r", SeenBy: 1, Block: 1, AmountMinor: one})
	tx.Refunds.SetReadThrough(1, 1)
	tx.Evidence.PutAnchor(1, store.Anchor{Number: 1, Hash: common.Hash{1}})
	tx.Evidence.PutDiscrepancy(&store.Discrepancy{ID: "d", FoundAt: epoch})
	tx.PayeeRequests.Put(&store.PayeeRequest{TaskID: "task-a", Attempts: 1, LastAt: epoch})
	tx.Marks.Set("policy", "hash")
	tx.Tokens.Put(&store.Token{Name: "ops", Hash: common.Hash{2}})
	tx.Subscribers.Put(&store.Subscriber{Name: "hook"})
}

// dump returns each table's rows, without the code that copies them.
func (f fixture) dump() (tables map[string][]string) {
	f.Read(func(tx *store.Tx) { tables = dump(inside(tx)) })
	return tables
}

func dump(tx *txn) map[string][]string {
	tables := map[string][]string{}
	for _, table := range tx.tableNames() {
		tables[table] = lines(tx, "SELECT * FROM "+table)
	}
	return tables
}

// lines prints the rows of a query, in sorted order.
func lines(tx *txn, query string) (printed []string) {
	for rows := range tx.rows(query) {
		names, err := rows.Columns()
		must(err)
		values, fields := make([]any, len(names)), make([]any, len(names))
		for i := range values {
			fields[i] = &values[i]
		}
		must(rows.Scan(fields...))
		// Every commit draws a new one.
		if i := slices.Index(names, "revision"); i >= 0 {
			values[i] = nil
		}
		printed = append(printed, strings.NewReplacer("true", "1", "false", "0").Replace(fmt.Sprintln(values...)))
	}
	slices.Sort(printed)
	return printed
}

func wantCopy(t *testing.T, got, want map[string][]string) {
	t.Helper()
	for table, rows := range want {
		if len(rows) == 0 {
			t.Errorf("nothing shows that %s is copied: give it a row in everyTable", table)
		}
		if !slices.Equal(got[table], rows) {
			t.Errorf("%s is\n%q, want\n%q", table, got[table], rows)
		}
	}
}

func TestABackupIsOneSnapshotOfEveryTableMarkedAsRestored(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f, path := opened(t, location), emptySQLite(t)
		f.Write(everyTable)
		f.Write(func(tx *store.Tx) { tx.Head().RestoreBegunAt = epoch })
		want := f.dump()
		_, err := f.db.Backup(t.Context(), path, func(rows int64) {
			if rows%50 == 1 {
				f.Write(func(tx *store.Tx) { pay(tx, 1, 2, epoch) })
			}
		})
		check(t, err)

		backup := opened(t, path)
		backup.Verified()
		check(t, backup.sql(fmt.Sprint("UPDATE head SET restored = NOT restored, restore_begun_at = restore_begun_at + ", epoch.UnixMicro())))
		wantCopy(t, backup.dump(), want)
		wantError(t, backup.sql("DELETE FROM audit"), store.ErrStorage, "append-only")
		_, err = f.db.Backup(t.Context(), path, quiet)
		wantError(t, err, ErrNotEmpty, path)
	})
}

func TestAMoveLeavesOneDatabaseThatCanPay(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		running, target := opened(t, source), emptyPostgres(t)
		running.Write(everyTable)
		want := running.dump()
		_, err := Move(t.Context(), source, target, chainID, account, func(rows int64) {
			if rows == 1 {
				wantError(t, running.Update(t.Context(), note("lost")), ErrMoved, "being moved")
			}
		})
		check(t, err)

		moved := opened(t, target)
		wantCopy(t, moved.dump(), want)
		check(t, moved.Update(t.Context(), note("goes on")))
		moved.Verified()
		wantError(t, running.Update(t.Context(), note("a second budget")), ErrMoved, "moved to "+Describe(target)+":")
		_, err = Open(t.Context(), source, chainID, account)
		wantError(t, err, ErrMoved, Describe(target))
		wantNoPassword(t, err, target)
		_, err = Move(t.Context(), source, emptyPostgres(t), chainID, account, quiet)
		wantError(t, err, ErrMoved, Describe(target))
	})
}

func TestAMoveThatFailsChangesNothing(t *testing.T) {
	t.Parallel()
	source, target, taken := emptySQLite(t), emptyPostgres(t), emptyPostgres(t)
	f := opened(t, source)
	f.Write(everyTable)
	opened(t, taken)
	_, err := Move(t.Context(), source, taken, chainID, account, quiet)
	wantError(t, err, ErrNotEmpty, Describe(taken))
	check(t, f.Update(t.Context(), note("still here")))

	f.Write(func(tx *store.Tx) {
		dropGuards(tx)
		inside(tx).exec("UPDATE audit SET body = '{}' WHERE seq = 2")
	})
	_, err = Move(t.Context(), source, target, chainID, account, quiet)
	wantError(t, err, nil, "entry 2 was edited")
	check(t, f.Update(t.Context(), note("still here")))
	check(t, fill(t.Context(), target, func(to *txn) error { to.head = &head{}; return nil }))
}

func TestAMoveThatLosesItsTargetCanOnlyBeResumed(t *testing.T) {
	t.Parallel()
	source, target := emptySQLite(t), emptyPostgres(t)
	f, admin := opened(t, source), opened(t, emptyPostgres(t))
	f.Write(everyTable)
	want := f.dump()
	_, err := Move(t.Context(), source, target, chainID, account, func(rows int64) {
		if name := Describe(target); rows == 1 {
			check(t, admin.sql("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '"+name[strings.LastIndex(name, "/")+1:]+"'"))
		}
	})
	wantError(t, err, store.ErrStorage, "")
	wantError(t, f.Update(t.Context(), note("unsure")), ErrMoved, "run `purser database move` again")
	_, err = Move(t.Context(), source, emptyPostgres(t), chainID, account, quiet)
	wantError(t, err, ErrMoved, Describe(target))

	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	_, err = Move(ctx, source, target, chainID, account, quiet)
	check(t, err)
	wantCopy(t, opened(t, target).dump(), want)
}

func TestABackupTakenDuringAMoveOpensAndOneTakenAfterItIsRefused(t *testing.T) {
	t.Parallel()
	source, during := emptySQLite(t), emptySQLite(t)
	f := opened(t, source)
	f.Write(everyTable)
	var once sync.Once
	_, err := Move(t.Context(), source, emptyPostgres(t), chainID, account, func(int64) {
		once.Do(func() {
			_, err := f.db.Backup(t.Context(), during, quiet)
			check(t, err)
		})
	})
	check(t, err)
	opened(t, during).Write(func(tx *store.Tx) { f.Want("restored", tx.Head().Restored, true) })
	_, err = f.db.Backup(t.Context(), emptySQLite(t), quiet)
	wantError(t, err, ErrMoved, "moved to")
}
