package ledger

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

// everyTable writes at least one row to each table.
func everyTable(tx *Tx) {
	one := big.NewInt(1)
	tx.PutTask(&Task{ID: "task-a", Agent: "a", Budget: decimal.New(2, 0), TTL: day, TokenHash: common.Hash{1}, Key: keyAddr, OpenedAt: epoch})
	tx.PutKey(&Key{Address: keyAddr, TaskID: "task-a", Sealed: []byte{0, 255}, CapMinor: big.NewInt(500), MintedBlock: 1, Grant: &Grant{}})
	p := pay(tx, payment("a", 100), 1, epoch)
	tx.AuditProposal(epoch, Event(Paid), p, Record{Raw: "naïve \x00 \u202e"})
	// More slots than one statement copies.
	tx.AddBook(&Book{Key: keyAddr, Payee: payee, UnitMinor: one, Slots: 203, ValidUntil: epoch, State: BookOpen}, account)
	tx.AddTransaction(&Transaction{Relayer: payee, Block: 1, Attempts: []Attempt{{Raw: []byte{2}}}})
	tx.PutFee(&Fee{TxHash: p.TxHash, Block: 1, BookedAt: epoch, GasWei: one, L1FeeWei: one})
	tx.PutOutflow(&Outflow{TxHash: p.TxHash, Block: 1, ProposalID: p.ID, Payee: payee, AmountMinor: p.AmountMinor})
	tx.PutAnchor(Anchor{1, common.Hash{1}})
	tx.Report(&Discrepancy{ID: "d", FoundAt: epoch})
	tx.SetMark("policy", "hash")
	tx.PutToken(&Token{Name: "ops", Hash: common.Hash{2}})
	tx.PutSubscriber(&Subscriber{Name: "hook"})
	tx.Head().ScanStarted = true
}

// dump returns each table's rows, without the code that copies them.
func (f fixture) dump() map[string][]string {
	dump := map[string][]string{}
	f.read(func(tx *Tx) {
		for _, table := range tx.tableNames() {
			dump[table] = nil
			for rows := range tx.rows("SELECT * FROM " + table) {
				names, err := rows.Columns()
				check(f.t, err)
				values, fields := make([]any, len(names)), make([]any, len(names))
				for i := range values {
					fields[i] = &values[i]
				}
				check(f.t, rows.Scan(fields...))
				// Every commit draws a new one.
				if i := slices.Index(names, "revision"); i >= 0 {
					values[i] = nil
				}
				dump[table] = append(dump[table], strings.NewReplacer("true", "1", "false", "0").Replace(fmt.Sprintln(values...)))
			}
			slices.Sort(dump[table])
		}
	})
	return dump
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
		f.write(everyTable)
		f.write(func(tx *Tx) { tx.Head().QuarantineUntil = epoch })
		want := f.dump()
		_, err := f.Backup(t.Context(), path, func(rows int64) {
			if rows%50 == 1 {
				f.write(func(tx *Tx) { tx.AuditProposal(epoch, Event(Paid), pay(tx, payment("b", 1), 2, epoch), Record{}) })
			}
		})
		check(t, err)

		backup := opened(t, path)
		backup.verified()
		check(t, backup.sql(fmt.Sprint("UPDATE head SET restored = NOT restored, quarantine_until = quarantine_until + ", epoch.UnixMicro())))
		wantCopy(t, backup.dump(), want)
		wantError(t, backup.sql("DELETE FROM audit"), ErrStorage, "append-only")
		_, err = f.Backup(t.Context(), path, quiet)
		wantError(t, err, ErrNotEmpty, path)
	})
}

func TestAMoveLeavesOneLedgerThatCanPay(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		running, target := opened(t, source), emptyPostgres(t)
		running.write(everyTable)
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
		moved.verified()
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
	f.write(everyTable)
	opened(t, taken)
	_, err := Move(t.Context(), source, taken, chainID, account, quiet)
	wantError(t, err, ErrNotEmpty, Describe(taken))
	check(t, f.Update(t.Context(), note("still here")))

	f.write(func(tx *Tx) {
		dropGuards(tx)
		tx.exec("UPDATE audit SET body = '{}' WHERE seq = 2")
	})
	_, err = Move(t.Context(), source, target, chainID, account, quiet)
	wantError(t, err, nil, "entry 2 was edited")
	check(t, f.Update(t.Context(), note("still here")))
	check(t, fill(t.Context(), target, func(to *Tx) error { to.head = &Head{}; return nil }))
}

func TestAMoveThatLosesItsTargetCanOnlyBeResumed(t *testing.T) {
	t.Parallel()
	source, target := emptySQLite(t), emptyPostgres(t)
	f, admin := opened(t, source), opened(t, emptyPostgres(t))
	f.write(everyTable)
	want := f.dump()
	_, err := Move(t.Context(), source, target, chainID, account, func(rows int64) {
		if name := Describe(target); rows == 1 {
			check(t, admin.sql("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '"+name[strings.LastIndex(name, "/")+1:]+"'"))
		}
	})
	wantError(t, err, ErrStorage, "")
	wantError(t, f.Update(t.Context(), note("unsure")), ErrMoved, "run `purser database move` again")
	_, err = Move(t.Context(), source, emptyPostgres(t), chainID, account, quiet)
	wantError(t, err, ErrMoved, Describe(target))

	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	_, err = Move(ctx, source, target, chainID, account, quiet)
	check(t, err)
	wantCopy(t, opened(t, target).dump(), want)
}
