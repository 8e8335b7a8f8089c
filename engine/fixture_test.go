package engine_test

import (
	dbsql "database/sql"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store/sql"
	"github.com/purserhq/purser/internal/clock"
)

var fixtureToWrite = flag.String("write-fixture", "", "write this build's database to this new `folder`, such as testdata/schema-2")

// TestWriteFixture is run by scripts/record-fixtures. A fixture that was released never changes.
func TestWriteFixture(t *testing.T) {
	if *fixtureToWrite == "" {
		t.Skip("only with -write-fixture")
	}
	s := newStage(t)
	s.home.WritePolicy(plainPolicy + "requireApprovalAbove: 0.45\n")
	s.wantPaid(s.payTo(market, "250000"))
	s.want(s.payTo(market, "500000"), engine.StatusHeld, engine.LayerApproval, "requireApprovalAbove")
	s.want(s.payTo(stranger, "1"), engine.StatusDenied, engine.LayerPolicy, "allowlist")
	id, voucher := s.voucher("10000")
	s.home.Send(s.home.Token, redemption(voucher))
	s.wantPaid(s.await(id))
	s.wantBooks("260000")
	s.reserve("task", search, "30000")
	s.signUnsent()
	_, err := s.CreateToken(s.ctx, engine.TokenRequest{Name: "ops", Role: engine.RoleReader})
	check(t, err)
	_, err = s.Subscribe(s.ctx, "hook")
	check(t, err)

	checkpoint, err := s.Books().Checkpoint(s.ctx, engine.AuditCheck{})
	check(t, err)
	signed, err := json.Marshal(checkpoint)
	check(t, err)
	dir := *fixtureToWrite
	check(t, os.Mkdir(dir, 0o755))
	check(t, os.WriteFile(filepath.Join(dir, "checkpoint.json"), append(signed, '\n'), 0o644))
	s.home.Config.Chain.RPC = []string{"http://127.0.0.1:8545"}
	check(t, os.WriteFile(filepath.Join(dir, config.FileName), s.home.Config.Marshal(), 0o644))
	_, err = openFile(t, filepath.Join(s.home.Dir, config.SQLiteFileName)).Exec("VACUUM INTO ?", filepath.Join(dir, config.SQLiteFileName))
	check(t, err)
}

func openFile(t *testing.T, path string) *dbsql.DB {
	db, err := dbsql.Open("sqlite", path)
	check(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

func TestTheDatabaseOfEveryReleasedSchemaOpensAndVerifies(t *testing.T) {
	t.Parallel()
	fixtures, err := filepath.Glob("testdata/schema-*")
	if check(t, err); len(fixtures) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, fixture := range fixtures {
		t.Run(filepath.Base(fixture), func(t *testing.T) {
			home := t.TempDir()
			check(t, os.CopyFS(home, os.DirFS(fixture)))
			checkpoint := checkpointIn(t, filepath.Join(home, "checkpoint.json"))
			books, err := engine.OpenBooks(t.Context(), home, engine.Options{})
			check(t, err)
			defer books.Close()
			if v, err := books.VerifyAudit(t.Context(), against(checkpoint)); err != nil || !v.OK {
				t.Errorf("%+v, %v", v, err)
			}
			total, err := books.Report(t.Context(), engine.ReportQuery{}, func(engine.ReportRow) error { return nil })
			if err != nil || total.Payments != 2 || total.Value != "0.26" || total.GasWei == "0" {
				t.Errorf("%+v, %v", total, err)
			}
			db, err := sql.Open(t.Context(), filepath.Join(home, config.SQLiteFileName), checkpoint.ChainID, checkpoint.Account)
			check(t, err)
			defer db.Close()
			old := &ledger.Ledger{Store: db, Clock: clock.NewManual(checkpoint.At)}
			check(t, old.Update(t.Context(), func(tx *ledger.Tx) error { return carryOn(t, tx) }))
		})
	}
}

func TestReadingAnEarlierVersionsBackupLeavesItForThatVersion(t *testing.T) {
	t.Parallel()
	backup := t.TempDir()
	check(t, os.CopyFS(backup, os.DirFS("testdata/schema-1")))
	file := openFile(t, filepath.Join(backup, config.SQLiteFileName))
	_, err := file.Exec("UPDATE head SET restored = TRUE")
	check(t, err)

	books, err := engine.OpenBooks(t.Context(), backup, engine.Options{})
	check(t, err)
	if v, err := books.VerifyAudit(t.Context(), against(checkpointIn(t, filepath.Join(backup, "checkpoint.json")))); err != nil || !v.OK {
		t.Errorf("%+v, %v", v, err)
	}
	check(t, books.Close())
	var version int
	if check(t, file.QueryRow("SELECT version FROM schema_version").Scan(&version)); version != 1 {
		t.Errorf("the backup now has schema %d", version)
	}
}

// carryOn reads each kind of row that TestWriteFixture leaves, and books its payment in flight.
func carryOn(t *testing.T, tx *ledger.Tx) error {
	paid, held, denied := tx.Payments.In(money.Paid, 9), tx.Payments.In(money.Held, 9), tx.Payments.In(money.Denied, 9)
	signed, key, sending := tx.Payments.In(money.Signed, 9), tx.Keys.Get(tx.Tasks.Get("task").Key), tx.Transactions.Open(1)
	if len(paid) != 2 || len(held) != 1 || len(denied) != 1 || len(signed) != 1 || len(sending) != 1 {
		t.Errorf("%d paid, %d held, %d denied, %d signed, %d sending", len(paid), len(held), len(denied), len(signed), len(sending))
		return nil
	}
	if tx.Books.Get(paid[1].Voucher.BookID).Used != 1 || !json.Valid(held[0].Hold.Raw) || denied[0].Rules[0] != "allowlist" ||
		sending[0].Latest().Hash != signed[0].TxHash || len(key.Grant.Signature) != 65 || tx.Tokens.Get("ops") == nil || tx.Subscribers.Get("hook") == nil {
		t.Error("a row does not read as it was written")
	}
	if c := tx.Reports.Compare(tx.Purses.All()); c.OnchainMinor.Int64() != 260000 || len(c.NotOnchain)+len(c.NotBooked) > 0 {
		t.Errorf("compared to %+v", c)
	}
	p := signed[0]
	p.SetPaid(&money.Receipt{TxHash: p.TxHash, Block: 99}, &money.Spend{OutflowMinor: p.AmountMinor}, p.ReservedAt)
	tx.Move(p, money.Confirm)
	if day := tx.BookedSince(money.AccountScope, p.ReservedAt.AddDate(0, 0, -1)); day.String() != "0.29" || tx.KeyLeft(key).Int64() != 1710000 {
		t.Errorf("the day has %s, and the key %s left", day, tx.KeyLeft(key))
	}
	for _, e := range tx.Log.About(paid[0].ID, 9) {
		if _, err := ledger.RecordOf(e); err != nil {
			return err
		}
	}
	return nil
}
