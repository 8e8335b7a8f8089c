package sql

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/store"
)

// entryCount is more than two of the pages in which the log is read.
const entryCount = 1010

func (f fixture) fillLog() {
	f.Write(func(tx *store.Tx) {
		for i := range entryCount {
			check(f.T, note(fmt.Sprint(i))(tx))
		}
	})
}

func dropGuards(tx *store.Tx) {
	if inside(tx).dialect == postgres {
		inside(tx).exec("DROP TRIGGER audit_append_only ON audit")
	} else {
		inside(tx).exec("DROP TRIGGER audit_no_update; DROP TRIGGER audit_no_delete")
	}
}

func TestTheAuditLogIsAppendOnly(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f := opened(t, location)
		check(t, f.Update(t.Context(), note("first")))
		statements := []string{"UPDATE audit SET body = '{}'", "DELETE FROM audit", "DELETE FROM audit WHERE seq = 1"}
		if IsPostgres(location) {
			statements = append(statements, "TRUNCATE audit")
		}
		for _, statement := range statements {
			wantError(t, f.sql(statement), store.ErrStorage, "append-only")
		}
		if f.Verified() != 1 {
			t.Error("the entry is gone")
		}
	})
}

func TestVerifyNamesTheFirstBadEntry(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f := opened(t, location)
		f.fillLog()
		var checkpoints []store.Link
		check(t, store.EachEntry(t.Context(), f, 0, func(e *store.Entry) error {
			if e.Seq == 100 || e.Seq == 900 {
				checkpoints = append(checkpoints, store.Link{Seq: e.Seq, Hash: e.Hash})
			}
			return nil
		}))
		sql := func(statement string) func(*store.Tx) { return func(tx *store.Tx) { inside(tx).exec(statement) } }
		// rewrite is the work of someone who knows the format, and mends the head too.
		rewrite := func(keep int64, add int) func(*store.Tx) {
			return func(tx *store.Tx) {
				inside(tx).exec("DELETE FROM audit WHERE seq > $1", keep)
				tx.Head().AuditSeq, tx.Head().AuditHash = keep, entryRows.one(inside(tx), "WHERE seq = $1", keep).Hash
				for range add {
					check(t, note("forged")(tx))
				}
			}
		}

		for _, c := range []struct {
			tamper   func(*store.Tx)
			firstBad int64
			problem  string
		}{
			{sql(`UPDATE audit SET body = '{"by":"x"}' WHERE seq IN (501, 700)`), 501, "edited"},
			{sql("UPDATE audit SET at = at + 1 WHERE seq = 1"), 1, "edited"},
			{sql("UPDATE audit SET kind = 'paid' WHERE seq = 7"), 7, "edited"},
			{sql("UPDATE audit SET kind = 'checkeds', subject = 'ubject' WHERE seq = 7"), 7, "edited"},
			{sql("UPDATE audit SET hash = 'rubbish' WHERE seq = 8"), 8, "edited"},
			{sql("DELETE FROM audit WHERE seq = 500"), 500, "missing"},
			{sql("DELETE FROM audit WHERE seq = 1"), 1, "missing"},
			{sql("UPDATE audit SET seq = -1 WHERE seq = 3; UPDATE audit SET seq = 3 WHERE seq = 4; UPDATE audit SET seq = 4 WHERE seq = -1"), 3, "moved"},
			{sql("INSERT INTO audit VALUES (0, 1, 'paid', '', '{}', '')"), 1, "out of order"},
			{sql("DELETE FROM audit WHERE seq > 1000"), 1001, "the ledger has written 1010"},
			{sql("DELETE FROM audit"), 1, "truncated"},
			{func(tx *store.Tx) { tx.Head().AuditSeq-- }, entryCount, "added from outside"},
			{func(tx *store.Tx) { tx.Head().AuditHash = common.Hash{1} }, entryCount, "not the ledger's head"},
			{rewrite(899, 0), 900, "a checkpoint has seen entry 900"},
			{rewrite(400, 700), 101, "up to 900 was rewritten"},
		} {
			// Returning the finding rolls the tampering back.
			err := f.Update(t.Context(), func(tx *store.Tx) error {
				dropGuards(tx)
				c.tamper(tx)
				_, err := store.VerifyAudit(t.Context(), uncommitted{tx: inside(tx)}, checkpoints, quiet)
				return err
			})
			if broken, ok := errors.AsType[*store.BrokenError](err); !ok || broken.Seq != c.firstBad || !strings.Contains(broken.Problem, c.problem) {
				t.Fatalf("got %v, want entry %d and %q", err, c.firstBad, c.problem)
			}
		}
		if last, err := store.VerifyAudit(t.Context(), f, checkpoints, quiet); err != nil || last.Seq != entryCount {
			t.Errorf("the untouched log ends at %d: %v", last.Seq, err)
		}
	})
}
