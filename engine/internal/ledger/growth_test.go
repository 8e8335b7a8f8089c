package ledger

import (
	"fmt"
	"math"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
	driver "modernc.org/sqlite"
)

// routine is all that screening, settling, the overview and webhooks ask of the ledger.
var routine = map[string]func(*Tx){
	"Task":                   func(tx *Tx) { tx.Task("none") },
	"TaskByToken":            func(tx *Tx) { tx.TaskByToken(common.Hash{9}) },
	"open Tasks":             func(tx *Tx) { tx.Tasks(false, "", 500) },
	"Key":                    func(tx *Tx) { tx.Key(payee) },
	"KeysWith":               func(tx *Tx) { tx.KeysWith(RevokeWanted, 100) },
	"TaskHasErrand":          func(tx *Tx) { tx.TaskHasErrand("task-a") },
	"Proposal":               func(tx *Tx) { tx.Proposal("none") },
	"ProposalByKey":          func(tx *Tx) { tx.ProposalByKey("none") },
	"ProposalByVoucher":      func(tx *Tx) { tx.ProposalByVoucher(common.Hash{9}) },
	"ProposalsByTransaction": func(tx *Tx) { tx.ProposalsByTransaction(common.Hash{9}) },
	"ProposalsIn":            func(tx *Tx) { tx.ProposalsIn(Queued, 400) },
	"QueuedAfter":            func(tx *Tx) { tx.QueuedAfter(500, 400) },
	"TaskProposalsIn":        func(tx *Tx) { tx.TaskProposalsIn("task-a", Held) },
	"ExpiredHolds":           func(tx *Tx) { tx.ExpiredHolds(epoch) },
	"CountIn":                func(tx *Tx) { tx.CountIn(Signed) },
	"Unsettled":              func(tx *Tx) { tx.Unsettled() },
	"Rolling":                func(tx *Tx) { tx.Rolling(AccountScope, day, tx.Now(epoch)) },
	"WaitFor":                func(tx *Tx) { tx.WaitFor(AgentScope("a"), day, tx.Now(epoch), decimal.New(1000, -6)) },
	"Total":                  func(tx *Tx) { tx.Total(TaskScope("none")) },
	"LiveBooks":              func(tx *Tx) { tx.LiveBooks() },
	"BooksUsedSince":         func(tx *Tx) { tx.BooksUsedSince("task-a", epoch) },
	"BookOfNonce":            func(tx *Tx) { tx.BookOfNonce(common.Hash{9}) },
	"NextNonce":              func(tx *Tx) { tx.NextNonce(payee, 0) },
	"OpenTransactions":       func(tx *Tx) { tx.OpenTransactions() },
	"TransactionsFrom":       func(tx *Tx) { tx.TransactionsFrom(payee, 1e6, 64) },
	"TopAnchor":              func(tx *Tx) { tx.TopAnchor() },
	"OpenDiscrepancies":      func(tx *Tx) { tx.OpenDiscrepancies() },
	"EntriesAbout":           func(tx *Tx) { tx.EntriesAbout("none", 100) },
	"LatestEntries":          func(tx *Tx) { tx.LatestEntries(Event(Held), 1000) },
	"NextEntry":              func(tx *Tx) { tx.NextEntry(1000, []string{string(Held), string(Paid)}) },
	"Rewind":                 func(tx *Tx) { tx.Rewind(Cursor{Block: 1e6}) },
	"Search": func(tx *Tx) {
		tx.Search(Search{States: []State{Held, Paid}, Match: func(*Proposal) bool { return true }, Effort: 5, Before: math.MaxInt64, Limit: 3})
	},
	"Search in a task": func(tx *Tx) {
		for _, task := range []string{"task-a", "none"} {
			tx.Search(Search{States: []State{Paid}, TaskID: task, Match: func(*Proposal) bool { return false }, Effort: 5, Before: 500, Limit: 3})
		}
	},
	"TokenByHash": func(tx *Tx) { tx.TokenByHash(common.Hash{9}) },
	"a payment":   func(tx *Tx) { tx.AuditProposal(epoch, Event(Paid), pay(tx, payment("a", 1), 1, epoch), Record{}) },
}

// history adds finished business to every table that grows.
func history(tx *Tx, count int) {
	for i := range count {
		at, n := epoch.Add(time.Duration(i)*time.Second), big.NewInt(int64(i+1))
		id, block := common.BigToHash(n), uint64(i+1)
		tx.PutTask(&Task{ID: fmt.Sprint("old-", i), TokenHash: id, ClosedAt: at})
		tx.PutKey(&Key{Address: common.BigToAddress(n), CapMinor: n, MintedBlock: block})
		p := payment("a", 1)
		p.IdempotencyKey, p.VoucherNonce = p.ID, id
		tx.Adopt(p, Paid, proofIn(block, p), at, at)
		tx.AuditProposal(at, Event(Paid), p, Record{})
		tx.add(TaskScope(p.ID), decimal.Zero, p.Value)
		tx.AddBook(&Book{TaskID: "task-a", UnitMinor: n, Slots: 1, ValidUntil: at, State: BookClosed}, account)
		tx.AddTransaction(&Transaction{Relayer: payee, Nonce: block, Block: block})
		tx.PutFee(&Fee{TxHash: id, Block: block})
		tx.PutOutflow(&Outflow{TxHash: id, Block: block})
		tx.PutDiscrepancy(&Discrepancy{ID: id.Hex(), AcknowledgedAt: at})
	}
}

// work counts what the database has touched on this connection: pages for SQLite, and rows for PostgreSQL.
func work(t *testing.T, tx *Tx) (n int64) {
	if tx.dialect == postgres {
		return tx.count(`SELECT sum(pg_stat_get_xact_tuples_returned(oid))::bigint FROM pg_class WHERE relnamespace = 'public'::regnamespace`)
	}
	err := tx.session.conn.Raw(func(conn any) error {
		for _, counter := range []driver.DBStatusOp{driver.DBStatusCacheHit, driver.DBStatusCacheMiss} {
			pages, _, err := conn.(driver.DBStatus).Status(counter, false)
			if n += int64(pages); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
	return n
}

func TestNoRoutineQueryGrowsWithHistory(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f := opened(t, location)
		if IsPostgres(location) {
			// A plan that was made while the tables were empty must not be kept if it scans them.
			check(t, f.sql("ANALYZE"))
		}
		// PostgreSQL settles on a plan after five runs.
		f.write(func(tx *Tx) {
			for _, query := range routine {
				for range 7 {
					tx.memory = memory{}
					query(tx)
				}
			}
		})
		f.write(func(tx *Tx) { history(tx, 1000) })

		measure := func(when string) {
			for name, query := range routine {
				most := map[bool]int64{true: 160, false: 30}[name == "a payment" || name == "WaitFor"]
				f.write(func(tx *Tx) {
					tx.memory = memory{}
					before := work(t, tx)
					query(tx)
					if touched := work(t, tx) - before; touched > most {
						t.Errorf("%s touched %d pages or rows %s, want at most %d", name, touched, when, most)
					}
				})
			}
		}
		measure("with old statistics")
		if IsPostgres(location) {
			check(t, f.sql("ANALYZE"))
			measure("with new statistics")
			check(t, f.sql("SET plan_cache_mode = force_generic_plan"))
			measure("with generic plans")
		}
	})
}
